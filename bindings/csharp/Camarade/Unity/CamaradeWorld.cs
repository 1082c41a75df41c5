#nullable enable
using System;
using UnityEngine;

namespace Camarade.Unity
{
    /// <summary>
    /// Runs the game's one world, and outlives scene loads. Give it an object of its own, in any scene that
    /// play may start from: the first to wake is kept.
    /// </summary>
    [AddComponentMenu("Camarade/Camarade World"), DisallowMultipleComponent, DefaultExecutionOrder(-100)]
    public sealed class CamaradeWorld : MonoBehaviour
    {
        static CamaradeWorld? keeper;
        static World? world;
        static bool hasFailed;

        // What the asset held when the world last took it up. Null in a world that came from elsewhere.
        static string? edition;

        [SerializeField, Tooltip("What starts on waking. With none, call CamaradeWorld.Run.")]
        ScenarioAsset? scenario;

        [SerializeField, Tooltip("The luck. The same seed, and the same commands at the same times, give the same story.")]
        ulong seed = 1;

        [SerializeField, Tooltip("Whether time passes at its real pace, whatever Time.timeScale is.")]
        bool unscaledTime;

        [SerializeField, Tooltip("About how many timers may fire in a frame; 0 for any number. Later frames make up the time.")]
        uint budget;

        /// <summary>Every event, in order. A listener must leave when its own scene does.</summary>
        public static event Action<WorldEvent>? Happened;

        /// <summary>Every request, after the events before it. Submit the answer to <see cref="Current"/>.</summary>
        public static event Action<Request>? Requested;

        /// <summary>Whether there is a world, and it has not failed.</summary>
        public static bool IsRunning => world != null && !hasFailed;

        /// <summary>The world. Submit to it and ask it anything, but leave its time and its events to this component.</summary>
        public static World Current => world ??
            throw new InvalidOperationException("No world is running. Add a Camarade World to the scene, and give it a scenario.");

        /// <summary>Runs this world, such as one from <see cref="World.Load"/>, and disposes of the one before.</summary>
        public static void Run(World next)
        {
            if (next == null) throw new ArgumentNullException(nameof(next));
            if (keeper == null) throw new InvalidOperationException("Add a Camarade World to the scene first.");
            Replace(next);
        }

        // With domain reload off, statics last from one play to the next.
        [RuntimeInitializeOnLoadMethod(RuntimeInitializeLoadType.SubsystemRegistration)]
        static void ForgetLastPlay()
        {
            (keeper, Happened, Requested) = (null, null, null);
            Replace(null);
            Cast.Clear();
            Faces.Clear();
        }

        static void Replace(World? next)
        {
            if (next != world) world?.Dispose();
            (world, hasFailed, edition) = (next, false, null);
            Faces.Recast();
        }

        void Awake()
        {
            if (keeper != null)
            {
                if (scenario != null && scenario != keeper.scenario)
                {
                    Debug.LogWarning($"A world is running already, so \"{scenario.name}\" was not started. Call CamaradeWorld.Run.", this);
                }
                Destroy(this);
                return;
            }
            keeper = this;
            transform.SetParent(null); // Only a root can outlive its scene.
            DontDestroyOnLoad(gameObject);
            if (scenario == null) return;
            try
            {
                Replace(World.Open(scenario.Source, seed));
                edition = scenario.Text;
            }
            catch (Exception fault)
            {
                // Unity disables a script whose Awake throws, and a world from Run would then stand still.
                Debug.LogException(fault, this);
            }
        }

        void OnDestroy()
        {
            if (!ReferenceEquals(keeper, this)) return;
            keeper = null;
            Replace(null);
        }

        void Update()
        {
            if (!IsRunning) return;
            try
            {
                Step(Current, 1000.0 * (unscaledTime ? Time.unscaledDeltaTime : Time.deltaTime));
                FollowEdits();
            }
            catch (CamaradeException failure) when (failure.Kind == ErrorKind.Poisoned)
            {
                Fail(failure);
            }
        }

        // After the Animator, which would write over the faces.
        void LateUpdate()
        {
            if (!IsRunning) return;
            try
            {
                Faces.Show(Current);
            }
            catch (CamaradeException failure) when (failure.Kind == ErrorKind.Poisoned)
            {
                Fail(failure);
            }
        }

        // Any listener may load a save, after which the rest of this frame is not the new world's.
        void Step(World running, double ms)
        {
            for (; world == running; ms = 0)
            {
                var request = running.AdvancePart(ms, budget).Request;
                // What led up to a request is told before it.
                TellEvents(running);
                if (request == null || world != running) return;
                Listeners.Tell(Requested, request);
            }
        }

        static void TellEvents(World running)
        {
            foreach (var happened in running.Events())
            {
                if (happened is AddedEvent or RemovedEvent) Faces.Recast();
                Listeners.Tell(Happened, happened);
                if (world != running) return;
                Cast.Tell(happened);
                if (world != running) return;
            }
        }

        // In the editor, saving a scenario's file imports it again, even during play.
        void FollowEdits()
        {
            if (edition == null || scenario == null || !scenario.IsSound || edition == scenario.Text) return;
            try
            {
                foreach (var lost in Current.Reload(scenario.Source).Dropped)
                {
                    Debug.LogWarning($"The edit to \"{scenario.name}\" dropped the {lost.What} \"{lost.Key}\".", this);
                }
            }
            catch (CamaradeException refusal) when (refusal.Kind == ErrorKind.NotNow)
            {
                return; // A listener has caused events, which must be read first.
            }
            catch (CamaradeException refusal) when (refusal.Kind != ErrorKind.Poisoned)
            {
                Debug.LogException(refusal, this);
            }
            edition = scenario.Text;
            Faces.Recast();
        }

        void Fail(CamaradeException failure)
        {
            hasFailed = true;
            Debug.LogException(failure, this);
        }
    }
}
