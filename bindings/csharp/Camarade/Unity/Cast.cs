#nullable enable
using System;
using System.Collections.Generic;

namespace Camarade.Unity
{
    /// <summary>Who listens for each character's events.</summary>
    internal static class Cast
    {
        static readonly Dictionary<string, Action<WorldEvent>> ByKey = new();

        public static void Add(string key, Action<WorldEvent> listener) =>
            ByKey[key] = ByKey.TryGetValue(key, out var others) ? others + listener : listener;

        public static void Remove(string key, Action<WorldEvent> listener)
        {
            if (ByKey.Remove(key, out var all) && all - listener is { } others) ByKey[key] = others;
        }

        public static void Clear() => ByKey.Clear();

        public static void Tell(WorldEvent happened)
        {
            if (happened is ICharacterEvent { Who: { } key } && ByKey.TryGetValue(key, out var listeners))
            {
                Listeners.Tell(listeners, happened);
            }
        }
    }
}
