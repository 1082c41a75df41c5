using System;
using System.Collections.Generic;
using System.Linq;

namespace Camarade.Tests
{
    static class FrameTests
    {
        public static void AFrameWithoutEventsMakesNoGarbage()
        {
            using var world = World.FromToml("format = 1\ncrowds.idler.count = 1000");
            var cast = Array.ConvertAll(world.Characters(), world.Character);
            var rows = new ExpressionRow[1000];
            Action<Request> answer = _ => { };
            var (events, sum) = (0, 0.0);
            world.Events();
            Expect.NoGarbage(() =>
            {
                world.Advance(1000.0 / 60, answer);
                events += world.Events().Length;
                world.Expressions(cast, rows);
                sum += world.Bond(cast[0], cast[1]).Attraction + world.Feeling(cast[0])
                    .Mood + rows[999].Posture.Breath + rows[999][0];
            });
            Expect.That(events == 0 && sum != 0, "it was quiet, and the last row was written");
        }

        public static void IdsGiveWhatKeysGive()
        {
            using var world = Scenarios.Camp();
            var (you, mara) = (world.Character("you"), world.Character("mara"));
            world.Did("you", "share_food", "mara");
            world.Advance(700);
            Expect.Equal("mara", world.Key(mara));
            Expect.Alike(Typed.Show(world.Bond("mara", "you")), Typed.Show(world.Bond(mara, you)));

            var (rows, whole) = (new ExpressionRow[1], world.Expression("mara"));
            world.Expressions(new[] { mara }, rows);
            Expect.Equal((whole.Posture, whole.Gaze), (rows[0].Posture, rows[0].Gaze));
            foreach (var (name, weight) in whole.Blendshapes.Concat(whole.ActionUnits))
            {
                Expect.Equal(weight, rows[0][ExpressionRow.Channel(name)]);
            }
            Expect.Equal(string.Join(" ", World.About().Channels), string.Join(" ", ExpressionRow.ChannelNames));
        }

        public static void EveryEmotionComesBackById()
        {
            foreach (var emotion in Enum.GetValues(typeof(Emotion)).Cast<Emotion>().Where(it => it != Emotion.Unknown))
            {
                using var world = Scenarios.Camp();
                if (emotion != Emotion.Neutral) world.Submit(Command.Feel("mara", emotion, 0.9));
                Expect.Equal(emotion, world.Feeling(world.Character("mara")).Emotion);
            }
        }

        public static void ARequestIsAnsweredAtItsMoment()
        {
            using var world = Scenarios.Crew();
            world.Submit(Command.Alarm(TimeSpan.FromSeconds(0.25), tag: 7));
            world.Submit(Command.Act("dee", "steer", manner: ActManner.Start));
            var moments = new List<string>();
            var advanced = world.Advance(5000, request =>
            {
                moments.Add($"{request.Type} {world.TimeMs()}");
                if (request is OutcomeRequest asked) world.Submit(Command.Outcome(asked.Id, success: !asked.Drawn));
                if (request is OutcomeRequest { Drawn: var drawn }) moments.Add($"answered {!drawn}");
            });
            var outcome = world.Events().OfType<StageEvent>().Single(it => it.Stage == Stage.Outcome);
            Expect.Equal($"alarm 250, outcome {outcome.TimeMs}, answered {outcome.Success}",
                string.Join(", ", moments));
            Expect.Equal((Stop.Done, 5000UL), (advanced.Stop, advanced.TimeMs));
        }

        public static void TimeIsStillOwedAfterARequestABudgetOrAnException()
        {
            using var world = Scenarios.Crew();
            world.Submit(Command.Alarm("1s", tag: 1));
            world.Submit(Command.Alarm("2s", tag: 2));
            var first = world.AdvancePart(9000);
            Expect.That(first is { Stop: Stop.Request, TimeMs: 1000, Request: AlarmRequest { Tag: 1 } }, "it stops");
            Expect.Throws<TimeoutException>(() => world.Advance(0, _ => throw new TimeoutException()));
            world.Submit(Command.Act("ada", "toast", to: "bo", manner: ActManner.Start));
            Expect.Equal(Stop.Budget, world.Advance(0, budget: 1).Stop);
            Expect.Equal(9000UL, world.Advance(0).TimeMs);
        }

        public static void NothingNeedsWhatAheadOfTimeCompilersLack()
        {
            // An assembly's metadata names every type and method that it uses.
            var names = System.IO.File.ReadAllText(typeof(World).Assembly.Location, System.Text.Encoding.ASCII);
            Expect.Has("PtrToStringUTF8\0", names);
            var forbidden = "Emit Activator MethodInfo FieldInfo PropertyInfo MakeGenericType DynamicInvoke CallSite " +
                "Linq.Expressions GetFunctionPointerForDelegate UnmanagedFunctionPointerAttribute";
            foreach (var name in forbidden.Split(' '))
            {
                Expect.That(!names.Contains(name + "\0", StringComparison.Ordinal), $"{name} is not used");
            }
        }
    }
}
