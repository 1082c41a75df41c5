#nullable enable
using System;
using System.Collections.Generic;
using Camarade.Interop;

namespace Camarade
{
    /// <summary>
    /// Any JSON value, for what has no type of its own: a setting's value, a Yarn variable, a whole scenario.
    /// A bool, a number or a string converts to one. It keeps its text, and reads that each time it is asked.
    /// </summary>
    public readonly struct Json
    {
        readonly string? text;

        Json(string text) => this.text = text;

        /// <summary>What sort of value it is.</summary>
        public JsonKind Kind => ToString()[0] switch
        {
            'n' => JsonKind.Null,
            't' or 'f' => JsonKind.Flag,
            '"' => JsonKind.Text,
            '[' => JsonKind.List,
            '{' => JsonKind.Map,
            _ => JsonKind.Number,
        };

        /// <summary>A field of an object. It is the null value if there is no such field, or no object.</summary>
        public Json this[string name] =>
            Kind == JsonKind.Map && AsMap().TryGetValue(name, out var value) ? value : default;

        /// <summary>Reads JSON.</summary>
        /// <exception cref="FormatException">The text is not one whole value.</exception>
        public static Json Parse(string text) =>
            JsonReader.Read(text ?? throw new ArgumentNullException(nameof(text)), static json => json.Any());

        /// <summary>True or false.</summary>
        public static implicit operator Json(bool value) => new(value ? "true" : "false");

        /// <summary>A number, which must be finite.</summary>
        public static implicit operator Json(double value) => new(new JsonWriter().Value(value).ToString());

        /// <summary>A string with this text in it. To read text as JSON, use <see cref="Parse"/>.</summary>
        public static implicit operator Json(string? value) => new(JsonWriter.ForDisplay().Value(value).ToString());

        /// <summary>Its value, if it is true or false.</summary>
        public bool AsFlag() => As(JsonKind.Flag, static json => json.Bool());

        /// <summary>Its value, if it is a number.</summary>
        public double AsNumber() => As(JsonKind.Number, static json => json.Double());

        /// <summary>Its text, if it is a string.</summary>
        public string AsText() => As(JsonKind.Text, static json => json.Text());

        /// <summary>Its items, if it is an array.</summary>
        public Json[] AsList() => As(JsonKind.List, static json => json.List(static json => json.Any()));

        /// <summary>Its fields, if it is an object.</summary>
        public IReadOnlyDictionary<string, Json> AsMap() =>
            As(JsonKind.Map, static json => json.Map(static json => json.Any()));

        /// <summary>It as JSON.</summary>
        public override string ToString() => text ?? "null";

        internal static Json Trusted(string text) => new(text);

        internal T As<T>(JsonKind kind, Func<JsonReader, T> read) =>
            Kind == kind
                ? JsonReader.Read(ToString(), read)
                : throw new InvalidCastException($"the JSON is {Kind}, not {kind}");
    }

    /// <summary>The sorts of <see cref="Json"/>.</summary>
    public enum JsonKind
    {
        /// <summary>Null, or nothing at all.</summary>
        Null,
        /// <summary>True or false.</summary>
        Flag,
        /// <summary>A number.</summary>
        Number,
        /// <summary>A string.</summary>
        Text,
        /// <summary>An array.</summary>
        List,
        /// <summary>An object.</summary>
        Map,
    }
}
