#nullable enable
using System;
using System.Collections.Generic;
using System.Text;

namespace Camarade.Interop
{
    /// <summary>Reads JSON in place, from UTF-8 that ends in a NUL. No step passes that NUL.</summary>
    internal sealed unsafe class JsonReader
    {
        const int MostDepth = 256;
        const int LongestShared = 40;

        // Names and keys come again and again, so each is made once. A slot is checked before it is
        // trusted, and so threads need no lock.
        static readonly string?[] Shared = new string?[8192];

        byte* start;
        byte* at;

        public JsonReader(byte* text) => Restart(text);

        public static T Read<T>(string text, Func<JsonReader, T> read)
        {
            var bytes = Utf8.Encode(text, "the JSON");
            fixed (byte* first = bytes)
            {
                var json = new JsonReader(first);
                var value = read(json);
                return json.Peek() == 0 ? value : throw json.Expected("the end");
            }
        }

        public JsonReader Restart(byte* text)
        {
            start = at = text;
            return this;
        }

        /// <summary>Enters an object, and gives the name of its first field, or null if it has none.</summary>
        public string? FirstField() => Enter('{', '}') ? FieldName() : null;

        public string? NextField() => HasMore('}') ? FieldName() : null;

        /// <summary>The <c>type</c> of the object that comes next, which is left unread.</summary>
        public string PeekType()
        {
            var mark = at;
            var name = FirstField();
            for (; name != null && name != "type"; name = NextField()) Skip();
            var type = name == null ? "" : Word();
            at = mark;
            return type;
        }

        public T[] List<T>(Func<JsonReader, T> read)
        {
            if (!Enter('[', ']')) return Array.Empty<T>();
            var items = new List<T>();
            do items.Add(read(this));
            while (HasMore(']'));
            return items.ToArray();
        }

        public Dictionary<string, T> Map<T>(Func<JsonReader, T> read)
        {
            var map = new Dictionary<string, T>();
            for (var name = FirstField(); name != null; name = NextField()) map[name] = read(this);
            return map;
        }

        public bool TakeNull() => TakeWord("null");

        public bool Bool() => TakeWord("true") || (TakeWord("false") ? false : throw Expected("true or false"));

        public int Int() => checked((int)Long());

        public uint Uint() => checked((uint)Ulong());

        public long Long() => Take('-') ? (long)-(decimal)Ulong() : checked((long)Ulong());

        public ulong Ulong()
        {
            if (!IsDigit(Peek())) throw Expected("a whole number");
            ulong value = 0;
            while (IsDigit(*at)) value = checked(value * 10 + (ulong)(*at++ - '0'));
            return value;
        }

        public float Float() => (float)Double();

        /// <summary>The library writes null for a number that is not finite.</summary>
        public double Double()
        {
            if (TakeNull()) return double.NaN;
            var first = at;
            SkipNumber();
            return Decimals.Parse(first, at);
        }

        /// <summary>One of an enum's words. A later release might put something else there.</summary>
        public string Word()
        {
            if (Peek() == '"') return Text();
            Skip();
            return "";
        }

        public string Text()
        {
            if (!Take('"')) throw Expected("a string");
            byte* first = at, end = at;
            uint hash = 0, allBits = 0;
            for (byte unit; (unit = *end) != '"'; end++)
            {
                if (unit == '\\' || unit < ' ') return EscapedText();
                hash = hash * 31 + unit;
                allBits |= unit;
            }
            at = end + 1;
            var length = checked((int)(end - first));
            if (length > LongestShared || allBits > 127) return Encoding.UTF8.GetString(first, length);

            ref var slot = ref Shared[(hash ^ (hash >> 13)) % (uint)Shared.Length];
            var known = slot;
            return known != null && IsSame(known, first, length)
                ? known
                : slot = Encoding.UTF8.GetString(first, length);
        }

        public Json Any()
        {
            Peek();
            var first = at;
            Skip();
            return Json.Trusted(Encoding.UTF8.GetString(first, checked((int)(at - first))));
        }

        public void Skip() => Skip(0);

        void Skip(int depth)
        {
            if (depth > MostDepth) throw Expected($"at most {MostDepth} levels of nesting");
            switch ((char)Peek())
            {
                case '{':
                    for (var name = FirstField(); name != null; name = NextField()) Skip(depth + 1);
                    break;
                case '[':
                    for (var more = Enter('[', ']'); more; more = HasMore(']')) Skip(depth + 1);
                    break;
                case '"':
                    Text();
                    break;
                case 't' or 'f':
                    Bool();
                    break;
                default:
                    if (!TakeNull()) SkipNumber();
                    break;
            }
        }

        void SkipNumber()
        {
            if (*at == '-') at++;
            if (*at == '0') at++;
            else SkipDigits("a value");
            if (*at == '.')
            {
                at++;
                SkipDigits("a digit");
            }
            if (*at != 'e' && *at != 'E') return;
            at += at[1] == '+' || at[1] == '-' ? 2 : 1;
            SkipDigits("a digit");
        }

        void SkipDigits(string what)
        {
            if (!IsDigit(*at)) throw Expected(what);
            while (IsDigit(*at)) at++;
        }

        string EscapedText()
        {
            var text = new StringBuilder();
            while (true)
            {
                var first = at;
                while (*at >= ' ' && *at != '"' && *at != '\\') at++;
                text.Append(Encoding.UTF8.GetString(first, checked((int)(at - first))));
                if (*at < ' ') throw Expected("the end of the string");
                if (*at++ == '"') return text.ToString();
                text.Append(Escape());
            }
        }

        char Escape()
        {
            var simple = "\"\\/bfnrt".IndexOf((char)*at);
            if (simple < 0 && *at != 'u') throw Expected("an escape");
            at++;
            if (simple >= 0) return "\"\\/\b\f\n\r\t"[simple];
            var unit = 0;
            for (var end = at + 4; at < end; at++)
            {
                var digit = "0123456789abcdef".IndexOf(char.ToLowerInvariant((char)*at));
                unit = digit >= 0 ? unit * 16 + digit : throw Expected("a hexadecimal digit");
            }
            return (char)unit;
        }

        string FieldName()
        {
            var name = Text();
            return Take(':') ? name : throw Expected("':'");
        }

        bool Enter(char open, char close) => Take(open) ? !Take(close) : throw Expected(open);

        bool HasMore(char close) => Take(',') || (Take(close) ? false : throw Expected(close));

        bool Take(char mark)
        {
            if (*at != mark && Peek() != mark) return false;
            at++;
            return true;
        }

        bool TakeWord(string word)
        {
            if (Peek() != word[0] || !IsSame(word, at, word.Length)) return false;
            at += word.Length;
            return true;
        }

        byte Peek()
        {
            while (*at <= ' ' && (*at == ' ' || *at == '\n' || *at == '\r' || *at == '\t')) at++;
            return *at;
        }

        static bool IsDigit(byte unit) => (uint)(unit - '0') <= 9;

        static bool IsSame(string text, byte* ascii, int length)
        {
            if (text.Length != length) return false;
            for (var i = 0; i < text.Length; i++)
            {
                if (text[i] != ascii[i]) return false;
            }
            return true;
        }

        FormatException Expected(char mark) => Expected($"'{mark}'");

        FormatException Expected(string what) => new($"expected {what} at byte {at - start + 1} of the JSON");
    }
}
