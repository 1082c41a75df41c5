import type { SmileCloseness } from "camarade/games";
import { type Look, type Pulled, lookOf } from "../../art";
import type { VoiceStyle } from "../../senses";

export const VISITOR = "visitor";

export type OpponentKey = "poppy" | "spike";

interface Opponent {
  name: string;
  blurb: string;
  look: Look;
  voice: VoiceStyle;
  /** A habit of her face, which hides that much of her feelings. */
  habit?: Pulled;
  /** The two colours of her booth's canvas. */
  stripes: [string, string];
}

// prettier-ignore
export const OPPONENTS: Record<OpponentKey, Opponent> = {
  poppy: {
    name: "Poppy",
    blurb: "Delighted by nearly everything. Keeping a straight face is the hardest thing she has ever done.",
    look: lookOf("poppy", { build: "middling", skin: "peach", hair: "braids", hairColour: "copper", eyes: "green", outfit: "apron", cloth: "poppy", trim: "cream", headwear: "flower", detail: "freckles", wrap: "none", holds: "nothing" }),
    voice: { pitch: 1.35, rate: 1.08, variant: 0 },
    stripes: ["#2b9c96", "#bfe9dc"],
  },
  spike: {
    name: "Spike",
    blurb: "Has not smiled since the spring, and regrets that one. Something must get through to him.",
    look: lookOf("spike", { build: "broad", skin: "honey", hair: "spiky", hairColour: "raven", eyes: "blue", outfit: "coat", cloth: "violet", trim: "moss", headwear: "none", detail: "none", wrap: "scarf", holds: "nothing" }),
    voice: { pitch: 0.6, rate: 0.95, variant: 1 },
    habit: { units: { AU15: 0.18, AU43: 0.16 }, weight: 0.85 },
    stripes: ["#b8434a", "#f0cfa8"],
  },
};

export const OPPONENT_KEYS = Object.keys(OPPONENTS) as OpponentKey[];

// prettier-ignore
export const PLAYER_LOOK = lookOf(VISITOR, { build: "middling", skin: "amber", hair: "tousled", hairColour: "lagoon", eyes: "brown", outfit: "tunic", cloth: "marigold", trim: "teal", headwear: "none", detail: "none", wrap: "none", holds: "nothing" });

export const CLOSENESS_WORDS: Record<SmileCloseness, string> = {
  intro: "Just met",
  close: "Close",
  very_close: "Very close",
};

/** An action's key or a style, as a label. */
export const labelOf = (key: string) =>
  key.charAt(0).toUpperCase() + key.slice(1).replaceAll("_", " ");
