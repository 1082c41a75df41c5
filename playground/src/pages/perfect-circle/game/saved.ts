import type { Playthrough } from "camarade/games";
import { lookOf } from "../../../art";
import { openStore } from "../../../ui";
import { ABILITY_KEYS, COMPANIONS, CONDITIONS, GROUP, type Hero, MEMBERS } from "./company";

/** How often one companion has done each thing to the player. */
export const NO_TREATMENT = { backed: 0, opposed: 0, encouraged: 0, discouraged: 0 };
export type Treatment = typeof NO_TREATMENT;

/** What a study asks of a game. */
export interface Terms {
  /** Nothing shows its condition, or what the companions think of the player. */
  isBlind?: boolean;
  length_ms?: number | undefined;
}

/** What the page remembers of a game, beside the engine's own save. */
export interface Notes extends Terms {
  hero: Hero;
  /** How many lessons are behind her. */
  lessons: number;
  /** Whether time stops until she has voted. */
  isPatient: boolean;
  treatment: Record<string, Treatment>;
  /** Each companion's last words, once the journey is over. */
  farewells?: Record<string, string>;
}

export type Saved = Notes & { game: string };

export function resume(Engine: typeof Playthrough, game: string) {
  const play = new Engine();
  try {
    play.call({ type: "load", save: game, reasons: true });
    return play;
  } catch (error) {
    play.free();
    throw error;
  }
}

/** It reads freely, since the store takes a throw as a refusal. */
function isSound(Engine: typeof Playthrough, saved: Saved) {
  const { hero, lessons, treatment, farewells } = saved;
  const play = resume(Engine, saved.game);
  const isOurs = MEMBERS.every((who) => play.exists(who)) && play.groups().includes(GROUP);
  play.free();
  const kinds = Object.keys(NO_TREATMENT) as (keyof Treatment)[];
  return (
    isOurs &&
    typeof hero.name === "string" &&
    Object.hasOwn(CONDITIONS, hero.condition) &&
    hero.abilities.length > 0 &&
    hero.abilities.every((ability) => ABILITY_KEYS.includes(ability)) &&
    Number.isInteger(lessons) &&
    COMPANIONS.every(({ key }) =>
      kinds.every((kind) => Number.isInteger(treatment[key]?.[kind])),
    ) &&
    Object.values(farewells ?? {}).every((words) => typeof words === "string")
  );
}

export const readerOf = (Engine: typeof Playthrough) => (data: unknown) => {
  const saved = data as Saved;
  if (!isSound(Engine, saved)) return undefined;
  return { ...saved, hero: { ...saved.hero, look: lookOf("you", saved.hero.look) } };
};

export const openShelf = (Engine: typeof Playthrough) =>
  openStore<Saved>({ format: "perfect-circle", what: "your game", read: readerOf(Engine) });

export type Shelf = ReturnType<typeof openShelf>;

/** What a game in progress needs of a shelf. */
export type Keeper = Pick<Shelf, "save" | "watch">;
