import { mix, times } from "./maths";

/** The colour of every outline. */
export const INK = "#2b1a33";
export const PAPER = "#fffaf0";
export const GOLD = "#f6bf4f";
export const LEATHER = "#6b4234";

export type Point = readonly [x: number, y: number];
type Attributes = Record<string, string | number>;

export function node(tag: string, attributes: Attributes = {}, ...children: SVGElement[]) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  set(element, attributes);
  element.append(...children);
  return element;
}

/** Writes only what has changed, so that a part at rest costs no repaint. */
export function set(element: Element, attributes: Attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    const text = typeof value === "number" ? String(short(value)) : value;
    if (element.getAttribute(name) !== text) element.setAttribute(name, text);
  }
}

export const group = (...children: SVGElement[]) => node("g", {}, ...children);

/** A filled shape with an ink outline. */
export const shape = (d: string, fill: string, more: Attributes = {}) =>
  node("path", { d, fill, ...more });

/** A filled shape with no outline. */
export const patch = (d: string, fill: string, opacity = 1) =>
  node("path", { d, fill, opacity, stroke: "none" });

export const line = (d: string, width = 3, stroke = INK, opacity = 1) =>
  node("path", { d, fill: "none", stroke, opacity, "stroke-width": width });

export const oval = (x: number, y: number, rx: number, ry = rx) =>
  svg`M${x - rx},${y}a${rx},${ry} 0 1 0 ${2 * rx},0a${rx},${ry} 0 1 0 ${-2 * rx},0Z`;

export const mirrored = (element: SVGElement) => node("g", { transform: "scale(-1 1)" }, element);

/** A drawing and its mirror image. */
export const pair = (make: () => SVGElement) => group(make(), mirrored(make()));

let clipCount = 0;

/** Shows `children` only inside a path, which is returned so that it can be reshaped. */
export function clipped(d: string, ...children: SVGElement[]) {
  const id = `clip-${String(clipCount++)}`;
  const window = node("path", { d });
  const inside = node("g", { "clip-path": `url(#${id})` }, ...children);
  return { window, element: group(node("clipPath", { id }, window), inside) };
}

const short = (value: number) => Math.round(value * 100) / 100;

/** A template for paths and transforms that rounds its numbers. */
export function svg(text: TemplateStringsArray, ...values: (number | string)[]) {
  return text.reduce((whole, part, index) => {
    const value = values[index - 1] ?? "";
    return whole + String(typeof value === "number" ? short(value) : value) + part;
  });
}

export const polyline = (points: readonly Point[]) =>
  "M" + points.map(([x, y]) => svg`${x},${y}`).join("L");

/** A smooth curve from the first point to the last, without its opening command. */
export function curve(points: readonly Point[]) {
  return points
    .map(([x, y], index) => {
      const next = points[index + 1];
      if (index === 0) return svg`${x},${y}`;
      if (!next) return svg`L${x},${y}`;
      return svg`Q${x},${y} ${(x + next[0]) / 2},${(y + next[1]) / 2}`;
    })
    .join("");
}

/** The shape between two curves that both run from left to right. */
export const lens = (top: readonly Point[], bottom: readonly Point[]) =>
  `M${curve(top)}L${curve(bottom.toReversed())}Z`;

/** Places from -1 to 1, closer together at the ends, where an oval turns fastest. */
export const ACROSS = times(15, (index) => -Math.cos((index / 14) * Math.PI));

/** Bumps along a run of points, on its left as it goes. */
export function scallops(points: readonly Point[], roundness = 0.58) {
  return points
    .map(([x, y], index) => {
      const before = points[index - 1];
      if (!before) return svg`${x},${y}`;
      const radius = Math.hypot(x - before[0], y - before[1]) * roundness;
      return svg`A${radius},${radius} 0 0 1 ${x},${y}`;
    })
    .join("");
}

/** A colour between two `#rrggbb` colours. */
export function blend(from: string, to: string, share: number) {
  const channel = (colour: string, index: number) =>
    parseInt(colour.slice(1 + 2 * index, 3 + 2 * index), 16);
  const channels = times(3, (index) => mix(channel(from, index), channel(to, index), share));
  return "#" + channels.map((value) => Math.round(value).toString(16).padStart(2, "0")).join("");
}

export const shade = (colour: string, share = 0.25) => blend(colour, "#3a1450", share);
export const tint = (colour: string, share = 0.3) => blend(colour, "#fff3d6", share);

export const sparkle = (x: number, y: number, size: number) =>
  svg`M${x},${y - size}Q${x},${y} ${x + size},${y}Q${x},${y} ${x},${y + size}Q${x},${y} ${x - size},${y}Q${x},${y} ${x},${y - size}Z`;
