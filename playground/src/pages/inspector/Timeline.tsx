import type { TargetedKeyboardEvent, TargetedPointerEvent } from "preact";
import { useMemo, useState } from "preact/hooks";
import { clamp, times } from "../../art/maths";
import { Choice, Icon, type IconName, useNarrow } from "../../ui";
import { LOOK_BACK_MS, fateOf } from "./acts";
import type { Ask } from "./asking";
import { type Mark, marksOf } from "./marks";
import type { Moment } from "./moment";
import type { Reel } from "./reel";
import { clock, percent } from "./words";

interface Props {
  reel: Reel;
  moment: Moment;
  ask: Ask;
  onSeek: (time_ms: number) => void;
}

const ZOOMS = { "10": "10 s", "20": "20 s", "60": "1 min" };
const STAGES = ["intend", "commit", "recover", "settle"];
const TICKS = 5;
const PINS: Partial<Record<Mark["kind"], IconName>> = {
  for: "check",
  against: "close",
  joins: "heart",
  move: "bolt",
};
const FATES: Record<string, string> = {
  succeeded: "✓ ",
  failed: "✗ ",
  cancelled: "↩ ",
  interrupted: "⊘ ",
};

/** The stretch on show stays put until the moment leaves it. */
function useStretch(time_ms: number, length_ms: number, start_ms: number) {
  const [kept, keep] = useState({ from_ms: -Infinity, length_ms });
  if (
    kept.length_ms === length_ms &&
    time_ms >= kept.from_ms &&
    time_ms <= kept.from_ms + length_ms
  ) {
    return kept.from_ms;
  }
  const isRunningOn = time_ms > kept.from_ms && time_ms < kept.from_ms + 1.25 * length_ms;
  const tick_ms = length_ms / TICKS;
  const tick = Math.ceil(time_ms / tick_ms) - (isRunningOn ? 2 : TICKS);
  const from_ms = Math.max(Math.floor(start_ms / tick_ms), tick) * tick_ms;
  keep({ from_ms, length_ms });
  return from_ms;
}

/** A lane is one stop for Tab, and the arrow keys go along it. */
function onKeyDown(event: TargetedKeyboardEvent<HTMLElement>) {
  const marks = [...event.currentTarget.querySelectorAll("button")];
  const at = marks.findIndex((mark) => mark === document.activeElement);
  const moves: Record<string, number> = {
    ArrowLeft: at - 1,
    ArrowRight: at + 1,
    Home: 0,
    End: marks.length - 1,
  };
  const next = marks[moves[event.key] ?? -1];
  if (!next) return;
  event.preventDefault();
  next.focus();
}

/** A lane for each character: her lines above, and her proposals, votes and actions below. */
export function Timeline({ reel, moment: { time_ms, people, mind }, ask, onSeek }: Props) {
  const isNarrow = useNarrow();
  const [zoom, setZoom] = useState<keyof typeof ZOOMS>(
    isNarrow || reel.span.end_ms - reel.span.start_ms <= 10_000 ? "10" : "20",
  );
  const length_ms = 1000 * Number(zoom);
  const from_ms = useStretch(time_ms, length_ms, reel.span.start_ms);
  const to_ms = from_ms + length_ms;
  // Reading on a little finds how the last proposal and action came out.
  const known_ms = Math.min(to_ms + 10_000, reel.span.end_ms);
  const keys = JSON.stringify(people.map(({ key }) => key));
  const marks = useMemo(() => {
    const events = reel.events(from_ms - LOOK_BACK_MS, known_ms);
    const all = marksOf(reel, events, JSON.parse(keys) as string[], from_ms);
    return all.filter(({ start_ms }) => start_ms <= to_ms);
  }, [reel, keys, from_ms, to_ms, known_ms]);
  const share = (ms: number) => clamp((ms - from_ms) / length_ms);

  function scrub(event: TargetedPointerEvent<HTMLElement>) {
    if (event.buttons !== 1) return;
    const { left, width } = event.currentTarget.getBoundingClientRect();
    onSeek(from_ms + length_ms * clamp((event.clientX - left) / width));
  }

  function draw(mark: Mark, index: number, lane: Mark[]) {
    const { kind, start_ms, end_ms, text, act, asked } = mark;
    const [left, right, pin] = [share(start_ms), share(end_ms ?? start_ms), PINS[kind]];
    const label = `${clock(start_ms)} ${asked.title}. ${asked.lead ?? ""}`;
    const within = (ms: number) => (share(ms) - left) / (right - left || 1);
    // Words run on past the end of a line or an action, as far as there is room in its row.
    const isInRow = (other: Mark) => (other.kind === "line") === (kind === "line");
    const room = share(lane.slice(index + 1).find(isInRow)?.start_ms ?? to_ms) - left;
    const width =
      kind === "line"
        ? { minWidth: percent(Math.min(room, right - left)), maxWidth: percent(room) }
        : { width: percent(right - left) };
    return (
      <button
        key={`${kind} ${start_ms} ${asked.title}`}
        type="button"
        class={`mark mark-${kind} ${pin ? "mark-pin" : ""}`}
        style={{ left: percent(left), ...(pin ? {} : width) }}
        tabIndex={index === 0 ? 0 : -1}
        aria-label={label}
        title={label}
        onClick={() => {
          ask(asked);
          // A long one may have begun before the stretch, which should not jump.
          onSeek(Math.max(start_ms, from_ms));
        }}
      >
        {pin ? (
          <Icon name={pin} />
        ) : (
          <span class="mark-text" style={act && { width: `${100 * room}cqw` }}>
            {act && FATES[fateOf(act)]}
            {text}
          </span>
        )}
        {act?.stages.map(({ stage, start_ms, end_ms }) => (
          <span
            key={stage}
            class={`stage-strip ${stage}`}
            style={{
              left: percent(within(start_ms)),
              width: percent(within(end_ms) - within(start_ms)),
            }}
          />
        ))}
      </button>
    );
  }

  return (
    <section class="panel stack desk-wide lanes-panel" aria-label="Timeline">
      <header class="row spread">
        <h2 class="minor">Timeline</h2>
        <Choice label="Stretch shown" options={ZOOMS} value={zoom} onChange={setZoom} />
      </header>
      <div class="lanes">
        <div class="lanes-ruler" aria-hidden onPointerDown={scrub} onPointerMove={scrub}>
          {times(TICKS, (tick) => (
            <span key={tick}>{clock(from_ms + (tick * length_ms) / TICKS, 0)}</span>
          ))}
        </div>
        {people.map(({ key, name }) => (
          <div key={key} class={`lane ${key === mind?.who ? "is-hers" : ""}`}>
            <span class="lane-name" title={name}>
              {name}
            </span>
            <div
              class="lane-marks"
              role="toolbar"
              aria-label={`What ${name} does`}
              onKeyDown={onKeyDown}
            >
              {marks.filter(({ who }) => who === key).map(draw)}
            </div>
          </div>
        ))}
        <div class="lanes-over">
          <span style={{ left: percent(share(time_ms)) }} />
        </div>
      </div>
      <p class="legend soft small">
        {STAGES.map((stage) => (
          <span key={stage}>
            <span class={`stage-strip ${stage}`} /> {stage}
          </span>
        ))}
        {Object.entries(PINS).map(([kind, icon]) => (
          <span key={kind}>
            <span class={`mark-pin mark-${kind}`}>
              <Icon name={icon} />
            </span>
            {kind === "move" ? "deed, news or move" : kind}
          </span>
        ))}
      </p>
    </section>
  );
}
