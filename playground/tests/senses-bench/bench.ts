// Gives the accuracy check the product's own workers, with files in place of devices.
import { Resampler } from "@ricky0123/vad-web/dist/resampler";
import { loadFaceModels } from "../../src/senses/face/models";
import { loadHearingModels } from "../../src/senses/hearing/models";
import { FRAME_SAMPLES } from "../../src/senses/hearing/sound";
import type { Events } from "../../src/senses/types";

const loading = { signal: new AbortController().signal, onProgress: () => undefined };
const bytesOf = (base64: string) => Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0));

let face: ReturnType<typeof loadFaceModels> | undefined;

async function see(jpeg: string, describe: boolean) {
  const read = await (face ??= loadFaceModels(loading));
  const picture = await createImageBitmap(new Blob([bytesOf(jpeg)]));
  const start = performance.now();
  return { reading: await read(picture, describe), ms: performance.now() - start };
}

let ears: ReturnType<typeof loadHearingModels> | undefined;
let sayings: Promise<Events["words"]>[] = [];
const waiting: ((words: Events["words"]) => void)[] = [];

async function hear(wav: string) {
  const { hear, cut } = await (ears ??= loadHearingModels({
    ...loading,
    onStart: () => undefined,
    onEnd: () => sayings.push(new Promise((resolve) => waiting.push(resolve))),
    onWords: (words) => waiting.shift()?.(words),
    onError: reportError,
  }));
  const sound = await new OfflineAudioContext(1, 1, 48_000).decodeAudioData(bytesOf(wav).buffer);
  const framer = new Resampler({
    nativeSampleRate: sound.sampleRate,
    targetSampleRate: 16_000,
    targetFrameSize: FRAME_SAMPLES,
  });
  sayings = [];
  await Promise.all([...framer.process(sound.getChannelData(0)).map(hear), cut()]);
  return Promise.all(sayings);
}

const bench = { see, hear };
window.bench = bench;

declare global {
  interface Window {
    bench: typeof bench;
  }
}
