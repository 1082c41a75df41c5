import type { FunnyFace } from "../types";

export type WordKind =
  | "greeting"
  | "goodbye"
  | "yes"
  | "no"
  | "play"
  | "joke"
  | "insult"
  | "compliment"
  | "apology"
  | "request"
  /** Words that fit none of the others. */
  | "other";

/** What the player meant. `text` is all that she said. */
export type Intent =
  | { [Kind in WordKind]: { kind: Kind; text: string } }[WordKind]
  | { kind: "name"; text: string; name: string }
  | { kind: "smile"; strength: number }
  | { kind: "funny_face"; face: FunnyFace; strength: number };

export type IntentKind = Intent["kind"];

/**
 * A game's meaning for each intent that it cares about: an engine command, an input or anything
 * else. An entry that gives `undefined` passes on to the next intent.
 */
export type Table<Command> = {
  [Kind in IntentKind]?: (intent: Extract<Intent, { kind: Kind }>) => Command | undefined;
};

/** The command for the first of the intents that the table takes. */
export function commandFor<Command>(table: Table<Command>, intents: readonly Intent[]) {
  for (const intent of intents) {
    const entry = table[intent.kind] as ((intent: Intent) => Command | undefined) | undefined;
    const command = entry?.(intent);
    if (command !== undefined) return command;
  }
  return undefined;
}
