#nullable enable
using Camarade.Unity;
using UnityEngine;

// Mara comes to like or resent you. In an empty scene, add a Camarade World to one object and give it
// camp.camarade. Add this to another, and press Play.
public sealed class CampButtons : MonoBehaviour
{
    CamaradeCharacter you = null!, mara = null!;
    string words = "";

    void Start()
    {
        (you, mara) = (Spawn("you"), Spawn("mara"));
        mara.Said.AddListener(text => words = text);
    }

    void OnGUI()
    {
        if (GUILayout.Button("Share food")) you.Did("share_food", mara);
        if (GUILayout.Button("Mock her")) you.Did("mock", mara);
        GUILayout.Label($"Mara: {words}");
        GUILayout.Label($"Feeling: {mara.Feeling.Emotion}. Liking for you: {mara.BondTowards(you).Attraction:F0}.");
    }

    static CamaradeCharacter Spawn(string key)
    {
        var character = new GameObject(key).AddComponent<CamaradeCharacter>();
        character.Key = key;
        return character;
    }
}
