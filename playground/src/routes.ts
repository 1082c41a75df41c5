import type { ComponentType } from "preact";

export interface Route {
  /** The page is at `#/path`. */
  path: string;
  title: string;
  /** One sentence, for its card on the first page. */
  blurb: string;
  /** The emotion on that card. */
  face: "happiness" | "fear" | "surprise" | "confidence" | "anger" | "relief";
  load: () => Promise<{ default: ComponentType }>;
}

/** Every page but the first, in the order of the menu. The menu, the cards and the tests follow it. */
// prettier-ignore
export const ROUTES: Route[] = [
];
