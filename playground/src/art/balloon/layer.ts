import { clamp, easing, mix } from "../maths";
import { type Point, svg } from "../svg";
import { type BalloonView, type Line, makeBalloon } from "./view";

/** A line, and the top of its speaker's head in ems from the layer's corner. */
export interface Speech {
  line: Line;
  head: Point;
}

interface Place {
  view: BalloonView;
  head: Point;
  x: number;
  y: number;
}

const TAIL = 1;
const MARGIN = 0.3;
const EASING_MS = 90;

/** Moves balloons, given newest first, clear of each other. The older go higher if a row is full. */
function arrange(places: Place[], [width, height]: Point) {
  let [used, ceiling, top] = [MARGIN, height, height];
  for (const place of places) {
    const { halfWidth, halfHeight } = place.view;
    if (used + 2 * halfWidth + MARGIN > width) [used, ceiling] = [MARGIN, top];
    used += 2 * halfWidth + MARGIN;
    place.y = Math.max(halfHeight + MARGIN, Math.min(place.y, ceiling - halfHeight));
    top = Math.min(top, place.y - halfHeight);
  }

  const fromLeft = places.toSorted((a, b) => a.head[0] - b.head[0]);
  for (let round = 0; round < 12; round++) {
    fromLeft.forEach((left, index) => {
      for (const right of fromLeft.slice(index + 1)) {
        const across = left.view.halfWidth + right.view.halfWidth + MARGIN - (right.x - left.x);
        const down = left.view.halfHeight + right.view.halfHeight - Math.abs(right.y - left.y);
        const push = (Math.max(0, across) * clamp(down - 0.5)) / 2;
        left.x -= push;
        right.x += push;
      }
    });
    for (const place of places) {
      const edge = place.view.halfWidth + MARGIN;
      place.x = clamp(place.x, edge, width - edge);
    }
  }
}

/** Keeps the balloons in `layer` over their speakers, inside its edges and clear of each other. */
export function makeBalloonLayer(layer: HTMLElement) {
  const views = new Map<Line, BalloonView>();
  const offsets = new WeakMap<BalloonView, Point>();
  let last_ms = NaN;

  return function draw(time_ms: number, speeches: Speech[], size: Point) {
    const current = speeches
      .filter(({ line }) => line.start_ms <= time_ms && time_ms < line.end_ms)
      .toSorted((a, b) => b.line.start_ms - a.line.start_ms);
    for (const [line, view] of views) {
      if (current.some((speech) => speech.line === line)) continue;
      view.element.remove();
      views.delete(line);
    }

    const places = current.map(({ line, head }): Place => {
      const view = views.get(line) ?? makeBalloon(line);
      if (!views.has(line)) layer.append(view.element);
      views.set(line, view);
      return { view, head, x: head[0], y: head[1] - view.halfHeight - TAIL };
    });
    arrange(places, size);

    // While time stands still, only a resize can move them.
    const share = time_ms === last_ms ? 1 : easing(time_ms - last_ms, EASING_MS);
    last_ms = time_ms;
    places.forEach(({ view, head, x, y }, index) => {
      const wanted: Point = [x - head[0], y - head[1]];
      const before = offsets.get(view) ?? wanted;
      const [right, down] = [mix(before[0], wanted[0], share), mix(before[1], wanted[1], share)];
      offsets.set(view, [right, down]);
      view.element.style.transform = svg`translate(${head[0] + right}em, ${head[1] + down}em)`;
      view.element.style.zIndex = String(places.length - index);
      view.draw(time_ms, [-right, Math.max(-down, view.halfHeight + 0.4)]);
    });
  };
}
