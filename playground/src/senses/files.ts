import { Trouble } from "./trouble";

export interface Wanted {
  url: string;
  /** Roughly, for the progress bar: a server may compress a file, or not give its length. */
  bytes: number;
  /** Keeps it in the browser's cache storage, as befits a large file from another host. */
  isKept?: boolean;
  /** The player's own copy, which is read instead. */
  file?: Blob;
}

export interface Loading {
  signal: AbortSignal;
  onProgress: (fraction: number) => void;
}

const CACHE = "camarade-models";
const STALLED_MS = 60_000;

/** Storage may be blocked or full, which costs only a later download. */
const withCache = async <T>(act: (cache: Cache) => Promise<T>) => {
  try {
    return await act(await caches.open(CACHE));
  } catch {
    return undefined;
  }
};

/** Deletes the downloaded models, so that the next use fetches them afresh. */
export const dropModels = () => withCache(() => caches.delete(CACHE));

async function download(url: string, signal: AbortSignal, onBytes: (count: number) => void) {
  const stalled = new AbortController();
  const wait = () => setTimeout(() => stalled.abort(), STALLED_MS);
  let timer = wait();
  try {
    const response = await fetch(url, {
      signal: AbortSignal.any([signal, stalled.signal]),
      referrerPolicy: "no-referrer",
    });
    // Some hosts answer for a missing file with their front page.
    if (!response.ok || response.headers.get("content-type")?.includes("text/html"))
      throw new Trouble("download", `${new URL(url, location.href).host} does not have them.`);
    const counter = new TransformStream<Uint8Array, Uint8Array>({
      transform(chunk, next) {
        clearTimeout(timer);
        timer = wait();
        onBytes(chunk.length);
        next.enqueue(chunk);
      },
    });
    return await new Response(response.body?.pipeThrough(counter)).arrayBuffer();
  } catch (error) {
    throw error instanceof Trouble ? error : new Trouble("download", "Check the connection.");
  } finally {
    clearTimeout(timer);
  }
}

/** The page fetches every model and hands it to a worker, so one bar covers them all. */
export async function fetchAll<Name extends string>(
  wanted: Record<Name, Wanted>,
  { signal, onProgress }: Loading,
) {
  const all = Object.entries<Wanted>(wanted);
  const total = all.reduce((sum, [, { bytes }]) => sum + bytes, 0);
  let arrived = 0;
  function count(bytes: number) {
    arrived += bytes;
    onProgress(Math.min(arrived / total, 1));
  }

  async function get({ url, isKept, file }: Wanted) {
    const atHand = file ?? (isKept ? await withCache((cache) => cache.match(url)) : undefined);
    if (atHand) {
      const buffer = await atHand.arrayBuffer();
      count(buffer.byteLength);
      return buffer;
    }
    const buffer = await download(url, signal, count);
    if (isKept) await withCache((cache) => cache.put(url, new Response(buffer)));
    return buffer;
  }

  const buffers = await Promise.all(all.map(async ([name, one]) => [name, await get(one)]));
  return Object.fromEntries(buffers) as Record<Name, ArrayBuffer>;
}
