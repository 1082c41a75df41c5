#nullable enable
using System;
using System.Collections.Generic;
using System.Linq;
using UnityEngine;

namespace Camarade.Unity
{
    /// <summary>Shows the expression of the character on this object, or above it, on meshes that have ARKit's blendshapes.</summary>
    [AddComponentMenu("Camarade/Camarade Face"), DisallowMultipleComponent]
    public sealed class CamaradeFace : MonoBehaviour
    {
        const float FullWeight = 100;

        [SerializeField, Tooltip("The meshes to drive. With none, all those on and under this object.")]
        SkinnedMeshRenderer[] meshes = Array.Empty<SkinnedMeshRenderer>();

        [SerializeField, Range(0, 2), Tooltip("Scales every weight.")]
        float strength = 1;

        [SerializeField, Tooltip("Shapes whose ARKit names begin with one of these, such as \"jaw\", are left to your own lip sync.")]
        string[] leftAlone = Array.Empty<string>();

        readonly List<(SkinnedMeshRenderer Skin, Mesh Mesh, int Shape, int Channel)> driven = new();
        ExpressionRow expression;

        /// <summary>Her latest expression, with the posture and the gaze for your own rig. Read it in <c>LateUpdate</c>.</summary>
        public ref readonly ExpressionRow Expression => ref expression;

        internal CamaradeCharacter? Character { get; private set; }

        /// <summary>Finds her and her meshes again. Call it after changing either.</summary>
        public void Rebind()
        {
            Character = GetComponentInParent<CamaradeCharacter>(true);
            if (Character == null)
            {
                Debug.LogWarning("This face has no Camarade Character on its object or above it.", this);
            }
            Faces.Recast();
            Show(default);
            driven.Clear();
            foreach (var mesh in meshes.Length > 0 ? meshes : GetComponentsInChildren<SkinnedMeshRenderer>(true))
            {
                if (mesh == null || mesh.sharedMesh == null) continue;
                for (var shape = 0; shape < mesh.sharedMesh.blendShapeCount; shape++)
                {
                    var channel = BlendshapeNames.Channel(mesh.sharedMesh.GetBlendShapeName(shape));
                    if (channel >= 0 && !IsLeftAlone(ExpressionRow.ChannelNames[channel]))
                    {
                        driven.Add((mesh, mesh.sharedMesh, shape, channel));
                    }
                }
            }
            if (driven.Count == 0)
            {
                Debug.LogWarning("This face's meshes have none of ARKit's blendshapes, such as jawOpen.", this);
            }
        }

        internal void Show(in ExpressionRow row)
        {
            expression = row;
            foreach (var (skin, mesh, shape, channel) in driven)
            {
                // In another mesh, that number is some other shape, or none.
                if (skin == null || skin.sharedMesh != mesh) continue;
                skin.SetBlendShapeWeight(shape, Math.Min(row[channel] * strength, 1) * FullWeight);
            }
        }

        bool IsLeftAlone(string shape) =>
            leftAlone.Any(start => start.Length > 0 && shape.StartsWith(start, StringComparison.OrdinalIgnoreCase));

        void OnEnable()
        {
            Rebind();
            Faces.Add(this);
        }

        void OnDisable()
        {
            Faces.Remove(this);
            Show(default);
        }
    }
}
