#nullable enable
using System;
using System.Collections.Generic;

namespace Camarade.Unity
{
    /// <summary>Every face that is enabled. One call a frame reads them all.</summary>
    internal static class Faces
    {
        static readonly HashSet<CamaradeFace> Enabled = new();
        static readonly List<CamaradeFace> Shown = new();
        static CharacterId[] ids = Array.Empty<CharacterId>();
        static ExpressionRow[] rows = Array.Empty<ExpressionRow>();
        static bool isStale;

        public static void Add(CamaradeFace face) => isStale |= Enabled.Add(face);

        public static void Remove(CamaradeFace face) => isStale |= Enabled.Remove(face);

        public static void Clear()
        {
            Enabled.Clear();
            Recast();
        }

        /// <summary>Says that a face may now stand for someone else, or for nobody.</summary>
        public static void Recast() => isStale = true;

        public static void Show(World world)
        {
            if (isStale) FindIds(world);
            try
            {
                world.Expressions(ids.AsSpan(0, Shown.Count), rows);
            }
            catch (CamaradeException refusal) when (refusal.Kind == ErrorKind.StaleId)
            {
                // Someone has been removed since this frame's events were taken.
                FindIds(world);
                world.Expressions(ids.AsSpan(0, Shown.Count), rows);
            }
            for (var i = 0; i < Shown.Count; i++) Shown[i].Show(in rows[i]);
        }

        static void FindIds(World world)
        {
            if (ids.Length < Enabled.Count)
            {
                (ids, rows) = (new CharacterId[Enabled.Count * 2], new ExpressionRow[Enabled.Count * 2]);
            }
            Shown.Clear();
            foreach (var face in Enabled)
            {
                if (face.Character == null || !world.Exists(face.Character.Key)) continue;
                ids[Shown.Count] = world.Character(face.Character.Key);
                Shown.Add(face);
            }
            isStale = false;
        }
    }
}
