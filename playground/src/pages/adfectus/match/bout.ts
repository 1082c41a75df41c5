// A match as it is shown: the count before it, the jolt of a hit, and the slow last blow.

import type { Arena, Pad, Told } from "camarade";
import { Commentary } from "./commentary";
import type { Conditions, Pair, Seat } from "./conditions";
import { type Fighter, fighterReader } from "./moment";
import { type Engine, type Source, arenaOf, live } from "./source";

const TICK_MS = 20;
export const COUNT_BEAT_MS = 800;
export const COUNT_MS = 3 * COUNT_BEAT_MS;
/** Sums of frame lengths fall a hair either side of a whole millisecond. */
const HAIR = 1e-6;

/** A stretch of the match that is shown slowly: its length in the match's time, and its speed. */
function slowingOf(event: Told): [number, number] | undefined {
  if (event.type === "won") return [400, 0.2];
  if (event.type === "finish_closed" && event.turned) return [160, 0.3];
  if (event.type !== "attacked" || event.result === "missed") return undefined;
  return [TICK_MS, event.result === "hit" && event.heavy ? 0.16 : 0.3];
}

export class Bout {
  readonly arena: Arena;
  readonly isStaged: boolean;
  readonly finish_ms: number;
  /** From this time on, a meter takes less and less to fill. */
  readonly restless_ms: number;
  commentary: Commentary;
  fighters: Pair<Fighter>;
  /** How long it has been on show, the count included. */
  shown_ms = 0;
  /** The match's own time. */
  time_ms: number;
  isOver = false;
  /** The time that the last frame spent in the engine, its JSON included. */
  engine_ms = 0;
  #slow = { until_ms: 0, speed: 1 };
  #stamp = 0;
  #read;

  constructor(
    readonly source: Source,
    readonly count_ms = COUNT_MS,
  ) {
    const { play } = source;
    this.arena = arenaOf(play);
    this.isStaged = play.settings().every((s) => s.key !== "model.staging" || s.value !== "atomic");
    this.finish_ms = play.fact("finish_lasts") * 1000;
    this.restless_ms = play.fact("restless_after") * 1000;
    this.time_ms = source.span?.[0] ?? 0;
    this.#read = fighterReader(play);
    this.fighters = this.#read(0);
    this.commentary = new Commentary(this.fighters);
  }

  get countLeft_ms() {
    return Math.max(0, this.count_ms - this.shown_ms);
  }

  get #speed() {
    return this.time_ms + HAIR < this.#slow.until_ms ? this.#slow.speed : 1;
  }

  /** Gives a pad that changed `late_ms` after the last frame, stamped with the tick that follows it. */
  hold(seat: Seat, pad: Pad, late_ms: number) {
    if (this.isOver) return;
    const isCounting = this.countLeft_ms > 0;
    const at_ms = this.time_ms + (isCounting ? 0 : late_ms * this.#speed);
    // A gamepad is read after the keys of its frame, and must not be overtaken by them.
    this.#stamp = Math.max(this.#stamp, Math.floor((at_ms + HAIR) / TICK_MS) + 1);
    this.source.hold(seat, this.#stamp, isCounting ? { ...pad, press: null } : pad);
  }

  /** Shows one frame more. It goes a tick at a time, so that a slowing starts where it would at any rate. */
  pass(elapsed_ms: number) {
    const began = performance.now();
    const events: Told[] = [];
    const from_ms = this.time_ms;
    let left = elapsed_ms - this.countLeft_ms;
    this.shown_ms += elapsed_ms;
    while (left > HAIR && !this.isOver) {
      const speed = this.#speed;
      const step = Math.min(left * speed, TICK_MS - ((this.time_ms + HAIR) % TICK_MS) + HAIR);
      this.time_ms += step;
      left -= step / speed;
      const reached = this.source.goTo(Math.floor(this.time_ms + HAIR));
      this.isOver = reached.isOver;
      for (const event of reached.events) {
        const slowing = slowingOf(event);
        if (slowing) this.#slow = { until_ms: event.time_ms + slowing[0], speed: slowing[1] };
        events.push(event);
      }
    }
    this.fighters = this.#read(elapsed_ms);
    this.engine_ms = performance.now() - began;
    this.commentary.hear(events, this.shown_ms);
    return { events, played_ms: this.isOver ? elapsed_ms : this.time_ms - from_ms };
  }

  /** Jumps to any time in a recording. */
  seek(time_ms: number) {
    const { source } = this;
    this.isOver = source.goTo((this.time_ms = time_ms)).isOver;
    this.#slow = { until_ms: 0, speed: 1 };
    this.#read = fighterReader(source.play);
    this.fighters = this.#read(0);
    this.commentary = new Commentary(this.fighters);
    this.commentary.hear(source.play.recordedEvents(0, time_ms), -Infinity);
    this.shown_ms = Math.max(this.shown_ms, this.count_ms) + 1;
  }

  free() {
    this.source.play.free();
  }
}

/** A match between computers, to play behind a menu. */
export const backdrop = (engine: Engine, conditions: Conditions, seed: number | string) =>
  new Bout(live(engine, { ...conditions, mode: "watch" }, seed), 0);
