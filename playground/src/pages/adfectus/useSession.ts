// Runs a match on the page's frames: its input, its pauses and its sound.

import { useCallback, useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { useStep } from "../../engine/frames";
import { useOwned } from "../../engine/useOwned";
import { Hands } from "./input/hands";
import type { Bout } from "./match/bout";
import { SEATS } from "./match/conditions";
import type { Show } from "./scene/show";
import { Sound } from "./sound";

/** No frame is longer, so no key is later than this after one. */
const LATEST_MS = 100;
/** A button that is hammered as the match ends must not dismiss its result. */
const GRACE_MS = 600;

interface Session {
  bout: Bout;
  show: Show;
  /** How many people play, or will once the menu has gone. */
  players: number;
  /** It plays behind a menu: silent, and deaf to all but a gamepad's Start. */
  isBackdrop: boolean;
  isFrozen: boolean;
  isMuted: boolean;
  onFrame: () => void;
  onOver: (() => void) | undefined;
  onConfirm: (() => void) | undefined;
}

const isControl = (target: EventTarget | null) =>
  target instanceof Element && target.matches("input, textarea, select, button, a, summary");

export function useSession(session: Session) {
  const { bout, show, players, isBackdrop, isFrozen, isMuted, onFrame, onOver, onConfirm } =
    session;
  const [hands] = useState(() => new Hands());
  const sound = useOwned(useCallback(() => new Sound(), []));
  const [halt, setHalt] = useState<{ bout: Bout; why: string }>();
  // Only so that the controls on show follow a gamepad that comes while nothing moves.
  const [, setGamepads] = useState(0);
  const clock = useRef({ frameAt: 0, over_ms: 0 });
  const isRunning = !isBackdrop && !bout.isOver;
  /** Why it is paused, in words that may be empty; or nothing, while it runs. */
  const pause = halt?.bout === bout && isRunning ? halt.why : undefined;
  const isPlaying = isRunning && pause === undefined;

  const setPause = useCallback(
    (why?: string) => {
      hands.letGo();
      setHalt(why === undefined ? undefined : { bout, why });
    },
    [bout, hands],
  );

  useLayoutEffect(() => hands.seat(players), [players, hands]);
  useLayoutEffect(() => {
    hands.letGo();
    hands.onPad = (seat, pad, at = 0) => {
      const late_ms = window.stepTime ? 0 : Math.min(at - clock.current.frameAt, LATEST_MS);
      if (isPlaying) bout.hold(seat, pad, Math.max(0, late_ms));
    };
  }, [bout, hands, isPlaying]);

  const isHeard = !isBackdrop && !isMuted && pause === undefined;
  useEffect(() => sound.setOn(isHeard), [sound, isHeard]);

  useLayoutEffect(() => {
    if (!isRunning) return;
    function onKey(event: KeyboardEvent) {
      const isDown = event.type === "keydown";
      if (isDown && (event.ctrlKey || event.metaKey || event.altKey)) return;
      if (isDown && event.code === "Escape") {
        if (!event.repeat) setPause(isPlaying ? "" : undefined);
      } else if (isPlaying && !(isDown && isControl(event.target)) && hands.key(event)) {
        if (!isControl(event.target)) event.preventDefault();
      }
    }
    const onLeave = () => isPlaying && setPause("The game waits while you are away.");
    const abort = new AbortController();
    const { signal } = abort;
    addEventListener("keydown", onKey, { signal });
    addEventListener("keyup", onKey, { signal });
    addEventListener("blur", onLeave, { signal });
    document.addEventListener("visibilitychange", () => document.hidden && onLeave(), { signal });
    return () => abort.abort();
  }, [hands, isPlaying, isRunning, setPause]);

  useStep((elapsed_ms) => {
    clock.current.frameAt = performance.now();
    clock.current.over_ms = bout.isOver ? clock.current.over_ms + elapsed_ms : 0;
    const { unplugged, start, confirm } = hands.poll();
    setGamepads(SEATS.filter((seat) => hands.hasGamepad(seat)).length);
    if (unplugged !== undefined && isRunning) {
      const { name } = bout.fighters[unplugged];
      setPause(`${name}'s gamepad is unplugged. Plug it in again, or go on with the keys.`);
    } else if (isRunning && (start || (confirm && !isPlaying))) {
      setPause(isPlaying ? "" : undefined);
    } else if ((start || confirm) && (isBackdrop || clock.current.over_ms > GRACE_MS)) {
      onConfirm?.();
    } else if (pause === undefined && !isFrozen && elapsed_ms > 0) {
      playFrame(elapsed_ms);
    }
  });

  function playFrame(elapsed_ms: number) {
    const wasOver = bout.isOver;
    const { events, played_ms } = bout.pass(elapsed_ms);
    show.pass(events, elapsed_ms, played_ms);
    if (isHeard) sound.follow(bout, events);
    onFrame();
    if (bout.isOver && !wasOver) onOver?.();
  }

  return { hands, pause, setPause, isPlaying };
}
