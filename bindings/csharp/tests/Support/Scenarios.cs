using System.IO;

namespace Camarade.Tests
{
    static class Scenarios
    {
        public const string Corpus = "../xtask/corpus/conformance/";

        public static World Camp() => World.FromFile("camp.toml");

        public static World Crew() => World.FromFile(Corpus + "crew.toml");

        public static string CampText => File.ReadAllText("camp.toml");
    }
}
