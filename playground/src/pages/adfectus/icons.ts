// The icon faces, halos and specks, each drawn in a square of 100 units. The arena and the HUD share them.

import type { Emotion } from "camarade";

export const INK = "#2b1a33";
export const TEAM_COLOURS = ["#e8384f", "#3585f0"] as const;

export const FEELING_COLOURS: Record<Emotion, string> = {
  confidence: "#ffc531",
  fear: "#b48cff",
  relief: "#5fe8c4",
  anger: "#ff5238",
  happiness: "#ffe27a",
  sadness: "#7fb0e8",
  disappointment: "#9aa7c4",
  surprise: "#ffa6e0",
  disgust: "#a4cf4f",
  neutral: "#e9dcc5",
};

/** SVG paths: ink lines, ink fills, and white or watery fills with an ink edge. */
export interface Drawing {
  lines?: string;
  ink?: string;
  white?: string;
  water?: string;
}

const oval = (x: number, y: number, rx: number, ry = rx) =>
  `M${x - rx},${y}a${rx},${ry} 0 1 0 ${2 * rx},0a${rx},${ry} 0 1 0 ${-2 * rx},0Z`;
const eyes = (y: number, rx: number, ry = rx) => oval(32, y, rx, ry) + oval(68, y, rx, ry);
const drop = (x: number, y: number) => `M${x},${y}q14,20 0,21q-14,-1 0,-21Z`;

export type Face = Emotion | "bored" | "calling" | "dazed";

// prettier-ignore
export const FACES: Record<Face, Drawing> = {
  neutral: { ink: eyes(44, 6, 8), lines: "M38,72H62" },
  confidence: { ink: eyes(46, 6, 7), lines: "M20,33L42,37M58,30Q70,19 82,27", white: "M28,66Q54,70 78,58Q70,86 46,82Q34,79 28,66Z" },
  fear: { white: eyes(44, 12, 13) + "M30,84Q32,66 50,66T70,84Q50,77 30,84Z", ink: eyes(45, 3.5), lines: "M18,25L40,16M82,25L60,16", water: drop(89, 22) },
  relief: { lines: "M20,44Q31,55 42,44M58,44Q69,55 80,44M22,29L40,23M78,29L60,23M34,69Q50,82 66,69", water: drop(88, 14) },
  anger: { ink: eyes(48, 6.5), lines: "M16,27L44,42M84,27L56,42M43,68V82M57,68V82", white: "M28,84Q26,66 36,66H64Q74,66 72,84Z" },
  happiness: { lines: "M20,46Q31,28 42,46M58,46Q69,28 80,46", ink: "M25,61H75Q72,88 50,88T25,61Z" },
  sadness: { ink: eyes(47, 6, 7), lines: "M19,36L41,26M81,36L59,26M34,80Q50,62 66,80", water: drop(23, 56) },
  disappointment: { lines: "M20,50L42,44M80,50L58,44M36,77Q52,66 68,75" },
  surprise: { white: eyes(42, 11), ink: eyes(42, 4.5) + oval(50, 76, 9, 12), lines: "M20,21Q31,12 42,20M58,20Q69,12 80,21" },
  disgust: { lines: "M22,34L42,44L22,52M78,34L58,44L78,52M30,76Q40,62 50,74T72,70" },
  bored: { ink: "M22,44H42Q32,58 22,44ZM58,44H78Q68,58 58,44Z", lines: "M18,43H44M56,43H82M38,74H60" },
  calling: { ink: eyes(40, 6, 8) + oval(50, 72, 15, 15) },
  dazed: { lines: "M22,34L42,54M42,34L22,54M58,34L78,54M78,34L58,54M32,76Q41,66 50,76T68,76" },
};

/** A star of so many points, between two radii. */
function star(points: number, outer: number, inner: number) {
  const corners = Array.from({ length: points * 2 }, (_, corner) => {
    const [angle, radius] = [(corner * Math.PI) / points, corner % 2 ? inner : outer];
    return `${50 + radius * Math.sin(angle)},${50 - radius * Math.cos(angle)}`;
  });
  return `M${corners.join("L")}Z`;
}

const ring = (outer: number, inner: number) => oval(50, 50, outer) + oval(50, 50, inner);

/** Shapes that are filled white by the even-odd rule, and tinted where they are used. */
export const SHAPES = {
  rays: star(16, 48, 33) + oval(50, 50, 30) + ring(27, 25),
  shiver: star(22, 46, 39) + star(22, 42, 35) + star(14, 33, 27) + star(14, 29, 23),
  spikes: star(8, 49, 27) + star(8, 31, 21),
  ripples: ring(46, 43) + ring(38, 34) + ring(29, 24),
  ring: ring(46, 41),
  burst: star(9, 48, 20),
  spark: star(4, 48, 12),
  puff: star(4, 42, 42),
  scrap: "M25,35H75V65H25Z",
  flame: "M50,4L66,36L78,28L82,66L64,94H36L18,66L28,40L36,48Z",
  heart: "M50,90C-22,42 24,-12 50,28C76,-12 122,42 50,90Z",
  snore: "M20,16H80V32L46,68H80V84H20V68L54,32H20Z",
  shout: "M36,6H64L57,62H43Z" + oval(50, 82, 11),
  bolt: "M60,2L18,56H44L36,98L82,40H56Z",
  tear: "M50,6Q108,90 50,94Q-8,90 50,6Z",
  pointer: "M14,20H86L50,84Z",
};

export type Shape = keyof typeof SHAPES;
