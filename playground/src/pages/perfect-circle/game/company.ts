import type { Ability, Opening } from "camarade/games";
import { type Look, lookOf } from "../../../art";
import company from "./company.toml?raw";
import tempers from "./tempers.toml?raw";
import voices from "./voices.toml?raw";

export const YOU = "you";
export const GROUP = "circle";
export const PORTALS = 4;
export const LONGEST_NAME = 40;

const PLAIN = { headwear: "none", detail: "none", wrap: "none" } as const;

// prettier-ignore
export const COMPANIONS = [
  { key: "odile", name: "Odile", about: "Exact, and looks after Tam",
    look: lookOf("odile", { ...PLAIN, build: "tall", skin: "umber", hair: "bun", hairColour: "silver", eyes: "brown", outfit: "coat", cloth: "sky", trim: "cream", detail: "glasses" }) },
  { key: "tam", name: "Tam", about: "Gentle, shy and easily hurt",
    look: lookOf("tam", { ...PLAIN, build: "slight", skin: "ivory", hair: "tousled", hairColour: "straw", eyes: "blue", outfit: "apron", cloth: "moss", trim: "marigold", detail: "freckles", wrap: "scarf" }) },
  { key: "rook", name: "Rook", about: "Loud, blunt and fond of Fen",
    look: lookOf("rook", { ...PLAIN, build: "broad", skin: "honey", hair: "spiky", hairColour: "raven", eyes: "hazel", outfit: "armour", cloth: "poppy", trim: "marigold", detail: "plaster" }) },
  { key: "fen", name: "Fen", about: "Dreamy and careless",
    look: lookOf("fen", { ...PLAIN, build: "stout", skin: "amber", hair: "braids", hairColour: "wine", eyes: "green", outfit: "robe", cloth: "violet", trim: "rose", headwear: "hat" }) },
];

export const MEMBERS = [YOU, ...COMPANIONS.map(({ key }) => key)];

/** How the page names a member. The companions call the player by her name. */
export const nameOf = (who: string) => COMPANIONS.find(({ key }) => key === who)?.name ?? "You";

export const ABILITIES: Record<Ability, { name: string; does: string }> = {
  merge: { name: "Merge", does: "Two alike become one bigger" },
  split: { name: "Split", does: "One becomes two smaller" },
  reshape: { name: "Cut", does: "A gem takes another shape" },
  transmute: { name: "Transmute", does: "A gem takes another essence" },
};

export const ABILITY_KEYS = Object.keys(ABILITIES) as Ability[];

/** The full model, and the presets for the three conditions of Prada and Paiva's study. */
export const CONDITIONS = {
  full: { name: "Full model", about: "Personalities, feelings and old friendships." },
  c1: { name: "No social life", about: "Condition 1: they only work and vote." },
  c2: { name: "Strangers", about: "Condition 2: they bond, but show no feelings." },
  c3: { name: "Bad blood", about: "Condition 3: as 2, but all start as enemies." },
};

export type Condition = keyof typeof CONDITIONS;

/** All that the player chooses before a game. */
export interface Hero {
  name: string;
  look: Look;
  /** One or two. */
  abilities: Ability[];
  condition: Condition;
}

export const tidyName = (name: string) =>
  name.replace(/[\p{Cc}\p{Cs}\u202a-\u202e\u2066-\u2069]/gu, "").trim() || "Newcomer";

export function openingOf({ name, abilities, condition }: Hero, seed: string): Opening {
  const level = abilities.length === 1 ? 0.95 : 0.65;
  // With no control characters in it, a JSON string is a TOML string.
  const you = `format = 1
    [characters.you]
    name = ${JSON.stringify(tidyName(name))}
    skills = { ${abilities.map((ability) => `${ability} = ${level}`).join(", ")} }`;
  const files = {
    "you.toml": you,
    "voices.toml": voices,
    ...(condition === "full" && { "tempers.toml": tempers }),
  };
  return {
    scenario: { file: "company.toml", toml: company, files, layers: Object.keys(files) },
    preset: condition === "full" ? null : condition,
    seed,
    endless: false,
    reasons: true,
  };
}
