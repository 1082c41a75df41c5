using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;

namespace Camarade.Tests
{
    static class ProtocolTests
    {
        // An argument for each name that a query's field has.
        static readonly IReadOnlyDictionary<string, Json> Arguments = Json.Parse(@"{
            ""who"": ""ada"", ""other"": ""bo"", ""towards"": ""bo"", ""of"": ""bo"", ""viewer"": ""you"", ""from"": ""ada"", ""to"": ""bo"",
            ""group"": ""crew"", ""among"": ""crew"", ""action"": ""hoist"", ""skill"": ""rigging"", ""fact"": ""storm"", ""period"": ""2h"",
            ""audience"": ""dock"", ""count"": 2, ""first"": 1, ""emotion"": ""fear"", ""urge"": ""smile"", ""signal"": ""health"",
            ""name"": ""$name"", ""subject"": 0, ""gem"": ""none"", ""log"": """",
            ""gauge"": { ""who"": ""ada"", ""towards"": ""bo"", ""name"": ""attraction"" } }").AsMap();

        public static void EveryQueryGivesWhatItsJsonHolds()
        {
            var definitions = Json.Parse(File.ReadAllText("../schema/protocol.schema.json"))["$defs"].AsMap();
            var source = new ScenarioSource { Path = Scenarios.Corpus + "crew.toml", Layers = { "urge.toml" } };
            source.Files["urge.toml"] = "format = 1\nurges.smile.bands.small = 1";
            using var world = World.Open(source);
            world.Submit(Command.AssignRole("ada", "crew", "captain"));
            world.Submit(Command.SetAttitude("ada", "galley", -40));
            world.Submit(Command.Act("bo", "mock", to: "ada", atOnce: true));
            world.Submit(Command.Act("ada", "hoist", manner: ActManner.Force));
            world.Input(GameInput.Begin("supper"));
            world.Advance(500);

            var refused = new List<string>();
            foreach (var form in definitions["WorldQuery"]["oneOf"].AsList()
                .Concat(definitions["GameQuery"]["oneOf"].AsList()))
            {
                var query = form["properties"].AsMap()
                    .ToDictionary(it => it.Key, it => it.Key == "type" ? it.Value["const"] : Arguments[it.Key]);
                try
                {
                    var raw = world.Call($"{{\"type\":\"query\",\"query\":{Typed.Show(query)}}}");
                    Expect.Alike(raw, Typed.Show(Typed.Ask(world, query)), query["type"].AsText());
                }
                catch (CamaradeException refusal)
                {
                    Expect.Refused(refusal.Kind, () => Typed.Ask(world, query));
                    refused.Add(query["type"].AsText());
                }
            }
            Expect.Equal("learned_rules", string.Join(" ", refused)); // It is the Smile Game's alone.
        }

        public static void EveryBundledGamesEventsAndReasonsKeepAllTheirFields()
        {
            var types = new HashSet<string>();
            foreach (var name in World.About().Bundled)
            {
                using var typed = World.Open(new ScenarioSource { Bundled = name }, reasons: true, endless: false);
                using var raw = World.Open(new ScenarioSource { Bundled = name }, reasons: true, endless: false);
                typed.Advance(20_000);
                raw.Advance(20_000);
                var events = typed.Events();
                types.UnionWith(events.Select(it => it.GetType().Name));
                Expect.Alike(raw.Call("{\"type\":\"events\"}"), Typed.Show(events), name);
                Expect.Alike(raw.Call("{\"type\":\"reasons\"}"), Typed.Show(typed.Reasons()), name);
                Expect.Alike(raw.Call("{\"type\":\"summary\"}")["groups"], Typed.Show(typed.Summary().Groups), name);
            }
            Expect.That(types.Contains(nameof(Games.PortalDealtEvent)) && !types.Contains(nameof(UnknownEvent)),
                "each has a class");
        }

        public static void WhatALaterLibraryAddsIsPassedOver()
        {
            var strange = Typed.Read<WorldEvent>("{\"time_ms\":5,\"how\":{\"type\":\"said\"},\"type\":\"danced\"}");
            Expect.That(strange is UnknownEvent { Type: "danced", TimeMs: 5 } it &&
                it.Json["how"]["type"].AsText() == "said", "it is kept whole");
            var felt = Typed.Read<WorldEvent>("{\"type\":\"felt\",\"new\":[{\"a\":\"}\\\"\"},-1e9],\"emotion\":\"awe\",\"who\":\"mara\"}");
            Expect.That(felt is FeltEvent { Emotion: Emotion.Unknown, Who: "mara" }, $"{felt} has the rest");
            Expect.Equal("haggle", ((UnknownRequest)Typed.Read<Request>("{\"type\":\"haggle\"}")).Type);
            Expect.Equal(ErrorKind.Unknown, Typed.Read<ErrorKind>("\"too_sunny\""));
            var reason = Typed.Read<Reason>("{\"topic\":\"envy\",\"basis\":{\"spell\":1}}");
            Expect.Equal((ReasonTopic.Unknown, BasisKind.Unknown), (reason.Topic, reason.Basis.Kind));
            Expect.Equal("quit", Typed.Read<Reason>("{\"basis\":{\"rule\":\"quit\"}}").Basis.Rule);
        }

        public static void ARecordingSeeksReplaysAndExplains()
        {
            using var world = World.Open(new ScenarioSource { Path = "camp.toml" }, reasons: true);
            world.Record(true);
            world.Advance(1000);
            world.Did("you", "mock", "mara");
            world.Advance(5000);
            world.Record(false);

            using var past = new World();
            Expect.That(past.OpenRecording(world.TakeRecording()) is { EndMs: 6000, IsFinished: true }, "it is whole");
            Expect.That(past.Replay() is { Divergence: null, Inputs: 1 }, "it plays alike");
            Expect.That(past.RecordedEvents(fromMs: 1000).OfType<SaidEvent>().Any() && past.RecordedReasons()
                .Length > 0, "it has the story");
            Expect.That(past.Why(new Question("mara") { Towards = "you" })
                .Changes.Any(it => it.Action == "mock" && it.Delta < 0), "mockery is why");
            past.Seek(500);
            Expect.That(past.Bond("mara", "you").Attraction > world.Bond("mara", "you").Attraction,
                "she liked you more before");
        }

        public static void DataThatWasReadOpensReloadsAndTranslates()
        {
            var read = World.Read(new ScenarioSource { Path = Scenarios.Corpus + "crew.toml" });
            Expect.Equal("crew.toml supper.yarn", string.Join(" ", read.Files.Select(Path.GetFileName)));
            using World world = World.Open(new ScenarioSource { Data = read.Data }, ulong.MaxValue),
                plain = World.FromFile(read.Files[0], ulong.MaxValue);
            Expect.Equal((plain.Hash(), "18446744073709551615"), (world.Hash(), world.Seed()));

            using var camp = Scenarios.Camp();
            var edited = Scenarios.CampText.Replace("[actions]", "[actions]\nwave = {}");
            camp.Events();
            Expect.Equal(0, camp.Reload(new ScenarioSource { Toml = edited }).Dropped.Length);
            camp.Did("you", "wave");
            camp.Advance(5000);
            camp.Events();
            Expect.Equal("wave", camp.Reload(new ScenarioSource { Path = "camp.toml" }).Dropped.Single().Key);

            world.Translate("fr", text: "id,translation\nwake,\"Debout, {other} !\"\n");
            world.Submit(Command.Cue("bo", "dawn", other: "ada"));
            world.Advance(1000);
            Expect.Equal("Debout, Ada !", world.Events().OfType<SaidEvent>().Single().Text);
        }

        public static void TheCultureChangesNothing()
        {
            var script = new[] { $"open 1 {Scenarios.Corpus}crew.toml" }.Concat(File.ReadAllLines(Scenarios.Corpus + "before.txt")).ToList();
            var usual = string.Join("\n", new Driver().Play(script));
            foreach (var culture in new[] { "de-DE", "tr-TR", "sv-SE" })
            {
                Expect.InCulture(culture, () =>
                {
                    Expect.That(usual == string.Join("\n", new Driver().Play(script)), $"{culture} plays alike");
                    Expect.Equal("1500ms", ((Duration)TimeSpan.FromSeconds(1.5)).ToString());
                });
            }
        }
    }
}
