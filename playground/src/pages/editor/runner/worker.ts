import type { Emotion } from "camarade";
import { Playthrough, init } from "camarade/yarn";
import { FEELING_WORDS } from "../../../engine/words";
import type { FromWorker, Job, ToWorker } from "./jobs";
import { type Pause, read, recast, record, run } from "./play";

/** How long a run works before it looks for newer messages. */
const SLICE_MS = 40;

const wanted = new Set<number>();
const tell = (message: FromWorker) => postMessage(message);

function faces() {
  const face = (emotion: Emotion) => Playthrough.expressionOf({ emotion, intensity: 0.75 });
  const emotions = Object.keys(FEELING_WORDS) as Emotion[];
  return Object.fromEntries(emotions.map((emotion) => [emotion, face(emotion)]));
}

function pauses(id: number): Pause {
  let since = -Infinity;
  return async () => {
    if (performance.now() - since < SLICE_MS) return;
    tell("alive");
    await new Promise((resume) => setTimeout(resume));
    if (!wanted.has(id)) throw new Error("It was called off.");
    since = performance.now();
  };
}

function carryOut(job: Job, pause: Pause): unknown {
  switch (job.type) {
    case "faces":
      return faces();
    case "read":
      return read(job.script);
    case "run":
      return run(job.script, job.group, pause);
    case "record":
      return record(job.script, job.played_ms, pause);
    case "recast":
      return recast(job.script, job);
  }
}

async function answer(id: number, job: Job) {
  wanted.add(id);
  try {
    await init();
    const pause = pauses(id);
    await pause();
    tell({ id, answer: await carryOut(job, pause) });
  } catch (error) {
    tell({ id, error: error instanceof Error ? error.message : String(error) });
  } finally {
    wanted.delete(id);
  }
}

addEventListener("message", ({ data }: MessageEvent<ToWorker>) => {
  if ("cancel" in data) wanted.delete(data.cancel);
  else void answer(data.id, data.job);
});
