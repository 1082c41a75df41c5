import type { Emotion } from "camarade";
import type { ComponentType } from "preact";

export interface Route {
  /** The page is at `#/path`. */
  path: string;
  title: string;
  /** One sentence, for its card on the first page. */
  blurb: string;
  /** The emotion on that card. */
  face: Emotion;
  load: () => Promise<{ default: ComponentType }>;
}

/** Every page but the first, in the order of the menu. The menu, the cards and the tests follow it. */
// prettier-ignore
export const ROUTES: Route[] = [
  { path: "perfect-circle", title: "Perfect Circle", face: "confidence", blurb: "Open portals with four alchemists, who treat you as you treat them.", load: () => import("./pages/perfect-circle") },
  { path: "scenes", title: "Scenes", face: "fear", blurb: "A rope bridge and a duel, each played three ways. See what timing does to a feeling.", load: () => import("./pages/scenes") },
  { path: "adfectus", title: "Adfectus", face: "anger", blurb: "A duel that you win by pleasing the crowd. Feint, show off, and grant its wishes.", load: () => import("./pages/adfectus") },
  { path: "smile", title: "Smile Game", face: "happiness", blurb: "Pull faces at a companion who knows yours. The first to smile loses.", load: () => import("./pages/smile") },
  { path: "maximus", title: "Maximus", face: "disgust", blurb: "Smile and talk your way past a gatekeeper who remembers your last visit.", load: () => import("./pages/maximus") },
  { path: "coach", title: "Coach", face: "relief", blurb: "Two tutors for the ten days before an exam, who notice how you are doing.", load: () => import("./pages/coach") },
  { path: "inspector", title: "Inspector", face: "confidence", blurb: "Look inside any mind, go back in time, and ask why.", load: () => import("./pages/inspector") },
  { path: "editor", title: "Editor", face: "happiness", blurb: "Change one trait or one word, and read the same story told again beside the first.", load: () => import("./pages/editor") },
  { path: "gallery", title: "Faces", face: "surprise", blurb: "Nine emotions, faint and strong, on anyone you care to dress up.", load: () => import("./pages/gallery") },
];
