#nullable enable
using Camarade.Interop;

namespace Camarade
{
    /// <summary>
    /// A question for the game. Match on its class, such as <see cref="OptionsRequest"/>, and submit the command
    /// that it names. One that is left unanswered takes its default at its deadline.
    /// </summary>
    public abstract class Request
    {
        private protected Request() { }

        /// <summary>Its name in the protocol, such as "options".</summary>
        public abstract string Type { get; }

        /// <summary>It as JSON.</summary>
        public override string ToString()
        {
            var json = JsonWriter.ForDisplay().BeginObject().Name("type").Value(Type);
            WriteFields(json);
            return json.EndObject().ToString();
        }

        private protected virtual void WriteFields(JsonWriter json) { }
    }

    /// <summary>A request of a type that only a later release knows.</summary>
    public sealed class UnknownRequest : Request
    {
        internal UnknownRequest(Json json) => Json = json;

        /// <summary>All of it.</summary>
        public Json Json { get; }

        /// <inheritdoc/>
        public override string Type => Json["type"].AsText();

        /// <inheritdoc/>
        public override string ToString() => Json.ToString();
    }
}
