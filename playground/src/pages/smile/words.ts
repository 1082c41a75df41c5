import type { SmileInput, SmileIntent, SmilePhase, SmilePlayer } from "camarade/games";
import { type Asked, type Table, commandFor, intentsOf } from "../../senses";
import type { Keeper } from "./memory";

const LAUGHTER = /^\W*(?:(?:a?h[ae]\W*){2,}h?|lo+l|lmao|[😀-😆😂🤣🙂😊]+)\W*$/iu;
const SURRENDER = /^\W*(?:ok\W+)?(?:i smiled|i give up|you win)\W*$/i;
const INTRODUCTION = /\b(?:name is|name's|call me|called)\b/i;
/** In a round, anything longer is a joke that happens to have a farewell in it. */
const LONGEST_GOODBYE = 6;

/** It only opens a dialog, so it can be generous. */
export const FORGET_ME =
  /(?<!(?:n['’]?t|not|never) )\b(?:forget|erase|delete) (?:(?:all |everything )?about )?(?:me|my (?:face|name|data))\b/i;

const ASKED: Partial<Record<SmilePhase, Asked>> = {
  looking: "name",
  naming: "name",
  consent: "consent",
  question: "opinion",
};

interface Moment {
  phase: SmilePhase;
  player?: SmilePlayer | null | undefined;
}

export const nameInput = (keeper: Pick<Keeper, "named">, name: string): SmileInput => ({
  type: "name",
  name,
  known: keeper.named(name) ?? null,
});

/** Her right name, if she gives another before they have played. Whisper mishears many. */
export function correctionIn({ phase, player }: Moment, words: string) {
  const records = Object.values(player?.records ?? {});
  const isNew = records.length === 1 && records.every((it) => it.visits === 1 && it.rounds === 0);
  if (!isNew || phase === "round" || !INTRODUCTION.test(words)) return undefined;
  const name = commandFor({ name: ({ name }) => name }, intentsOf(words));
  return name === player?.name ? undefined : name;
}

/** The game's input for what the player has said or typed. */
export function inputFor(
  { phase, player }: Moment,
  keeper: Pick<Keeper, "named">,
  words: string,
  isTyped: boolean,
): SmileInput {
  const say = (intent: SmileIntent) => (): SmileInput => ({ type: "say", intent, words });
  const isRound = phase === "round";
  // Aloud, a laugh is for the camera to judge: Whisper writes one for many a noise.
  const isLaugh = isTyped && phase !== "question" && LAUGHTER.test(words);
  if (isLaugh || (isRound && SURRENDER.test(words))) return say("laugh")();

  const table: Table<SmileInput> = {
    name: ({ name }) => (player ? undefined : nameInput(keeper, name)),
    joke: say("joke"),
    insult: say("insult"),
    compliment: say("compliment"),
    apology: say("compliment"),
    goodbye: () =>
      isRound && words.trim().split(/\s+/).length > LONGEST_GOODBYE ? undefined : say("goodbye")(),
    greeting: say("greeting"),
    play: say("play"),
    yes: say("yes"),
    no: say("no"),
  };
  const intents = intentsOf(words, { asked: ASKED[phase] });
  // "Yes, I'm Ana" answers the question, and gives no new name.
  if (phase === "confirming" && intents.some(({ kind }) => kind === "yes")) return say("yes")();
  return commandFor(table, intents) ?? say("other")();
}
