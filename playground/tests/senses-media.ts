// Pictures, speech and models for the tests. None of them is kept in the repository.
import { spawnSync } from "node:child_process";
import { existsSync, mkdirSync, readdirSync, renameSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { dirname, join, resolve } from "node:path";
import sharp from "sharp";
import { WHISPER, WHISPER_FILES, WHISPER_ON_HUB } from "../src/senses/hearing/whisper";

const REPOSITORY = resolve(import.meta.dirname, "../..");
const FACES = resolve(REPOSITORY, process.env.CAMARADE_DATA ?? "../shared/data", "faces");
const MODELS = process.env.CAMARADE_MODELS ?? join(homedir(), ".cache", "camarade");

/** Why the tests that need faces cannot run, if they cannot; and likewise for speech. */
export const NO_FACES = existsSync(FACES) ? "" : `No pictures in ${FACES}: set CAMARADE_DATA.`;
export const NO_SPEECH = spawnSync("espeak-ng", ["--version"]).error ? "Install espeak-ng." : "";

export const faceFile = (name: string) => join(FACES, `${name}.jpg`);

/** Each has the pictures ID-neutral and ID-smiling, and both again with -dim. */
export const sitters = () =>
  readdirSync(FACES)
    .flatMap((name) => /^(.+)-neutral\.jpg$/.exec(name)?.[1] ?? [])
    .sort();

/** A picture's name, such as "001-smiling"; two, to sit side by side; "drawn"; "nobody"; or "dark". */
export type Scene = string | [string, string];

const [WIDTH, HEIGHT] = [640, 480];

async function compose(scene: Scene) {
  const wall = (background: string) =>
    sharp({ create: { width: WIDTH, height: HEIGHT, channels: 3, background } });
  if (scene === "nobody") return wall("#a8a090");
  if (scene === "dark") return wall("#0a0a0a");
  if (scene === "drawn") return sharp(join(import.meta.dirname, "drawn-face.svg")).flatten();
  if (typeof scene === "string") return sharp(faceFile(scene)).resize(WIDTH, HEIGHT);
  const halves = scene.map(async (name, index) => ({
    input: await sharp(faceFile(name))
      .resize(WIDTH / 2, HEIGHT)
      .toBuffer(),
    left: (index * WIDTH) / 2,
    top: 0,
  }));
  return wall("#000").composite(await Promise.all(halves));
}

/** Every scene has the same header, since its Huffman tables are the standard ones. */
export const jpegOf = async (scene: Scene) =>
  (await compose(scene)).jpeg({ quality: 92, optimiseCoding: false }).toBuffer();

const RATE = 48_000;

/** Synthetic speech as a WAV file of 48 kHz, with silence before and after. */
export function wavOf(text: string, voice = "en-us") {
  const made = spawnSync("espeak-ng", ["--stdout", "-v", voice, "-s", "150"], { input: text });
  const [header, from] = [made.stdout.subarray(0, 44), made.stdout.subarray(44)];
  const step = header.readUInt32LE(24) / RATE;
  const sound = Buffer.alloc(2 * Math.floor((from.length / 2 - 1) / step));
  for (let index = 0; index < sound.length / 2; index += 1) {
    const [at, part] = [Math.floor(index * step), (index * step) % 1];
    const value = from.readInt16LE(2 * at) * (1 - part) + from.readInt16LE(2 * at + 2) * part;
    sound.writeInt16LE(Math.round(value), 2 * index);
  }
  const silence = Buffer.alloc(RATE);
  const wav = Buffer.concat([header, silence, sound, silence]);
  wav.writeUInt32LE(wav.length - 8, 4);
  wav.writeUInt32LE(RATE, 24);
  wav.writeUInt32LE(RATE * 2, 28);
  wav.writeUInt32LE(wav.length - 44, 40);
  return { wav, ms: (wav.length / 2 / RATE) * 1000 };
}

/** Whisper's folder, which is fetched from the model hub the first time. */
export async function whisperFolder() {
  const folder = join(MODELS, WHISPER);
  for (const name of Object.keys(WHISPER_FILES)) {
    const path = join(folder, name);
    if (existsSync(path)) continue;
    const response = await fetch(WHISPER_ON_HUB + name);
    if (!response.ok) throw new Error(`${response.url} gave ${response.status}`);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(`${path}.${process.pid}`, Buffer.from(await response.arrayBuffer()));
    renameSync(`${path}.${process.pid}`, path);
  }
  return folder;
}
