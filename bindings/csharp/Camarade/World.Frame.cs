#nullable enable
using System;
using System.Runtime.InteropServices;
using Camarade.Interop;

namespace Camarade
{
    // What a game does in every frame. None of it makes garbage, but for the events and requests themselves.
    public sealed unsafe partial class World
    {
        /// <summary>Lets time pass. A fraction of a millisecond is carried over.</summary>
        /// <param name="ms">How much, in milliseconds.</param>
        /// <param name="answer">
        /// Is shown each request at its own moment, and may submit an answer. Without it, they take their defaults.
        /// </param>
        /// <param name="budget">
        /// Unless it is 0, stops early once about this many timers have fired. The rest of the time is still owed.
        /// </param>
        public Advanced Advance(double ms, Action<Request>? answer = null, ulong budget = 0)
        {
            var advanced = AdvancePart(ms, budget);
            for (; advanced.Request != null; advanced = AdvancePart(0, budget)) answer?.Invoke(advanced.Request);
            return advanced;
        }

        /// <summary>
        /// As <see cref="Advance"/>, but returns at the first request, for a game that needs a while to answer.
        /// The rest of the time is still owed: advance by 0 to go on.
        /// </summary>
        public Advanced AdvancePart(double ms, ulong budget = 0)
        {
            using var turn = handle.TakeTurn();
            CamaradeAdvanced advanced;
            Native.camarade_advance(turn.World, ms, budget, &advanced).OrThrow();
            return new Advanced
            {
                TimeMs = advanced.time_ms,
                IsOver = advanced.is_over,
                Request = advanced.request == null ? null : Wire.ReadRequest(reader.Restart(advanced.request)),
                Stop = advanced.stop switch
                {
                    CamaradeStop.Done => Stop.Done,
                    CamaradeStop.Request => Stop.Request,
                    CamaradeStop.Budget => Stop.Budget,
                    _ => Stop.Unknown,
                },
            };
        }

        /// <summary>Takes what has happened since the last call, oldest first. They are yours to keep.</summary>
        public WorldEvent[] Events()
        {
            using var turn = handle.TakeTurn();
            CamaradeEvent* lent;
            nuint count;
            Native.camarade_events(turn.World, &lent, &count).OrThrow();
            var events = count == 0 ? Array.Empty<WorldEvent>() : new WorldEvent[count];
            for (var i = 0; i < events.Length; i++) events[i] = Wire.ReadWorldEvent(reader.Restart(lent[i].json));
            return events;
        }

        /// <summary>Writes a row for each of these characters, in one call. If an id is stale, it writes none.</summary>
        public void Expressions(ReadOnlySpan<CharacterId> who, Span<ExpressionRow> rows)
        {
            if (rows.Length < who.Length)
            {
                throw new ArgumentException($"there are {who.Length} characters, and room for {rows.Length}",
                    nameof(rows));
            }
            using var turn = handle.TakeTurn();
            // Mono lacks the method by which `fixed` would pin a read-only span itself.
            fixed (CharacterId* ids = &MemoryMarshal.GetReference(who))
            fixed (ExpressionRow* room = &MemoryMarshal.GetReference(rows))
            {
                Native.camarade_expressions(turn.World, (ulong*)ids, (nuint)who.Length, (CamaradeExpression*)room)
                    .OrThrow();
            }
        }

        /// <summary>Her bond towards another.</summary>
        public Bond Bond(CharacterId who, CharacterId towards)
        {
            using var turn = handle.TakeTurn();
            CamaradeBond bond;
            Native.camarade_bond(turn.World, who.Bits, towards.Bits, &bond).OrThrow();
            return new Bond
            {
                Attraction = bond.attraction,
                Influence = bond.influence,
                Familiarity = bond.familiarity,
            };
        }

        /// <summary>Her strongest emotion, and her mood.</summary>
        public Feeling Feeling(CharacterId who)
        {
            using var turn = handle.TakeTurn();
            CamaradeFeeling feeling;
            Native.camarade_feeling(turn.World, who.Bits, &feeling).OrThrow();
            return new Feeling { Emotion = Named(feeling.emotion), Intensity = feeling.intensity, Mood = feeling.mood };
        }

        static Emotion Named(CamaradeEmotion emotion) => emotion switch
        {
            CamaradeEmotion.Neutral => Camarade.Emotion.Neutral,
            CamaradeEmotion.Happiness => Camarade.Emotion.Happiness,
            CamaradeEmotion.Sadness => Camarade.Emotion.Sadness,
            CamaradeEmotion.Anger => Camarade.Emotion.Anger,
            CamaradeEmotion.Fear => Camarade.Emotion.Fear,
            CamaradeEmotion.Disgust => Camarade.Emotion.Disgust,
            CamaradeEmotion.Surprise => Camarade.Emotion.Surprise,
            CamaradeEmotion.Confidence => Camarade.Emotion.Confidence,
            CamaradeEmotion.Relief => Camarade.Emotion.Relief,
            CamaradeEmotion.Disappointment => Camarade.Emotion.Disappointment,
            _ => Camarade.Emotion.Unknown,
        };
    }
}
