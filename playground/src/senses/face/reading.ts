import type { Descriptor, Face } from "../types";

export type Point = readonly [x: number, y: number];

/** What the models make of one picture, with no memory of any other. */
export type Reading =
  | { state: "dark" | "nobody" | "several" }
  | (Pick<Face, "box" | "expressions"> & {
      state: "face";
      /** The 68 points of the iBUG scheme, in pixels. */
      landmarks: Point[];
      descriptor?: Descriptor | undefined;
    });
