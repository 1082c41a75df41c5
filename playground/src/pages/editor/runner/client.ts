import type { FromWorker, Job, Jobs, ToWorker } from "./jobs";

/** One call to the engine cannot be interrupted, so a worker that is silent for this long is ended. */
const LONGEST_SILENCE_MS = 30_000;
/** The same, once a job has been called off: it is probably that one which holds up the rest. */
const LONGEST_UNWANTED_MS = 5_000;
const WATCH_MS = 500;

interface Waiting {
  job: Job;
  resolve: (answer: never) => void;
  reject: (error: Error) => void;
}

/** The engine in a worker, so that no scenario can freeze the page. */
export function startRunner() {
  const waiting = new Map<number, Waiting>();
  let worker: Worker | undefined;
  let lastId = 0;
  /** Absent while the engine downloads, which may take any time. */
  let silence_ms: number | undefined;
  let hasUnwanted = false;

  function stop() {
    worker?.terminate();
    worker = silence_ms = undefined;
    hasUnwanted = false;
  }

  function failAll(message: string) {
    stop();
    for (const { reject } of waiting.values()) reject(new Error(message));
    waiting.clear();
  }

  function hear({ data }: MessageEvent<FromWorker>) {
    silence_ms = 0;
    hasUnwanted = false;
    if (data === "alive") return;
    const asker = waiting.get(data.id);
    waiting.delete(data.id);
    if ("error" in data) asker?.reject(new Error(data.error));
    else asker?.resolve(data.answer as never);
  }

  function send(message: ToWorker) {
    if (!worker) {
      worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
      worker.onmessage = hear;
      worker.onerror = () => failAll("The engine did not arrive. Check the connection.");
    }
    worker.postMessage(message);
  }

  const watch = setInterval(() => {
    if (silence_ms === undefined || waiting.size === 0) return;
    silence_ms += WATCH_MS;
    if (hasUnwanted && silence_ms > LONGEST_UNWANTED_MS) {
      stop();
      for (const [id, { job }] of waiting) send({ id, job });
    } else if (silence_ms > LONGEST_SILENCE_MS) {
      failAll("This is too much for a browser. Make it smaller, or download it for camarade run.");
    }
  }, WATCH_MS);

  /** A job that is called off through `signal` never settles. */
  function ask<Type extends keyof Jobs>(
    type: Type,
    fields: Jobs[Type]["ask"],
    signal?: AbortSignal,
  ) {
    return new Promise<Jobs[Type]["answer"]>((resolve, reject) => {
      if (signal?.aborted) return;
      const [id, job] = [++lastId, { type, ...fields } as Job];
      waiting.set(id, { job, resolve, reject });
      send({ id, job });
      signal?.addEventListener("abort", () => {
        if (!waiting.delete(id)) return;
        hasUnwanted = true;
        worker?.postMessage({ cancel: id } satisfies ToWorker);
      });
    });
  }

  function free() {
    clearInterval(watch);
    stop();
  }

  return { ask, free };
}

export type Runner = ReturnType<typeof startRunner>;
