#nullable enable

namespace Camarade
{
    /// <summary>
    /// A change to a world, for <see cref="World.Submit"/>. Each static method makes one. Give optional arguments
    /// by name, since a later release may add more.
    /// </summary>
    public sealed partial class Command
    {
        readonly string json;

        Command(string json) => this.json = json;

        /// <summary>It as JSON.</summary>
        public override string ToString() => json;
    }

    /// <summary>What a player does in a conversation or a bundled game, for <see cref="World.Input"/>.</summary>
    public sealed partial class GameInput
    {
        readonly string json;

        GameInput(string json) => this.json = json;

        /// <summary>It as JSON.</summary>
        public override string ToString() => json;
    }

    /// <summary>What <see cref="Command.Adjust"/> does to a gauge.</summary>
    public sealed partial class Change
    {
        readonly string json;

        Change(string json) => this.json = json;

        /// <summary>It as JSON.</summary>
        public override string ToString() => json;
    }
}
