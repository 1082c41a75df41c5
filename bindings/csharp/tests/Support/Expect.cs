using System;
using System.Collections.Generic;
using System.Globalization;
using System.Linq;

namespace Camarade.Tests
{
    static class Expect
    {
        public static void That(bool holds, string what)
        {
            if (!holds) throw new InvalidOperationException($"expected that {what}");
        }

        public static void Equal<T>(T expected, T actual) =>
            That(EqualityComparer<T>.Default.Equals(expected, actual), $"{actual} is {expected}");

        public static void Has(string part, string text) =>
            That(text.Contains(part, StringComparison.Ordinal), $"\"{text}\" has \"{part}\"");

        public static T Throws<T>(Action action) where T : Exception
        {
            try
            {
                action();
            }
            catch (T thrown)
            {
                return thrown;
            }
            throw new InvalidOperationException($"expected a {typeof(T).Name}");
        }

        public static CamaradeException Refused(ErrorKind kind, Action action)
        {
            var refusal = Throws<CamaradeException>(action);
            That(refusal.Kind == kind, $"{refusal.Kind} ({refusal.Message}) is {kind}");
            return refusal;
        }

        /// <summary>The same but for the order of fields, those that are null, and the last digits of a float.</summary>
        public static void Alike(Json expected, Json actual, string path = "it")
        {
            That(expected.Kind == actual.Kind, $"{path}, {actual}, is {expected}");
            switch (expected.Kind)
            {
                case JsonKind.Map:
                    var (ours, theirs) = (expected.AsMap(), actual.AsMap());
                    foreach (var key in ours.Keys.Union(theirs.Keys))
                    {
                        Alike(ours.GetValueOrDefault(key), theirs.GetValueOrDefault(key), $"{path}.{key}");
                    }
                    break;
                case JsonKind.List:
                    var (wanted, got) = (expected.AsList(), actual.AsList());
                    That(wanted.Length == got.Length, $"{path} has {wanted.Length} items");
                    for (var i = 0; i < wanted.Length; i++) Alike(wanted[i], got[i], $"{path}[{i}]");
                    break;
                case JsonKind.Number:
                    That(Math.Abs(expected.AsNumber() - actual.AsNumber()) <= 1e-7 * Math.Abs(expected.AsNumber()),
                        $"{path}, {actual}, is {expected}");
                    break;
                case JsonKind.Text:
                    Equal(expected.AsText(), actual.AsText());
                    break;
                default:
                    Equal(expected.ToString(), actual.ToString());
                    break;
            }
        }

        public static void NoGarbage(Action frame)
        {
            frame();
            var before = GC.GetAllocatedBytesForCurrentThread();
            for (var i = 0; i < 100; i++) frame();
            Equal(0, GC.GetAllocatedBytesForCurrentThread() - before);

            // The counter has to see a single object for that to mean anything.
            before = GC.GetAllocatedBytesForCurrentThread();
            GC.KeepAlive(new byte[1]);
            That(GC.GetAllocatedBytesForCurrentThread() > before, "this runtime counts garbage");
        }

        public static void InCulture(string name, Action test)
        {
            var usual = CultureInfo.CurrentCulture;
            CultureInfo.CurrentCulture = new CultureInfo(name);
            try
            {
                Equal("1,5", 1.5.ToString(CultureInfo.CurrentCulture));
                test();
            }
            finally
            {
                CultureInfo.CurrentCulture = usual;
            }
        }
    }
}
