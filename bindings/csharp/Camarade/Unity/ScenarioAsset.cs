#nullable enable
using System;
using UnityEngine;

namespace Camarade.Unity
{
    /// <summary>A scenario with all that its files hold, so that a build needs none of them.</summary>
    public sealed class ScenarioAsset : ScriptableObject
    {
        [SerializeField, HideInInspector] string data = "";

        /// <summary>It as <see cref="World.Open"/> and <see cref="World.Reload"/> take it.</summary>
        /// <exception cref="InvalidOperationException">Its file has mistakes.</exception>
        public ScenarioSource Source => IsSound
            ? new ScenarioSource { Data = Json.Parse(data) }
            : throw new InvalidOperationException($"The scenario \"{name}\" has mistakes. Reimport it to see them.");

        internal bool IsSound => data.Length > 0;

        internal string Text => data;

        /// <summary>Makes one of the data that <see cref="World.Read"/> gives.</summary>
        public static ScenarioAsset Create(Json data)
        {
            var asset = CreateInstance<ScenarioAsset>();
            asset.data = data.ToString();
            return asset;
        }
    }
}
