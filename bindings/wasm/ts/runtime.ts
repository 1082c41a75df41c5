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
  free(): void;
}

/** What wasm-bindgen makes of the crate. */
interface Bindings {
  default(options: { module_or_path: never }): Promise<unknown>;
  initSync(options: { module: never }): unknown;
  takePanic(): string | undefined;
  Session: new () => Session;
}

export class Runtime {
  readonly #bindings: Bindings;
  #loading: Promise<unknown> | undefined;
  #isLoaded = false;

  constructor(bindings: Bindings) {
    this.#bindings = bindings;
  }

  /** Loads once, however often it is called. After a failure it tries again. */
  async load(source: WasmSource): Promise<void> {
    if (this.#isLoaded) return;
    this.#loading ??= this.#bindings.default({ module_or_path: source as never });
    try {
      await this.#loading;
      this.#isLoaded = true;
    } finally {
      this.#loading = undefined;
    }
  }

  loadNow(bytes: Uint8Array): void {
    this.#bindings.initSync({ module: bytes as never });
    this.#isLoaded = true;
  }

  connect(): Line {
    if (!this.#isLoaded) {
      const message = "Camarade has not loaded; `await init()` first";
      throw new CamaradeError({ kind: "not_now", message });
    }
    return new Line(new this.#bindings.Session(), () => this.#bindings.takePanic());
  }
}

export class Line {
  /** The session, or why there is none any more. */
  #session: Session | Refusal;
  readonly #takePanic: () => string | undefined;

  constructor(session: Session, takePanic: () => string | undefined) {
    this.#session = session;
    this.#takePanic = takePanic;
  }

  call<C extends Call>(call: C): Results[C["type"]] {
    const reply = JSON.parse(this.#exchange(JSON.stringify(call, toWire))) as BatchReply;
    return unwrap(reply) as Results[C["type"]];
  }

  #exchange(call: string): string {
    if ("kind" in this.#session) throw new CamaradeError(this.#session);
    try {
      return this.#session.reply(call);
    } catch (cause) {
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

function toWire(field: string, value: unknown): unknown {
  if (typeof value === "number" && !Number.isFinite(value)) {
    // JSON would make it null, which in an optional field means the default.
    const message = `${field} is ${String(value)}; it must be a finite number`;
    throw new CamaradeError({ kind: "bad_value", message });
  }
  return value;
}
