import type { Loading } from "../files";
import type { Descriptor, Sight } from "../types";
import { loadFaceModels } from "./models";
import { followFace } from "./tracker";

const SHORTEST_TURN_MS = 100;
/** A slow device spends at least this share of each turn on other things. */
const IDLE_SHARE = 0.3;

interface Watching extends Loading {
  onSight: (sight: Sight) => void;
  onError: (error: unknown) => void;
  /** Whether the player's voice has been heard at or after this time. */
  hasSpokenSince: (time_ms: number) => boolean;
}

interface Request {
  count: number;
  got: Descriptor[];
  resolve: (descriptors: Descriptor[]) => void;
}

/** Reads the camera's pictures, one at a time, until the signal aborts. */
export async function watch(stream: MediaStream, watching: Watching) {
  const { signal, onSight, onError, hasSpokenSince } = watching;
  const read = await loadFaceModels(watching);
  const video = Object.assign(document.createElement("video"), { muted: true, playsInline: true });
  video.srcObject = stream;
  await video.play();
  const follow = followFace();
  const requests = new Set<Request>();

  function answer(request: Request, descriptors: Descriptor[]) {
    requests.delete(request);
    request.resolve(descriptors);
  }

  async function look(time_ms: number) {
    const asking = [...requests];
    const reading = await read(await createImageBitmap(video), asking.length > 0);
    const descriptor = reading.state === "face" ? reading.descriptor : undefined;
    for (const request of asking) {
      if (!descriptor) answer(request, []);
      else if (request.got.push(descriptor) >= request.count) answer(request, request.got);
    }
    onSight(follow(reading, time_ms, hasSpokenSince(time_ms)));
  }

  async function run() {
    while (!signal.aborted) {
      const start = performance.now();
      if (!document.hidden && video.readyState >= video.HAVE_CURRENT_DATA) await look(start);
      const spent = performance.now() - start;
      const rest = Math.max(SHORTEST_TURN_MS - spent, (spent * IDLE_SHARE) / (1 - IDLE_SHARE));
      await new Promise((resolve) => setTimeout(resolve, requests.size > 0 ? 20 : rest));
    }
  }

  void run()
    .catch(onError)
    .finally(() => {
      video.srcObject = null;
      for (const request of requests) answer(request, []);
    });

  return {
    describe: (count: number) =>
      new Promise<Descriptor[]>((resolve) => requests.add({ count, got: [], resolve })),
  };
}
