import { type AutomaticSpeechRecognitionPipeline, env, pipeline } from "@huggingface/transformers";
import * as ort from "onnxruntime-web/wasm";
import { serve } from "../worker";
import { WHISPER } from "./whisper";

let transcribe: AutomaticSpeechRecognitionPipeline | undefined;

const jobs = {
  async load({ runtime, files }: { runtime: ArrayBuffer; files: Record<string, ArrayBuffer> }) {
    // Left alone, the library fetches its runtime from a third host.
    Object.assign(ort.env.wasm, { wasmBinary: runtime, wasmPaths: undefined, numThreads: 1 });
    Object.assign(env, {
      allowLocalModels: true,
      allowRemoteModels: false,
      useBrowserCache: false,
      useWasmCache: false,
      fetch(path: string) {
        const file = files[path.slice(path.indexOf(WHISPER) + WHISPER.length + 1)];
        const headers = { "content-length": String(file?.byteLength ?? 0) };
        return Promise.resolve(new Response(file, { status: file ? 200 : 404, headers }));
      },
    });
    transcribe = await pipeline("automatic-speech-recognition", WHISPER, {
      dtype: "q8",
      device: "wasm",
    });
  },

  async transcribe(sound: Float32Array) {
    // On noise Whisper can repeat itself without end. Nobody says eight tokens a second.
    const result = await transcribe?.(sound, {
      max_new_tokens: 8 + Math.ceil(sound.length / 2000),
    });
    // It describes what is not speech in brackets, as "[BLANK_AUDIO]" or "(laughs)".
    const text = (result?.text ?? "").replace(/\[.*?\]|\(.*?\)|\*.*?\*|♪/g, "").trim();
    return /[\p{L}\p{N}]/u.test(text) ? text : "";
  },
};

export type WordJobs = typeof jobs;
serve(jobs);
