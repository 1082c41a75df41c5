#nullable enable
using Camarade.Interop;

namespace Camarade
{
    /// <summary>Something that happened. Match on its class, such as <see cref="SaidEvent"/>.</summary>
    public abstract class WorldEvent
    {
        private protected WorldEvent() { }

        /// <summary>When, in simulated milliseconds.</summary>
        public ulong TimeMs { get; internal set; }

        /// <summary>Its name in the protocol, such as "said".</summary>
        public abstract string Type { get; }

        /// <summary>It as JSON.</summary>
        public override string ToString()
        {
            var json = JsonWriter.ForDisplay().BeginObject().Name("time_ms").Value(TimeMs).Name("type").Value(Type);
            WriteFields(json);
            return json.EndObject().ToString();
        }

        private protected virtual void WriteFields(JsonWriter json) { }
    }

    /// <summary>An event that is one character's.</summary>
    public interface ICharacterEvent
    {
        /// <summary>Her key. A few events, such as a narrator's line, may be nobody's.</summary>
        string? Who { get; }
    }

    /// <summary>An event of a type that only a later release knows.</summary>
    public sealed class UnknownEvent : WorldEvent
    {
        internal UnknownEvent(Json json)
        {
            Json = json;
            TimeMs = json["time_ms"].As(JsonKind.Number, static json => json.Ulong());
        }

        /// <summary>All of it.</summary>
        public Json Json { get; }

        /// <inheritdoc/>
        public override string Type => Json["type"].AsText();

        /// <inheritdoc/>
        public override string ToString() => Json.ToString();
    }
}
