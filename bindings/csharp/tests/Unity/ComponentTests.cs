using System;
using System.Collections.Generic;
using System.Linq;
using Camarade.Unity;
using UnityEngine;

namespace Camarade.Tests
{
    static class ComponentTests
    {
        public static void TheWorldOutlivesAScene()
        {
            Engine.Play();
            var (scenario, owner) = (Engine.Asset(Scenarios.CampText), new GameObject("World"));
            owner.transform.SetParent(new GameObject("Systems").transform);
            Engine.Add<CamaradeWorld>(owner, ("scenario", scenario), ("seed", 7UL));
            var world = CamaradeWorld.Current;
            Engine.Frames(8);
            Engine.UnloadScene();
            Expect.That(Engine.Add<CamaradeWorld>(new GameObject("Again"), ("scenario", scenario)) == null,
                "the second gives way");
            Engine.Frames(8, timeScale: 0.5f);
            Expect.Equal((world, 1500UL, "7", 0),
                (CamaradeWorld.Current, world.TimeMs(), world.Seed(), Engine.Log.Count));
            Engine.Add<CamaradeWorld>(new GameObject("Other"), ("scenario", Engine.Asset("format = 1")));
            Expect.Has("running already", Engine.Log.Single());
        }

        public static void NothingIsLeftFromTheLastPlay()
        {
            Engine.PlayCamp();
            var (old, heard) = (CamaradeWorld.Current, 0);
            CamaradeWorld.Happened += _ => heard++;
            Engine.Character("mara").Happened += _ => heard++;

            var keeper = Engine.PlayCamp();
            Expect.Throws<ObjectDisposedException>(() => old.Hash());
            CamaradeWorld.Current.Did("you", "mock", "mara");
            Engine.Frames(16);
            Expect.Equal(0, heard);
            Engine.Destroy(keeper);
            Expect.Has("No world is running",
                Expect.Throws<InvalidOperationException>(() => _ = CamaradeWorld.Current).Message);
        }

        public static void ACharacterHearsHerOwnEventsWhateverAListenerThrows()
        {
            Engine.PlayCamp();
            var (you, mara, heard) = (Engine.Character("you"), Engine.Character("nobody_yet"), new HashSet<string>());
            mara.Key = "mara";
            CamaradeWorld.Happened += _ => throw new TimeoutException("a fault of the game's");
            mara.Said.AddListener(text =>
                heard.Add(CamaradeWorld.Current.Lines().Values.Contains(text) ? "line" : text));
            mara.Felt.AddListener((emotion, intensity) => heard.Add(intensity > 0 ? "feeling" : "none"));
            mara.BondChanged.AddListener((towards, attraction) =>
                heard.Add(attraction > 0 ? $"likes {towards}" : "dislikes"));
            mara.StageEntered.AddListener((action, stage) => heard.Add("her own action"));
            you.StageEntered.AddListener((action, stage) => heard.Add(action));
            you.Did("share_food", mara);
            Engine.Frames(24);
            Expect.Equal("feeling, likes you, line, share_food",
                string.Join(", ", heard.OrderBy(it => it, StringComparer.Ordinal)));
            Expect.That(mara.BondTowards(you).Attraction > 0 && Engine.Log.Count > 0,
                "she likes you, and the fault is logged");

            heard.Clear();
            Engine.UnloadScene();
            CamaradeWorld.Current.Did("you", "mock", "mara");
            Engine.Frames(24);
            Expect.Equal(0, heard.Count);
        }

        public static void ARequestComesAfterWhatLedUpToIt()
        {
            Engine.PlayCamp();
            var heard = new List<string>();
            Engine.Character("you").StageEntered.AddListener((action, stage) => heard.Add(stage.ToString()));
            CamaradeWorld.Requested += request => heard.Add(request.Type);
            CamaradeWorld.Current.Start("you", "mock", "mara");
            CamaradeWorld.Current.Submit(Command.Alarm("50ms", 1));
            Engine.Frames(1);
            Expect.Equal(("Intend", "alarm"), (heard.First(), heard.Last()));
        }

        public static void LaterFramesMakeUpWhatABudgetLeaves()
        {
            Engine.Set(Engine.PlayCamp(), "budget", 1u);
            CamaradeWorld.Current.Did("you", "mock", "mara");
            Engine.Frames(1, timeScale: 80);
            Expect.That(CamaradeWorld.Current.TimeMs() < 10_000, "it stops short");
            Engine.Frames(200, timeScale: 0);
            Expect.Equal(10_000UL, CamaradeWorld.Current.TimeMs());
        }

        public static void AScenarioWithMistakesIsLoggedAndAnotherWorldCanRun()
        {
            Engine.Play();
            Engine.Add<CamaradeWorld>(new GameObject("World"),
                ("scenario", ScriptableObject.CreateInstance<ScenarioAsset>()));
            Expect.Has("has mistakes", Engine.Log.Single());
            CamaradeWorld.Run(World.FromToml(Scenarios.CampText));
            Engine.Frames(8);
            Expect.Equal(1000UL, CamaradeWorld.Current.TimeMs());
        }

        public static void AListenerMayLoadASave()
        {
            Engine.PlayCamp();
            var (save, mara) = (CamaradeWorld.Current.Save(), Engine.Character("mara"));
            CamaradeWorld.Requested += _ => CamaradeWorld.Run(World.Load(save));
            CamaradeWorld.Current.Submit(Command.Alarm("50ms", 1));
            Engine.Frames(1);
            Expect.Equal((0UL, 0), (CamaradeWorld.Current.TimeMs(), Engine.Log.Count));
            Expect.Equal("mara", CamaradeWorld.Current.Key(mara.Id));
        }

        public static void AFailedWorldIsLoggedOnceAndWaitsForASave()
        {
            Engine.PlayCamp();
            var save = CamaradeWorld.Current.Save();
            Expect.Refused(ErrorKind.Poisoned, CamaradeWorld.Current.Poison);
            Engine.Frames(5);
            Expect.Equal((1, false), (Engine.Log.Count, CamaradeWorld.IsRunning));
            CamaradeWorld.Run(World.Load(save));
            Engine.Frames(8);
            Expect.Equal(1000UL, CamaradeWorld.Current.TimeMs());
        }

        public static void AnEditDuringPlayKeepsTheState()
        {
            var keeper = Engine.PlayCamp();
            CamaradeWorld.Current.Did("you", "mock", "mara");
            Engine.Frames(16);
            Engine.Set(keeper, "scenario", Engine.Asset(Scenarios.CampText.Replace("Very funny.", "Ha.")));
            CamaradeWorld.Happened += happened =>
            {
                if (happened is AddedEvent) CamaradeWorld.Current.Submit(Command.RemoveCharacter("tom"));
            };
            CamaradeWorld.Current.Submit(Command.AddCharacter("tom", new CharacterDef()));
            Engine.Frames(1);
            Expect.That(!CamaradeWorld.Current.Lines().Values.Contains("Ha."), "it waits for unread events");
            Engine.Frames(2);
            Expect.That(CamaradeWorld.Current.Lines().Values.Contains("Ha."), "the line has changed");
            Expect.That(CamaradeWorld.Current.Bond("mara", "you").Attraction < 0, "she still resents it");
        }

        public static void TheSampleRuns()
        {
            Engine.PlayCamp();
            var buttons = Engine.Add<CampButtons>(new GameObject("Buttons"));
            Engine.Pressed = "Mock her";
            Engine.Send(buttons, "OnGUI");
            Engine.Pressed = null;
            Engine.Frames(24);
            Engine.Log.Clear();
            Engine.Send(buttons, "OnGUI");
            Expect.That(Engine.Log[0].Length > "Mara: ".Length, "she answers");
            Expect.Has("Liking for you: -", Engine.Log[1]);
        }

        public static void TheManualsScriptsRun()
        {
            Engine.PlayCamp();
            var (you, mara) = (Engine.Character("you"), Engine.Character("mara"));
            var fire = Engine.Add<Manual.Campfire>(new GameObject("Fire"), ("you", you), ("mara", mara));
            var saves = Engine.Add<Manual.Saves>(new GameObject("Saves"));
            var (path, hash) = (System.IO.Path.GetTempFileName(), CamaradeWorld.Current.Hash());
            saves.Save(path);
            fire.ShareFood();
            Engine.Frames(24);
            Expect.That(Engine.Log.Any(line => line.StartsWith("note: Mara: ", StringComparison.Ordinal)),
                "she thanks you");
            saves.Load(path);
            System.IO.File.Delete(path);
            Expect.Equal(hash, CamaradeWorld.Current.Hash());
        }
    }
}
