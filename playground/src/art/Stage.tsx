import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { useDraw } from "../engine/frames";
import { type Speech, makeBalloonLayer } from "./balloon/layer";
import type { Line } from "./balloon/view";
import { type Rig, makeRig } from "./figure/rig";
import type { Look } from "./look";
import type { Pose } from "./pose";
import { type Point, group, set, svg } from "./svg";
import "./art.css";

/** Where a character's feet are, in the backdrop's units, and what she is doing there. */
export interface Actor extends Pose {
  key: string;
  /** Keep it the same object from frame to frame: a new one builds a new rig. */
  look: Look;
  x: number;
  y: number;
  scale?: number | undefined;
  /** The same object for as long as it is shown. It comes and goes by its own times. */
  line?: Line | undefined;
}

export type View = readonly [x: number, y: number, width: number, height: number];

interface Props {
  /** What the picture shows, for screen readers. */
  label: string;
  /** The part of the backdrop to show. Backdrops cover x from -200 to 1400, and y from 0 to 700. */
  view?: View;
  backdrop?: ComponentChildren;
  /** SVG in front of the characters. */
  children?: ComponentChildren;
  /** Called on every frame. Later actors stand in front of earlier ones. */
  frame: () => { time_ms: number; actors: Actor[] };
}

/** From the middle of a face to just over the hair. */
const headroom = ({ headwear }: Look) => (headwear === "hat" || headwear === "helmet" ? 112 : 88);

/** Out of sight, one frame in so many is drawn: enough for a print, or a jump down the page. */
const UNSEEN_EVERY = 20;

/** A backdrop with characters and their balloons, as wide as its container. */
export function Stage({ label, view = [0, 0, 1200, 700], backdrop, children, frame }: Props) {
  const cast = useRef<SVGSVGElement>(null);
  const overlay = useRef<HTMLDivElement>(null);
  const live = useRef<ReturnType<typeof makeLive> | undefined>(undefined);
  useLayoutEffect(() => {
    if (!cast.current || !overlay.current) return;
    live.current = makeLive(cast.current, overlay.current);
    return live.current.stop;
  }, []);
  useDraw(() => live.current?.draw(frame(), view));

  // Three drawings, so that a moving character does not repaint the scenery.
  const viewBox = view.join(" ");
  return (
    <div class="stage" role="group" aria-label={label} style={{ aspectRatio: view[2] / view[3] }}>
      <svg viewBox={viewBox} aria-hidden>
        {backdrop}
      </svg>
      <svg viewBox={viewBox} aria-hidden class="stage-cast" ref={cast} />
      {children && (
        <svg viewBox={viewBox} aria-hidden>
          {children}
        </svg>
      )}
      <div class="stage-balloons" ref={overlay} />
    </div>
  );
}

function makeLive(cast: SVGSVGElement, overlay: HTMLElement) {
  const rigs = new Map<string, { look: Look; rig: Rig; holder: SVGElement }>();
  const drawBalloons = makeBalloonLayer(overlay);
  const measure = (): Point => {
    const em = parseFloat(getComputedStyle(overlay).fontSize) || 16;
    return [overlay.clientWidth / em, overlay.clientHeight / em];
  };
  let size = measure();
  let [isInSight, unseenFrames] = [true, 0];
  const resizes = new ResizeObserver(() => (size = measure()));
  const sightings = new IntersectionObserver((entries) => {
    isInSight = entries.at(-1)?.isIntersecting ?? true;
  });
  for (const observer of [resizes, sightings]) observer.observe(overlay);

  function rigOf({ key, look }: Actor) {
    const known = rigs.get(key);
    if (known?.look === look) return known;
    const rig = makeRig(look);
    const made = { look, rig, holder: group(rig.element) };
    set(made.holder, { "data-who": key });
    rigs.set(key, made);
    return made;
  }

  function draw({ time_ms, actors }: ReturnType<Props["frame"]>, [left, top, width]: View) {
    if (!isInSight && !window.stepTime && unseenFrames++ % UNSEEN_EVERY !== 0) return;
    const speeches: Speech[] = [];
    const holders = actors.map((actor) => {
      const { rig, holder } = rigOf(actor);
      const { x, y, scale = 1, line } = actor;
      set(holder, { transform: svg`translate(${x} ${y}) scale(${scale})` });
      const [faceX, faceY] = rig.draw({ time_ms, ...actor });
      const ems = size[0] / width;
      const head: Point = [
        (x + faceX * scale - left) * ems,
        (y + (faceY - headroom(actor.look)) * scale - top) * ems,
      ];
      if (line) speeches.push({ line, head });
      return holder;
    });
    const isInOrder = holders.every((holder, index) => cast.children[index] === holder);
    if (!isInOrder || cast.children.length !== holders.length) {
      cast.replaceChildren(...holders);
      for (const [key, { holder }] of rigs) if (!holders.includes(holder)) rigs.delete(key);
    }
    drawBalloons(time_ms, speeches, size);
  }

  const stop = () => {
    for (const observer of [resizes, sightings]) observer.disconnect();
  };
  return { draw, stop };
}
