// The engine with its scenario reader.

import type { Event, WorldQuery } from "./generated/protocol.js";
import { Host } from "./host.js";
import { runtime } from "./generated/engine-runtime.js";

export * from "./common.js";
export { init, init as default } from "./generated/engine-runtime.js";

/** Characters, groups, time and luck: all of the engine's state. */
export class World extends Host<Event, WorldQuery> {
  /** One with nothing open. The static methods are the usual way to make one. */
  constructor() {
    super(runtime);
  }
}
