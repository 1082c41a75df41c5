import type { World } from "camarade";
import { type Actor, type Gesture, type Line, lineOf } from "../art";
import { clamp, mix } from "../art/maths";

/** A `World` or a `Playthrough`. */
export type Source = Pick<World, "expression" | "looking" | "doing">;

/** What the page decides about an actor: who stands where. Whatever else it gives overrules the world. */
export type Mark = Omit<Actor, "expression">;

/** At this distance she has turned her head as far as it goes. */
const FULL_TURN = 220;

/** The actors on those marks, with the world's faces, glances and actions. */
export function actorsOf(
  world: Source,
  marks: Mark[],
  gestures: Partial<Record<string, Gesture>>,
): Actor[] {
  return marks.map((mark) => {
    const [looking, doing] = [world.looking(mark.key), world.doing(mark.key)];
    const sideOf = (key: string) =>
      clamp(((marks.find((other) => other.key === key)?.x ?? mark.x) - mark.x) / FULL_TURN, -1, 1);
    const gesture = doing && gestures[doing.action];
    return {
      expression: world.expression(mark.key),
      towards: looking
        ? mix(sideOf(looking.before ?? looking.at), sideOf(looking.at), looking.turn)
        : 0,
      act: gesture ? { gesture, stage: doing.stage, progress: doing.progress } : undefined,
      ...mark,
    };
  });
}

/** The line for a `said` event that has just come, in the balloon that its speaker has now. */
export const lineFor = (
  world: Source,
  said: { who: string; text: string; time_ms: number },
): Line => lineOf(said.text, world.expression(said.who).balloon, said.time_ms);
