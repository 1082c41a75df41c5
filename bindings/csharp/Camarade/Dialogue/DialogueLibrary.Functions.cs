#nullable enable
using System;
using System.Linq;

namespace Camarade
{
    // Numbers are floats, as they are in Yarn Spinner and in ink.
    public sealed partial class DialogueLibrary
    {
        DialogueEntry[] AllFunctions() => new[]
        {
            Function("liking", who => (float)Bond(who, "player").Attraction),
            Function("knowing", who => (float)Bond(who, "player").Familiarity),
            Function("attraction", (who, other) => (float)Bond(who, other).Attraction),
            Function("influence", (who, other) => (float)Bond(who, other).Influence),
            Function("familiarity", (who, other) => (float)Bond(who, other).Familiarity),
            Function("relationship", (who, other) => (float)World.Relationship(Who(who), Who(other))),
            Function("feeling", who => World.Feeling(Who(who)).Emotion.ToString().ToLowerInvariant()),
            Function("emotion", (who, emotion) => (float)World.Emotion(Who(who), EmotionNamed(emotion))),
            Function("mood", who => (float)World.Feeling(Who(who)).Mood),
            Function("gauge", (who, name) => (float)World.Value(Gauge(who, name))),
            Function("bond_gauge", (who, other, name) => (float)World.Value(Gauge(who, name, other))),
            Function("band", (who, name) => World.Band(Gauge(who, name)) ?? ""),
            Function("bond_band", (who, other, name) => World.Band(Gauge(who, name, other)) ?? ""),
            Function("has_tag", (who, tag) => World.Value(Gauge(who, tag)) != 0),
            Function("has_bond_tag", (who, other, tag) => World.Value(Gauge(who, tag, other)) != 0),
            Function("in_group", (who, group) => World.GroupsOf(Who(who)).Contains(group)),
            Function("has_role", (who, role) => HasRole(Who(who), role)),
            Function("fact", fact => (float)World.Fact(fact)),
            Function("remembers", (who, memory) => Remembers(Who(who), memory, null)),
            Function("remembers_by", (who, memory, by) => Remembers(Who(who), memory, Who(by))),
            Function("name", who => World.Name(Who(who))),
        };

        Bond Bond(string who, string towards) => World.Bond(Who(who), Who(towards));

        bool HasRole(string who, string role) =>
            World.GroupsOf(who).SelectMany(World.Roles).Any(held => held.Who == who && held.Role == role);

        float Remembers(string who, string key, string? by) =>
            World.Memories(who).Where(memory => memory.Key == key && (by == null || memory.By?.Id == by))
                .Sum(memory => memory.Count);

        static DialogueEntry Function<T>(string name, Func<string, T> body) =>
            new(name, body, 1, 1, given => body(given[0]));

        static DialogueEntry Function<T>(string name, Func<string, string, T> body) =>
            new(name, body, 2, 2, given => body(given[0], given[1]));

        static DialogueEntry Function<T>(string name, Func<string, string, string, T> body) =>
            new(name, body, 3, 3, given => body(given[0], given[1], given[2]));
    }
}
