#nullable enable
using System;
using System.Collections.Generic;
using Camarade.Interop;

namespace Camarade
{
    /// <summary>
    /// How a character looks at one instant, as <see cref="World.Expressions"/> writes it: <see cref="Channels"/>
    /// floats with no padding. The blendshapes come first, then the action units, the posture and the gaze.
    /// </summary>
    public readonly unsafe struct ExpressionRow
    {
        /// <summary>How many floats it has.</summary>
        public const int Channels = (int)Native.CAMARADE_CHANNELS;

        /// <summary>How many of the first channels are ARKit's blendshapes.</summary>
        public const int Blendshapes = (int)Native.CAMARADE_BLENDSHAPES;

        static string[]? names;

#pragma warning disable CS0649 // The library writes it.
        readonly CamaradeExpression floats;
#pragma warning restore CS0649

        /// <summary>The name of each channel, such as "mouthSmileLeft", "AU12" or "posture.lean".</summary>
        public static IReadOnlyList<string> ChannelNames => names ??= ReadNames();

        /// <summary>How she holds herself.</summary>
        public Posture Posture => new()
        {
            Lean = floats.posture.lean,
            Spine = floats.posture.spine,
            Shoulders = floats.posture.shoulders,
            Arms = floats.posture.arms,
            HeadUp = floats.posture.head_up,
            HeadRight = floats.posture.head_right,
            Tension = floats.posture.tension,
            Breath = floats.posture.breath,
        };

        /// <summary>Where her eyes are.</summary>
        public Gaze Gaze => new() { Weight = floats.gaze.weight, Right = floats.gaze.right, Up = floats.gaze.up };

        /// <summary>The value of a channel. Those of the face run from 0 to 1.</summary>
        public float this[int channel]
        {
            get
            {
                if ((uint)channel >= Channels) throw new ArgumentOutOfRangeException(nameof(channel));
                fixed (CamaradeExpression* first = &floats) return ((float*)first)[channel];
            }
        }

        /// <summary>Finds a channel by its name. Look it up once, and keep the number.</summary>
        public static int Channel(string name)
        {
            var channel = Array.IndexOf(names ??= ReadNames(), name);
            return channel >= 0
                ? channel
                : throw new CamaradeException(ErrorKind.UnknownName, $"there is no channel \"{name}\"");
        }

        static string[] ReadNames()
        {
            Library.Load();
            var all = new string[Channels];
            for (var channel = 0; channel < Channels; channel++)
            {
                all[channel] = Utf8.Decode(Native.camarade_channel_name((nuint)channel));
            }
            return all;
        }
    }
}
