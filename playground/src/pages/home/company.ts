import type { World } from "camarade";
import { type Gesture, type Line, lookOf } from "../../art";
import { type Mark, actorsOf, lineFor } from "../../engine/actors";
import welcome from "./welcome.toml?raw";

const PLAIN = { headwear: "none", detail: "none", wrap: "none" } as const;

// prettier-ignore
export const ALCHEMISTS = [
  { key: "sol", name: "Sol", about: "Sunny, and hard to rattle",
    look: lookOf("sol", { ...PLAIN, build: "tall", skin: "chestnut", hair: "curls", hairColour: "raven", eyes: "brown", outfit: "coat", cloth: "marigold", trim: "poppy", detail: "earrings", headwear: "goggles" }) },
  { key: "pip", name: "Pip", about: "Kind, and a worrier",
    look: lookOf("pip", { ...PLAIN, build: "slight", skin: "ivory", hair: "bob", hairColour: "copper", eyes: "green", outfit: "robe", cloth: "teal", trim: "sky", detail: "freckles", headwear: "hat" }) },
  { key: "bram", name: "Bram", about: "Loves Pip, can't stand Sol",
    look: lookOf("bram", { ...PLAIN, build: "stout", skin: "honey", hair: "spiky", hairColour: "silver", eyes: "blue", outfit: "apron", cloth: "poppy", trim: "cream", detail: "beard" }) },
];

// prettier-ignore
const NEWCOMER = lookOf("you", { ...PLAIN, build: "middling", skin: "amber", hair: "tousled", hairColour: "walnut", outfit: "tunic", cloth: "moss", trim: "cream", wrap: "cape" });

const GESTURES: Record<string, Gesture> = {
  praise: "raise",
  gift: "offer",
  mock: "point",
  conjure: "cast",
};

const CAST = [{ key: "you", look: NEWCOMER }, ...ALCHEMISTS];
/** Where each stands; on a wide screen, over her own card. */
const PLACES = { wide: [40, 400, 790, 1170], narrow: [350, 530, 695, 860] };

const placeOf = (who: string | null | undefined, isNarrow: boolean) =>
  PLACES[isNarrow ? "narrow" : "wide"][CAST.findIndex(({ key }) => key === who)] ?? 0;

/** The first page's world, with what it takes to show it. */
export function gather(Engine: typeof World, seed: number) {
  const world = Engine.fromToml(welcome, seed);
  const lines = new Map<string, Line>();
  const state = { charge: 0.25, lastSaid: "" };

  function advance(ms: number) {
    world.advance(ms);
    for (const event of world.events()) {
      if (event.type === "said") {
        lines.set(event.who, lineFor(world, event));
        state.lastSaid = `${world.name(event.who)}: ${event.text}`;
      } else if (
        event.type === "stage" &&
        event.action === "conjure" &&
        event.success &&
        event.stage === "outcome"
      ) {
        state.charge = state.charge >= 1 ? 0.25 : state.charge + 0.25;
      }
    }
  }

  function frame(isNarrow: boolean) {
    const marks = CAST.map(({ key, look }): Mark => ({
      key,
      look,
      x: placeOf(key, isNarrow),
      y: 645,
      scale: isNarrow ? 0.95 : 1.12,
      facing: key === "you" ? 1 : -1,
      line: lines.get(key),
    }));
    return { time_ms: world.timeMs(), actors: actorsOf(world, marks, GESTURES) };
  }

  return { world, state, advance, frame, placeOf, free: () => world.free() };
}

export type Company = ReturnType<typeof gather>;
