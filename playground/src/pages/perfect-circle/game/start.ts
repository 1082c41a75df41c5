import type { Playthrough } from "camarade/games";
import { COMPANIONS, type Hero, openingOf } from "./company";
import { LESSONS } from "./lessons";
import { NO_TREATMENT, type Saved, type Terms, resume } from "./saved";
import { sit } from "./sitting";

/** A game to go on with, or one to begin. */
export type Start =
  | { saved: Saved }
  | {
      hero: Hero;
      wantsLessons: boolean;
      seed: string;
      settings?: Record<string, string>;
      terms?: Terms;
    };

export function sitDown(Engine: typeof Playthrough, start: Start) {
  if ("saved" in start) return sit(resume(Engine, start.saved.game), start.saved);
  const { hero, wantsLessons, seed, settings = {}, terms } = start;
  return sit(Engine.open({ ...openingOf(hero, seed), settings }), {
    ...terms,
    hero,
    lessons: wantsLessons ? 0 : LESSONS.length,
    isPatient: false,
    treatment: Object.fromEntries(COMPANIONS.map(({ key }) => [key, { ...NO_TREATMENT }])),
  });
}
