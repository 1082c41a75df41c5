using System;
using System.Linq;
using System.Reflection;
using System.Runtime.InteropServices;
using System.Threading;
using System.Threading.Tasks;

namespace Camarade.Tests
{
    static class MisuseTests
    {
        public static void NullIsAnArgumentErrorThatNamesItsPlace()
        {
            using var world = Scenarios.Camp();
            var calls = new (string, Action)[]
            {
                ("path", () => World.FromFile(null!)),
                ("scenario", () => World.Open(null!)),
                ("command", () => world.Submit(null!)),
                ("input", () => world.Input(null!)),
                ("json", () => world.Call(null!)),
                ("key", () => world.Character(null!)),
                ("action", () => world.Did("you", null!)),
                ("towards", () => world.Bond("you", null!)),
                ("others", () => Command.SetReach("you", new string[] { null! })),
                ("character", () => Command.AddCharacter("tom", null!)),
                ("change", () => Command.Adjust(new Gauge("you", "mood"), null!)),
                ("after", () => Command.Alarm(default, 1)),
            };
            foreach (var (name, call) in calls)
            {
                Expect.Equal(name, Expect.Throws<ArgumentNullException>(call).ParamName);
            }
            Expect.Refused(ErrorKind.BadSave, () => World.Load(null));
        }

        public static void AStaleIdIsRefusedAndWritesNoRow()
        {
            using var world = Scenarios.Camp();
            var (you, mara) = (world.Character("you"), world.Character("mara"));
            world.Submit(Command.RemoveCharacter("mara"));
            world.Submit(Command.AddCharacter("mara", new CharacterDef()));
            Expect.That(world.Character("mara") != mara, "a newcomer has an id of her own");
            Expect.Refused(ErrorKind.StaleId, () => world.Bond(you, mara));
            Expect.Refused(ErrorKind.StaleId, () => world.Feeling(mara));
            Expect.Refused(ErrorKind.StaleId, () => world.Feeling(default(CharacterId)));
            var rows = new ExpressionRow[2];
            Expect.Refused(ErrorKind.StaleId, () => world.Expressions(new[] { you, mara }, rows));
            Expect.That(Enumerable.Range(0, ExpressionRow.Channels).All(channel => rows[0][channel] == 0),
                "nothing is written");
        }

        public static void TooLittleRoomIsRefused()
        {
            using var world = Scenarios.Camp();
            Expect.Throws<ArgumentException>(() => world.Expressions(new[] { world.Character("you") }, default));
            world.Expressions(default, default);
            Expect.Throws<ArgumentOutOfRangeException>(() => _ = default(ExpressionRow)[ExpressionRow.Channels]);
            Expect.Throws<ArgumentOutOfRangeException>(() => _ = default(ExpressionRow)[-1]);
        }

        public static void ADisposedWorldThrows()
        {
            var world = Scenarios.Camp();
            var (you, pointer) = (world.Character("you"), PointerOf(world));
            world.Dispose();
            world.Dispose();
            Expect.That(!IsOpen(pointer), "the native world is freed");
            var calls = new Action[]
            {
                () => world.Advance(1), () => world.Events(), () => world.Feeling(you), () => world.Key(you), () =>
                    world.Save(),
                () => world.Hash(), () => world.Did("you", "mock"), () => world.Expressions(default, default), () =>
                    world.Characters(),
            };
            foreach (var call in calls) Expect.Throws<ObjectDisposedException>(call);
        }

        public static void TheFinaliserFreesAForgottenWorld()
        {
            // On a thread of its own, since Mono takes anything that is left on a stack for a reference.
            var (pointer, wasOpen) = (IntPtr.Zero, false);
            var maker = new Thread(() =>
            {
                var world = Scenarios.Camp();
                wasOpen = IsOpen(pointer = PointerOf(world));
                GC.KeepAlive(world);
            });
            maker.Start();
            maker.Join();
            for (var i = 0; i < 20 && IsOpen(pointer); i++)
            {
                GC.Collect();
                GC.WaitForPendingFinalizers();
            }
            Expect.That(wasOpen && !IsOpen(pointer), "it was open, and is now freed");
        }

        public static void APanicLosesOneWorldAlone()
        {
            using World lost = Scenarios.Camp(), other = Scenarios.Camp();
            var (save, hash) = (lost.Save(), lost.Hash());
            Expect.Refused(ErrorKind.Poisoned, lost.Poison);
            Expect.Refused(ErrorKind.Poisoned, () => lost.Advance(1));
            Expect.Refused(ErrorKind.Poisoned, () => lost.Events());
            using var restored = World.Load(save);
            Expect.Equal((hash, hash), (other.Hash(), restored.Hash()));
        }

        public static void NumbersThatAreNotFiniteAreRefused()
        {
            using var world = Scenarios.Camp();
            foreach (var number in new[] { double.NaN, double.PositiveInfinity, double.NegativeInfinity })
            {
                Expect.Has("intensity",
                    Expect.Refused(ErrorKind.BadValue, () => Command.Feel("mara", Emotion.Fear, number)).Message);
                Expect.Refused(ErrorKind.BadValue,
                    () => World.ExpressionOf(new ExpressionPose { Mood = (float)number }));
                Expect.Refused(ErrorKind.BadValue, () => Command.SetSetting("bond.easing", number));
                Expect.Refused(ErrorKind.BadValue, () => world.Advance(number));
                Expect.Equal("{\"openness\":null}", new Traits { Openness = number }.ToString());
            }
            Expect.Refused(ErrorKind.BadCall, () => world.Submit(Command.Feel("mara", (Emotion)99, 1)));
        }

        public static void HalfOfASurrogatePairIsRefused()
        {
            using var world = Scenarios.Camp();
            var hash = world.Hash();
            foreach (var text in new[] { "a\ud83c", "\udf0ab" })
            {
                Expect.Refused(ErrorKind.BadCall,
                    () => world.Submit(Command.AddCharacter("tom", new CharacterDef { Name = text })));
                Expect.Refused(ErrorKind.BadCall, () => world.Character(text));
                Expect.Refused(ErrorKind.BadCall, () => World.FromToml(text));
            }
            Expect.Equal(hash, world.Hash());
        }

        public static void ANulNeverCutsTextShort()
        {
            using var world = Scenarios.Crew();
            Expect.Refused(ErrorKind.BadCall, () => world.Character("ada\0m"));
            Expect.Refused(ErrorKind.BadCall, () => world.Call("{\"type\":\"hash\"}\0"));
            Expect.Refused(ErrorKind.UnknownName, () => world.Name("ada\0m"));
            const string Text = "a\0b \"\\\n\u2028 Zoë 🌊\",\"type\":\"poison";
            world.Input(GameInput.SetVariable("$name", Text));
            Expect.Equal(Text, world.Variable("$name")!.Value.AsText());
        }

        public static void ABadScenarioGivesItsLine()
        {
            var mistake = Expect.Refused(ErrorKind.BadScenario, () => World.FromToml("format = 1\n[charcters.mara]"))
                .Diagnostics.Single();
            Expect.Equal((Severity.Error, 2u, "characters"), (mistake.Severity, mistake.Line, mistake.Replacement));
            using var empty = new World();
            Expect.Refused(ErrorKind.NothingOpen, () => empty.Advance(1));
        }

        public static void ThreadsTakeTurnsAndOneMayDispose()
        {
            var world = Scenarios.Crew();
            var readers = world.Characters().Select(key => (key, name: world.Name(key))).ToList().Select(it => Task.Factory.StartNew(() =>
            {
                for (var i = 0; i < 300; i++) Expect.Equal(it.name, world.Name(it.key));
            }, TaskCreationOptions.LongRunning));
            Task.WaitAll(readers.ToArray());
            var reader = Task.Run(() => Expect.Throws<ObjectDisposedException>(() =>
            {
                while (true) world.Describe("ada");
            }));
            world.Dispose();
            reader.Wait();
        }

        static IntPtr PointerOf(World world) =>
            ((SafeHandle)typeof(World).GetField("handle", BindingFlags.NonPublic | BindingFlags.Instance)
                .GetValue(world)).DangerousGetHandle();

        static bool IsOpen(IntPtr world) => NativeHash(world, out _) == 0;

        [DllImport("camarade_c", EntryPoint = "camarade_hash")]
        static extern int NativeHash(IntPtr world, out ulong hash);
    }
}
