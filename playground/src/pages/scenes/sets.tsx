import type { ComponentChildren } from "preact";
import { Arena, BridgeRail, type Gesture, Gorge, type View, deckAt, lookOf } from "../../art";
import { clamp, mix, ramp } from "../../art/maths";
import type { Mark } from "../../engine/actors";
import { Clash } from "./Clash";
import type { Staging, Take } from "./take";

/** How one of the bundled scenes is put on the stage. What happens in it is the engine's affair. */
export interface Scenery {
  title: string;
  about: string;
  watchFor: Record<Staging, string>;
  cast: string[];
  /** The view beside the other two, and alone. */
  views: { shared: View; alone: View };
  backdrop: ComponentChildren;
  foreground: (take: Take, time_ms: number) => ComponentChildren;
  gestures: Record<string, Gesture>;
  marks: (take: Take, time_ms: number) => Mark[];
}

const PLAIN = { headwear: "none", detail: "none", wrap: "none" } as const;

// prettier-ignore
export const LOOKS = {
  Bob: lookOf("Bob", { ...PLAIN, build: "middling", skin: "chestnut", hair: "tousled", hairColour: "raven", outfit: "coat", cloth: "marigold", trim: "teal", wrap: "scarf" }),
  Hanna: lookOf("Hanna", { ...PLAIN, build: "slight", skin: "peach", hair: "braids", hairColour: "straw", eyes: "blue", outfit: "tunic", cloth: "sky", trim: "poppy", detail: "freckles", wrap: "cape" }),
  Gorm: lookOf("Gorm", { ...PLAIN, build: "broad", skin: "ivory", hair: "bald", hairColour: "copper", eyes: "blue", outfit: "armour", cloth: "poppy", trim: "marigold", detail: "beard", holds: "axe" }),
  Rua: lookOf("Rua", { ...PLAIN, build: "tall", skin: "amber", hair: "ponytail", hairColour: "raven", eyes: "green", outfit: "tunic", cloth: "teal", trim: "cream", headwear: "headband", holds: "spear" }),
};

/** How much of a stage of her action is behind her: 0 before it, and 1 after it. */
function through(take: Take, time_ms: number, who: string, action: string, stage: string) {
  const span = take.stages.findLast(
    (span) =>
      span.who === who &&
      span.action === action &&
      span.stage === stage &&
      span.start_ms <= time_ms,
  );
  return span ? clamp((time_ms - span.start_ms) / Math.max(1, span.end_ms - span.start_ms)) : 0;
}

const RAIL = <BridgeRail />;

const bridge: Scenery = {
  title: "The bridge",
  about: "Bold Bob and anxious Hanna have a gorge to cross, three times over.",
  watchFor: {
    staged:
      "Feelings come before the outcome. Hanna fears for Bob as he sets out, so she is relieved when he arrives.",
    atomic:
      "Nobody feels a thing until it is over. With no fear, there is no relief, and the bridge is just a walk.",
    mistimed:
      "The same feelings, shown late. Hanna cries out with a calm face, and is still afraid once Bob is safe.",
  },
  cast: ["Hanna", "Bob"],
  views: { shared: [135, 0, 930, 697], alone: [-150, 110, 1500, 580] },
  backdrop: <Gorge />,
  foreground: () => RAIL,
  gestures: { cross: "balance" },
  marks: (take, time_ms) =>
    (
      [
        ["Hanna", 228, 850],
        ["Bob", 348, 972],
      ] as const
    ).map(([key, from, to]) => {
      const crossed = through(take, time_ms, key, "cross", "commit");
      const x = mix(from, to, crossed);
      return {
        key,
        look: LOOKS[key],
        x,
        y: deckAt(x) - 2,
        scale: 0.86,
        facing: key === "Bob" && crossed === 1 ? -1 : 1,
        walk: { distance: (x - from) * 0.7, stride: ramp(Math.min(crossed, 1 - crossed), 0, 0.04) },
      };
    }),
};

const CORNERS = { Gorm: 415, Rua: 780 };

const duel: Scenery = {
  title: "The duel",
  about: "Axe against spear. It is quick, so try slow motion.",
  watchFor: {
    staged:
      "Gorm sees the spear coming, takes fright and blocks. Then he is relieved, and she is cross.",
    atomic:
      "The same blows, with blank faces. You cannot tell why Gorm blocks, or who thinks they are winning.",
    mistimed:
      "The same feelings, shown late. Gorm takes fright after the danger has passed, and Rua once she is hit.",
  },
  cast: ["Gorm", "Rua"],
  views: { shared: [200, 80, 800, 600], alone: [-100, 140, 1400, 541] },
  backdrop: <Arena />,
  foreground: (take, time_ms) => (
    <Clash outcomes={take.outcomes} time_ms={time_ms} places={CORNERS} />
  ),
  gestures: {
    overhead: "overhead",
    strike: "overhead",
    thrust: "thrust",
    swing: "swing",
    block: "block",
    dodge: "dodge",
    fall: "fall",
  },
  marks: (take, time_ms) =>
    (["Rua", "Gorm"] as const).map((key) => {
      const done = (action: string, stage: string) => through(take, time_ms, key, action, stage);
      const facing = key === "Gorm" ? 1 : -1;
      const lunge =
        66 * (ramp(done("strike", "commit"), 0, 1) - ramp(done("strike", "settle"), 0, 1));
      const mark: Mark = {
        key,
        look: LOOKS[key],
        x: CORNERS[key] + facing * lunge,
        y: 635,
        facing,
      };
      const hasFallen = done("fall", "settle") === 1;
      return hasFallen ? { ...mark, act: { gesture: "fall", stage: "settle", progress: 1 } } : mark;
    }),
};

export const SETS = { bridge, duel };
