using System;
using System.Globalization;
using System.IO;
using System.Linq;
using System.Text.RegularExpressions;

namespace Camarade.Tests
{
    static class DialogueTests
    {
        const string Scenario = "csharp/tests/dialogue.toml";

        public static void TheNamesAndArgumentsAreThoseOfTheEnginesOwnYarn()
        {
            var library = new DialogueLibrary(() => throw new InvalidOperationException("no world is needed"));
            static string Rust(string file) => File.ReadAllText($"../crates/camarade-yarn/src/library/{file}.rs");

            // The world's functions come first. The rest are about the conversation, and so are the runner's own.
            var functions = Regex.Matches(Rust("functions").Split("silences()")[0], @"(?m)^    (\w+)\(([\w, ]*)\) ->")
                .Select(it => $"{it.Groups[1]}/{it.Groups[2].Value.Split(',').Length}");
            var commands = Regex.Matches(Rust("commands"), "(?m)^    \"(?!wait|finish)(\\w+)\" \"(.*?)\"")
                .Select(it => $"{it.Groups[1]}/{it.Groups[2].Value.Split(' ').Length}" + new string('?',
                    it.Value.Count(unit => unit == '[')));
            var ours = library.Functions.Concat(library.Commands).Select(it =>
            {
                var parameters = it.Typed.Method.GetParameters();
                return $"{it.Name}/{parameters.Length}" + new string('?', parameters.Count(one => one.IsOptional));
            });
            Expect.Equal(string.Join(" ", functions.Concat(commands)), string.Join(" ", ours));
            Expect.That(library.Functions.Concat(library.Commands).GroupBy(it => it.InkName).All(it => it.Count() == 1),
                "no two share a name in ink");
        }

        public static void AScriptComesOutAsInTheEnginesOwnYarn() => Expect.InCulture("tr-TR", () =>
        {
            using World theirs = World.FromFile(Scenario), ours = World.FromFile(Scenario);
            theirs.Input(GameInput.Begin("talk"));
            var library = new DialogueLibrary(() => ours) { Self = "ivy" };
            var script = File.ReadAllText(Path.ChangeExtension(Scenario, "yarn"));

            foreach (var words in Regex.Matches(script, "<<(?!declare|set)(.*)>>")
                .Select(it => it.Groups[1].Value.Split(' ')))
            {
                library.Commands.Single(it => it.Name == words[0]).Call(words[1..].Select(AsInk).ToArray());
            }
            foreach (var function in library.Functions)
            {
                var arguments = Json.Parse($"[{Regex.Match(script, $@"= {function.Name}\((.*)\)").Groups[1]}]")
                    .AsList();
                var value = function.Call(arguments.Select(it => (object)it.AsText()).ToArray());
                Expect.Alike(theirs.Variable("$" + function.Name)!.Value,
                    Typed.Show(value is float number ? (double)number : value), function.Name);
            }
            Expect.Equal(Story(theirs), Story(ours));
        });

        public static void BadArgumentsAreRefusedByName()
        {
            using var world = World.FromFile(Scenario);
            var feel = new DialogueLibrary(() => world).Commands.Single(it => it.Name == "feel");
            Expect.Has("2 to 3", Expect.Refused(ErrorKind.BadCall, () => feel.Call("ivy")).Message);
            Expect.Has("\"lots\"", Expect.Refused(ErrorKind.BadValue, () => feel.Call("ivy", "fear", "lots")).Message);
            Expect.Has("\"awe\"", Expect.Refused(ErrorKind.UnknownName, () => feel.Call("ivy", "awe")).Message);
            Expect.Has("\"self\"", Expect.Refused(ErrorKind.UnknownName, () => feel.Call("self", "fear")).Message);
        }

        static object AsInk(string word) =>
            float.TryParse(word, NumberStyles.Float, CultureInfo.InvariantCulture, out var number) ? number : word;

        static string Story(World world)
        {
            world.Advance(5000);
            return string.Join("\n",
                world.Events().Where(it =>
                it is not (ConversationBeganEvent or ConversationEndedEvent or FinishedEvent)));
        }
    }
}
