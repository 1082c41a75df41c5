#nullable enable
using System;
using System.Runtime.InteropServices;

namespace Camarade.Interop
{
    /// <summary>The native library's failures, as exceptions.</summary>
    internal static unsafe class Library
    {
        /// <summary>Call it before the first native call, whose own failure would explain nothing.</summary>
        public static void Load()
        {
            try
            {
                Native.camarade_version();
            }
            catch (Exception cause) when (cause is DllNotFoundException or BadImageFormatException)
            {
                throw new DllNotFoundException(
                    "Camarade's native library could not be loaded. Build it with `cargo build --release --package " +
                    $"camarade-c` for this system and processor ({RuntimeInformation.ProcessArchitecture}), and put " +
                    "camarade_c.dll, libcamarade_c.dylib or libcamarade_c.so beside Camarade.dll. " +
                    "For Unity, run bindings/csharp/scripts/add_plugin.py.",
                    cause);
            }
        }

        public static void OrThrow(this CamaradeStatus status)
        {
            if (status == CamaradeStatus.Ok) return;
            var refusal = Wire.ReadRefusal(new JsonReader(Native.camarade_last_error_json()));
            throw new CamaradeException(refusal.Kind, refusal.Message, refusal.Diagnostics);
        }
    }
}
