import type { Playthrough, Told } from "camarade/games";
import type { Act, Gesture, Line, Look, View } from "../../../art";
import { type Mark, actorsOf, lineFor } from "../../../engine/actors";
import { COMPANIONS, YOU } from "./company";
import { type Bark, isBark, isRetort } from "./words";

export interface Layout {
  view: View;
  scale: number;
  places: Record<string, [x: number, y: number]>;
  /** More balloons than this would hide the speakers. */
  balloons: number;
}

/** Where the gem that is being worked floats. */
export const ANVIL = { x: 600, y: 490 };

// prettier-ignore
export const LAYOUTS = {
  wide: { view: [-80, 50, 1360, 650], scale: 1, balloons: 4,
    places: { odile: [40, 650], tam: [230, 636], you: [415, 652], rook: [830, 644], fen: [1080, 650] } },
  narrow: { view: [195, 50, 810, 650], scale: 0.8, balloons: 2,
    places: { odile: [255, 650], tam: [365, 634], you: [478, 652], rook: [762, 642], fen: [915, 650] } },
} satisfies Record<string, Layout>;

export const placeOf = (layout: Layout, who: string) => layout.places[who] ?? [ANVIL.x, 650];

const GESTURES: Record<string, Gesture> = {
  merge: "cast",
  split: "cast",
  reshape: "cast",
  transmute: "cast",
  sell: "offer",
};

/** Votes and remarks take no time in the engine, so their gestures are timed here. */
const BEATS = [
  ["intend", 220],
  ["commit", 1100],
  ["settle", 500],
] as const;

/** A companion's balloon stays this long before her next takes its place. */
const READING_MS = 2000;
/** An answer to the player waits until the feeling shows, since that styles the balloon. */
const RETORT_MS = 500;

interface Sign {
  gesture: Gesture;
  time_ms: number;
  to?: string | null;
}

function actOf({ gesture, time_ms }: Sign, now_ms: number): Act | undefined {
  let into = now_ms - time_ms;
  for (const [stage, length] of BEATS) {
    if (into < length) return { gesture, stage, progress: into / length };
    into -= length;
  }
  return undefined;
}

function signOf(event: Told): Omit<Sign, "time_ms"> | undefined {
  if (event.type === "proposed") return { gesture: "offer" };
  if (event.type === "voted") return { gesture: event.ballot === "disagree" ? "block" : "raise" };
  if (event.type !== "remarked") return undefined;
  return { gesture: event.means === "discourage" ? "point" : "offer", to: event.to };
}

/** Turns the story into actors: their lines, their gestures and which way they face. */
export function stageCompany(play: Playthrough, yourLook: Look) {
  const cast = [...COMPANIONS, { key: YOU, look: yourLook }];
  const lines = new Map<string, Line>();
  let unsaid: Bark[] = [];
  const signs = new Map<string, Sign>();

  function hear(event: Told) {
    const sign = signOf(event);
    if (sign && "who" in event && event.who)
      signs.set(event.who, { ...sign, time_ms: event.time_ms });
    if (isBark(event)) unsaid.push(event);
  }

  /** Puts up the balloons whose time has come. */
  function speak() {
    const time_ms = play.timeMs();
    unsaid = unsaid.filter((said) => {
      const isReading = time_ms < (lines.get(said.who)?.start_ms ?? -Infinity) + READING_MS;
      const mustWait = isReading || (isRetort(said) && time_ms < said.time_ms + RETORT_MS);
      if (mustWait && said.who !== YOU) return time_ms < said.time_ms + 2 * READING_MS;
      lines.delete(said.who);
      lines.set(said.who, lineFor(play, { ...said, time_ms }));
      return false;
    });
  }

  function frame(layout: Layout) {
    const time_ms = play.timeMs();
    const speakers = [...lines.keys()].slice(-layout.balloons);
    const marks = cast.map(({ key, look }): Mark => {
      const [x, y] = placeOf(layout, key);
      const line = speakers.includes(key) ? lines.get(key) : undefined;
      return { key, look, x, y, scale: layout.scale, line };
    });
    const actors = actorsOf(play, marks, GESTURES).map((actor) => {
      const sign = actor.act ? undefined : signs.get(actor.key);
      const act = sign && actOf(sign, time_ms);
      const faced = act && sign.to ? placeOf(layout, sign.to)[0] : ANVIL.x;
      return { ...actor, act: actor.act ?? act, facing: faced > actor.x ? 1 : -1 } as const;
    });
    return { time_ms, actors };
  }

  return { hear, speak, frame };
}
