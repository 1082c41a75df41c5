export { type Intent, type IntentKind, type Table, commandFor } from "./intents";
export { watchLooks } from "./looks";
export { optionFor } from "./options";
export { type Asked, intentsOf } from "./words";
