// The games, with conversations in Yarn and casts from workbooks.

import { Game } from "./game.js";
import { runtime } from "./generated/yarn-runtime.js";

export * from "./common.js";
export { init, init as default } from "./generated/yarn-runtime.js";

/** A world with its game and its conversations. */
export class Playthrough extends Game {
  /** One with nothing open. The static methods are the usual way to make one. */
  constructor() {
    super(runtime);
  }
}
