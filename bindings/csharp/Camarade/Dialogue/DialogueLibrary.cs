#nullable enable
using System;
using System.Collections.Generic;
using System.Linq;
using Camarade.Interop;

namespace Camarade
{
    /// <summary>
    /// Functions and commands for the game's own dialogue runner, such as Yarn Spinner or ink. They are those that
    /// Camarade's conversations have about the world, under the same names.
    /// </summary>
    public sealed partial class DialogueLibrary
    {
        readonly Func<World> current;

        /// <summary>It asks for the world at each call, so that it outlasts the loading of a save.</summary>
        public DialogueLibrary(Func<World> world)
        {
            current = world ?? throw new ArgumentNullException(nameof(world));
            Functions = AllFunctions();
            Commands = AllCommands();
        }

        /// <summary>Those that give a value and change nothing.</summary>
        public IReadOnlyList<DialogueEntry> Functions { get; }

        /// <summary>Those that change the world.</summary>
        public IReadOnlyList<DialogueEntry> Commands { get; }

        /// <summary>The key of whoever a script calls <c>player</c>. By default it is the scenario's first player.</summary>
        public string? Player { get; set; }

        /// <summary>The key of whoever a script calls <c>self</c>.</summary>
        public string? Self { get; set; }

        World World => current();

        string Who(string name)
        {
            var lower = name.ToLowerInvariant();
            var inRole = lower switch
            {
                "player" => Player ?? World.Characters().FirstOrDefault(World.IsPlayer),
                "self" => Self,
                _ => null,
            };
            return inRole ?? (lower != name && !World.Exists(name) && World.Exists(lower) ? lower : name);
        }

        string? WhoIfAny(string name) => name.Length == 0 ? null : Who(name);

        Gauge Gauge(string who, string name, string towards = "") =>
            new(Who(who), name) { Towards = WhoIfAny(towards) };

        static Emotion EmotionNamed(string name)
        {
            var emotion = ((Json)name).As(JsonKind.Text, Wire.ReadEmotion);
            return emotion != Emotion.Unknown
                ? emotion
                : throw new CamaradeException(ErrorKind.UnknownName, $"there is no emotion \"{name}\"");
        }
    }
}
