using System;
using System.Collections.Generic;
using System.Diagnostics;
using System.Globalization;
using System.IO;
using System.Linq;

namespace Camarade.Tests
{
    /// <summary>Plays the conformance corpus through the typed commands, queries and events.</summary>
    sealed class Driver
    {
        static readonly CultureInfo Invariant = CultureInfo.InvariantCulture;

        readonly Dictionary<string, Json> answers = new();
        readonly List<string> written = new();
        World world = null!;

        public List<string> Play(IEnumerable<string> script)
        {
            foreach (var line in script)
            {
                var (step, rest) = Halves(line);
                UnlessRefused(() => Obey(step, rest));
            }
            return written;
        }

        void Obey(string step, string rest)
        {
            var (first, second) = Halves(rest);
            switch (step)
            {
                case "open": Replace(World.FromFile(second, ulong.Parse(first, Invariant))); break;
                case "load": Replace(World.Load(File.ReadAllBytes(rest))); break;
                case "save": File.WriteAllBytes(rest, world.Save()); break;
                case "submit": world.Submit(Typed.Make<Command>(Json.Parse(rest).AsMap())); break;
                case "input": world.Input(Typed.Make<GameInput>(Json.Parse(rest).AsMap())); break;
                case "answer": answers[first] = Json.Parse(second); break;
                case "advance": Advance(double.Parse(rest, Invariant)); break;
                case "query": Write("answer", Typed.Ask(world, Json.Parse(rest).AsMap())); break;
                case "expressions": Write("rows", Rows(rest.Split(' '))); break;
                case "hash": Write("hash", world.Hash()); break;
                case "time": Write("frame_us", Time(int.Parse(rest, Invariant))); break;
                default: throw new FormatException($"there is no step \"{step}\"");
            }
        }

        void Advance(double ms)
        {
            world.Advance(ms, request =>
            {
                Write("request", request);
                if (!answers.TryGetValue(request.Type, out var answer)) return;
                var fields = new Dictionary<string, Json>(answer.AsMap()) { ["request"] = Typed.Show(request)["id"] };
                UnlessRefused(() => world.Submit(Typed.Make<Command>(fields)));
            });
            foreach (var happened in world.Events())
            {
                Expect.That(happened is not UnknownEvent, $"{happened} has a class");
                Write("event", happened);
            }
        }

        IEnumerable<float> Rows(string[] keys)
        {
            var rows = new ExpressionRow[keys.Length];
            world.Expressions(Array.ConvertAll(keys, world.Character), rows);
            return rows.SelectMany(row => Enumerable.Range(0, ExpressionRow.Channels).Select(channel => row[channel]));
        }

        double Time(int frames)
        {
            var cast = Array.ConvertAll(world.Characters(), world.Character);
            var rows = new ExpressionRow[cast.Length];
            var clock = Stopwatch.StartNew();
            for (var frame = 0; frame < frames; frame++)
            {
                world.Advance(16);
                world.Events();
                world.Expressions(cast, rows);
            }
            return clock.Elapsed.TotalMilliseconds * 1000 / frames;
        }

        void Replace(World next)
        {
            world?.Dispose();
            world = next;
        }

        void UnlessRefused(Action step)
        {
            try
            {
                step();
            }
            catch (CamaradeException refusal)
            {
                Write("refused", refusal.Kind);
            }
        }

        void Write(string kind, object? value) => written.Add($"{{\"{kind}\":{Typed.Show(value)}}}");

        static (string, string) Halves(string line) =>
            line.Split(' ', 2) is { Length: 2 } parts ? (parts[0], parts[1]) : (line, "");
    }
}
