export interface Trial {
  stimulus: string;
  intensity: number;
  expected: string;
  answer: string;
  ms: number;
}

export interface Result {
  /** Whatever of it `onSave` was not given. */
  recording?: string | undefined;
  measures?: Record<string, number>;
  trials?: Trial[];
}

/** What a study gives to a game or a task. The server has checked the options. */
export interface ActivityProps<Options> {
  seed: number;
  options: Options;
  /** The last state from `onSave`, after a reload. */
  saved: string | null;
  /** The last state from the same page and condition in an earlier visit. */
  earlier: string | null;
  /** A state from `pack`, or with a version of its own, and the recording since the last call. */
  onSave: (state: string, recording?: string) => void;
  onDone: (result: Result) => void;
}

/** The engine's settings, as text. */
export type Settings = Record<string, string>;
