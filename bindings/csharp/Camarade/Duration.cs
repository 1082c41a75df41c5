#nullable enable
using System;
using System.Globalization;

namespace Camarade
{
    /// <summary>A length of time in a command: a <see cref="TimeSpan"/>, or text such as "600ms" or "2d".</summary>
    public readonly struct Duration
    {
        internal readonly string? Text;

        Duration(string text) => Text = text;

        /// <summary>As a scenario writes it. Where a command allows days and hours, they are the game's own.</summary>
        public static implicit operator Duration(string text) => new(text);

        /// <summary>That much simulated time, to the nearest millisecond.</summary>
        public static implicit operator Duration(TimeSpan time) =>
            new(time.TotalMilliseconds.ToString("F0", CultureInfo.InvariantCulture) + "ms");

        /// <summary>It as a scenario writes it.</summary>
        public override string ToString() => Text ?? "";
    }
}
