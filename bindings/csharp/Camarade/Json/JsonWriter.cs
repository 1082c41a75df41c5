#nullable enable
using System;
using System.Collections.Generic;
using System.Globalization;
using System.Text;

namespace Camarade.Interop
{
    /// <summary>Writes JSON, alike in every culture. It refuses what JSON or the protocol cannot hold.</summary>
    internal sealed class JsonWriter
    {
        static readonly CultureInfo Invariant = CultureInfo.InvariantCulture;

        readonly StringBuilder text = new();
        bool isForDisplay;
        bool needsComma;
        string field = "value";

        /// <summary>One that has begun an object of this <c>type</c>.</summary>
        public static JsonWriter Tagged(string type) => new JsonWriter().BeginObject().Name("type").Value(type);

        /// <summary>One that writes null for what it would refuse, since <c>ToString</c> must not throw.</summary>
        public static JsonWriter ForDisplay() => new() { isForDisplay = true };

        public JsonWriter BeginObject() => Open("{");

        public JsonWriter EndObject() => Close('}');

        public JsonWriter Name(string name)
        {
            Value(name).text.Append(':');
            (field, needsComma) = (name, false);
            return this;
        }

        public JsonWriter List<T>(IEnumerable<T>? items, Action<JsonWriter, T> write)
        {
            if (items == null) return Missing();
            Open("[");
            foreach (var item in items) write(this, item);
            return Close(']');
        }

        public JsonWriter Map<T>(IReadOnlyDictionary<string, T>? map, Action<JsonWriter, T> write)
        {
            if (map == null) return Missing();
            BeginObject();
            foreach (var pair in map) write(Name(pair.Key), pair.Value);
            return EndObject();
        }

        public JsonWriter Value(bool value) => Raw(value ? "true" : "false");

        public JsonWriter Value(long value) => Raw(value.ToString(Invariant));

        public JsonWriter Value(ulong value) => Raw(value.ToString(Invariant));

        /// <summary>As a string, which is how all 64 bits of a seed travel.</summary>
        public JsonWriter Digits(ulong value) => Value(value.ToString(Invariant));

        /// <summary>In its own few digits: 0.1f is 0.1, not 0.10000000149011612.</summary>
        public JsonWriter Value(float value) =>
            float.IsFinite(value) ? Raw(value.ToString("R", Invariant)) : Value((double)value);

        public JsonWriter Value(double value)
        {
            if (double.IsFinite(value)) return Raw(Decimals.Format(value));
            var why = $"{field} is {value.ToString(Invariant)}; it must be a finite number";
            return isForDisplay ? Raw("null") : throw new CamaradeException(ErrorKind.BadValue, why);
        }

        public JsonWriter Value(string? value)
        {
            if (value == null) return Missing();
            Raw("\"");
            foreach (var unit in value)
            {
                if (unit < ' ') text.Append("\\u").Append(((int)unit).ToString("x4", Invariant));
                else if (unit == '"' || unit == '\\') text.Append('\\').Append(unit);
                else text.Append(unit);
            }
            return Close('"');
        }

        public JsonWriter Value(Json value) => Raw(value.ToString());

        public JsonWriter Value(Duration value) => Value(value.Text);

        public JsonWriter Value(Basis value) =>
            value.Rule == null ? this.Value(value.Kind) : BeginObject().Name("rule").Value(value.Rule).EndObject();

        public JsonWriter Value(Request value) => Raw(value.ToString());

        /// <summary>Text that is JSON already.</summary>
        public JsonWriter Raw(string? json)
        {
            if (json == null) return Missing();
            if (needsComma) text.Append(',');
            text.Append(json);
            needsComma = true;
            return this;
        }

        /// <summary>For a null where a value is needed.</summary>
        public JsonWriter Missing() => isForDisplay ? Raw("null") : throw new ArgumentNullException(field);

        public override string ToString() => text.ToString();

        JsonWriter Open(string bracket)
        {
            Raw(bracket).needsComma = false;
            return this;
        }

        JsonWriter Close(char bracket)
        {
            text.Append(bracket);
            needsComma = true;
            return this;
        }
    }
}
