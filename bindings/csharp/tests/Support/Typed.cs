using System;
using System.Collections;
using System.Collections.Generic;
using System.Globalization;
using System.Linq;
using System.Reflection;
using System.Text.RegularExpressions;

namespace Camarade.Tests
{
    /// <summary>Finds and calls the public method that some JSON stands for, as a game's own code would call it.</summary>
    static class Typed
    {
        const BindingFlags Unwrapped = BindingFlags.DoNotWrapExceptions;

        public static T Make<T>(IReadOnlyDictionary<string, Json> fields) => (T)Call(typeof(T), null, fields)!;

        public static object? Ask(World world, IReadOnlyDictionary<string, Json> query) =>
            Call(typeof(World), world, query);

        public static Json Show(object? value) => value switch
        {
            null => default(Json),
            string text => text,
            bool flag => flag,
            double number => number,
            Enum word => Snake(word.ToString()),
            IFormattable number =>
                Json.Parse(number.ToString(number is float ? "R" : "D", CultureInfo.InvariantCulture)),
            IDictionary map => Joined("{}", map.Keys.Cast<string>().Select(key => $"{(Json)key}:{Show(map[key])}")),
            IEnumerable items => Joined("[]", items.Cast<object>().Select(item => Show(item).ToString())),
            _ => Json.Parse(value.ToString()),
        };

        /// <summary>Reads what only a later library could send, with one of the assembly's own readers.</summary>
        public static T Read<T>(string json)
        {
            var reader = typeof(World).Assembly.GetType("Camarade.Interop.Wire")
                .GetMethod("Read" + typeof(T).Name, BindingFlags.NonPublic | BindingFlags.Static);
            var readerType = reader.GetParameters()[0].ParameterType;
            var read = reader.CreateDelegate(typeof(Func<,>).MakeGenericType(readerType, typeof(T)));
            return (T)readerType.GetMethod("Read").MakeGenericMethod(typeof(T))
                .Invoke(null, new object[] { json, read });
        }

        static object? Call(Type owner, object? target, IReadOnlyDictionary<string, Json> fields)
        {
            var method = owner.GetMethods().Single(it =>
                Snake(it.Name) == fields["type"].AsText() && it.GetParameters()
                    .All(parameter => parameter.ParameterType != typeof(CharacterId)));
            var unused = fields.Keys.Except(method.GetParameters().Select(it => Snake(it.Name)).Append("type"))
                .ToList();
            Expect.That(unused.Count == 0, $"{method.Name} takes {string.Join(", ", unused)}");
            return method.Invoke(target, Unwrapped, null, Arguments(method, fields), null);
        }

        static object?[] Arguments(MethodBase method, IReadOnlyDictionary<string, Json> fields) =>
            method.GetParameters().Select(it => To(it.ParameterType, fields.GetValueOrDefault(Snake(it.Name))))
                .ToArray();

        static object? To(Type type, Json json)
        {
            if (json.Kind == JsonKind.Null) return null;
            type = Nullable.GetUnderlyingType(type) ?? type;
            if (type == typeof(Json)) return json;
            if (type == typeof(string)) return json.AsText();
            if (type == typeof(Duration)) return (Duration)json.AsText();
            if (type.IsEnum) return Enum.Parse(type, json.AsText().Replace("_", ""), ignoreCase: true);
            if (type.IsPrimitive) return Convert.ChangeType(json.ToString(), type, CultureInfo.InvariantCulture);
            if (json.Kind == JsonKind.List) return ToList(type, json.AsList());
            if (type.IsGenericType) return ToMap(type.GenericTypeArguments, json.AsMap());
            if (type != typeof(Change)) return ToRecord(type, json.AsMap());
            var (kind, value) = json.AsMap().Single();
            return Make<Change>(new Dictionary<string, Json> { ["type"] = kind, ["value"] = value });
        }

        static object ToList(Type type, Json[] items)
        {
            var itemType = type.GetElementType() ?? type.GenericTypeArguments[0];
            var array = Array.CreateInstance(itemType, items.Length);
            for (var i = 0; i < items.Length; i++) array.SetValue(To(itemType, items[i]), i);
            return type.IsInstanceOfType(array) ? array : Activator.CreateInstance(type, array);
        }

        static IDictionary ToMap(Type[] types, IReadOnlyDictionary<string, Json> fields)
        {
            var map = (IDictionary)Activator.CreateInstance(typeof(Dictionary<,>).MakeGenericType(types));
            foreach (var (key, value) in fields) map[key] = To(types[1], value);
            return map;
        }

        static object ToRecord(Type type, IReadOnlyDictionary<string, Json> fields)
        {
            var constructor = type.GetConstructors().Single();
            var record = constructor.Invoke(Arguments(constructor, fields));
            foreach (var (key, value) in fields)
            {
                var property = type.GetProperties().Single(it => Snake(it.Name) == key);
                property.SetValue(record, To(property.PropertyType, value));
            }
            return record;
        }

        static Json Joined(string brackets, IEnumerable<string> parts) =>
            Json.Parse(brackets[0] + string.Join(",", parts) + brackets[1]);

        static string Snake(string name) => Regex.Replace(name, "(?<=.)[A-Z]", "_$0").ToLowerInvariant();
    }
}
