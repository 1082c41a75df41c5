import type { Expression, Stage } from "camarade";
import type { Gesture } from "./figure/gestures";

/** All that a character is drawn from, at one instant. */
export interface Pose {
  expression: Expression;
  /** The world's time. With it, arms ease out of an action that ends early; without, they jump. */
  time_ms?: number | undefined;
  /** 1 to face the right of the screen, which is the default, and -1 to face the left. */
  facing?: 1 | -1 | undefined;
  /** Where the one she attends to is, from -1 (screen left) to 1 (screen right). */
  towards?: number | undefined;
  act?: Act | undefined;
  pulled?: Pulled | undefined;
  /** How far she has walked, in the figure's units, and how fully she strides, 0 to 1. */
  walk?: { distance: number; stride: number } | undefined;
}

/** A face that she pulls on purpose, over the one that her feelings give her. */
export interface Pulled {
  /** Any action units, named like `AU19`, or like `AU46R` for one side of hers. */
  units: Partial<Record<string, number>>;
  /** How much of the felt face it hides, from 0 to 1. */
  weight: number;
  /** How red in the face she is, from 0 to 1. */
  flush?: number;
}

/** An action under way: the engine's `stage` and `progress`, and the gesture that shows it. */
export interface Act {
  gesture: Gesture;
  stage: Stage;
  progress: number;
}
