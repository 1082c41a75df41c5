using System;
using System.IO;
using System.Linq;
using Camarade.Unity;
using Camarade.Unity.Editor;
using UnityEditor;
using UnityEditor.AssetImporters;

namespace Camarade.Tests
{
    static class ImporterTests
    {
        const string Talker = "format = 1\ncharacters = { mara = {}, you = { player = true } }\nconversations.hello = { file = 'hello.yarn', who = 'mara' }\n";
        const string Hello = "title: Start\n---\nMara: Hello.\n===\n";

        public static void AnAssetNeedsNoneOfTheFilesThatItDependsOn()
        {
            var imported = Import(("camp.camarade", Talker), ("hello.yarn", Hello),
                ("layer.toml", "format = 1\ncharacters.mara.name = 'Marah'"));
            Expect.Equal("Assets/hello.yarn Assets/layer.toml",
                string.Join(" ", imported.Dependencies.OrderBy(it => it, StringComparer.Ordinal)));
            using var world = World.Open(((ScenarioAsset)imported.mainObject!).Source);
            world.Input(GameInput.Begin("hello"));
            world.Advance(1000);
            Expect.Equal(("Hello.", "Marah"), (world.Events().OfType<SaidEvent>().Single().Text, world.Name("mara")));
        }

        public static void AMistakeIsLoggedWithItsLineAndLeavesAnAsset()
        {
            var imported = Import(("camp.camarade", "format = 1\n[charcters.mara]"));
            Expect.Has("error: Assets/camp.camarade(2,2): ", Engine.Log.Single());
            Expect.Has("did you mean", Engine.Log.Single());
            Expect.Throws<InvalidOperationException>(() => _ = ((ScenarioAsset)imported.mainObject!).Source);
        }

        public static void MendingAnotherFileWillBringAnotherImport()
        {
            var imported = Import(("camp.camarade", Talker),
                ("hello.yarn", Hello.Replace("Mara: Hello.", "<<jump Nowhere>>")));
            Expect.Has("error: Assets/hello.yarn(3,1): ", Engine.Log.First());
            Expect.Equal("Assets/hello.yarn", imported.Dependencies.Single());
        }

        public static void TheMenuChoosesItForTomlFilesAlone()
        {
            Engine.Play();
            Selection.assetGUIDs = new[] { "Assets/camp.toml", "Assets/camp.png" };
            Engine.Send(new ScenarioImporter(), "ImportSelection");
            Expect.Equal("ScenarioImporter: Assets/camp.toml", Engine.Log.Single());
        }

        public static void EveryVersionIsTheLibrarys()
        {
            var version = World.About().Version;
            Expect.Equal(version, Json.Parse(File.ReadAllText("csharp/Camarade/package.json"))["version"].AsText());
            Expect.Equal(version, typeof(World).Assembly.GetName().Version.ToString(3));
        }

        /// <summary>Imports the first of these files, with any .toml as a layer, and then deletes them all.</summary>
        static AssetImportContext Import(params (string Name, string Text)[] files)
        {
            Engine.Play();
            FileUtil.Project = Path.Combine(Path.GetTempPath(), Path.GetRandomFileName()) + "/";
            Directory.CreateDirectory(FileUtil.Project + "Assets");
            try
            {
                foreach (var (name, text) in files) File.WriteAllText($"{FileUtil.Project}Assets/{name}", text);
                var (importer, context) = (new ScenarioImporter(),
                    new AssetImportContext { assetPath = "Assets/" + files[0].Name });
                Engine.Set(importer, "layers",
                    files.Select(it => "Assets/" + it.Name).Where(it => Path.GetExtension(it) == ".toml").ToArray());
                importer.OnImportAsset(context);
                return context;
            }
            finally
            {
                Directory.Delete(FileUtil.Project, recursive: true);
            }
        }
    }
}
