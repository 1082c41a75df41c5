import { GameQueries } from "./generated/game-queries.js";
import type * as wire from "./generated/protocol.js";
import { type Luck, type Options, begin, forWire } from "./host.js";

/** A recording goes in pieces of this many characters, each well within the limit of one call. */
const PIECE = 4 << 20;

type Span = wire.Results["open_recording"];

/** A world with the game that hosts it. */
export abstract class Game extends GameQueries {
  /** Starts one of the scenarios that `about().bundled` lists. */
  static bundled<T extends Game>(
    this: new () => T,
    name: string,
    seed: Luck = 1,
    options?: Options,
  ): T {
    const opening = forWire({ ...options, scenario: { bundled: name }, seed });
    return begin(this, { ...opening, type: "open" });
  }

  /** Opens a whole recording at its start, to `seek` in and to ask `why`. */
  static fromRecording<T extends Game>(this: new () => T, text: string): T {
    const play = new this();
    try {
      play.openRecording(text);
      return play;
    } catch (error) {
      play.free();
      throw error;
    }
  }

  /** Carries out what the player does in a conversation. */
  input(input: wire.Input): void {
    this.call({ type: "input", input });
  }

  /** Speaks in the words of a string table, given as CSV or TSV, and gives any warnings. */
  translate(language: string, text: string): wire.Diagnostic[] {
    return this.call({ type: "translate", language, text });
  }

  /** Starts a new recording, or ends it. */
  record(on = true): void {
    this.call({ type: "record", on });
  }

  /** Takes the lines that have been recorded since the last call. */
  takeRecording(): string {
    return this.call({ type: "take_recording" });
  }

  /** Reads a recording in place of what was open. With `more`, `extendRecording` brings the rest. */
  openRecording(text: string, { more = false } = {}): Span {
    return this.#read("open_recording", text, more);
  }

  /** Reads the next part of the open recording, which may end anywhere. */
  extendRecording(text: string, { more = false } = {}): Span {
    return this.#read("extend_recording", text, more);
  }

  #read(type: "open_recording" | "extend_recording", text: string, more: boolean): Span {
    // A cut after a line break splits no character.
    const cut = text.indexOf("\n", PIECE) + 1;
    if (cut === 0) return this.call({ type, text, more });
    this.call({ type, text: text.slice(0, cut), more: true });
    return this.#read("extend_recording", text.slice(cut), more);
  }

  /** Goes to a time in the open recording. Every query then sees the world as it was. */
  seek(timeMs: number): wire.Results["seek"] {
    return this.call({ type: "seek", time_ms: Math.floor(timeMs) });
  }

  /** The open recording's events between two times, both included. */
  recordedEvents(fromMs?: number, toMs?: number): wire.Results["recorded_events"] {
    return this.call({ type: "recorded_events", from_ms: fromMs ?? null, to_ms: toMs ?? null });
  }

  /** The open recording's reasons between two times, both included. */
  recordedReasons(fromMs?: number, toMs?: number): wire.Results["recorded_reasons"] {
    return this.call({ type: "recorded_reasons", from_ms: fromMs ?? null, to_ms: toMs ?? null });
  }

  /** Plays the open recording again, and finds the first moment that differs. */
  replay(): wire.Results["replay"] {
    return this.call({ type: "replay" });
  }

  /** Keeps this many of the latest reasons, so that a running game can ask `why`. 0 turns it off. */
  journal(capacity: number): void {
    this.call({ type: "journal", capacity });
  }

  /** Explains a value, a feeling or a decision, from the open recording or else from the journal. */
  why(question: wire.Question): wire.Results["why"] {
    return this.call({ type: "why", question });
  }
}
