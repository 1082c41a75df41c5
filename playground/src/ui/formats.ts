// Every format that the playground stores. docs/playground.md has the rule for changing one.

/** The present version of each. `tests/stored` has a fixture for it, and for every earlier one. */
export const FORMATS = {
  "adfectus.mute": 1,
  coach: 1,
  "editor.draft": 1,
  "editor.start": 1,
  gallery: 1,
  "perfect-circle": 1,
  "smile.faces": 1,
  "smile.players": 1,
  "study.draft": 1,
  "study.faces": 1,
  "study.key": 1,
  "study.scene": 1,
  "study.smile": 1,
  "study.token": 1,
};

export type Format = keyof typeof FORMATS;

/** Checks and migrates data of this version or an earlier one. Gives `undefined`, or throws, to refuse it. */
export type Reader<T> = (data: unknown, version: number) => T | undefined;

export const readText = (data: unknown) => (typeof data === "string" ? data : undefined);

export const pack = (format: Format, data: unknown) =>
  JSON.stringify({ version: FORMATS[format], data });

/** What was packed, or words that follow "it is". */
export function unpack<T>(
  format: Format,
  text: string,
  read: Reader<T>,
): { value: T; fault?: undefined } | { value?: undefined; fault: string } {
  try {
    const { version, data } = JSON.parse(text) as { version: number; data: unknown };
    if (!Number.isInteger(version) || version < 1) return { fault: "damaged" };
    if (version > FORMATS[format]) return { fault: "from a newer playground" };
    const value = read(data, version);
    if (value !== undefined) return { value };
  } catch {
    // The engine throws at a newer save of its own, as it does at a damaged one.
  }
  return { fault: "damaged, or from a newer playground" };
}
