import worklet from "@ricky0123/vad-web/dist/vad.worklet.bundle.min.js?url";
import { Trouble } from "../trouble";
import { type Listening, loadHearingModels } from "./models";
import { FRAME_SAMPLES } from "./sound";

/** Hears the microphone, except while `isCovered`, until the signal aborts. */
export async function listen(stream: MediaStream, listening: Listening, isCovered: () => boolean) {
  // Made before the download, while the browser still counts the player's click as leave.
  const context = new AudioContext();
  listening.signal.addEventListener("abort", () => void context.close());
  const models = await loadHearingModels(listening);
  await context.audioWorklet.addModule(worklet).catch(() => {
    throw new Trouble("download", "Check the connection.");
  });
  // It resamples to 16 kHz, and posts whole frames.
  const framer = new AudioWorkletNode(context, "vad-helper-worklet", {
    processorOptions: { frameSamples: FRAME_SAMPLES },
    channelCount: 1,
    channelCountMode: "explicit",
  });
  let wasCovered = false;
  framer.port.onmessage = ({ data }: MessageEvent<{ data?: ArrayBuffer }>) => {
    if (!data.data) return;
    if (!isCovered()) void models.hear(new Float32Array(data.data));
    else if (!wasCovered) void models.cut();
    wasCovered = isCovered();
  };
  // The framer's output is silence, but some browsers run only what leads to the speakers.
  context.createMediaStreamSource(stream).connect(framer).connect(context.destination);
  void context.resume();
}
