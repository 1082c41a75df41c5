#nullable enable
using System;
using System.Runtime.InteropServices;
using System.Text;

namespace Camarade.Interop
{
    /// <summary>Text as C has it.</summary>
    internal static unsafe class Utf8
    {
        static readonly UTF8Encoding Strict = new(encoderShouldEmitUTF8Identifier: false, throwOnInvalidBytes: true);

        /// <summary>Its bytes and a NUL. What would arrive changed or cut short is refused.</summary>
        public static byte[] Encode(string text, string name)
        {
            if (text == null) throw new ArgumentNullException(name);
            if (text.Contains('\0')) throw new CamaradeException(ErrorKind.BadCall, $"{name} has a NUL in it");
            try
            {
                var bytes = new byte[Strict.GetByteCount(text) + 1];
                Strict.GetBytes(text, 0, text.Length, bytes, 0);
                return bytes;
            }
            catch (EncoderFallbackException)
            {
                throw new CamaradeException(ErrorKind.BadCall,
                    $"{name} is not Unicode: it has half of a surrogate pair");
            }
        }

        public static string Decode(byte* text) => Marshal.PtrToStringUTF8((IntPtr)text) ?? "";
    }
}
