using System;
using System.Linq;

namespace Camarade.Tests
{
    static class JsonTests
    {
        public static void OnlyOneWholeValueParses()
        {
            var whole = "{\"a\":[1.5e-3,true,null,\"\\u00e9\\n\"],\"b\":{}}";
            var broken = Enumerable.Range(0, whole.Length).Select(length => whole[..length]).Concat(new[]
            {
                "1,\"type\":\"poison\"", "[1,]", "{\"a\":1,}", "{a:1}", "01", "1.", "-", "1e", "NaN", "'a'", "\"\\x\"",
                    "\"\\u12g4\"", "\"a\nb\"",
                "tru", "nulls", "[1 2]", new string('[', 100_000),
            });
            foreach (var text in broken) Expect.Throws<FormatException>(() => Json.Parse(text));
            var json = Json.Parse($" {whole}\r\n");
            Expect.Equal((whole, "é\n", JsonKind.Null),
                (json.ToString(), json["a"].AsList()[3].AsText(), json["c"]["d"].Kind));
            Expect.Throws<InvalidCastException>(() => json["b"].AsNumber());
        }

        public static void NumbersComeBackToTheLastBit()
        {
            var random = new Random(1);
            var numbers = Enumerable.Range(0, 20_000)
                .Select(i => Math.Round((random.NextDouble() + 0.1) * Math.Pow(10, i % 7), i % 16))
                .Concat(Enumerable.Range(0, 20_000)
                    .Select(i => -(random.NextDouble() + 0.1) / 3 * Math.Pow(10, i % 18 - 2)))
                .Concat(new[] { 0, 0.1 + 0.2, 9007199254740993, 1e18, 0.84551240822557006 });
            foreach (var number in numbers) Expect.Equal(number, ((Json)number).AsNumber());

            // The compiler is the judge of these: ties, a hair above one, and exponents.
            Expect.Equal(9007199254740993d, Json.Parse("9007199254740993").AsNumber());
            Expect.Equal(9007199254740995d, Json.Parse("9007199254740995").AsNumber());
            Expect.Equal(9007199254740993.01, Json.Parse("9007199254740993.01").AsNumber());
            Expect.Equal(0.000012345678901234567, Json.Parse("0.000012345678901234567").AsNumber());
            Expect.Equal((-2.5e-7, "0.1"), (Json.Parse("-2.5E-7").AsNumber(), ((Json)0.1).ToString()));
        }

        public static void StringsThatShareASlotAreNotConfused()
        {
            var keys = Enumerable.Range(0, 20_000).Select(i => $"k{i}").Concat(new[] { "Aa", "BB", "", "🌊" }).ToArray();
            Expect.That(Typed.Show(keys).AsList().Select(it => it.AsText()).SequenceEqual(keys), "each comes back");
            Expect.Equal("🌊/", Json.Parse("\"\\ud83c\\uDF0A\\/\"").AsText());
        }
    }
}
