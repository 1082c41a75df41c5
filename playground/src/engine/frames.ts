import { useLayoutEffect, useRef } from "preact/hooks";

type Listener = (elapsed_ms: number) => void;

declare global {
  interface Window {
    /** Present when the address has `?stepped`. Time then moves only through this. */
    stepTime?: (ms: number, frame_ms?: number) => void;
  }
}

/** After a stall, the story goes on from where it was. */
const LONGEST_FRAME_MS = 100;
/** With the clock stopped there is little to redraw, and tests run faster for not doing it. */
const STEPPED_FRAME_MS = 250;

const steps = new Set<Listener>();
const draws = new Set<Listener>();
const stillness = matchMedia("(prefers-reduced-motion: reduce)");
let last: number | undefined;
let isWaiting = false;

export const prefersStillness = () => stillness.matches;

function run(listeners: Set<Listener>, elapsed_ms: number) {
  for (const listener of listeners) {
    try {
      listener(elapsed_ms);
    } catch (error) {
      // It would fail again on every frame. The shell shows what went wrong.
      listeners.delete(listener);
      reportError(error);
    }
  }
}

function tick(now: number) {
  const elapsed_ms = window.stepTime ? 0 : Math.min(now - (last ?? now), LONGEST_FRAME_MS);
  last = now;
  isWaiting = false;
  run(steps, elapsed_ms);
  run(draws, elapsed_ms);
  wake();
}

function wake() {
  if (document.hidden || steps.size + draws.size === 0) {
    last = undefined;
  } else if (!isWaiting) {
    isWaiting = true;
    if (window.stepTime) setTimeout(tick, STEPPED_FRAME_MS, 0);
    else requestAnimationFrame(tick);
  }
}

document.addEventListener("visibilitychange", wake);

if (new URLSearchParams(location.search).has("stepped")) {
  document.documentElement.dataset.stepped = "";
  window.stepTime = (ms, frame_ms = 50) => {
    for (let left = ms; left > 0; left -= frame_ms) run(steps, Math.min(left, frame_ms));
    run(draws, ms);
  };
}

function useListener(listeners: Set<Listener>, listener: Listener, isOn: boolean) {
  const latest = useRef(listener);
  useLayoutEffect(() => {
    latest.current = listener;
  });
  useLayoutEffect(() => {
    if (!isOn) return;
    const call: Listener = (elapsed_ms) => {
      latest.current(elapsed_ms);
    };
    listeners.add(call);
    wake();
    return () => void listeners.delete(call);
  }, [listeners, isOn]);
}

/** Calls `step` on every frame, before anything is drawn. No time passes while the tab is hidden. */
export function useStep(step: Listener, isOn = true) {
  useListener(steps, step, isOn);
}

/** Calls `draw` on every frame, once all steps are done; or, if not `isLive`, after each render. */
export function useDraw(draw: () => void, isLive = true) {
  useListener(draws, draw, isLive);
  useLayoutEffect(() => {
    if (!isLive || window.stepTime) draw();
  });
}
