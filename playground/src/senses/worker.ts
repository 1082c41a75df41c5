import { Trouble } from "./trouble";

type Jobs = Record<string, (input: never) => Promise<unknown>>;

interface Reply {
  value?: unknown;
  error?: string;
}

/** In a worker: does the page's jobs one at a time, and answers them in order. */
export function serve(jobs: Jobs) {
  let queue = Promise.resolve();
  addEventListener("message", ({ data }: MessageEvent<{ job: string; input: never }>) => {
    queue = queue.then(async () => {
      try {
        postMessage({ value: await jobs[data.job]?.(data.input) } satisfies Reply);
      } catch (error) {
        postMessage({ error: String(error) } satisfies Reply);
      }
    });
  });
}

/** Starts the worker at `url`, which lives until `signal` aborts, and gives a way to ask it. */
export function startWorker<Its extends Jobs>(url: string, signal: AbortSignal) {
  signal.throwIfAborted();
  // Only a worker made from a blob inherits the page's security policy. This keeps the libraries
  // that see the player under it, on a host that sends no headers.
  const script = `import ${JSON.stringify(new URL(url, location.href).href)};`;
  const blob = URL.createObjectURL(new Blob([script], { type: "text/javascript" }));
  const worker = new Worker(blob, { type: "module" });
  const waiting: { resolve: (value: never) => void; reject: (error: Error) => void }[] = [];
  let death: Error | undefined;

  function end(error: Error) {
    death ??= error;
    worker.terminate();
    URL.revokeObjectURL(blob);
    for (const { reject } of waiting.splice(0)) reject(error);
  }

  signal.addEventListener("abort", () => end(new Error("switched off")));
  worker.onerror = (event: Event) => {
    event.preventDefault();
    // A script that never arrived gives a bare event.
    end(
      event instanceof ErrorEvent
        ? new Error(event.message)
        : new Trouble("download", "Check the connection."),
    );
  };
  worker.onmessage = ({ data }: MessageEvent<Reply>) => {
    const asker = waiting.shift();
    if (data.error === undefined) asker?.resolve(data.value as never);
    else asker?.reject(new Error(data.error));
  };

  return <Job extends keyof Its>(
    job: Job,
    input: Parameters<Its[Job]>[0],
    transfer: Transferable[] = [],
  ) =>
    new Promise<Awaited<ReturnType<Its[Job]>>>((resolve, reject) => {
      if (death) throw death;
      worker.postMessage({ job, input }, transfer);
      waiting.push({ resolve, reject });
    });
}
