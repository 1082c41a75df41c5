import type { Question, Recorded, Told, UrgeDef } from "camarade";
import type { Playthrough } from "camarade/yarn";

/** Events are fetched in slices of this length, and this many slices are kept. */
const SLICE_MS = 5000;
const SLICES_KEPT = 64;

/** An open recording, whole or still growing. */
export class Reel {
  span: Recorded;
  readonly #play: Playthrough;
  readonly #slices = new Map<number, Told[]>();
  readonly #names = new Map<string, string>();
  #urges: [string, UrgeDef][] | undefined;

  constructor(Game: typeof Playthrough) {
    this.#play = new Game();
    this.span = this.#play.openRecording("", { more: true });
  }

  /** Reads more. If that is refused, it still holds the lines before the bad one. */
  read(text: string, more: boolean) {
    const open = Math.floor(this.span.end_ms / SLICE_MS);
    for (const slice of this.#slices.keys()) if (slice >= open) this.#slices.delete(slice);
    try {
      this.span = this.#play.extendRecording(text, { more });
    } catch (error) {
      this.span = this.#play.extendRecording("", { more: true });
      throw error;
    }
  }

  /** The world at that time, until the next call. */
  at(time_ms: number) {
    this.#play.seek(time_ms);
    return this.#play;
  }

  why(question: Question) {
    return this.#play.why(question);
  }

  /** Both times are included. */
  events(from_ms: number, to_ms: number): Told[] {
    const slices = [];
    const last = Math.floor(Math.min(to_ms, this.span.end_ms) / SLICE_MS);
    for (let slice = Math.floor(Math.max(0, from_ms) / SLICE_MS); slice <= last; slice++) {
      const start_ms = slice * SLICE_MS;
      const events =
        this.#slices.get(slice) ?? this.#play.recordedEvents(start_ms, start_ms + SLICE_MS - 1);
      this.#slices.delete(slice);
      this.#slices.set(slice, events);
      slices.push(events);
    }
    for (const slice of [...this.#slices.keys()].slice(0, -SLICES_KEPT)) this.#slices.delete(slice);
    return slices.flat().filter(({ time_ms }) => from_ms <= time_ms && time_ms <= to_ms);
  }

  /** When the nearest wanted event falls, after a time or before it; else the recording's edge. */
  nearest(time_ms: number, way: 1 | -1, isWanted: (event: Told) => boolean) {
    const edge_ms = way > 0 ? this.span.end_ms : this.span.start_ms;
    // The strides double, since a game may skip days.
    for (let near = time_ms + way, stride = 1000; way * (edge_ms - near) >= 0; stride *= 2) {
      const far = Math.max(0, near + way * stride);
      const events = this.#play.recordedEvents(Math.min(near, far), Math.max(near, far));
      const found = way > 0 ? events.find(isWanted) : events.findLast(isWanted);
      if (found) return found.time_ms;
      near = far + way;
    }
    return edge_ms;
  }

  /** Names are remembered, for those who are no longer in the world. */
  name(who: string) {
    if (!this.#names.has(who) && this.#play.exists(who)) this.#names.set(who, this.#play.name(who));
    return this.#names.get(who) ?? who;
  }

  urges() {
    return (this.#urges ??= Object.entries(this.#play.scenario().urges ?? {}));
  }

  groupName(group: string) {
    return this.#play.groupName(group);
  }

  /** A step in words that follow "to". */
  step({ action, subject }: { action: string; subject: number }) {
    try {
      return this.#play.stepText(action, subject);
    } catch {
      // A reload has since taken the action away.
      return action.replaceAll("_", " ");
    }
  }

  free() {
    this.#play.free();
  }
}
