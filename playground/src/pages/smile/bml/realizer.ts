// Performs one character's BML. Sync points are worked out afresh at every instant, so whatever
// hangs on a line moves with the voice, however long that turns out to take.

import type { Stage } from "camarade";
import { clamp, ramp } from "../../../art/maths";
import type { Behaviour, Block } from "./parse";

export interface Voice {
  /** Resolves at the end with true, or with false if it has no voice to say it in. */
  speak(text: string, onStart: () => void): Promise<boolean>;
  hush(): void;
}

/** What she shows at one instant. */
export interface Showing {
  /** Action units, named like `AU19` or `AU46R`, and how much of her felt face they hide. */
  units: Partial<Record<string, number>>;
  weight: number;
  /** `name` is what follows `action_` in the gesture's id. */
  gesture?: { name: string; stage: Stage; progress: number };
  /** How far her head is down in a nod, and how far she has turned to her listener. */
  nod: number;
  gaze: number;
  /** How long her lips have been moving. */
  talking_ms?: number;
}

interface Speech {
  text: string;
  /** `waiting` for a voice to begin; then `aloud`, or else `written`, at the pace of reading. */
  state: "due" | "waiting" | "aloud" | "written" | "over";
  start_ms: number;
  end_ms: number;
}

interface Running extends Block {
  start_ms: number;
  speech: Speech | undefined;
  onSpoken: (() => void) | undefined;
}

/** For a gesture that leaves its timing to the realizer. */
const USUAL_MS: Partial<Record<string, number>> = {
  ready: 300,
  stroke: 550,
  relax: 1400,
  end: 1900,
};
const STAGES = [
  ["intend", "start", "ready"],
  ["commit", "ready", "stroke"],
  ["recover", "stroke", "relax"],
  ["settle", "relax", "end"],
] as const;
/** A stage whose end is not yet known is played as if it took this long, and is then held. */
const OPEN_STAGE_MS = 700;
const REFERENCE = /^([^:]+):(\w+)\s*(?:([+-])\s*([\d.]+))?$/;
const SIDES: Partial<Record<string, string>> = { LEFT: "L", RIGHT: "R" };

export const readingMs = (text: string) => 900 + 55 * text.length;

/** When a sync point falls. One that waits for a voice to end is at infinity. */
function timeOf(block: Running, behaviour: Behaviour, point: string, depth = 0): number {
  if (behaviour.tag === "speech" && block.speech) {
    return point === "start" ? block.speech.start_ms : block.speech.end_ms;
  }
  const given = behaviour.attributes[point];
  if (given === undefined) return block.start_ms + (USUAL_MS[point] ?? 0);
  const [, id, its, sign, offset] = REFERENCE.exec(given) ?? [];
  if (its === undefined) return block.start_ms + 1000 * (Number(given) || 0);
  const other = block.behaviours.find(({ attributes }) => attributes.id === id);
  // References that dangle, or go round in a circle, fall at the start.
  if (!other || depth > block.behaviours.length) return block.start_ms;
  return timeOf(block, other, its, depth + 1) + (sign === "-" ? -1000 : 1000) * Number(offset ?? 0);
}

/** From 0 at its start to 1 at its peak, and back between `relax` and `end`. */
function strength(block: Running, behaviour: Behaviour, peak: string, now: number) {
  const at = (point: string) => timeOf(block, behaviour, point);
  const passed = (from: number, to: number) =>
    now >= to ? 1 : now <= from ? 0 : ramp(now, from, to);
  return passed(at("start"), at(peak)) * (1 - passed(at("relax"), at("end")));
}

function gestureOf(block: Running, behaviour: Behaviour, now: number): Showing["gesture"] {
  for (const [stage, opens, closes] of STAGES) {
    const [from, to] = [timeOf(block, behaviour, opens), timeOf(block, behaviour, closes)];
    if (now < from || now >= to) continue;
    const length = stage === "intend" ? Math.min(to - from, OPEN_STAGE_MS) : to - from;
    const name = behaviour.attributes.id?.replace(/^action_/, "") ?? "";
    return { name, stage, progress: clamp((now - from) / length) };
  }
  return undefined;
}

export function createRealizer(voice?: Voice) {
  let blocks: Running[] = [];
  let now = 0;

  function endSpeech(block: Running) {
    const { speech } = block;
    if (!speech || speech.state === "over") return;
    if (speech.state === "aloud" || speech.state === "waiting") voice?.hush();
    Object.assign(speech, { state: "over", end_ms: Math.min(speech.end_ms, now) });
    block.onSpoken?.();
  }

  function begin(speech: Speech) {
    const read = () => {
      Object.assign(speech, {
        state: "written",
        start_ms: now,
        end_ms: now + readingMs(speech.text),
      });
    };
    read();
    if (!voice) return;
    speech.state = "waiting";
    const onStart = () => {
      if (speech.state !== "waiting") return;
      Object.assign(speech, { state: "aloud", start_ms: now, end_ms: Infinity });
    };
    void voice.speak(speech.text, onStart).then((wasSpoken) => {
      if (speech.state === "over") return;
      if (wasSpoken) speech.end_ms = now;
      else if (speech.state === "aloud") read();
      speech.state = "written";
    });
  }

  return {
    /** Starts a block now. A new line, like `REPLACE`, ends the one that she is saying. */
    add(block: Block, onSpoken?: () => void) {
      const line = block.behaviours.find(({ tag }) => tag === "speech");
      if (line || block.replaces) blocks.forEach(endSpeech);
      if (block.replaces) blocks = [];
      const running: Running = { ...block, start_ms: now, speech: undefined, onSpoken };
      if (line) {
        const start_ms = timeOf(running, line, "start");
        running.speech = { text: line.text, state: "due", start_ms, end_ms: Infinity };
      }
      blocks.push(running);
    },

    advance(ms: number) {
      now += ms;
      for (const block of [...blocks]) {
        if (block.speech?.state === "due" && now >= block.speech.start_ms) begin(block.speech);
        if (block.speech && now >= block.speech.end_ms) endSpeech(block);
      }
      blocks = blocks.filter((block) =>
        block.behaviours.some((it) => now < timeOf(block, it, "end")),
      );
    },

    /** Each block's face goes over those before it. */
    showing(): Showing {
      const shown: Showing = { units: {}, weight: 0, nod: 0, gaze: 0 };
      for (const block of blocks) {
        const face = block.behaviours.filter(({ tag }) => tag === "faceFacs");
        const strengths = face.map((unit) => strength(block, unit, "attackPeak", now));
        const weight = Math.max(0, ...strengths);
        for (const [name, amount = 0] of Object.entries(shown.units)) {
          shown.units[name] = amount * (1 - weight);
        }
        face.forEach(({ attributes: { au = "", side = "", amount = "0.5" } }, index) => {
          const name = `AU${au}${SIDES[side] ?? ""}`;
          shown.units[name] = (shown.units[name] ?? 0) + Number(amount) * (strengths[index] ?? 0);
        });
        shown.weight += (1 - shown.weight) * weight;

        for (const behaviour of block.behaviours) {
          if (behaviour.tag === "gesture") {
            const gesture = gestureOf(block, behaviour, now);
            if (gesture) shown.gesture = gesture;
          } else if (behaviour.tag === "gaze") {
            shown.gaze = Math.max(shown.gaze, strength(block, behaviour, "ready", now));
          } else if (behaviour.tag === "head") {
            const [from, to] = [timeOf(block, behaviour, "start"), timeOf(block, behaviour, "end")];
            shown.nod = Math.max(shown.nod, Math.sin(Math.PI * clamp((now - from) / (to - from))));
          }
        }
        const { speech } = block;
        if (speech?.state === "aloud" || speech?.state === "written") {
          shown.talking_ms = now - speech.start_ms;
        }
      }
      return shown;
    },

    stop() {
      if (blocks.some(({ speech }) => speech && speech.state !== "over")) voice?.hush();
      blocks = [];
    },
  };
}
