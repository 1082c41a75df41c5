// What every entry point exports.

export type * from "./generated/protocol.js";
export type { AnswerTo, Cast, Edition, Host, Luck, Opening, Options } from "./host.js";
export { CHANNELS, CamaradeError, type WasmSource } from "./runtime.js";
