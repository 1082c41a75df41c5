import type { Emotion } from "camarade";
import type { Playthrough } from "camarade/games";
import type { TargetedPointerEvent } from "preact";
import { useCallback, useMemo, useState } from "preact/hooks";
import { clamp } from "../../art/maths";
import { prefersStillness, useStep } from "../../engine/frames";
import { useOwned } from "../../engine/useOwned";
import { Button, Choice, useNarrow } from "../../ui";
import { Screen } from "./Screen";
import { SETS } from "./sets";
import { STAGINGS, type Staging, makeTake } from "./take";
import { Timeline, seconds } from "./Timeline";

interface Props {
  Game: typeof Playthrough;
  scene: keyof typeof SETS;
  seed: number;
  shown: Staging | "all";
  onReseed: () => void;
}

const SPEEDS = { "1.0": "1×", "0.5": "½×", "0.25": "¼×" };
const SCRUB_MS = 100;

/** The takes of one scene on one clock, with the controls for that clock. */
export function Theatre({ Game, scene, seed, shown, onReseed }: Props) {
  const set = SETS[scene];
  const all = useOwned(
    useCallback(() => {
      const takes = (Object.keys(STAGINGS) as Staging[]).map((staging) => ({
        ...makeTake(() => Game.bundled(scene, seed, { settings: { "model.staging": staging } })),
        staging,
      }));
      return { takes, free: () => takes.forEach((take) => take.free()) };
    }, [Game, scene, seed]),
  );
  const length_ms =
    Math.ceil(Math.max(...all.takes.map((take) => take.length_ms)) / SCRUB_MS) * SCRUB_MS;
  const [clock, setClock] = useState(0);
  const [wantsPlay, setWantsPlay] = useState(!prefersStillness());
  const [speed, setSpeed] = useState<keyof typeof SPEEDS>("1.0");
  const isNarrow = useNarrow();
  const time_ms = Math.floor(Math.min(clock, length_ms));
  const isPlaying = wantsPlay && time_ms < length_ms;
  useStep((ms) => setClock((clock) => Math.min(length_ms, clock + ms * Number(speed))), isPlaying);

  const timeline = useMemo(() => {
    const colourOf = (emotion: Emotion) => Game.expressionOf({ emotion }).balloon.colour;
    return <Timeline takes={all.takes} cast={set.cast} length_ms={length_ms} colourOf={colourOf} />;
  }, [Game, all, set, length_ms]);

  function seek(to: number, andPlay: boolean) {
    setClock(to);
    setWantsPlay(andPlay);
  }

  function scrub(event: TargetedPointerEvent<HTMLElement>) {
    if (event.buttons !== 1) return;
    const { left, width } = event.currentTarget.getBoundingClientRect();
    seek(length_ms * clamp((event.clientX - left) / width), false);
  }

  return (
    <>
      <div class="screens">
        {all.takes
          .filter((take) => shown === "all" || shown === take.staging)
          .map((take) => (
            <Screen
              key={take.staging}
              set={set}
              take={take}
              time_ms={time_ms}
              isAlone={shown !== "all" && !isNarrow}
            />
          ))}
      </div>
      <div class="transport panel" role="group" aria-label="Playback">
        <Button
          kind="primary"
          icon={isPlaying ? "pause" : "play"}
          aria-label={isPlaying ? "Pause" : "Play"}
          onClick={() => seek(time_ms < length_ms ? time_ms : 0, !isPlaying)}
        />
        <Button icon="replay" aria-label="Replay" onClick={() => seek(0, true)} />
        <input
          type="range"
          aria-label="Time"
          aria-valuetext={seconds(time_ms)}
          max={length_ms}
          step={SCRUB_MS}
          value={time_ms}
          onInput={(event) => seek(event.currentTarget.valueAsNumber, false)}
        />
        <span class="transport-time">{seconds(time_ms)}</span>
        <Choice label="Speed" options={SPEEDS} value={speed} onChange={setSpeed} />
        <Button
          kind="quiet"
          icon="dice"
          onClick={() => {
            onReseed();
            seek(0, true);
          }}
        >
          Another seed
        </Button>
      </div>
      <div class="timeline panel">
        {timeline}
        <div class="timeline-reach" onPointerDown={scrub} onPointerMove={scrub}>
          <div class="timeline-now" style={{ left: `${(100 * time_ms) / length_ms}%` }} />
        </div>
      </div>
      <details class="soft">
        <summary>This is seed {seed}. A seed moves only reaction times and wordings.</summary>
        <Receipt Game={Game} scene={scene} seed={seed} />
      </details>
    </>
  );
}

function Receipt({ Game, scene, seed }: Pick<Props, "Game" | "scene" | "seed">) {
  const hash = useMemo(() => {
    const play = Game.bundled(scene, seed);
    play.advance(10_000);
    const hash = play.hash();
    play.free();
    return hash;
  }, [Game, scene, seed]);
  return (
    <p>
      <code data-testid="command">
        camarade run {scene} --seed {seed} --for 10s --quiet --json
      </code>{" "}
      gives the same hash as this browser: <code data-testid="hash">{hash}</code>
    </p>
  );
}
