using System;
using System.IO;
using System.Linq;
using System.Reflection;

namespace Camarade.Tests
{
    /// <summary>Runs each public static method of each class whose name ends in "Tests", in the folder of camp.toml.</summary>
    static class Program
    {
        static int Main(string[] arguments)
        {
            switch (arguments.FirstOrDefault())
            {
                case "conform":
                    File.WriteAllLines(arguments[2], new Driver().Play(File.ReadLines(arguments[1])));
                    return 0;
                case "without-library":
                    Expect.Has("cargo build",
                        Expect.Throws<DllNotFoundException>(() => World.FromToml("format = 1")).Message);
                    Expect.Has("add_plugin.py",
                        Expect.Throws<DllNotFoundException>(() => World.Load(new byte[1])).Message);
                    Expect.Has("libcamarade_c.so",
                        Expect.Throws<DllNotFoundException>(() => ExpressionRow.Channel("AU1")).Message);
                    return 0;
                default:
                    var tests = typeof(Program).Assembly.GetTypes()
                        .Where(type => type.Name.EndsWith("Tests", StringComparison.Ordinal) ||
                            type.Name.StartsWith("Block", StringComparison.Ordinal))
                        .SelectMany(type => type.GetMethods(BindingFlags.Public | BindingFlags.Static)).ToList();
                    var passed = tests.Count(Passes);
                    Console.WriteLine($"{passed} of {tests.Count} passed");
                    return passed == tests.Count ? 0 : 1;
            }
        }

        static bool Passes(MethodInfo test)
        {
            var console = Console.Out;
            Console.SetOut(TextWriter.Null);
            try
            {
                test.Invoke(null, null);
                return true;
            }
            catch (TargetInvocationException failure)
            {
                console.WriteLine($"FAILED {test.DeclaringType!.Name}.{test.Name}: {failure.InnerException}");
                return false;
            }
            finally
            {
                Console.SetOut(console);
            }
        }
    }
}
