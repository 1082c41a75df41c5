import silero from "@ricky0123/vad-web/dist/silero_vad_v6.onnx?url";
import onnx from "onnxruntime-web/ort-wasm-simd-threaded.wasm?url";
import { type Loading, type Wanted, dropModels, fetchAll } from "../files";
import { Trouble } from "../trouble";
import type { Events, SpeechModel } from "../types";
import { startWorker } from "../worker";
import type { Voice, VoiceJobs } from "./voice.worker";
import voiceUrl from "./voice.worker?worker&url";
import { WHISPER, WHISPER_FILES, WHISPER_ON_HUB } from "./whisper";
import type { WordJobs } from "./words.worker";
import wordsUrl from "./words.worker?worker&url";

/** With this many sayings waiting for Whisper, the next is given up as unheard. */
const BACKLOG = 3;

export interface Listening extends Loading {
  speechModel?: SpeechModel | undefined;
  onStart: () => void;
  onEnd: () => void;
  onWords: (words: Events["words"]) => void;
  onError: (error: unknown) => void;
}

function whisperFrom(source: SpeechModel = WHISPER_ON_HUB) {
  const wanted = Object.entries(WHISPER_FILES).map(([path, bytes]): [string, Wanted] => {
    if (typeof source === "string") {
      const url = `${source.replace(/\/$/, "")}/${path}`;
      return [path, { url, bytes, isKept: source === WHISPER_ON_HUB }];
    }
    const file = source.find(({ name }) => name === path.split("/").at(-1));
    if (!file) throw new Trouble("download", `That folder lacks ${path}, of ${WHISPER}.`);
    return [path, { url: path, bytes, file }];
  });
  return Object.fromEntries(wanted);
}

/** Voice activity and Whisper have a worker each, so that the first never waits for the second. */
export async function loadHearingModels(listening: Listening) {
  const { signal, speechModel, onStart, onEnd, onWords, onError } = listening;
  const whisper = whisperFrom(speechModel);
  const askVoice = startWorker<VoiceJobs>(voiceUrl, signal);
  const askWords = startWorker<WordJobs>(wordsUrl, signal);
  const { runtime, model, ...files } = await fetchAll(
    { runtime: { url: onnx, bytes: 14.3e6 }, model: { url: silero, bytes: 2.3e6 }, ...whisper },
    listening,
  );
  await Promise.all([
    askVoice("load", { runtime, model }),
    askWords("load", { runtime, files }, Object.values(files)).catch(async (error: unknown) => {
      // A damaged download must not be kept for the next try.
      if (!signal.aborted && speechModel === undefined) await dropModels();
      throw error;
    }),
  ]);

  let waiting = 0;
  let queue = Promise.resolve();

  function take(heard: Voice[]) {
    for (const voice of heard) {
      if (voice.is === "start") {
        onStart();
        continue;
      }
      const ended = performance.now();
      const isDropped = waiting >= BACKLOG;
      waiting += 1;
      onEnd();
      queue = queue
        .then(async () => {
          const text = isDropped ? "" : await askWords("transcribe", voice.sound);
          waiting -= 1;
          onWords({ text, delay_ms: performance.now() - ended });
        })
        .catch(onError);
    }
  }

  return {
    hear: (frame: Float32Array) => askVoice("hear", frame).then(take, onError),
    /** Ends what the player is saying, as if she had stopped. */
    cut: () => askVoice("cut", undefined).then(take, onError),
  };
}
