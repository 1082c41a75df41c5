using System;
using System.Linq;
using Camarade.Unity;
using UnityEngine;

namespace Camarade.Tests
{
    static class FaceTests
    {
        static readonly string[] Smiles = { "mouthSmileLeft", "Head.MOUTHSMILELEFT", "mouthSmile_L",
            "A38_Mouth_Smile_Left" };

        public static void EachOfARKitsNamesFindsItsOwnChannel() => Expect.InCulture("tr-TR", () =>
        {
            for (var channel = 0; channel < ExpressionRow.Blendshapes; channel++)
            {
                Expect.Equal(channel,
                    BlendshapeNames.Channel("blendShape1." + ExpressionRow.ChannelNames[channel].ToUpperInvariant()));
            }
            Expect.Equal((-1, -1, -1),
                (BlendshapeNames.Channel("belly"), BlendshapeNames.Channel("AU12"), BlendshapeNames.Channel("")));
        });

        public static void WeightsRunTo100UnderAnySpelling()
        {
            Engine.PlayCamp();
            var (face, mesh) = Face("mara", ("leftAlone", new[] { "Cheek", "" }));
            mesh.Weights[4] = mesh.Weights[5] = 33;
            Smile("mara");
            var smile = CamaradeWorld.Current.Expression("mara").Blendshapes["mouthSmileLeft"];
            Expect.That(smile > 0.2 && mesh.Weights.Take(4).All(weight => weight == smile * 100),
                "each spelling smiles");
            Expect.Equal((33f, 33f), (mesh.Weights[4], mesh.Weights[5]));
            Expect.Equal(CamaradeWorld.Current.Expression("mara").Posture, face.Expression.Posture);
            Engine.Destroy(face);
            Engine.Frames(1);
            Expect.Equal(0, mesh.Weights[0]);
        }

        public static void AnotherMeshKeepsItsOwnShapes()
        {
            Engine.PlayCamp();
            var (face, mesh) = Face("mara");
            mesh.sharedMesh = new Mesh { Shapes = new[] { "belly", "mouthSmileLeft" } };
            mesh.Weights[0] = 33;
            Smile("mara");
            face.Rebind();
            Engine.Frames(1);
            Expect.That(mesh.Weights[0] == 33 && mesh.Weights[1] > 20, "only her smile moves");
        }

        public static void FacesWaitForTheirCharactersAndSurviveTheirRemoval()
        {
            var keeper = Engine.PlayCamp();
            var (tom, mara) = (Face("tom").Mesh, Face("mara").Mesh);
            Engine.Frames(1);
            CamaradeWorld.Current.Submit(Command.AddCharacter("tom", new CharacterDef()));
            Smile("tom");
            Expect.That(tom.Weights[0] > 20 && mara.Weights[0] < 20, "Tom smiles alone");
            CamaradeWorld.Current.Submit(Command.RemoveCharacter("tom"));
            Engine.Send(keeper, "LateUpdate");
            Smile("mara");
            Expect.That(mara.Weights[0] > 20 && Engine.Log.Count == 0, "Mara's face goes on");
        }

        public static void AQuietFrameMakesNoGarbage()
        {
            var keeper = Engine.PlayCamp();
            Face("mara");
            Face("not_here_yet");
            Engine.Frames(2);
            Expect.NoGarbage(Engine.Bound(keeper, "Update") + Engine.Bound(keeper, "LateUpdate"));
        }

        static (CamaradeFace Face, SkinnedMeshRenderer Mesh) Face(string key, params (string, object)[] fields)
        {
            var head = new GameObject("Head");
            head.transform.SetParent(Engine.Character(key).transform);
            var mesh = head.AddComponent<SkinnedMeshRenderer>();
            mesh.sharedMesh = new Mesh { Shapes = Smiles.Append("belly").Append("cheekSquintLeft").ToArray() };
            return (Engine.Add<CamaradeFace>(head, fields), mesh);
        }

        static void Smile(string key)
        {
            CamaradeWorld.Current.Submit(Command.Feel(key, Emotion.Happiness, 1));
            Engine.Frames(4);
        }
    }
}
