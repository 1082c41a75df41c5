#nullable enable
using System;
using System.Runtime.InteropServices;
using System.Threading;

namespace Camarade.Interop
{
    /// <summary>Owns a native world, and frees it even if the game forgets to.</summary>
    internal sealed unsafe class WorldHandle : SafeHandle
    {
        public WorldHandle(CamaradeWorld* world) : base(IntPtr.Zero, ownsHandle: true) => SetHandle((IntPtr)world);

        public override bool IsInvalid => handle == IntPtr.Zero;

        /// <summary>
        /// Until the turn ends, no other thread can close the world or replace the text that it has lent,
        /// and the finaliser cannot run.
        /// </summary>
        public Turn TakeTurn()
        {
            Monitor.Enter(this);
            if (!IsClosed) return new Turn(this);
            Monitor.Exit(this);
            throw new ObjectDisposedException(nameof(World));
        }

        public void CloseInTurn()
        {
            lock (this) Dispose();
        }

        protected override bool ReleaseHandle() => Native.camarade_close((CamaradeWorld*)handle) == CamaradeStatus.Ok;

        internal readonly ref struct Turn
        {
            readonly WorldHandle owner;

            public Turn(WorldHandle owner) => this.owner = owner;

            public CamaradeWorld* World => (CamaradeWorld*)owner.handle;

            public void Dispose() => Monitor.Exit(owner);
        }
    }
}
