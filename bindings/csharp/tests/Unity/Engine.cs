using System;
using System.Collections.Generic;
using System.Linq;
using System.Reflection;
using Camarade.Unity;
using UnityEngine;

namespace Camarade.Tests
{
    /// <summary>Sends components their messages in the order that Unity documents, and sets their fields as the inspector does.</summary>
    static class Engine
    {
        const BindingFlags Private = BindingFlags.NonPublic | BindingFlags.Instance | BindingFlags.Static | BindingFlags.DoNotWrapExceptions;

        public static readonly List<Component> Components = new();
        public static readonly List<string> Log = new();
        public static string? Pressed;

        /// <summary>Begins to play as with domain reload off: statics are as the last test left them.</summary>
        public static void Play()
        {
            Components.Clear();
            Log.Clear();
            var methods = typeof(CamaradeWorld).GetMethods(Private);
            methods.Single(it => it.IsDefined(typeof(RuntimeInitializeOnLoadMethodAttribute))).Invoke(null, null);
        }

        /// <summary>The same, with a world on the camp.</summary>
        public static CamaradeWorld PlayCamp()
        {
            Play();
            return Add<CamaradeWorld>(new GameObject("World"), ("scenario", Asset(Scenarios.CampText)));
        }

        public static ScenarioAsset Asset(string toml) =>
            ScenarioAsset.Create(World.Read(new ScenarioSource { Toml = toml }).Data);

        public static CamaradeCharacter Character(string key) =>
            Add<CamaradeCharacter>(new GameObject(key), ("key", key));

        public static T Add<T>(GameObject owner, params (string Name, object Value)[] fields) where T : Component, new()
        {
            var component = new T { gameObject = owner };
            foreach (var (name, value) in fields) Set(component, name, value);
            Components.Add(component);
            Send(component, "Awake", "OnEnable", "Start");
            return component;
        }

        public static void Set(object target, string field, object value) =>
            target.GetType().GetField(field, Private).SetValue(target, value);

        public static void Destroy(UnityEngine.Object component)
        {
            Send(component, "OnDisable", "OnDestroy");
            Components.Remove((Component)component);
            component.IsDestroyed = true;
        }

        public static void UnloadScene() =>
            Components.Where(it => !it.gameObject.OutlivesScenes).ToList().ForEach(Destroy);

        public static void Frames(int count, float timeScale = 1)
        {
            (Time.unscaledDeltaTime, Time.deltaTime) = (0.125f, 0.125f * timeScale);
            for (var frame = 0; frame < count; frame++)
            {
                foreach (var message in new[] { "Update", "LateUpdate" })
                {
                    Components.ToList().ForEach(it => Send(it, message));
                }
            }
        }

        public static void Send(object target, params string[] messages)
        {
            foreach (var message in messages)
            {
                target.GetType().GetMethod(message, Private)?.Invoke(target, Private, null, null, null);
            }
        }

        public static Action Bound(object target, string message) =>
            (Action)target.GetType().GetMethod(message, Private).CreateDelegate(typeof(Action), target);
    }
}
