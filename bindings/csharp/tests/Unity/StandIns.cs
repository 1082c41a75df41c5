// Unity is not here. These declare as much of its API as the package uses, with just enough behaviour to run it.
#pragma warning disable CA1710, CA1711, CA1716, CA1720 // The names and the shapes are Unity's.
using System;
using System.Collections.Generic;
using System.Linq;
using Camarade.Tests;

namespace UnityEngine
{
    public class Object
    {
        internal bool IsDestroyed;

        public string name { get; set; } = "";

        // What has been destroyed passes for null.
        public static bool operator ==(Object? a, Object? b) =>
            ReferenceEquals(a is { IsDestroyed: true } ? null : a, b is { IsDestroyed: true } ? null : b);

        public static bool operator !=(Object? a, Object? b) => !(a == b);

        public static void Destroy(Object obj) => Engine.Destroy(obj);

        public static void DontDestroyOnLoad(Object target) =>
            ((GameObject)target).OutlivesScenes = ((GameObject)target).transform.parent == null;

        public override bool Equals(object? obj) => ReferenceEquals(this, obj);

        public override int GetHashCode() => base.GetHashCode();
    }

    public sealed class GameObject : Object
    {
        internal bool OutlivesScenes;

        public GameObject(string name) => (this.name, transform) = (name, new Transform { gameObject = this });

        public Transform transform { get; }

        public T AddComponent<T>() where T : Component, new() => Engine.Add<T>(this);

        internal IEnumerable<GameObject> AndAbove() =>
            (transform.parent?.gameObject.AndAbove() ?? Array.Empty<GameObject>()).Prepend(this);
    }

    public class Component : Object
    {
        public GameObject gameObject { get; internal set; } = null!;

        public Transform transform => gameObject.transform;

        public T GetComponentInParent<T>(bool includeInactive) =>
            gameObject.AndAbove().SelectMany(owner => Engine.Components.Where(it => it.gameObject == owner)).OfType<T>()
                .FirstOrDefault();

        public T[] GetComponentsInChildren<T>(bool includeInactive) =>
            Engine.Components.Where(it => it.gameObject.AndAbove().Contains(gameObject)).OfType<T>().ToArray();
    }

    public class Transform : Component
    {
        public Transform? parent { get; private set; }

        public void SetParent(Transform? p) => parent = p;
    }

    public class MonoBehaviour : Component { }

    public class ScriptableObject : Object
    {
        public static T CreateInstance<T>() where T : ScriptableObject, new() => new();
    }

    public sealed class Mesh : Object
    {
        internal string[] Shapes = Array.Empty<string>();

        public int blendShapeCount => Shapes.Length;

        public string GetBlendShapeName(int shapeIndex) => Shapes[shapeIndex];
    }

    public class SkinnedMeshRenderer : Component
    {
        internal readonly float[] Weights = new float[16];

        public Mesh sharedMesh { get; set; } = null!;

        public void SetBlendShapeWeight(int index, float value) => Weights[index] = value;
    }

    public static class Time
    {
        public static float deltaTime { get; internal set; }

        public static float unscaledDeltaTime { get; internal set; }
    }

    public static class Debug
    {
        public static void Log(object message) => Engine.Log.Add($"note: {message}");

        public static void LogWarning(object message, Object context) => Engine.Log.Add($"warning: {message}");

        public static void LogException(Exception exception, Object? context = null) =>
            Engine.Log.Add($"exception: {exception.Message}");
    }

    public static class GUILayout
    {
        public static bool Button(string text) => text == Engine.Pressed;

        public static void Label(string text) => Engine.Log.Add(text);
    }

    public enum RuntimeInitializeLoadType { SubsystemRegistration = 4 }

    [AttributeUsage(AttributeTargets.Method)]
    public sealed class RuntimeInitializeOnLoadMethodAttribute : Attribute
    {
        public RuntimeInitializeOnLoadMethodAttribute(RuntimeInitializeLoadType loadType) { }
    }

    [AttributeUsage(AttributeTargets.Field)]
    public sealed class SerializeField : Attribute { }

    [AttributeUsage(AttributeTargets.Field)]
    public sealed class HideInInspector : Attribute { }

    [AttributeUsage(AttributeTargets.Field)]
    public sealed class TooltipAttribute : Attribute { public TooltipAttribute(string tooltip) { } }

    [AttributeUsage(AttributeTargets.Field)]
    public sealed class RangeAttribute : Attribute { public RangeAttribute(float min, float max) { } }

    [AttributeUsage(AttributeTargets.Class)]
    public sealed class AddComponentMenu : Attribute { public AddComponentMenu(string menuName) { } }

    [AttributeUsage(AttributeTargets.Class)]
    public sealed class DisallowMultipleComponent : Attribute { }

    [AttributeUsage(AttributeTargets.Class)]
    public sealed class DefaultExecutionOrder : Attribute { public DefaultExecutionOrder(int order) { } }
}

namespace UnityEngine.Events
{
    public class UnityEvent<T0>
    {
        Action<T0>? listeners;

        public void AddListener(Action<T0> call) => listeners += call;

        public void Invoke(T0 arg0) => listeners?.Invoke(arg0);
    }

    public class UnityEvent<T0, T1>
    {
        Action<T0, T1>? listeners;

        public void AddListener(Action<T0, T1> call) => listeners += call;

        public void Invoke(T0 arg0, T1 arg1) => listeners?.Invoke(arg0, arg1);
    }
}

namespace UnityEditor
{
    public static class FileUtil
    {
        internal static string Project = "";

        public static string GetPhysicalPath(string path) => Project + path;

        public static string GetLogicalPath(string path) => path.Replace(Project, "");
    }

    public static class Selection
    {
        public static string[] assetGUIDs { get; internal set; } = Array.Empty<string>();
    }

    public static class AssetDatabase
    {
        public static string GUIDToAssetPath(string guid) => guid;

        public static void SetImporterOverride<T>(string path) where T : AssetImporters.ScriptedImporter =>
            Engine.Log.Add($"{typeof(T).Name}: {path}");
    }

    [AttributeUsage(AttributeTargets.Method)]
    public sealed class MenuItem : Attribute { public MenuItem(string itemName, bool isValidateFunction = false) { } }
}

namespace UnityEditor.AssetImporters
{
    public abstract class ScriptedImporter : UnityEngine.Object
    {
        public abstract void OnImportAsset(AssetImportContext ctx);
    }

    public class AssetImportContext
    {
        internal readonly List<string> Dependencies = new();
        readonly List<UnityEngine.Object> added = new();

        public string assetPath { get; internal set; } = "";

        public UnityEngine.Object? mainObject { get; private set; }

        public void AddObjectToAsset(string identifier, UnityEngine.Object obj) => added.Add(obj);

        public void SetMainObject(UnityEngine.Object obj) => mainObject = added.Single(it => it == obj);

        public void DependsOnSourceAsset(string path) => Dependencies.Add(path);

        public void LogImportError(string msg) => Engine.Log.Add($"error: {msg}");

        public void LogImportWarning(string msg) => Engine.Log.Add($"warning: {msg}");
    }

    [AttributeUsage(AttributeTargets.Class)]
    public sealed class ScriptedImporterAttribute : Attribute
    {
        public ScriptedImporterAttribute(int version, string[] exts, string[] overrideExts) { }
    }
}
