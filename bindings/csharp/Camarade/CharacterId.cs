#nullable enable
using System;

namespace Camarade
{
    /// <summary>
    /// A character, for the calls that a game makes in every frame. It holds in the world that gave it and in
    /// that world's saves, and goes stale for good when she is removed. The default is nobody.
    /// </summary>
    public readonly struct CharacterId : IEquatable<CharacterId>
    {
        // The only field, so that the library can read an array of ids in place.
        internal readonly ulong Bits;

        internal CharacterId(ulong bits) => Bits = bits;

        /// <summary>Whether they are one character.</summary>
        public static bool operator ==(CharacterId a, CharacterId b) => a.Equals(b);

        /// <summary>Whether they are two.</summary>
        public static bool operator !=(CharacterId a, CharacterId b) => !a.Equals(b);

        /// <inheritdoc/>
        public bool Equals(CharacterId other) => Bits == other.Bits;

        /// <inheritdoc/>
        public override bool Equals(object? obj) => obj is CharacterId other && Equals(other);

        /// <inheritdoc/>
        public override int GetHashCode() => Bits.GetHashCode();

        /// <summary>Its number. <see cref="World.Key"/> gives her key.</summary>
        public override string ToString() => Bits == 0 ? "nobody" : $"character {Bits:x}";
    }
}
