/// <reference lib="esnext.disposable" preserve="true" />

import { fromBase64, toBase64 } from "./bytes.js";
import type * as wire from "./generated/protocol.js";
import { WorldQueries } from "./generated/world-queries.js";
import { CHANNELS, type Line, type Runtime, unwrap } from "./runtime.js";

type Fields<Type> = Omit<Extract<wire.Call, { type: Type }>, "id" | "type">;

/** The luck: a whole number of up to 64 bits. Past 53, write it as a bigint or a string. */
export type Luck = wire.Seed | bigint;
/** A table with a row for each character: its text, or the bytes of its file. */
export type Cast = Pick<wire.CastTable, "file" | "scale"> &
  ({ text: string } | { bytes: Uint8Array | ArrayBuffer });
/** What to play, and how. */
export type Opening = Omit<Fields<"open">, "seed" | "cast"> & { seed?: Luck; cast?: Cast };
/** How to play. */
export type Options = Omit<Opening, "scenario" | "seed">;
/** A scenario with its settings. */
export type Edition = Fields<"reload">;
/** The answer to a query. */
export type AnswerTo<Q> = Q extends { type: keyof wire.Answers } ? wire.Answers[Q["type"]] : never;

type Class<T> = new () => T;
type AnyHost = Host<unknown, wire.WorldQuery>;

/** A world, or a game around one. A refused call throws a `CamaradeError`, and changes nothing. */
export abstract class Host<Event, Query extends wire.Query> extends WorldQueries {
  readonly #line: Line;
  #diagnostics: readonly wire.Diagnostic[] = [];

  protected constructor(runtime: Runtime) {
    super();
    this.#line = runtime.connect();
  }

  /** Starts a scenario. */
  static open<T extends AnyHost>(this: Class<T>, opening: Opening): T {
    return begin(this, { ...forWire(opening), type: "open" });
  }

  /** Starts the scenario in the text of a file. */
  static fromToml<T extends AnyHost>(
    this: Class<T>,
    toml: string,
    seed: Luck = 1,
    options?: Options,
  ): T {
    return begin(this, { ...forWire({ ...options, scenario: { toml }, seed }), type: "open" });
  }

  /** Goes on from a save, exactly as it would have. */
  static load<T extends AnyHost>(
    this: Class<T>,
    save: Uint8Array | ArrayBuffer,
    options?: Omit<Fields<"load">, "save">,
  ): T {
    return begin(this, { ...options, type: "load", save: toBase64(save) });
  }

  /** Whether a scenario would open, with its mistakes and warnings. */
  static check(this: Class<AnyHost>, scenario: string | Opening): wire.Checked {
    const opening = typeof scenario === "string" ? { scenario: { toml: scenario } } : scenario;
    return once(this, { ...forWire(opening), type: "check" });
  }

  /** The release, and its bundled scenarios, presets and settings. */
  static about(this: Class<AnyHost>): wire.About {
    return once(this, { type: "about" });
  }

  /** The expression of someone who feels one emotion, with no world behind it. */
  static expressionOf(this: Class<AnyHost>, pose: wire.Pose): wire.Expression {
    return once(this, { type: "expression_of", pose });
  }

  /** Notes and warnings about the scenario and the cast. */
  get diagnostics(): readonly wire.Diagnostic[] {
    return this.#diagnostics;
  }

  /** Any call of the protocol. */
  call<C extends wire.Call>(call: C): wire.Results[C["type"]] {
    const result = this.#line.call(call);
    if (call.type === "open" || call.type === "load" || call.type === "reload") {
      this.#diagnostics = (result as wire.Opened | wire.Reloaded).diagnostics;
    }
    return result;
  }

  /** Carries out a command now. */
  submit(command: wire.Command): void {
    this.call({ type: "submit", command });
  }

  /**
   * Lets time pass; a fraction of a millisecond is carried over. It stops early at a request, or
   * once about `budget` timers have fired. The rest is then still owed: advance by 0 to go on.
   */
  advance(ms: number, budget?: number): wire.Advanced {
    return this.call({ type: "advance", ms, budget: budget ?? null });
  }

  /** Takes what has happened since the last call, oldest first. */
  events(): Event[] {
    return this.call({ type: "events" }) as Event[];
  }

  /** Turns the stream of reasons on or off. */
  giveReasons(on: boolean): void {
    this.call({ type: "give_reasons", on });
  }

  /** Takes the reasons that have been given since the last call, oldest first. */
  reasons(): wire.Reason[] {
    return this.call({ type: "reasons" });
  }

  /** Asks one question. Each also has a method of its own. */
  query<Q extends Query>(query: Q): AnswerTo<Q> {
    return this.ask(query) as AnswerTo<Q>;
  }

  /** Asks many questions at once, which is quicker. It throws if any is refused. */
  batch<const Qs extends readonly Query[]>(
    queries: Qs,
  ): { -readonly [N in keyof Qs]: AnswerTo<Qs[N]> } {
    const answers = this.call({ type: "batch", queries: [...queries] }).map(unwrap);
    return answers as { -readonly [N in keyof Qs]: AnswerTo<Qs[N]> };
  }

  /** The ids by which `expressions` knows these characters. They survive a save and a load. */
  ids(keys: Iterable<string>): BigUint64Array {
    return BigUint64Array.from(keys, (key) => this.#line.id(key));
  }

  /**
   * A row of `CHANNELS` numbers for each id, in one call and with no JSON; `about().channels` names
   * them. Pass the last result as `into`, and a frame makes no new array.
   */
  expressions(
    ids: BigUint64Array,
    into: Float32Array = new Float32Array(ids.length * CHANNELS),
  ): Float32Array {
    this.#line.expressions(ids, into);
    return into;
  }

  protected ask(query: wire.Query): unknown {
    return this.call({ type: "query", query });
  }

  /** How things stand: every group, and each member's counts, position and bonds. */
  summary(): wire.Summary {
    return this.call({ type: "summary" });
  }

  /** A fingerprint of the state, the same on every platform. */
  hash(): string {
    return this.call({ type: "hash" });
  }

  /** Everything, with its scenario, as bytes that are the same on every platform. */
  save(): Uint8Array {
    return fromBase64(this.call({ type: "save" }));
  }

  /** Takes a changed scenario and keeps the state. Read the events and the reasons first. */
  reload(scenario: string | Edition): wire.Reloaded {
    const edition = typeof scenario === "string" ? { scenario: { toml: scenario } } : scenario;
    return this.call({ ...edition, type: "reload" });
  }

  /** Gives back its memory now, without waiting for the garbage collector. */
  free(): void {
    this.#line.close();
  }

  [Symbol.dispose](): void {
    this.free();
  }
}

/** A new one, after the call that opens it. */
export function begin<T extends AnyHost>(Kind: Class<T>, call: wire.Call): T {
  const host = new Kind();
  try {
    host.call(call);
    return host;
  } catch (error) {
    host.free();
    throw error;
  }
}

function once<C extends wire.Call>(Kind: Class<AnyHost>, call: C): wire.Results[C["type"]] {
  const host = new Kind();
  try {
    return host.call(call);
  } finally {
    host.free();
  }
}

export function forWire({ seed = 1, cast, ...rest }: Opening): Fields<"open"> {
  const fields = { ...rest, seed: typeof seed === "bigint" ? seed.toString() : seed };
  if (!cast || !("bytes" in cast)) return { ...fields, cast: cast ?? null };
  const { bytes, ...table } = cast;
  return { ...fields, cast: { ...table, base64: toBase64(bytes) } };
}
