#nullable enable
using System;
using System.Globalization;

namespace Camarade.Interop
{
    /// <summary>
    /// Doubles to and from text. Mono's own parser is sometimes out by the last bit, and a game that sent such a
    /// number back would have one story on Mono and another on .NET.
    /// </summary>
    internal static unsafe class Decimals
    {
        const int MostPlaces = 23; // Five to this power leaves a byte of room in 64 bits.
        const ulong TooManyDigits = 1_000_000_000_000_000_000;
        const ulong EnoughBits = 1UL << 55;

        public static double Parse(byte* first, byte* end)
        {
            if (TryExactly(first, end, out var value)) return value;
            var text = System.Text.Encoding.ASCII.GetString(first, checked((int)(end - first)));
            return double.Parse(text, NumberStyles.Float, CultureInfo.InvariantCulture);
        }

        /// <summary>In few digits if they are sure to read back the same, and otherwise in all seventeen.</summary>
        public static string Format(double value)
        {
            var text = value.ToString("G15", CultureInfo.InvariantCulture);
            var ascii = stackalloc byte[text.Length];
            for (var i = 0; i < text.Length; i++) ascii[i] = (byte)text[i];
            var isSame = TryExactly(ascii, ascii + text.Length, out var back) && back == value;
            return isSame ? text : value.ToString("G17", CultureInfo.InvariantCulture);
        }

        /// <summary>It takes any number that the library writes without an exponent.</summary>
        static bool TryExactly(byte* first, byte* end, out double value)
        {
            value = 0;
            var (digits, places) = (0UL, 0L);
            for (var unit = *first == '-' ? first + 1 : first; unit < end; unit++)
            {
                if (*unit == '.') places = end - unit - 1;
                else if (*unit > '9' || (digits = digits * 10 + (ulong)(*unit - '0')) >= TooManyDigits) return false;
            }
            if (places > MostPlaces) return false;
            value = (*first == '-' ? -1 : 1) * (digits == 0 ? 0 : Divide(digits, (int)places));
            return true;
        }

        /// <summary>Long division by the fives in a power of ten. Its twos only move the exponent.</summary>
        static double Divide(ulong digits, int places)
        {
            var fives = 1UL;
            for (var i = 0; i < places; i++) fives *= 5;
            var (quotient, rest, twos) = (digits / fives, digits % fives, places);
            for (; quotient < EnoughBits; twos += 8)
            {
                var next = (rest << 8) / fives;
                (quotient, rest) = (quotient << 8 | next, (rest << 8) - next * fives);
            }
            // The conversion rounds to the nearest. A last bit tells it that what looks like a tie is not one.
            return (long)(rest == 0 ? quotient : quotient | 1) * BitConverter.Int64BitsToDouble((1023L - twos) << 52);
        }
    }
}
