// Compiled against the packed package. Each expected error is a mistake that the types must catch.

import { type Balloon, CamaradeError, type Expression, World, init } from "camarade";
import { Playthrough } from "camarade/games";
import { Playthrough as Talkative } from "camarade/yarn";

await init();
using world = World.fromToml("format = 1", 7n, { settings: { "bond.easing": 0 } });

world.submit({ type: "act", who: "you", action: "wave", to: "mara" });
// @ts-expect-error An act needs its action.
world.submit({ type: "act", who: "you" });
// @ts-expect-error A bare world has no board.
world.query({ type: "board", group: "party" });

const { request } = world.advance(16);
if (request?.type === "outcome")
  world.submit({ type: "outcome", request: request.id, success: true });

for (const event of world.events()) {
  if (event.type === "said") event.text.toUpperCase().concat(event.line, event.time_ms.toFixed());
  // @ts-expect-error A feeling has no text.
  if (event.type === "felt") event.text;
}

const [face, bond] = world.batch([
  { type: "expression", who: "mara" },
  { type: "bond", who: "mara", towards: "you" },
]);
export const balloon: Balloon = face.balloon;
export const sum: number =
  bond.attraction + face.blendshapes.jawOpen + world.personality("mara").openness;
export const faces: Expression[] = world.batch(
  world.characters().map((who) => ({ type: "expression", who }) as const),
);

const play: Playthrough = Playthrough.bundled("perfect-circle");
export const size: "small" | "medium" | "large" | undefined = play.board("0")?.gems[0].size;
export const opened = play
  .events()
  .flatMap((told) => (told.type === "portal_opened" ? [told.score] : []));
Talkative.load(play.save()).input({ type: "next" });

export const isTooLate = (error: unknown) =>
  error instanceof CamaradeError && error.kind === "too_late";
