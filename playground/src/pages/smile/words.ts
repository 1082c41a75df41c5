import type { SmileInput, SmileIntent } from "camarade/games";
import { type Table, commandFor, intentsOf } from "../../senses";
import type { Session } from "./session";

const LAUGHTER = /^\W*(?:(?:a?h[ae]\W*){2,}h?|lo+l|lmao|[😀-😆😂🤣🙂😊]+)\W*$/iu;
export const FORGET_ME = /^\W*(?:please\W+)?forget (?:about )?me\b/i;

/** The game's input for what the player has said or typed. */
export function inputFor(session: Session, words: string, isTyped: boolean): SmileInput {
  const { phase, player } = session.view();
  const say = (intent: SmileIntent) => (): SmileInput => ({ type: "say", intent, words });
  if (!words.trim()) return say("other")();
  // Aloud, a laugh is for the camera to judge: Whisper writes one for many a noise.
  if (isTyped && LAUGHTER.test(words)) return say("laugh")();

  const wantsName = !player && (phase === "naming" || phase === "looking");
  const table: Table<SmileInput> = {
    name: ({ name }) =>
      player ? undefined : { type: "name", name, known: session.keeper.named(name) ?? null },
    joke: say("joke"),
    insult: say("insult"),
    compliment: say("compliment"),
    apology: say("compliment"),
    goodbye: say("goodbye"),
    greeting: say("greeting"),
    play: say("play"),
    yes: say("yes"),
    no: say("no"),
  };
  const intents = intentsOf(words, wantsName ? { asked: "name" } : undefined);
  // "Yes, I'm Ana" answers the question, and gives no new name.
  if (phase === "confirming" && intents.some(({ kind }) => kind === "yes")) return say("yes")();
  return commandFor(table, intents) ?? say("other")();
}
