import type { Ability, Essence, Gem, Shape, Size } from "camarade/games";
import { radians, times } from "../../../art/maths";
import { INK, type Point, polyline, shade, svg, tint } from "../../../art/svg";
import { Icon } from "../../../ui";

export type Kind = Pick<Gem, "size" | "shape" | "essence">;

/** Each essence has an emblem as well as a colour: a flame, a leaf, waves, a star and a moon. */
const ESSENCES: Record<Essence, { colour: string; emblem: string }> = {
  ruby: {
    colour: "#f2545b",
    emblem: "M1,-11C2,-5 8,-3 8,3A8,7 0 0 1 -8,3Q-8,-2 -5,-5Q-4,-1 -2,-1Q-4,-7 1,-11Z",
  },
  emerald: {
    colour: "#3fc380",
    emblem: "M9,-9C10,3 5,9 -4,7L3,-3L-8,10L-10,8L-7,4C-9,-5 -2,-9 9,-9Z",
  },
  sapphire: {
    colour: "#5b9dff",
    emblem: "M-9,-5q4.5,-6 9,-1t9,-1v5q-4.5,6 -9,1t-9,1ZM-9,4q4.5,-6 9,-1t9,-1v5q-4.5,6 -9,1t-9,1Z",
  },
  topaz: {
    colour: "#ffc53d",
    emblem: "M0,-11L3,-4L10,-3.4L4.8,1.6L6.4,9L0,5L-6.4,9L-4.8,1.6L-10,-3.4L-3,-4Z",
  },
  opal: { colour: "#ece4fb", emblem: "M1,-9.5A9.5,9.5 0 1 0 9,4A7.5,7.5 0 0 1 1,-9.5Z" },
};

/** Corners, the first one's angle, and a reach that makes the shapes look equally heavy. */
const CUTS: Record<Shape, [corners: number, from: number, reach: number]> = {
  round: [12, 0, 24],
  triangle: [3, -90, 33],
  square: [4, -45, 30],
  hexagon: [6, -90, 27],
};

const SIZES: Record<Size, { scale: number; carats: number }> = {
  small: { scale: 0.56, carats: 1 },
  medium: { scale: 0.78, carats: 2 },
  large: { scale: 1.04, carats: 4 },
};

function cornersOf(shape: Shape, share: number) {
  const [count, from, reach] = CUTS[shape];
  return times(count, (index): Point => {
    const angle = radians(from + (360 * index) / count);
    return [Math.cos(angle) * reach * share, Math.sin(angle) * reach * share];
  });
}

/** A gem round the origin, within about 30 units of it. */
export function Stone({ gem: { size, shape, essence } }: { gem: Kind }) {
  const { colour, emblem } = ESSENCES[essence];
  const { scale } = SIZES[size];
  const [outer, inner] = [cornersOf(shape, 1), cornersOf(shape, 0.7)];
  const rim = shape === "round" ? "M-24,0a24,24 0 1 0 48,0a24,24 0 1 0 -48,0" : polyline(outer);
  const facets = outer.map((corner, index) => {
    const next = (index + 1) % outer.length;
    const [x, y] = outer[next] ?? corner;
    // The light comes from the top left.
    const light = -(corner[0] + x + 1.6 * (corner[1] + y)) / 130;
    const points = [corner, outer[next], inner[next], inner[index]] as Point[];
    const fill = light > 0 ? tint(colour, light) : shade(colour, -light * 0.8);
    return <path key={index} d={polyline(points)} fill={fill} />;
  });
  return (
    <g transform={svg`scale(${scale}) translate(0 ${shape === "triangle" ? 7 : 0})`}>
      <path d={`${rim}Z`} fill={colour} />
      {facets}
      <path
        d={`${rim}Z`}
        fill="none"
        stroke={INK}
        stroke-width={2.4 / scale}
        stroke-linejoin="round"
      />
      <path d={emblem} fill={INK} transform={`scale(${shape === "triangle" ? 1 : 1.25})`} />
    </g>
  );
}

/** A gem with a dot for each carat, so that its size can be told with no other beside it. */
export function GemIcon({ gem, label }: { gem: Kind; label?: string }) {
  const { carats } = SIZES[gem.size];
  return (
    <svg
      class="gem"
      viewBox="-32 -31 64 70"
      {...(label ? { role: "img", "aria-label": label } : { "aria-hidden": true })}
    >
      {label && <title>{label}</title>}
      <Stone gem={gem} />
      {times(carats, (index) => (
        <circle key={index} cx={(index - (carats - 1) / 2) * 9} cy="34" r="3" fill="currentColor" />
      ))}
    </svg>
  );
}

/** What a step takes and what it makes, as a picture. */
export function Recipe({ step }: { step: { action: Ability; gem: Kind; result: Kind } }) {
  const { action, gem, result } = step;
  return (
    <span class="recipe" aria-hidden>
      <GemIcon gem={gem} />
      {action === "merge" && <GemIcon gem={gem} />}
      <Icon name="next" />
      <GemIcon gem={result} />
      {action === "split" && <GemIcon gem={result} />}
    </span>
  );
}
