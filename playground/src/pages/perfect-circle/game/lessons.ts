import { YOU, nameOf } from "./company";
import type { Move } from "./moves";
import type { Turn } from "./turn";

/** What a lesson may look at, to see whether its moment has come. */
export interface Moment {
  turn: Turn | undefined;
  /** Another's proposal is open, and the rest have had time to answer. */
  isYourSay: boolean;
  /** Since the last lesson ended. */
  since_ms: number;
  /** In a study, a lesson says nothing of how the companions will take things. */
  isBlind: boolean;
  hasIdea: () => boolean;
}

interface Lesson {
  /** The part of the page that it points at. */
  about: "table" | "vote" | "propose" | "remark" | "regard" | "gems";
  /** The deed that ends it. Without one, she only reads it. */
  endsWith?: Move["type"] | "ask";
  /** Its words, once its moment has come. */
  words: (moment: Moment) => string | false;
}

/** In order. Time stands still while one is shown. */
export const LESSONS: Lesson[] = [
  {
    about: "table",
    words: ({ since_ms }) =>
      since_ms >= 900 &&
      "The portal opens for the right gems, and yours are all wrong. Rework them together, step by step.",
  },
  {
    about: "vote",
    endsWith: "vote",
    words: ({ turn, isYourSay, isBlind }) =>
      isYourSay &&
      !!turn &&
      `Every step goes to a vote. Answer ${nameOf(turn.by)}${isBlind ? "" : ", who will remember what you say"}.`,
  },
  {
    about: "remark",
    endsWith: "remark",
    words: ({ turn, since_ms }) =>
      since_ms >= 4200 &&
      !!turn &&
      turn.by !== YOU &&
      turn.phase !== "vote" &&
      turn.phase !== "work" &&
      `Have a word with ${nameOf(turn.by)}, or anyone: encourage or discourage them, and watch.`,
  },
  {
    about: "regard",
    endsWith: "ask",
    words: ({ since_ms }) =>
      since_ms >= 2400 && "Each card shows what they think of you. Press “Why?” for their reasons.",
  },
  {
    about: "propose",
    endsWith: "propose",
    words: ({ since_ms, isYourSay, turn, hasIdea, isBlind }) =>
      since_ms >= 800 &&
      !isYourSay &&
      turn?.phase !== "vote" &&
      turn?.phase !== "work" &&
      (hasIdea() || since_ms >= 60_000) &&
      `Your turn: propose a step.${isBlind ? "" : " Those who like you are readier to back it."}`,
  },
  {
    about: "gems",
    words: ({ since_ms, turn, isBlind }) =>
      since_ms >= 8000 &&
      turn?.phase !== "vote" &&
      turn?.phase !== "work" &&
      `Last: pick any gem to rework it, or to sell it and keep the coins. ${isBlind ? "" : "They will notice. "}Now open that portal!`,
  },
];
