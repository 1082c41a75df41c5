import type { Emotion, Stage } from "camarade";
import type { Playthrough } from "camarade/games";
import type { Line } from "../../art";
import { lineFor } from "../../engine/actors";

export const STAGINGS = { staged: "Staged", atomic: "Atomic", mistimed: "Mistimed" };
export type Staging = keyof typeof STAGINGS;

interface Span {
  who: string;
  start_ms: number;
  end_ms: number;
}
export type StageSpan = Span & { action: string; stage: Stage };
export type FeelingSpan = Span & { emotion: Emotion };
export interface Outcome {
  time_ms: number;
  action: string;
  to: string | null;
  success: boolean;
}

const STEP_MS = 20;
/** Time for the last face and balloon to be seen. */
const CURTAIN_MS = 1500;
const LONGEST_MS = 60_000;
const LASTING: Stage[] = ["intend", "commit", "recover", "settle"];

/** Ends whatever she had open. */
function close(spans: Span[], who: string, time_ms: number) {
  for (const span of spans) if (span.who === who) span.end_ms = Math.min(span.end_ms, time_ms);
}

/** Plays a scene to its end, and notes what happened when. */
function rehearse(play: Playthrough) {
  const stages: StageSpan[] = [];
  const feelings: FeelingSpan[] = [];
  const outcomes: Outcome[] = [];
  const lines: { who: string; line: Line }[] = [];
  let last_ms = 0;
  for (
    let now = 0;
    now < LONGEST_MS && (now < last_ms + CURTAIN_MS || !play.isQuiet());
    now += STEP_MS
  ) {
    play.advance(STEP_MS);
    for (const event of play.events()) {
      const open = { start_ms: event.time_ms, end_ms: Infinity };
      if (event.type === "said" && "other" in event) {
        lines.push({ who: event.who, line: lineFor(play, event) });
      } else if (event.type === "felt") {
        if (during(feelings, event.who, event.time_ms)?.emotion === event.emotion) continue;
        close(feelings, event.who, event.time_ms);
        feelings.push({ ...open, who: event.who, emotion: event.emotion });
      } else if (event.type === "stage") {
        const { who, action, stage, to, time_ms } = event;
        close(stages, who, time_ms);
        if (LASTING.includes(stage)) stages.push({ ...open, who, action, stage });
        if (stage === "outcome")
          outcomes.push({ time_ms, action, to, success: event.success === true });
      } else {
        continue;
      }
      last_ms = event.time_ms;
    }
  }
  return { stages, feelings, outcomes, lines, length_ms: last_ms + CURTAIN_MS };
}

export const during = <S extends Span>(spans: S[], who: string, time_ms: number) =>
  spans.find((span) => span.who === who && span.start_ms <= time_ms && time_ms < span.end_ms);

/** The scene that `start` opens, which can be shown at any time. */
export function makeTake(start: () => Playthrough) {
  let play = start();
  const notes = rehearse(play);

  /** The same seed gives the same story, so going back is starting again. */
  function at(time_ms: number) {
    if (time_ms < play.timeMs()) {
      play.free();
      play = start();
    }
    play.advance(time_ms - play.timeMs());
    return play;
  }

  return { ...notes, at, free: () => play.free() };
}

export type Take = ReturnType<typeof makeTake>;
export type StagedTake = Take & { staging: Staging };
