import type { ComponentChildren } from "preact";
import { useCallback, useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { prefersStillness, useDraw } from "../../engine/frames";
import { useOwned } from "../../engine/useOwned";
import { Button, Problem } from "../../ui";
import "./duel.css";
import { Hud } from "./hud/Hud";
import { Legend } from "./hud/Legend";
import { Stats } from "./hud/Stats";
import { Touch } from "./input/Touch";
import type { Bout } from "./match/bout";
import type { Conditions } from "./match/conditions";
import { Screen } from "./scene/screen";
import { Show } from "./scene/show";
import { useSession } from "./useSession";

interface Props {
  bout: Bout;
  arena: Conditions["arena"];
  /** It is only a backdrop to the cover, and either plays on or stands still. */
  behindCover?: "plays" | "waits";
  /** Whose controls to list, if not those of the match's players. */
  players?: number;
  /** What lies over the picture while it is a backdrop, and once the match is over. */
  cover?: ComponentChildren;
  /** More buttons for the pause. */
  whilePaused?: ComponentChildren;
  canSeek?: boolean;
  hasStats?: boolean;
  isMuted: boolean;
  onMute: (isMuted: boolean) => void;
  onOver?: () => void;
  /** A gamepad asks for the cover's main choice. */
  onConfirm?: () => void;
}

/** A match on screen, with its HUD, its controls and its sound. */
export function Duel(props: Props) {
  const [screen] = useState(() => Screen.open());
  useEffect(() => () => screen?.free(), [screen]);
  if (screen) return <Playing {...props} screen={screen} />;
  return (
    <Problem
      title="This game needs WebGL"
      detail="This browser lacks WebGL 2, or has it switched off. Turn on graphics acceleration in its settings, or try another browser."
    />
  );
}

function Playing(props: Props & { screen: Screen }) {
  const { bout, arena, screen, behindCover, isMuted, onOver, onConfirm } = props;
  const isBackdrop = behindCover !== undefined;
  const show = useOwned(useCallback(() => new Show(bout, arena), [bout, arena]));
  const root = useRef<HTMLDivElement>(null);
  const stage = useRef<HTMLDivElement>(null);
  const log = useMemo(() => ({ show, isStale: true, frames_ms: [] as number[] }), [show]);
  const [, setDrawn] = useState(0);
  const seated = props.players ?? bout.source.players.length;
  const { hands, pause, setPause, isPlaying } = useSession({
    bout,
    show,
    players: seated,
    isBackdrop,
    isMuted,
    onOver,
    onConfirm,
    isFrozen: behindCover === "waits" || (isBackdrop && prefersStillness()),
    onFrame() {
      log.isStale = true;
      if (props.hasStats && !bout.isOver && !bout.countLeft_ms) log.frames_ms.push(bout.engine_ms);
    },
  });

  useLayoutEffect(() => {
    const { canvas } = screen;
    const abort = new AbortController();
    const { signal } = abort;
    stage.current?.querySelector(".duel-picture")?.append(canvas);
    const onLost = () => setPause("The browser has reset its graphics. The match is kept.");
    canvas.addEventListener("webglcontextlost", onLost, { signal });
    canvas.addEventListener("webglcontextrestored", () => (log.isStale = true), { signal });
    return () => abort.abort();
  }, [screen, log, setPause]);

  useDraw(() => {
    if (screen.fit(show)) show.refit();
    else if (!log.isStale) return;
    log.isStale = false;
    screen.draw(show);
    setDrawn((count) => count + 1);
  });

  const isCovered = isBackdrop || bout.isOver;
  show.isCovered = isCovered;
  const focusStage = () => stage.current?.focus({ preventScroll: true });
  // A pause gives its button the focus. An ending does not, as a last dodge would press it.
  useLayoutEffect(() => {
    if (isBackdrop) return;
    const main = stage.current?.querySelector<HTMLElement>(".primary");
    if (isPlaying) root.current?.scrollIntoView({ block: "nearest" });
    (isPlaying || bout.isOver ? stage.current : main)?.focus({ preventScroll: true });
  }, [bout, arena, isBackdrop, isPlaying]);

  const { span } = bout.source;
  const players = bout.fighters
    .slice(0, seated)
    .map(({ name }, seat) => ({ name, hasGamepad: hands.hasGamepad(seat ? 1 : 0) }));

  function seek(time_ms: number) {
    bout.seek(time_ms);
    show.pass([], 1000, 1000);
    log.isStale = true;
  }

  function toggleFullScreen() {
    const change = document.fullscreenElement
      ? document.exitFullscreen()
      : root.current?.requestFullscreen();
    change?.catch(() => undefined);
    focusStage();
  }

  return (
    <div ref={root} class="duel">
      <div ref={stage} class="duel-stage framed" role="group" aria-label="The arena" tabIndex={-1}>
        <div class="duel-picture" />
        {!isCovered && <Hud bout={bout} show={show} hands={hands} />}
        {isCovered && <div class="duel-cover">{props.cover}</div>}
        {pause !== undefined && (
          <div class="duel-cover dim">
            <div class="panel paper stack" role="alert">
              <h2>Paused</h2>
              {pause && <p>{pause}</p>}
              <div class="row">
                <Button kind="primary" icon="play" onClick={() => setPause()}>
                  Go on
                </Button>
                {props.whilePaused}
              </div>
            </div>
          </div>
        )}
      </div>
      {isPlaying && players.length > 0 && <Touch hands={hands} canFeint={bout.isStaged} />}
      <div class="duel-bar">
        {span && props.canSeek ? (
          <input
            type="range"
            aria-label="Time in the replay"
            min={span[0]}
            max={span[1]}
            step={100}
            value={bout.time_ms}
            onInput={(event) => seek(event.currentTarget.valueAsNumber)}
          />
        ) : (
          <Legend players={players} canFeint={bout.isStaged} />
        )}
        <div class="row">
          <Button
            kind="quiet"
            icon="pause"
            aria-label="Pause"
            title="Pause (Esc)"
            disabled={!isPlaying}
            onClick={() => setPause("")}
          />
          <Button
            kind="quiet"
            aria-pressed={isMuted}
            onClick={() => {
              props.onMute(!isMuted);
              if (isPlaying) focusStage();
            }}
          >
            Mute
          </Button>
          {document.fullscreenEnabled && (
            <Button
              kind="quiet"
              aria-label="Full screen"
              title="Full screen"
              onClick={toggleFullScreen}
            >
              <svg class="icon" viewBox="0 0 24 24" aria-hidden>
                <path d="M4,9V4H9M15,4H20V9M20,15V20H15M9,20H4V15" />
              </svg>
            </Button>
          )}
        </div>
      </div>
      {props.hasStats && (
        <Stats bout={bout} drawCalls={screen.drawCalls} frames_ms={log.frames_ms} />
      )}
    </div>
  );
}
