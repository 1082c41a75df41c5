// One WebAssembly module, and the line to a session in it.

import type {
  BatchReply,
  Call,
  Diagnostic,
  Refusal,
  RefusalKind,
  Results,
} from "./generated/protocol.js";

/** A refusal. Unless its kind is `poisoned`, the world is as it was before the call. */
export class CamaradeError extends Error {
  override readonly name = "CamaradeError";
  /** What kind of refusal this is, for a program to act on. */
  readonly kind: RefusalKind;
  /** Each mistake, where a scenario or a table was refused. */
  readonly diagnostics: readonly Diagnostic[];

  constructor({ kind, message, diagnostics }: Refusal, options?: { cause?: unknown }) {
    super(message, options);
    this.kind = kind;
    this.diagnostics = diagnostics ?? [];
  }
}

/** Where a `.wasm` file is, or its contents. */
export type WasmSource = string | URL | ArrayBuffer | Uint8Array;

interface Session {
  reply(call: string): string;
  id(key: string): bigint;
  expressions(ids: BigUint64Array): number;
  free(): void;
}

/** How many numbers an expression's row has. `about().channels` names them. */
export const CHANNELS = 86;

interface Instance {
  memory: WebAssembly.Memory;
}

/** What wasm-bindgen makes of the crate. */
interface Bindings {
  default(options: { module_or_path: never }): Promise<Instance>;
  initSync(options: { module: never }): Instance;
  takePanic(): string | undefined;
  Session: new () => Session;
}

export class Runtime {
  readonly #bindings: Bindings;
  #loading: Promise<Instance> | undefined;
  #instance: Instance | undefined;

  constructor(bindings: Bindings) {
    this.#bindings = bindings;
  }

  /** Loads once, however often it is called. After a failure it tries again. */
  async load(source: WasmSource): Promise<void> {
    if (this.#instance) return;
    this.#loading ??= this.#bindings.default({ module_or_path: source as never });
    try {
      this.#instance = await this.#loading;
    } finally {
      this.#loading = undefined;
    }
  }

  loadNow(bytes: Uint8Array): void {
    this.#instance = this.#bindings.initSync({ module: bytes as never });
  }

  connect(): Line {
    if (!this.#instance) {
      const message = "Camarade has not loaded; `await init()` first";
      throw new CamaradeError({ kind: "not_now", message });
    }
    const takePanic = () => this.#bindings.takePanic();
    return new Line(new this.#bindings.Session(), this.#instance.memory, takePanic);
  }
}

export class Line {
  /** The session, or why there is none any more. */
  #session: Session | Refusal;
  readonly #memory: WebAssembly.Memory;
  readonly #takePanic: () => string | undefined;

  constructor(session: Session, memory: WebAssembly.Memory, takePanic: () => string | undefined) {
    this.#session = session;
    this.#memory = memory;
    this.#takePanic = takePanic;
  }

  call<C extends Call>(call: C): Results[C["type"]] {
    const line = JSON.stringify(call, toWire);
    const reply = JSON.parse(this.#exchange((session) => session.reply(line))) as BatchReply;
    return unwrap(reply) as Results[C["type"]];
  }

  id(key: string): bigint {
    if (typeof key !== "string") throw badValue("a character's key is a string");
    return this.#exchange((session) => session.id(key));
  }

  expressions(ids: BigUint64Array, into: Float32Array): void {
    if (!(ids instanceof BigUint64Array)) throw badValue("pass what `ids(keys)` gives");
    const length = ids.length * CHANNELS;
    if (into.length < length) throw badValue(`the expressions take ${String(length)} numbers`);
    const address = this.#exchange((session) => session.expressions(ids));
    into.set(new Float32Array(this.#memory.buffer, address, length));
  }

  #exchange<T>(work: (session: Session) => T): T {
    if ("kind" in this.#session) throw new CamaradeError(this.#session);
    try {
      return work(this.#session);
    } catch (cause) {
      if (typeof cause === "string") throw new CamaradeError(JSON.parse(cause) as Refusal);
      // A trap leaves the session half changed and still borrowed, so it cannot even be freed.
      const why = this.#takePanic() ?? String(cause);
      const message = `this world has failed internally; load a save to go on (${why})`;
      forget(this.#session);
      this.#session = { kind: "poisoned", message };
      throw new CamaradeError(this.#session, { cause });
    }
  }

  close(): void {
    if ("kind" in this.#session) return;
    this.#session.free();
    this.#session = { kind: "nothing_open", message: "this world has been freed" };
  }
}

export function unwrap(reply: BatchReply): unknown {
  if ("error" in reply) throw new CamaradeError(reply.error);
  return reply.result;
}

/** Freeing takes it off the collector's list first, which would otherwise throw later. */
function forget(session: Session): void {
  try {
    session.free();
  } catch {
    // Its memory is lost.
  }
}

const badValue = (message: string) => new CamaradeError({ kind: "bad_value", message });

function toWire(field: string, value: unknown): unknown {
  if (typeof value === "number" && !Number.isFinite(value)) {
    // JSON would make it null, which in an optional field means the default.
    throw badValue(`${field} is ${String(value)}; it must be a finite number`);
  }
  return value;
}
