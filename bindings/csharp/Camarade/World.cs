#nullable enable
using System;
using System.Globalization;
using System.Runtime.InteropServices;
using Camarade.Interop;

namespace Camarade
{
    /// <summary>
    /// Characters, groups, time and luck. Submit commands, advance it in every frame, and read its events.
    /// Any thread may call; calls on one world take turns. A refusal throws <see cref="CamaradeException"/>.
    /// </summary>
    public sealed unsafe partial class World : IDisposable
    {
        readonly WorldHandle handle;
        readonly JsonReader reader = new(null);

        /// <summary>One with nothing open, for <see cref="OpenRecording"/>.</summary>
        public World()
        {
            Library.Load();
            CamaradeWorld* world;
            Native.camarade_new(&world).OrThrow();
            handle = new WorldHandle(world);
        }

        World(CamaradeWorld* world) => handle = new WorldHandle(world);

        /// <summary>The notes and warnings that its scenario had when it was opened.</summary>
        public Diagnostic[] Diagnostics { get; private set; } = Array.Empty<Diagnostic>();

        /// <summary>Starts the scenario in a file, with the files that it names.</summary>
        public static World FromFile(string path, ulong seed = 1) =>
            Open(new ScenarioSource { Path = path ?? throw new ArgumentNullException(nameof(path)) }, seed);

        /// <summary>Starts the scenario in this text.</summary>
        public static World FromToml(string toml, ulong seed = 1) =>
            Open(new ScenarioSource { Toml = toml ?? throw new ArgumentNullException(nameof(toml)) }, seed);

        /// <summary>Goes on from a save, exactly as it would have. It may come from any binding or platform.</summary>
        public static World Load(ReadOnlySpan<byte> save)
        {
            Library.Load();
            CamaradeWorld* world;
            fixed (byte* bytes = &MemoryMarshal.GetReference(save))
            {
                Native.camarade_load(bytes, (nuint)save.Length, &world).OrThrow();
            }
            return new World(world);
        }

        /// <summary>Gives everything, with its scenario, as bytes.</summary>
        public byte[] Save()
        {
            using var turn = handle.TakeTurn();
            byte* save;
            nuint length;
            Native.camarade_save(turn.World, &save, &length).OrThrow();
            return new ReadOnlySpan<byte>(save, checked((int)length)).ToArray();
        }

        /// <summary>A fingerprint of the state, as 16 hexadecimal digits. It is the same on every platform.</summary>
        public string Hash()
        {
            using var turn = handle.TakeTurn();
            ulong hash;
            Native.camarade_hash(turn.World, &hash).OrThrow();
            return hash.ToString("x16", CultureInfo.InvariantCulture);
        }

        /// <summary>Carries out a command now.</summary>
        public void Submit(Command command) =>
            Send(JsonWriter.Tagged("submit").Name("command").Raw(command?.ToString()));

        /// <summary>Carries out what a player does in a conversation or a bundled game.</summary>
        public void Input(GameInput input) => Send(JsonWriter.Tagged("input").Name("input").Raw(input?.ToString()));

        /// <summary>Makes any call of the JSON protocol, such as <c>{"type":"hash"}</c>, and gives its result.</summary>
        public Json Call(string json) => Exchange(Utf8.Encode(json, nameof(json)), static json => json.Any());

        /// <summary>Frees it now. Otherwise the garbage collector does, later.</summary>
        public void Dispose() => handle.CloseInTurn();

        static World Begin(JsonWriter opening)
        {
            var world = new World();
            try
            {
                world.Diagnostics = world.Send(opening, Wire.ReadOpened).Diagnostics;
                return world;
            }
            catch
            {
                world.Dispose();
                throw;
            }
        }

        static T SendAlone<T>(JsonWriter call, Func<JsonReader, T> read)
        {
            using var empty = new World();
            return empty.Send(call, read);
        }

        T Ask<T>(JsonWriter query, Func<JsonReader, T> read) =>
            Send(JsonWriter.Tagged("query").Name("query").Raw(query.EndObject().ToString()), read);

        void Send(JsonWriter call) => Send(call, static json => json.TakeNull());

        T Send<T>(JsonWriter call, Func<JsonReader, T> read) =>
            Exchange(Utf8.Encode(call.EndObject().ToString(), "a string in the call"), read);

        T Exchange<T>(byte[] call, Func<JsonReader, T> read)
        {
            using var turn = handle.TakeTurn();
            byte* result;
            fixed (byte* text = call) Native.camarade_call(turn.World, text, &result).OrThrow();
            return read(reader.Restart(result));
        }
    }
}
