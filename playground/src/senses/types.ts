export type Device = "camera" | "microphone";

export type Failure = "missing" | "refused" | "busy" | "download" | "unsupported" | "broken";

export type Status =
  | { state: "off" | "on" }
  /** The browser is asking the player for permission. */
  | { state: "asking" }
  /** `progress` is from 0 to 1. */
  | { state: "loading"; progress: number }
  /** `message` is for the player. */
  | { state: "failed"; cause: Failure; message: string };

export const EXPRESSIONS = [
  "happiness",
  "sadness",
  "anger",
  "fear",
  "disgust",
  "surprise",
] as const;
export type FaceExpression = (typeof EXPRESSIONS)[number];

/** The FACS action units that move the 68 landmarks enough to be read. */
export type ActionUnit = 1 | 2 | 4 | 5 | 7 | 12 | 15 | 18 | 25 | 26;

export const FUNNY_FACES = ["gape", "pucker", "brows", "scowl", "pout", "tilt"] as const;
export type FunnyFace = (typeof FUNNY_FACES)[number];

/** 128 numbers that tell one face from another. */
export type Descriptor = readonly number[];

export interface Face {
  /** Where it is, in fractions of the unmirrored picture. */
  box: { x: number; y: number; width: number; height: number };
  /** From 0 to 1, where 0.5 or more is a smile. It is 0 while the player talks. */
  smile: number;
  /** A smile that has lasted, and is not talk. This is the one to lose a game by. */
  isSmiling: boolean;
  isTalking: boolean;
  /** Each from 0 to 1. What is left of 1 is neutral. */
  expressions: Record<FaceExpression, number>;
  /** Each from 0 to 1, against this face at rest. */
  units: Record<ActionUnit, number>;
  funny: { face: FunnyFace; strength: number } | undefined;
}

/** What the camera shows. Only with one face, in enough light, is there a `face` to read. */
export type Sight =
  { state: "dark" | "nobody" | "several"; face?: undefined } | { state: "face"; face: Face };

export interface Events {
  /** A device's status has changed, or its progress. */
  status: { device: Device; status: Status };
  /** Several times a second while the camera is on. */
  sight: Sight;
  speech_start: undefined;
  /** The player has stopped. While the microphone is on, one `words` follows each, in order. */
  speech_end: undefined;
  /** `text` is empty if no words could be made out. `delay_ms` is the time since `speech_end`. */
  words: { text: string; delay_ms: number };
}

/** Whisper's folder, in place of the model hub: its address, or its files as the player chose them. */
export type SpeechModel = string | readonly File[];

export interface VoiceStyle {
  /** Both are 1 for the voice as it comes. */
  pitch?: number;
  rate?: number;
  /** Which of the device's own English voices, counted round. */
  variant?: number;
}

export interface Senses {
  status(device: Device): Status;
  /** Asks for the device, then fetches its models. It never rejects: see `status`. */
  switchOn(device: Device, speechModel?: SpeechModel): Promise<void>;
  switchOff(device: Device): void;
  /** Returns a function that stops listening. */
  on<Name extends keyof Events>(name: Name, listener: (event: Events[Name]) => void): () => void;
  /** The latest sight, while the camera is on. */
  sight(): Sight | undefined;
  /** The camera's picture, for a `<video>`. */
  picture(): MediaStream | undefined;
  /**
   * Describes the one face in view, from `count` pictures in a row. It gives none if the camera is
   * off, or if that face goes or is joined by another meanwhile.
   */
  describe(count?: number): Promise<Descriptor[]>;
  /**
   * Says it aloud in a voice on this device, and hears nothing meanwhile. Resolves at the end with
   * true, or at once with false if there is no such voice. Show the words either way.
   */
  speak(text: string, style?: VoiceStyle, onStart?: () => void): Promise<boolean>;
  /** Cuts `speak` short. */
  hush(): void;
  /** Hears nothing until the function that it returns is called: for a game's own recordings. */
  coverEars(): () => void;
  /** Switches everything off. */
  free(): void;
}
