// What the page and its worker say to each other.

import type { Diagnostic, Emotion, Expression, Personality } from "camarade";

export interface Script {
  text: string;
  file: string;
  files: Record<string, string>;
  seed: string;
  length_ms: number | null;
}

export interface Person {
  key: string;
  name: string;
  traits: Personality;
  group: string | undefined;
}

/** What the engine makes of a text, before any time passes. */
export interface Reading {
  diagnostics: Diagnostic[];
  /** Absent if the text does not open. */
  company?: { people: Person[]; count: number; groups: number };
}

export interface StoryLine {
  time_ms: number;
  who: string | null;
  emotion: Emotion;
  text: string;
  quote?: string;
  isTurningPoint?: boolean;
}

export interface Member {
  key: string;
  name: string;
  emotion: Emotion;
  /** Her share of the group's positions, in per cent. */
  position: number | undefined;
  /** Her attraction to each of the others, by key. */
  attraction: Map<string, number>;
}

export interface Run {
  script: Script;
  lines: StoryLine[];
  linesLeftOut: number;
  /** The group that is told of, where there are several. */
  groupName: string | undefined;
  members: Member[];
  membersLeftOut: number;
  played_ms: number;
  /** It stopped before its end, or before the length that was asked for. */
  isCutShort: boolean;
  hash: string;
}

export interface Recast {
  /** The scenario with the table's characters in it. Absent if the table is refused. */
  result?: { text: string; names: string[]; groups: number };
  diagnostics: Diagnostic[];
}

export interface Jobs {
  faces: { ask: object; answer: Record<Emotion, Expression> };
  read: { ask: { script: Script }; answer: Reading };
  run: { ask: { script: Script; group: string | undefined }; answer: Run };
  record: { ask: { script: Script; played_ms: number }; answer: string };
  recast: {
    ask: { script: Script; file: string; bytes: ArrayBuffer; scale: string | null };
    answer: Recast;
  };
}

export type Job = { [Type in keyof Jobs]: { type: Type } & Jobs[Type]["ask"] }[keyof Jobs];
export type ToWorker = { id: number; job: Job } | { cancel: number };
export type FromWorker = "alive" | { id: number; answer: unknown } | { id: number; error: string };
