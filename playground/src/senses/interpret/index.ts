export { type Intent, type IntentKind, type Table, commandFor } from "./intents";
export { watchLooks } from "./looks";
export { optionFor } from "./options";
export { intentsOf } from "./words";
