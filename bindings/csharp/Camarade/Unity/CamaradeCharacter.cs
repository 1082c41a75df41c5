#nullable enable
using System;
using UnityEngine;
using UnityEngine.Events;

namespace Camarade.Unity
{
    /// <summary>Ties an object to one of the world's characters, who lives on when the object is gone.</summary>
    [AddComponentMenu("Camarade/Camarade Character"), DisallowMultipleComponent]
    public sealed class CamaradeCharacter : MonoBehaviour
    {
        [SerializeField, Tooltip("Her key in the scenario.")]
        string key = "";

        [SerializeField, Tooltip("She spoke these words.")]
        UnityEvent<string> said = new();

        [SerializeField, Tooltip("She feels this emotion, with this intensity from 0 to 1.")]
        UnityEvent<Emotion, float> felt = new();

        [SerializeField, Tooltip("Her attraction towards the one with this key is now this, from -100 to 100.")]
        UnityEvent<string, float> bondChanged = new();

        [SerializeField, Tooltip("Her action with this key entered this stage.")]
        UnityEvent<string, Stage> stageEntered = new();

        // The key under which she is in the cast, while she is enabled. Unity would keep even a private
        // string through a recompile, and give null back as "".
        [NonSerialized] string? listensAs;
        CharacterId id;
        World? idIsOf;

        /// <summary>Each of her events, with all its fields.</summary>
        public event Action<WorldEvent>? Happened;

        /// <summary>Her key. The world need not have her yet.</summary>
        public string Key
        {
            get => key;
            set
            {
                key = value ?? throw new ArgumentNullException(nameof(value));
                OnValidate();
            }
        }

        /// <summary>She spoke these words.</summary>
        public UnityEvent<string> Said => said;

        /// <summary>She feels this emotion, with this intensity from 0 to 1.</summary>
        public UnityEvent<Emotion, float> Felt => felt;

        /// <summary>Her attraction towards the one with this key is now this, from -100 to 100.</summary>
        public UnityEvent<string, float> BondChanged => bondChanged;

        /// <summary>Her action with this key entered this stage.</summary>
        public UnityEvent<string, Stage> StageEntered => stageEntered;

        /// <summary>Her id in the world that is running.</summary>
        public CharacterId Id
        {
            get
            {
                var world = CamaradeWorld.Current;
                if (idIsOf != world) (id, idIsOf) = (world.Character(key), world);
                return id;
            }
        }

        /// <summary>Her strongest emotion, and her mood.</summary>
        public Feeling Feeling => CamaradeWorld.Current.Feeling(Id);

        /// <summary>Her bond towards another.</summary>
        public Bond BondTowards(CamaradeCharacter other) => CamaradeWorld.Current.Bond(Id, other.Id);

        /// <summary>Reports that she has just done one of the scenario's actions, to nobody.</summary>
        public void Did(string action) => CamaradeWorld.Current.Did(key, action);

        /// <summary>Reports that she has just done one of the scenario's actions to another.</summary>
        public void Did(string action, CamaradeCharacter to) => CamaradeWorld.Current.Did(key, action, to.key);

        void OnEnable()
        {
            Cast.Add(listensAs = key, Hear);
            idIsOf = null;
        }

        void OnDisable()
        {
            if (listensAs != null) Cast.Remove(listensAs, Hear);
            listensAs = null;
        }

        // The key may have changed.
        void OnValidate()
        {
            idIsOf = null;
            Faces.Recast();
            if (listensAs == null) return;
            OnDisable();
            OnEnable();
        }

        void Hear(WorldEvent happened)
        {
            if (happened is AddedEvent) idIsOf = null; // A newcomer has taken her key.
            Listeners.Tell(Happened, happened);
            switch (happened)
            {
                case SaidEvent it:
                    said.Invoke(it.Text);
                    break;
                case FeltEvent it:
                    felt.Invoke(it.Emotion, (float)it.Intensity);
                    break;
                case BondEvent it:
                    bondChanged.Invoke(it.Towards, (float)it.Attraction);
                    break;
                case StageEvent it:
                    stageEntered.Invoke(it.Action, it.Stage);
                    break;
            }
        }
    }
}
