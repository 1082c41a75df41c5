import { scatter } from "./maths";

const CLOTH = {
  poppy: "#d9503f",
  marigold: "#eda335",
  moss: "#6a9c4c",
  teal: "#2b9c96",
  sky: "#4f8fd9",
  violet: "#8a62c9",
  rose: "#e07a9a",
  cream: "#f1e2c0",
};

/** Every choice for every part of a look. Colours have names, for labels. */
export const WARDROBE = {
  build: ["slight", "middling", "stout", "tall", "broad"],
  skin: {
    ivory: "#ffe0c7",
    peach: "#f9c9a3",
    honey: "#e9ae78",
    amber: "#cf9060",
    chestnut: "#ad6f48",
    umber: "#8c573c",
  },
  hair: ["tousled", "bob", "long", "bun", "curls", "ponytail", "braids", "spiky", "bald"],
  hairColour: {
    raven: "#3f3152",
    walnut: "#6d402e",
    copper: "#cf5f2e",
    straw: "#efc15e",
    silver: "#d9d6e6",
    wine: "#94365a",
    lagoon: "#357f8f",
  },
  eyes: { brown: "#7a4526", green: "#3f8a58", blue: "#3c78bd", hazel: "#a8762a" },
  outfit: ["tunic", "robe", "coat", "apron", "armour"],
  cloth: CLOTH,
  trim: CLOTH,
  headwear: ["none", "goggles", "hat", "circlet", "flower", "headband", "helmet"],
  detail: ["none", "freckles", "glasses", "earrings", "beard", "plaster"],
  wrap: ["none", "scarf", "cape"],
  holds: ["nothing", "staff", "axe", "spear"],
} as const;

type Wardrobe = typeof WARDROBE;

/** How a character is drawn: one named choice for each part. It survives JSON. */
export type Look = {
  readonly [Part in keyof Wardrobe]: Wardrobe[Part] extends readonly string[]
    ? Wardrobe[Part][number]
    : keyof Wardrobe[Part];
};

export function choicesOf<Part extends keyof Look>(part: Part): Look[Part][] {
  const choices: object = WARDROBE[part];
  return (Array.isArray(choices) ? choices : Object.keys(choices)) as Look[Part][];
}

/** A key says nothing of who she is, so these are worn only by choice. */
const NEVER_DEALT: readonly string[] = ["beard", "bald", "helmet", "staff", "axe", "spear"];

/** Neighbouring parts of one colour would run together. */
function clashes(part: keyof Look, choice: string, dealt: Partial<Record<keyof Look, string>>) {
  if (part === "trim") return choice === dealt.cloth;
  return choice === "walnut" && (dealt.skin === "umber" || dealt.skin === "chestnut");
}

/**
 * The look of the character with that key, always the same. What is `chosen` overrules it; a choice
 * that the wardrobe lacks, as from an old save, is ignored.
 */
export function lookOf(key: string, chosen: Partial<Look> = {}): Look {
  const look: Record<string, string | undefined> = {};
  for (const part of Object.keys(WARDROBE) as (keyof Look)[]) {
    const choices: string[] = choicesOf(part);
    const dealt = choices.filter(
      (choice) => !NEVER_DEALT.includes(choice) && !clashes(part, choice, look),
    );
    look[part] =
      choices.find((choice) => choice === chosen[part]) ??
      dealt[Math.floor(scatter(key, part) * dealt.length)];
  }
  return look as Look;
}

export const coloursOf = (look: Look) => ({
  skin: WARDROBE.skin[look.skin],
  hair: WARDROBE.hairColour[look.hairColour],
  eyes: WARDROBE.eyes[look.eyes],
  cloth: CLOTH[look.cloth],
  trim: CLOTH[look.trim],
});

/** Half-widths of the shoulders, hem and jaw; the legs' length; and a limb's thickness. */
export const BUILDS = {
  slight: { shoulder: 24, hem: 31, jaw: 32, legs: 60, limb: 13 },
  middling: { shoulder: 28, hem: 35, jaw: 39, legs: 66, limb: 15 },
  stout: { shoulder: 32, hem: 46, jaw: 50, legs: 54, limb: 17 },
  tall: { shoulder: 27, hem: 31, jaw: 34, legs: 82, limb: 14 },
  broad: { shoulder: 41, hem: 39, jaw: 52, legs: 72, limb: 20 },
} satisfies Record<Look["build"], object>;
