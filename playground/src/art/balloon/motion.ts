import type { Balloon } from "camarade";
import { clamp, ramp, scatter } from "../maths";
import { svg } from "../svg";

const wave = (turns: number) => Math.sin(turns * 2 * Math.PI);

/** A balloon's transform about its tail, from gone (0) to at rest (1). An exit runs backwards. */
export const MOTIONS: Record<Balloon["entrance"], (shown: number) => string> = {
  scale: (shown) => svg`scale(${ramp(shown, 0, 0.5)})`,
  bounce: (shown) =>
    svg`translateY(${-2.2 * Math.abs(wave(shown * 1.5)) * (1 - shown) ** 2}em) scale(${ramp(shown, 0, 0.25)})`,
  pendulum: (shown) =>
    svg`rotate(${38 * wave(shown * 2 + 0.25) * (1 - shown) ** 2}deg) scale(${ramp(shown, 0, 0.2)})`,
  drift: (shown) => svg`translateY(${-1.3 * (1 - shown) ** 2}em)`,
  palpitate: (shown) =>
    svg`scale(${ramp(shown, 0, 0.15) * (1 + 0.3 * Math.max(0, wave(shown * 3)) * (1 - shown))})`,
  wave: (shown) =>
    svg`translateX(${wave(shown * 1.5) * (1 - shown)}em) skewX(${20 * wave(shown * 1.5 + 0.2) * (1 - shown)}deg) scale(${ramp(shown, 0, 0.3)})`,
  chaotic: (shown) => {
    const lurch = (axis: string) => (scatter(axis, Math.floor(shown * 9)) - 0.5) * (1 - shown);
    return svg`translate(${2.4 * lurch("x")}em, ${1.8 * lurch("y")}em) rotate(${24 * lurch("turn")}deg) scale(${ramp(shown, 0, 0.15)})`;
  },
};

interface Letter {
  opacity?: number;
  transform?: string;
}

const tremble = (size: number, ...when: number[]) =>
  svg`translate(${size * (scatter("x", ...when) - 0.5)}em, ${size * (scatter("y", ...when) - 0.5)}em)`;

/** How the letter at `index` looks, `seconds` into a line. */
export const LETTERS: Record<
  Balloon["text_animation"],
  (seconds: number, index: number) => Letter
> = {
  appear: (seconds, index) => ({ opacity: seconds > 0.1 + index * 0.018 ? 1 : 0 }),
  fade: (seconds, index) => ({ opacity: clamp((seconds - index * 0.012) / 0.4) }),
  jump: (seconds, index) => ({
    transform: svg`translateY(${-0.3 * Math.exp(-((((seconds * 16) % 44) - 3 - (index % 44)) ** 2) / 5)}em)`,
  }),
  swing: (seconds, index) => ({
    transform: svg`rotate(${13 * wave(seconds * 0.9 - index * 0.03) * Math.exp(-seconds / 3)}deg)`,
  }),
  jitter: (seconds, index) => ({ transform: tremble(0.11, index, Math.floor(seconds * 11)) }),
  warp: (seconds, index) => ({
    transform: svg`translateY(${0.12 * wave(seconds * 0.45 + index * 0.09)}em)`,
  }),
  shake: (seconds) => ({
    transform: tremble(0.05 + 0.2 * Math.exp(-seconds / 2), Math.floor(seconds * 14)),
  }),
};
