// Where recordings come from. Each source reads into a reel, and may be called off.

import type { Playthrough } from "camarade/yarn";
import type { Reel } from "./reel";

export const EXAMPLES = {
  "perfect-circle": "Perfect Circle",
  bridge: "The bridge",
  duel: "The duel",
  maximus: "Maximus",
};
export type Example = keyof typeof EXAMPLES;

const EXAMPLE_MS = 240_000;
const STRIDE_MS = 10_000;
/** A browser's tab has far less memory than the program. */
const LARGEST_MIB = 512;

export async function rest(ms: number, signal: AbortSignal) {
  await new Promise((resolve) => setTimeout(resolve, ms));
  signal.throwIfAborted();
}

/** Plays a bundled scenario here and now, and records it. */
export async function readExample(
  reel: Reel,
  Game: typeof Playthrough,
  name: Example,
  signal: AbortSignal,
) {
  const play = Game.bundled(name, 1, { reasons: true, endless: false });
  try {
    play.record();
    play.giveReasons(false);
    if (name === "maximus") play.input({ type: "simulate", on: true });
    for (let played = 0; played < EXAMPLE_MS && !play.isOver(); played += STRIDE_MS) {
      play.advance(STRIDE_MS);
      play.events();
      await rest(0, signal);
    }
    play.record(false);
    reel.read(play.takeRecording(), false);
  } finally {
    play.free();
  }
}

export async function readFile(reel: Reel, file: File, signal: AbortSignal) {
  if (file.size === 0) throw new Error("it is empty");
  if (file.size > LARGEST_MIB << 20) {
    throw new Error(`it is over ${LARGEST_MIB} MiB; ask it with “camarade why” instead`);
  }
  const pieces = file.stream().pipeThrough(new TextDecoderStream(), { signal }).getReader();
  for (let piece = await pieces.read(); !piece.done; piece = await pieces.read()) {
    reel.read(piece.value, true);
  }
  reel.read("", false);
}
