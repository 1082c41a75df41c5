// Keys, gamepads and touch, joined into one pad for each player.

import type { Button, Pad } from "camarade";
import { type Pair, SEATS, type Seat, pair } from "../match/conditions";
import { BUTTONS, type Move, PAD_BUTTONS, keyName, keysFor } from "./bindings";

export interface Tilt {
  x: number;
  y: number;
  run: boolean;
}

export const UPRIGHT: Tilt = { x: 0, y: 0, run: false };
const DEAD_ZONE = 0.22;
/** A stick is rounded to this, so that a trembling thumb does not fill the recording. */
const STICK_STEP = 10;

function tiltOf(isHeld: (move: Move) => boolean): Tilt {
  const along = (plus: Move, minus: Move) => Number(isHeld(plus)) - Number(isHeld(minus));
  return { x: along("right", "left"), y: along("up", "down"), run: isHeld("run") };
}

function connectedGamepads() {
  try {
    return navigator.getGamepads().filter((pad): pad is Gamepad => pad?.connected === true);
  } catch {
    // A frame's permissions may forbid them, and some browsers have none over plain HTTP.
    return [];
  }
}

export class Hands {
  /** Called when a pad changes, with the time of the key or touch that changed it. */
  onPad: (seat: Seat, pad: Pad, at?: number) => void = () => undefined;
  #players = 0;
  #keys = new Set<string>();
  #touch = UPRIGHT;
  #sticks = pair(() => UPRIGHT);
  #sent = pair(() => "");
  /** The number of each seat's gamepad. */
  #gamepads: Pair<number | undefined> = [undefined, undefined];
  #wereDown = new Map<number, boolean[]>();

  /** Starts afresh with so many players, who have the seats from the left. */
  seat(players: number) {
    this.#players = players;
    for (const seat of SEATS.slice(players)) this.#gamepads[seat] = undefined;
    this.#sticks = pair(() => UPRIGHT);
    this.letGo();
  }

  /** Forgets what is held: a key that comes up while the page has no focus is never heard of. */
  letGo() {
    this.#keys.clear();
    this.#touch = UPRIGHT;
    this.#sent = pair(() => "");
  }

  hasGamepad(seat: Seat) {
    return this.#gamepads[seat] !== undefined;
  }

  /** What she presses for a move, on whatever she holds. */
  nameOf(seat: Seat, move: Move) {
    const keys = keysFor(this.#players)[seat];
    return keys && (this.hasGamepad(seat) ? PAD_BUTTONS[move][1] : keyName(keys[move]));
  }

  /** Says whether the key is one of the game's. */
  key({ code, type, repeat, timeStamp }: KeyboardEvent) {
    const seat = keysFor(this.#players).findIndex((keys) =>
      Object.values(keys).flat().includes(code),
    );
    const keys = keysFor(this.#players)[seat];
    if (!keys) return false;
    const isDown = type === "keydown";
    if (isDown) this.#keys.add(code);
    else this.#keys.delete(code);
    const press = BUTTONS.find((button) => isDown && !repeat && keys[button].includes(code));
    this.#send(seat as Seat, press, timeStamp);
    return true;
  }

  touch(tilt = this.#touch, press?: Button, at?: number) {
    this.#touch = tilt;
    this.#send(0, press, at);
  }

  /** Reads the gamepads, which tell nothing unasked. Says what they want of the menus, and who lost hers. */
  poll() {
    const gamepads = connectedGamepads();
    const seats = SEATS.slice(0, this.#players);
    const unplugged = seats.find(
      (seat) =>
        this.hasGamepad(seat) && !gamepads.some((pad) => pad.index === this.#gamepads[seat]),
    );
    if (unplugged !== undefined) {
      this.#gamepads[unplugged] = undefined;
      this.#sticks[unplugged] = UPRIGHT;
    }
    const asked = { unplugged, start: false, confirm: false };
    for (const { index, buttons, axes } of gamepads) {
      const before = this.#wereDown.get(index) ?? [];
      const down = buttons.map((button) => button.pressed);
      this.#wereDown.set(index, down);
      const isHeld = (move: Move | "pause") => down[PAD_BUTTONS[move][0]] === true;
      const isNew = (move: Move | "pause") => isHeld(move) && !before[PAD_BUTTONS[move][0]];
      asked.start ||= isNew("pause");
      asked.confirm ||= isNew("dodge");

      const seat =
        seats.find((seat) => this.#gamepads[seat] === index) ??
        seats.find((seat) => !this.hasGamepad(seat));
      if (seat === undefined) continue;
      this.#gamepads[seat] = index;
      const [x = 0, y = 0] = axes;
      const cross = tiltOf(isHeld);
      this.#sticks[seat] = Math.hypot(x, y) > DEAD_ZONE ? { x, y: -y, run: cross.run } : cross;
      this.#send(seat, BUTTONS.find(isNew));
    }
    for (const seat of seats) this.#send(seat);
    return asked;
  }

  #send(seat: Seat, press?: Button, at?: number) {
    const keys = keysFor(this.#players)[seat];
    if (!keys) return;
    const tilts = [
      tiltOf((move) => keys[move].some((code) => this.#keys.has(code))),
      this.#sticks[seat],
      seat === 0 ? this.#touch : UPRIGHT,
    ];
    const along = (axis: "x" | "y") => {
      const sum = tilts.reduce((total, tilt) => total + tilt[axis], 0);
      return Math.round((Math.max(-1, Math.min(1, sum)) * 100) / STICK_STEP) * STICK_STEP + 0;
    };
    const stick: [number, number] = [along("x"), along("y")];
    const run = tilts.some((tilt) => tilt.run);
    const state = String([stick, run]);
    if (!press && state === this.#sent[seat]) return;
    this.#sent[seat] = state;
    this.onPad(seat, { stick, run, press: press ?? null }, at);
  }
}
