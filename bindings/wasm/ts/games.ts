// The engine with the bundled games, and casts from tables.

import { Game } from "./game.js";
import { runtime } from "./generated/games-runtime.js";

export * from "./common.js";
export { init, init as default } from "./generated/games-runtime.js";

/** A world with the game that hosts it. */
export class Playthrough extends Game {
  /** One with nothing open. The static methods are the usual way to make one. */
  constructor() {
    super(runtime);
  }
}
