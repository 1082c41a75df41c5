// Every sound is made here from noise and oscillators.

import type { Told } from "camarade";
import { type Bout, COUNT_BEAT_MS } from "./match/bout";
import { SEATS, type Seat } from "./match/conditions";
import { attackOf } from "./match/moment";

interface Note {
  /** An oscillator's wave, or noise through a band at the pitch. */
  wave: OscillatorType | "noise";
  /** It slides from the first to the second, in hertz. */
  pitch: [number, number?];
  gain: number;
  /** All in seconds. */
  lasts: number;
  swells?: number;
  after?: number;
}

const chime = (pitches: number[], gap: number, lasts: number, gain = 0.14): Note[] =>
  pitches.map((pitch, at) => ({ wave: "triangle", pitch: [pitch], gain, lasts, after: at * gap }));

// prettier-ignore
const SOUNDS = {
  count: chime([440], 0, 0.18),
  bell: chime([392, 933, 1570, 2260], 0, 1.8, 0.1),
  windUp: [{ wave: "triangle", pitch: [150, 420], gain: 0.07, lasts: 0.6, swells: 0.5 }],
  swish: [{ wave: "noise", pitch: [600, 2600], gain: 0.5, lasts: 0.2, swells: 0.09 }],
  feint: [{ wave: "sine", pitch: [900, 300], gain: 0.16, lasts: 0.2 }],
  hit: [{ wave: "sine", pitch: [190, 55], gain: 0.6, lasts: 0.18 }, { wave: "noise", pitch: [1500, 500], gain: 0.7, lasts: 0.1 }],
  smash: [{ wave: "sine", pitch: [130, 32], gain: 0.9, lasts: 0.45 }, { wave: "noise", pitch: [900, 160], gain: 1, lasts: 0.3 }],
  clang: [...chime([620, 1480, 2350, 3310], 0, 0.4, 0.11), { wave: "noise", pitch: [4000], gain: 0.5, lasts: 0.05 }],
  armed: chime([880, 1320], 0.06, 0.25),
  wished: chime([523, 659], 0.12, 0.25, 0.08),
  granted: chime([659, 784, 1047, 1319], 0.07, 0.35),
  drum: [{ wave: "sine", pitch: [95, 45], gain: 0.55, lasts: 0.25 }],
  horn: [196, 294].map((pitch): Note => ({ wave: "sawtooth", pitch: [pitch], gain: 0.08, lasts: 1.2, swells: 0.15 })),
  fanfare: [...chime([392, 523, 659], 0.16, 0.4, 0.2), ...chime([523, 659, 784], 0, 1.8).map((note) => ({ ...note, after: 0.55 }))],
  roar: [700, 1250].map((pitch): Note => ({ wave: "noise", pitch: [pitch, pitch * 1.25], gain: 0.45, lasts: 1.7, swells: 0.4, after: 0.15 })),
  groan: [{ wave: "noise", pitch: [420, 210], gain: 0.5, lasts: 1.2, swells: 0.35, after: 0.15 }],
} satisfies Record<string, Note[]>;

type Name = keyof typeof SOUNDS;

function soundOf(event: Told): Name | undefined {
  switch (event.type) {
    case "stage":
      if (event.stage === "intend" && attackOf(event.action) === "heavy") return "windUp";
      if (event.stage !== "commit") return undefined;
      return attackOf(event.action) || event.action === "dodge" ? "swish" : undefined;
    case "attacked":
      if (event.result === "hit") return event.heavy ? "smash" : "hit";
      return event.result === "blocked" ? "clang" : undefined;
    case "reacted":
      return event.delta > 0 ? "roar" : "groan";
    case "wish_ended":
      return event.granted_by ? "granted" : undefined;
    default: {
      const plain: Partial<Record<Told["type"], Name>> = {
        feinted: "feint",
        armed: "armed",
        wished: "wished",
        finish_opened: "horn",
        won: "fanfare",
      };
      return plain[event.type];
    }
  }
}

const DRUM_BEAT_MS = 500;

export class Sound {
  #audio:
    { context: AudioContext; out: AudioNode; noise: AudioBuffer; murmur: GainNode } | undefined;
  #beats = { count: 0, drum: 0 };

  /** A browser lets sound start only after the person has done something on the page. */
  setOn(isOn: boolean) {
    if (isOn && "AudioContext" in globalThis) this.#audio ??= this.#connect();
    const context = this.#audio?.context;
    (isOn ? context?.resume() : context?.suspend())?.catch(() => undefined);
  }

  #connect() {
    const context = new AudioContext();
    const out = new DynamicsCompressorNode(context);
    out.connect(new GainNode(context, { gain: 0.6 })).connect(context.destination);
    const noise = context.createBuffer(1, context.sampleRate * 3, context.sampleRate);
    noise.getChannelData(0).set(Array.from({ length: noise.length }, () => Math.random() * 2 - 1));
    const murmur = new GainNode(context, { gain: 0 });
    const voices = new AudioBufferSourceNode(context, { buffer: noise, loop: true });
    const band = new BiquadFilterNode(context, { type: "bandpass", frequency: 520, Q: 1.2 });
    voices.connect(band).connect(murmur).connect(out);
    voices.start();
    return { context, out, noise, murmur };
  }

  /** Sounds one frame of a match. */
  follow(bout: Bout, events: Told[]) {
    if (this.#audio?.context.state !== "running") return;
    const { fighters, commentary, countLeft_ms } = bout;
    for (const event of events) {
      const name = soundOf(event);
      const key = "audience" in event ? event.audience : "who" in event ? event.who : null;
      const loudness = event.type === "reacted" ? event.intensity : 1;
      if (name) this.#play(name, key ? commentary.seatOf(key) : undefined, loudness);
      if (event.type === "won" && fighters[0].claque) this.#play("roar", undefined, 2);
    }
    const count = Math.ceil(countLeft_ms / COUNT_BEAT_MS);
    if (count !== this.#beats.count) this.#play(count > 0 ? "count" : "bell");
    const left_ms = Math.max(...fighters.map((fighter) => fighter.finish_left_ms ?? 0));
    const drum = Math.ceil(left_ms / DRUM_BEAT_MS);
    if (drum > 0 && drum !== this.#beats.drum) this.#play("drum");
    this.#beats = { count, drum };

    const stir = SEATS.map((seat) => (fighters[seat].claque ? 0.3 + fighters[seat].meter ** 2 : 0));
    const level = bout.isOver ? 0 : stir.reduce((sum, one) => sum + one) * 0.07;
    this.#audio.murmur.gain.setTargetAtTime(level, this.#audio.context.currentTime, 0.4);
  }

  #play(name: Name, seat?: Seat, loudness = 1) {
    if (!this.#audio || loudness < 0.05) return;
    const { context, out, noise } = this.#audio;
    const side = new StereoPannerNode(context, { pan: seat === undefined ? 0 : seat - 0.5 });
    side.connect(out);
    for (const note of SOUNDS[name] as Note[]) {
      const { wave, pitch, gain, lasts, swells = 0.005, after = 0 } = note;
      const start = context.currentTime + after;
      const envelope = new GainNode(context, { gain: 0 });
      envelope.gain
        .setValueAtTime(0, start)
        .linearRampToValueAtTime(gain * loudness, start + swells);
      envelope.gain.exponentialRampToValueAtTime(0.001, start + lasts);
      const source =
        wave === "noise"
          ? new AudioBufferSourceNode(context, { buffer: noise, loop: true })
          : new OscillatorNode(context, { type: wave });
      const tuned =
        source instanceof OscillatorNode
          ? source
          : source.connect(new BiquadFilterNode(context, { type: "bandpass", Q: 1.5 }));
      const { frequency } = tuned as OscillatorNode | BiquadFilterNode;
      frequency.setValueAtTime(pitch[0], start);
      frequency.exponentialRampToValueAtTime(pitch[1] ?? pitch[0], start + lasts);
      tuned.connect(envelope).connect(side);
      source.start(start);
      source.stop(start + lasts);
    }
  }

  free() {
    this.#audio?.context.close().catch(() => undefined);
    this.#audio = undefined;
  }
}
