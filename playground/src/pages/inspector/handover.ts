import type { Look } from "../../art";

/** A recording that another page wants looked into. */
export interface Handover {
  /** From `takeRecording()`: all of it, from its first line. It need not have been stopped. */
  text: string;
  /** What the inspector calls it, such as "Your game". */
  title: string;
  /** The key of the character to show first. */
  who?: string;
  /** The moment to show first. The default is the end. */
  time_ms?: number;
  /** Looks by key, for those who should not get `lookOf(key)`. */
  looks?: Record<string, Look>;
}

let waiting: Handover | undefined;

/** Goes to the inspector, with this recording open in it. */
export function inspect(handover: Handover) {
  waiting = handover;
  location.hash = "#/inspector?source=handed";
}

/** The last one handed over. It lasts until the site is reloaded. */
export const handedOver = () => waiting;
