#nullable enable
using Camarade.Interop;

namespace Camarade
{
    // From keys to ids and back, and the commonest commands.
    public sealed unsafe partial class World
    {
        /// <summary>The id of the character who has this key.</summary>
        public CharacterId Character(string key)
        {
            using var turn = handle.TakeTurn();
            ulong who;
            fixed (byte* text = Utf8.Encode(key, nameof(key)))
            {
                Native.camarade_character(turn.World, text, &who).OrThrow();
            }
            return new CharacterId(who);
        }

        /// <summary>Her key, by which commands and events name her; also for a while after she is removed.</summary>
        public string Key(CharacterId who)
        {
            using var turn = handle.TakeTurn();
            byte* key;
            Native.camarade_key(turn.World, who.Bits, &key).OrThrow();
            return Utf8.Decode(key);
        }

        /// <summary>
        /// Reports that she has just done one of the scenario's actions, to someone or to nobody.
        /// It is short for <see cref="Command.Act"/>, which has more to it.
        /// </summary>
        public void Did(string who, string action, string? to = null) => Submit(Command.Act(who, action, to: to));

        /// <summary>Starts such an action, which then goes through its stages.</summary>
        public void Start(string who, string action, string? to = null) =>
            Submit(Command.Act(who, action, manner: ActManner.Start, to: to));
    }
}
