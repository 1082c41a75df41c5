#nullable enable
using Camarade.Interop;

namespace Camarade
{
    /// <summary>What a <see cref="Reason"/> rests on: a part of the model, or one of the scenario's rules.</summary>
    public readonly struct Basis
    {
        Basis(BasisKind kind, string? rule) => (Kind, Rule) = (kind, rule);

        /// <summary>Which it is.</summary>
        public BasisKind Kind { get; }

        /// <summary>The rule's key, if the kind is <see cref="BasisKind.Rule"/>.</summary>
        public string? Rule { get; }

        /// <summary>The rule's key, or else the kind.</summary>
        public override string ToString() => Rule ?? Kind.ToString();

        internal static Basis Read(JsonReader json)
        {
            var value = json.Any();
            return value["rule"] is { Kind: JsonKind.Text } rule
                ? new Basis(BasisKind.Rule, rule.AsText())
                : new Basis(value.As(value.Kind, Wire.ReadBasisKind), null);
        }
    }
}
