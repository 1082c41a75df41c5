import type { Button } from "camarade";

export type Move = Button | "run" | "up" | "down" | "left" | "right";
/** Each move's keys, by their places on the keyboard. The first is the one that is shown. */
export type Keys = Record<Move, string[]>;

const WASD = { up: ["KeyW"], left: ["KeyA"], down: ["KeyS"], right: ["KeyD"] };

// prettier-ignore
const ALONE: Keys = {
  up: ["KeyW", "ArrowUp"], left: ["KeyA", "ArrowLeft"], down: ["KeyS", "ArrowDown"], right: ["KeyD", "ArrowRight"],
  run: ["ShiftLeft", "ShiftRight"], light: ["KeyJ"], heavy: ["KeyK"], block: ["KeyL"], dodge: ["Space"],
  cancel: ["KeyI"], pick_up: ["KeyE"], boast: ["KeyQ"], taunt: ["KeyR"],
};

// prettier-ignore
const SHARED: Keys[] = [
  {
    ...WASD, run: ["ShiftLeft"], light: ["KeyF"], heavy: ["KeyG"], block: ["KeyH"], dodge: ["Space"],
    cancel: ["KeyT"], pick_up: ["KeyE"], boast: ["KeyQ"], taunt: ["KeyR"],
  },
  {
    up: ["ArrowUp"], left: ["ArrowLeft"], down: ["ArrowDown"], right: ["ArrowRight"],
    run: ["ShiftRight"], light: ["KeyJ"], heavy: ["KeyK"], block: ["KeyL"], dodge: ["KeyM"],
    cancel: ["KeyI"], pick_up: ["KeyO"], boast: ["KeyU"], taunt: ["KeyP"],
  },
];

/** The keys of each of so many players. */
export const keysFor = (players: number) => (players === 2 ? SHARED : [ALONE].slice(0, players));

const ARROWS: Record<string, string> = { Up: "↑", Left: "←", Down: "↓", Right: "→" };

export function keyName([code = ""]: string[]) {
  if (code.startsWith("Shift")) return "Shift";
  return code.replace(/^Key/, "").replace(/^Arrow(.*)/, (_, way: string) => ARROWS[way] ?? way);
}

/** Each move's button in the standard gamepad layout: its number, and its name. */
// prettier-ignore
export const PAD_BUTTONS: Record<Move | "pause", [number, string]> = {
  dodge: [0, "A"], block: [1, "B"], light: [2, "X"], heavy: [3, "Y"],
  pick_up: [4, "LB"], cancel: [5, "RB"], boast: [6, "LT"], run: [7, "RT"],
  taunt: [8, "Select"], pause: [9, "Start"],
  up: [12, "↑"], down: [13, "↓"], left: [14, "←"], right: [15, "→"],
};

export const BUTTON_WORDS: Record<Button, string> = {
  light: "Light",
  heavy: "Heavy",
  block: "Block",
  dodge: "Dodge",
  cancel: "Feint",
  pick_up: "Take",
  boast: "Boast",
  taunt: "Taunt",
};

export const BUTTONS = Object.keys(BUTTON_WORDS) as Button[];
