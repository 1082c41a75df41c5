import { type Format, type Reader, unpack } from "../../../ui";

/** Opens what an activity packed for `onSave`. It throws rather than let her begin again over it. */
export function restore<T>(format: Format, text: string | null | undefined, read: Reader<T>) {
  if (!text) return undefined;
  const { value, fault } = unpack(format, text, read);
  if (!fault) return value;
  throw new Error(`What was saved of this part is ${fault}. Please tell the researcher.`);
}
