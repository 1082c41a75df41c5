#nullable enable
using System;
using System.Linq;
using System.Text.RegularExpressions;

namespace Camarade.Unity
{
    /// <summary>Exporters spell ARKit's names in many ways: "Face.eyeBlinkLeft", "EyeBlink_L", "A14_Eye_Blink_Left".</summary>
    internal static class BlendshapeNames
    {
        static readonly Regex Side = new("[^a-z0-9]([lr])$");
        static string[]? known;

        /// <summary>The channel that a mesh's blendshape stands for, or -1.</summary>
        public static int Channel(string shape)
        {
            known ??= ExpressionRow.ChannelNames.Take(ExpressionRow.Blendshapes).Select(Plain).ToArray();
            var plain = Plain(shape);
            // No name of ARKit's ends with another.
            return Array.FindIndex(known, name => plain.EndsWith(name, StringComparison.Ordinal));
        }

        static string Plain(string name)
        {
            var spelt = Side.Replace(name.ToLowerInvariant(), side => side.Groups[1].Value == "l" ? "left" : "right");
            return string.Concat(spelt.Where(char.IsLetterOrDigit));
        }
    }
}
