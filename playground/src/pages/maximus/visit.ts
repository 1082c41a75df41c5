import type { Playthrough, Told } from "camarade/yarn";
import { type Line, lookOf } from "../../art";
import { type Mark, actorsOf, lineFor } from "../../engine/actors";
import type { Senses } from "../../senses";
import asides from "./asides.toml?raw";
import type { Move } from "./moves";

const PLAIN = { headwear: "none", detail: "none", wrap: "none" } as const;
// prettier-ignore
const GUARD = lookOf("maximus", { ...PLAIN, build: "broad", skin: "peach", hair: "bald", hairColour: "walnut", eyes: "brown", outfit: "armour", cloth: "poppy", trim: "marigold", headwear: "helmet", detail: "beard", wrap: "cape", holds: "spear" });
// prettier-ignore
const SELLER = lookOf("you", { ...PLAIN, build: "middling", skin: "amber", hair: "braids", hairColour: "raven", outfit: "apron", cloth: "violet", trim: "cream", wrap: "scarf" });

const VOICE = { pitch: 0.6 };
const LOG_LENGTH = 40;
const FOR_EVER_MS = 3_600_000;

export interface Entry {
  id: number;
  who: "Maximus" | "You" | undefined;
  text: string;
}

/** A week at the gate: it passes time and moves in, and keeps what the page shows. */
export function visit(Engine: typeof Playthrough, seed: number, senses: Senses) {
  const play = Engine.open({ scenario: { file: "asides.toml", toml: asides }, seed });
  /** He heeds each kind of aside once between answers, so grinning alone opens no gate. */
  const spent = new Set<string>();
  let log: Entry[] = [];
  let voices = 0;
  let balloon: Line | undefined;
  let pondering: Line | undefined;
  /** The player's own words, which stand for the option that they chose. */
  let ownWords: string | undefined;

  function note(who: Entry["who"], text: string) {
    log = [...log, { id: (log.at(-1)?.id ?? 0) + 1, who, text }].slice(-LOG_LENGTH);
  }

  /** His words stay up while she thinks of an answer. */
  const lasting = (text: string): Line => ({
    ...lineFor(play, { who: "maximus", text, time_ms: play.timeMs() }),
    end_ms: play.timeMs() + FOR_EVER_MS,
  });

  function hear(event: Told) {
    if (event.type === "said") {
      balloon = lasting(event.text);
      note("Maximus", event.text);
      voices += 1;
      void senses.speak(event.text, VOICE).then(() => (voices -= 1));
    } else if (event.type === "finished") {
      balloon = undefined;
    } else if (event.type === "narrated") {
      balloon = undefined;
      note(undefined, event.text);
    } else if (event.type === "chose") {
      balloon = undefined;
      note("You", ownWords ?? event.text);
      spent.clear();
    }
  }

  const listen = () => play.events().forEach(hear);

  return {
    /** While she `isBusy` with an answer, his patience does not run out. Nor is his voice cut off. */
    advance(ms: number, isBusy: boolean) {
      const { time_left_ms, options } = play.conversations();
      const waits = options.length > 0 ? isBusy : voices > 0;
      if (!waits || (time_left_ms ?? Infinity) > ms) play.advance(ms);
      listen();
    },

    /** Says whether he took any notice. */
    make(move: Move | undefined, words?: string) {
      if (play.isOver()) return false;
      if (move && "option" in move) {
        if (!play.conversations().options.some(({ id }) => id === move.option.id)) return false;
        ownWords = words;
        play.input({ type: "choose", option: move.option.id });
      } else {
        if (move && spent.has(move.action)) return false;
        if (words) note("You", words);
        if (move) {
          // An insult always lands.
          if (move.action !== "insult") spent.add(move.action);
          play.submit({
            type: "act",
            who: "you",
            action: move.action,
            to: "maximus",
            at_once: true,
          });
        }
        // He does not interrupt himself to reply.
        if (!play.conversations().is_speaking)
          play.submit({ type: "cue", who: "maximus", cue: move?.cue ?? "puzzled", other: "you" });
      }
      listen();
      return true;
    },

    next() {
      if (!play.conversations().is_speaking) return;
      senses.hush();
      play.input({ type: "next" });
      listen();
    },

    /** From when she stops speaking until her words are made out, he shows that he has heard. */
    ponder(isOn: boolean) {
      // Past its entrance already, so that it shows on the next frame.
      pondering = isOn ? { ...lasting("Hm…"), start_ms: play.timeMs() - 1000 } : undefined;
    },

    frame() {
      const marks: Mark[] = [
        { key: "you", look: SELLER, x: 410, y: 660, scale: 1 },
        {
          key: "maximus",
          look: GUARD,
          x: 690,
          y: 655,
          scale: 1.1,
          facing: -1,
          line: pondering ?? balloon,
        },
      ];
      return { time_ms: play.timeMs(), actors: actorsOf(play, marks, {}) };
    },

    read() {
      const { options, is_speaking, outcome } = play.conversations();
      const band = (name: string) => play.band({ who: "maximus", towards: "you", name });
      return {
        log,
        options,
        isLineUp: is_speaking,
        outcome,
        attraction: Math.round(play.bond("maximus", "you").attraction),
        likes: band("attraction"),
        knows: band("familiarity"),
      };
    },

    free() {
      senses.hush();
      play.free();
    },
  };
}

export type Visit = ReturnType<typeof visit>;
