#nullable enable
using System;
using System.Collections.Generic;

namespace Camarade
{
    // Each is a method, since Yarn Spinner learns from a method's defaults which arguments may be left out.
    public sealed partial class DialogueLibrary
    {
        // The key under which tooltips and `why` sum what a script moves exactly.
        const string Because = "conversation";
        const double OwnSize = double.NaN;
        const double UsualIntensity = 0.5;

        DialogueEntry[] AllCommands() => new[]
        {
            Entry("did", new Action<string, string, string, double>(Did), 2, 4,
                it => Did(it[0], it[1], it[2], it.Number(3, OwnSize))),
            Entry("do", new Action<string, string, string, double>(Do), 2, 4,
                it => Do(it[0], it[1], it[2], it.Number(3, OwnSize))),
            Entry("deed", new Action<string, string, string, double>(Deed), 4, 4,
                it => Deed(it[0], it[1], it[2], it.Number(3))),
            Entry("add", new Action<string, string, double, string>(Add), 3, 4,
                it => Add(it[0], it[1], it.Number(2), it[3])),
            Entry("put", new Action<string, string, double, string>(Put), 3, 4,
                it => Put(it[0], it[1], it.Number(2), it[3])),
            Entry("tag", Tag),
            Entry("untag", Untag),
            Entry("modify", Modify),
            Entry("unmodify", Unmodify),
            Entry("feel", new Action<string, string, double>(Feel), 2, 3,
                it => Feel(it[0], it[1], it.Number(2, UsualIntensity))),
            Entry("cue", Cue),
            Entry("sense", new Action<string, string, double>(Sense), 3, 3, it => Sense(it[0], it[1], it.Number(2))),
            Entry("fact", new Action<string, double>(Fact), 2, 2, it => Fact(it[0], it.Number(1))).InInk("set_fact"),
            Entry("pin", Pin),
            Entry("forget", Forget),
            Entry("skip", new Action<string>(Skip), 1, 1, it => Skip(it[0])),
        };

        void Did(string who, string action, string to = "", double size = OwnSize) =>
            World.Submit(Command.Act(Who(who), action, to: WhoIfAny(to), size: SizeIfAny(size), atOnce: true));

        void Do(string who, string action, string to = "", double size = OwnSize) =>
            World.Submit(Command.Act(Who(who), action, to: WhoIfAny(to), size: SizeIfAny(size),
                manner: ActManner.Queue));

        void Deed(string who, string name, string to, double effect) =>
            World.Submit(Command.Deed(name: name, by: Who(who), to: Who(to), effect: effect, atOnce: true));

        void Add(string who, string gauge, double amount, string towards = "") =>
            World.Submit(Command.Adjust(Gauge(who, gauge, towards), Change.Add(amount), reason: Because));

        void Put(string who, string gauge, double value, string towards = "") =>
            World.Submit(Command.Adjust(Gauge(who, gauge, towards), Change.Set(value), reason: Because));

        void Tag(string who, string tag, string towards = "") =>
            World.Submit(Command.Adjust(Gauge(who, tag, towards), Change.Set(1)));

        void Untag(string who, string tag, string towards = "") =>
            World.Submit(Command.Adjust(Gauge(who, tag, towards), Change.Set(0)));

        void Modify(string who, string modifier, string towards = "") =>
            World.Submit(Command.Modify(Who(who), modifier, towards: WhoIfAny(towards)));

        void Unmodify(string who, string modifier, string towards = "") =>
            World.Submit(Command.Modify(Who(who), modifier, towards: WhoIfAny(towards), remove: true));

        void Feel(string who, string emotion, double intensity = UsualIntensity) =>
            World.Submit(Command.Feel(Who(who), EmotionNamed(emotion), intensity, reason: Because));

        void Cue(string who, string cue, string other = "") =>
            World.Submit(Command.Cue(Who(who), cue, other: WhoIfAny(other)));

        void Sense(string who, string signal, double value) =>
            World.Submit(Command.Sense(Who(who), new Dictionary<string, double> { [signal] = value }));

        void Fact(string fact, double value) => World.Submit(Command.SetFact(fact, value));

        void Pin(string who, string memory, string by = "") =>
            World.Submit(Command.Pin(Who(who), memory, by: WhoIfAny(by)));

        void Forget(string who, string memory, string by = "") =>
            World.Submit(Command.Forget(Who(who), memory, by: WhoIfAny(by)));

        // A bare number is seconds, as in any Yarn.
        void Skip(string time) =>
            World.Submit(Command.Skip(time.Length > 0 && char.IsDigit(time[^1]) ? time + "s" : time));

        static double? SizeIfAny(double size) => double.IsNaN(size) ? null : size;

        static DialogueEntry Entry(string name, Action<string, string, string> body) =>
            Entry(name, body, 2, 3, it => body(it[0], it[1], it[2]));

        static DialogueEntry Entry(string name, Delegate typed, int least, int most, Action<DialogueEntry.Arguments> call) =>
            new(name, typed, least, most, given =>
            {
                call(given);
                return null;
            });
    }
}
