import type { YarnOption } from "camarade/yarn";
import { type Intent, type Table, commandFor, intentsOf, optionFor } from "../../senses";

/** One of the answers on offer; or an action beside them, with the cue for his reply to it. */
export type Move = { option: YarnOption } | { action: string; cue: string };

const ASIDES: Table<Move> = {
  smile: () => ({ action: "smile", cue: "smiled_at" }),
  funny_face: () => ({ action: "pull_a_face", cue: "gurned_at" }),
  greeting: () => ({ action: "greet", cue: "greeted" }),
  joke: () => ({ action: "joke", cue: "joked_at" }),
  insult: () => ({ action: "insult", cue: "insulted" }),
  compliment: () => ({ action: "flatter", cue: "flattered" }),
  apology: () => ({ action: "chat", cue: "told_sorry" }),
};

/** The script tags its options by intent. */
function answersAmong(options: YarnOption[]): Table<Move> {
  const tagged = (tag: string) => () => {
    const option = options.find(({ tags }) => tags.includes(tag));
    return option && { option };
  };
  const saying = (words: string) => () => {
    const option = optionFor(words, options);
    return option && { option };
  };
  return {
    greeting: tagged("greet"),
    joke: tagged("joke"),
    insult: tagged("insult"),
    compliment: tagged("flattery"),
    yes: tagged("yes"),
    no: tagged("no"),
    goodbye: tagged("goodbye"),
    apology: saying("sorry"),
    request: ({ text }) =>
      /\b(gate|through|in|pass|enter)\b/i.test(text)
        ? (saying("let me through")() ?? saying("I have to ask")())
        : undefined,
  };
}

export const moveForLook = (intents: Intent[]) => commandFor(ASIDES, intents);

export function moveForWords(text: string, options: YarnOption[]): Move | undefined {
  const intents = intentsOf(text);
  const answers = answersAmong(options);
  const option = optionFor(text, options);
  // "Open the gate, please" has most of the words of "Just open the gate, you great lump".
  const isUnmeant =
    option?.tags.includes("rude") &&
    !intents.some(({ kind }) => kind === "insult") &&
    intents.some(({ kind }) => kind === "request");
  if (option && !isUnmeant) return { option };
  return intents
    .map((intent) => commandFor(answers, [intent]) ?? commandFor(ASIDES, [intent]))
    .find(Boolean);
}
