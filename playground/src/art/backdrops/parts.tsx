import { useId } from "preact/hooks";
import { svg } from "../svg";

/** A band across the whole backdrop, shading from one colour to the next on the way down. */
export function Wash({ top, bottom, colours }: { top: number; bottom: number; colours: string[] }) {
  const id = useId();
  return (
    <>
      <linearGradient id={id} x2="0" y2="1">
        {colours.map((colour, index) => (
          <stop key={index} offset={index / (colours.length - 1)} stop-color={colour} />
        ))}
      </linearGradient>
      <rect x="-200" y={top} width="1600" height={bottom - top} fill={`url(#${id})`} />
    </>
  );
}

interface GlowProps {
  x: number;
  y: number;
  rx: number;
  ry?: number;
  colour: string;
  strength: number;
}

/** A pool of light. A gradient, because a blur filter is slow to repaint. */
export function Glow({ x, y, rx, ry = rx, colour, strength }: GlowProps) {
  const id = useId();
  return (
    <>
      <radialGradient id={id}>
        <stop stop-color={colour} stop-opacity={strength} />
        <stop offset="1" stop-color={colour} stop-opacity="0" />
      </radialGradient>
      <ellipse cx={x} cy={y} rx={rx} ry={ry} fill={`url(#${id})`} />
    </>
  );
}

/** A round-topped opening, standing on `floor`. */
export const arch = (x: number, floor: number, half: number, height: number) =>
  svg`M${x - half},${floor}v${half - height}a${half},${half} 0 0 1 ${2 * half},0V${floor}Z`;

export const cloud = (x: number, y: number, size: number) =>
  svg`M${x},${y}a${size * 0.3},${size * 0.3} 0 0 1 ${size * 0.45},${-size * 0.22}a${size * 0.42},${size * 0.42} 0 0 1 ${size * 0.8},${-size * 0.04}a${size * 0.36},${size * 0.36} 0 0 1 ${size * 0.55},${size * 0.26}Z`;
