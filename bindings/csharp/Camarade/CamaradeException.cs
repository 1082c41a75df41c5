#nullable enable
using System;

namespace Camarade
{
    /// <summary>A refusal. Unless its kind is <see cref="ErrorKind.Poisoned"/>, nothing has changed.</summary>
    public sealed class CamaradeException : Exception
    {
        internal CamaradeException(ErrorKind kind, string message, Diagnostic[]? diagnostics = null) : base(message)
        {
            Kind = kind;
            Diagnostics = diagnostics ?? Array.Empty<Diagnostic>();
        }

        /// <summary>The cause, for a program to act on.</summary>
        public ErrorKind Kind { get; }

        /// <summary>The mistakes in a file that was refused, with their lines. Otherwise it is empty.</summary>
        public Diagnostic[] Diagnostics { get; }
    }
}
