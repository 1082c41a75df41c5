#nullable enable
using System;
using System.Globalization;

namespace Camarade
{
    /// <summary>A function or a command for a dialogue script, in a form for either kind of runner.</summary>
    public sealed class DialogueEntry
    {
        readonly int least, most;
        readonly Func<Arguments, object?> call;

        internal DialogueEntry(string name, Delegate typed, int least, int most, Func<Arguments, object?> call) =>
            (Name, InkName, Typed, this.least, this.most, this.call) = (name, name, typed, least, most, call);

        /// <summary>What a script calls it, such as "liking".</summary>
        public string Name { get; }

        /// <summary>Its name in ink, where a command cannot share a function's: the command "fact" is "set_fact".</summary>
        public string InkName { get; private set; }

        /// <summary>It with the types of its parameters, as Yarn Spinner takes it.</summary>
        public Delegate Typed { get; }

        /// <summary>Calls it with strings and numbers, as ink does. It gives a float, a string, a bool or null.</summary>
        public object? Call(params object[] arguments)
        {
            if (arguments == null) throw new ArgumentNullException(nameof(arguments));
            if (arguments.Length >= least && arguments.Length <= most) return call(new Arguments(Name, arguments));
            var count = least == most ? $"{most}" : $"{least} to {most}";
            throw new CamaradeException(ErrorKind.BadCall,
                $"\"{Name}\" takes {count} arguments, not {arguments.Length}");
        }

        internal DialogueEntry InInk(string name)
        {
            InkName = name;
            return this;
        }

        internal readonly struct Arguments
        {
            readonly string name;
            readonly object[] values;

            public Arguments(string name, object[] values) => (this.name, this.values) = (name, values);

            /// <summary>It as text, or empty if it was left out.</summary>
            public string this[int at] =>
                at < values.Length ? Convert.ToString(values[at], CultureInfo.InvariantCulture) ?? "" : "";

            // By way of its text, so that ink's 0.1f is the 0.1 that the writer typed.
            public double Number(int at, double otherwise = 0)
            {
                if (at >= values.Length) return otherwise;
                if (double.TryParse(this[at], NumberStyles.Float, CultureInfo.InvariantCulture, out var number))
                {
                    return number;
                }
                throw new CamaradeException(ErrorKind.BadValue,
                    $"argument {at + 1} of \"{name}\" is \"{this[at]}\", not a number");
            }
        }
    }
}
