import { FrameProcessor, type FrameProcessorEvent } from "@ricky0123/vad-web/dist/frame-processor";
import { Message } from "@ricky0123/vad-web/dist/messages";
import { Silero } from "@ricky0123/vad-web/dist/models/silero";
import * as ort from "onnxruntime-web/wasm";
import { serve } from "../worker";
import { FRAME_MS, LONGEST_SPEECH_MS, PAUSE_MS } from "./sound";

export type Voice = { is: "start" } | { is: "end"; sound: Float32Array };

let frames: FrameProcessor | undefined;

async function collect(act: (report: (event: FrameProcessorEvent) => void) => unknown) {
  const heard: Voice[] = [];
  await act((event) => {
    if (event.msg === Message.SpeechRealStart) heard.push({ is: "start" });
    if (event.msg === Message.SpeechEnd) heard.push({ is: "end", sound: event.audio });
  });
  return heard;
}

const jobs = {
  async load({ runtime, model }: { runtime: ArrayBuffer; model: ArrayBuffer }) {
    Object.assign(ort.env.wasm, { wasmBinary: runtime, numThreads: 1 });
    const silero = await Silero.new(ort, () => Promise.resolve(model));
    const options = {
      positiveSpeechThreshold: 0.5,
      negativeSpeechThreshold: 0.35,
      preSpeechPadMs: 400,
      // Short enough for "no".
      minSpeechMs: 128,
      redemptionMs: PAUSE_MS,
      submitUserSpeechOnPause: false,
    };
    frames = new FrameProcessor(silero.process, silero.reset_state, options, FRAME_MS);
    frames.resume();
  },

  hear: (frame: Float32Array) =>
    collect(async (report) => {
      await frames?.process(frame, report);
      if (frames && frames.audioBuffer.length * FRAME_MS >= LONGEST_SPEECH_MS)
        frames.endSegment(report);
    }),

  cut: () => collect((report) => frames?.endSegment(report)),
};

export type VoiceJobs = typeof jobs;
serve(jobs);
