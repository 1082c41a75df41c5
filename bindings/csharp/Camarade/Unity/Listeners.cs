#nullable enable
using System;
using UnityEngine;

namespace Camarade.Unity
{
    internal static class Listeners
    {
        /// <summary>Events are taken only once, so one listener's exception must not cost the others theirs.</summary>
        public static void Tell<T>(Action<T>? listeners, T news)
        {
            if (listeners == null) return;
            foreach (Action<T> listener in listeners.GetInvocationList())
            {
                try
                {
                    listener(news);
                }
                catch (Exception fault)
                {
                    Debug.LogException(fault);
                }
            }
        }
    }
}
