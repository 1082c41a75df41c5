import { type Look, lookOf } from "../../art";
import { LOOKS as ON_STAGE } from "../scenes/sets";

// prettier-ignore
const PARTY: Record<string, Partial<Look>> = {
  Marlo: { skin: "peach", hair: "bun", hairColour: "wine", cloth: "poppy", trim: "cream", outfit: "apron", headwear: "none", detail: "earrings" },
  Wren: { skin: "ivory", hair: "bob", hairColour: "straw", cloth: "sky", trim: "rose", build: "slight", headwear: "flower", detail: "freckles" },
  Odo: { skin: "honey", hair: "tousled", hairColour: "copper", cloth: "marigold", trim: "moss", build: "stout", headwear: "none", detail: "beard" },
  Juniper: { skin: "umber", hair: "braids", hairColour: "raven", cloth: "moss", trim: "cream", build: "tall", headwear: "headband", detail: "none" },
};

/** Those who are dressed by choice. Anyone else looks as her key has it. */
export const LOOKS = new Map(
  Object.entries({ ...PARTY, ...ON_STAGE }).map(([key, look]) => [key, lookOf(key, look)]),
);
