import type { Descriptor } from "../types";

/** Distances between descriptors: under the first it is she, and under the second it may be. */
const KNOWN = 0.45;
const UNSURE = 0.55;
/** Two people whose distances differ by less than this cannot be told apart. */
const MARGIN = 0.05;
const KEPT_FOR_EACH = 10;
const LENGTH = 128;

export type Recognition =
  { is: "known" | "unsure"; id: string; distance: number } | { is: "stranger"; id?: undefined };

interface Entry {
  id: string;
  descriptors: Descriptor[];
}

/** Where a book is kept. `save` and `clear` say whether they did. */
interface Shelf {
  load(): Entry[] | undefined;
  save(entries: Entry[]): boolean;
  clear(): boolean;
}

const isDescriptor = (value: unknown) =>
  Array.isArray(value) && value.length === LENGTH && value.every(Number.isFinite);

function isEntry(value: unknown): value is Entry {
  const { id, descriptors } = (value ?? {}) as Partial<Entry>;
  return typeof id === "string" && Array.isArray(descriptors) && descriptors.every(isDescriptor);
}

/** Checks what a shelf has stored. */
export const readFaces = (data: unknown) =>
  Array.isArray(data) && data.every(isEntry) ? data : undefined;

const distance = (a: Descriptor, b: Descriptor) =>
  Math.hypot(...a.map((value, index) => value - (b[index] ?? 0)));

/** The mean, over what is seen now, of the distance to her nearest descriptor. */
const distanceTo = (hers: readonly Descriptor[], seen: readonly Descriptor[]) =>
  seen.reduce((sum, one) => sum + Math.min(...hers.map((own) => distance(own, one))), 0) /
  seen.length;

/** Whether what is seen now may be the face that was seen before. It needs nothing stored. */
export const mayBeSameFace = (before: readonly Descriptor[], seen: readonly Descriptor[]) =>
  distanceTo(before, seen) < UNSURE;

/**
 * The faces that a game may know again: descriptors under the game's own ids. It keeps no copy, so
 * what one tab erases is gone for all.
 */
export function openFaceBook(shelf: Shelf) {
  const read = () => shelf.load() ?? [];

  return {
    ids: () => read().map(({ id }) => id),

    recognise(seen: readonly Descriptor[]): Recognition {
      const [best, next] = read()
        .map((entry) => ({ id: entry.id, distance: distanceTo(entry.descriptors, seen) }))
        .sort((a, b) => a.distance - b.distance);
      if (!best || !(best.distance < UNSURE)) return { is: "stranger" };
      const isClear = !next || next.distance - best.distance >= MARGIN;
      return { is: best.distance < KNOWN && isClear ? "known" : "unsure", ...best };
    },

    /** Adds to what is kept of her face, only if she has consented. Says whether it was kept. */
    enrol(id: string, seen: readonly Descriptor[], { consent }: { consent: boolean }) {
      if (!consent || seen.length === 0 || !seen.every(isDescriptor)) return false;
      const entries = read();
      const before = entries.find((entry) => entry.id === id)?.descriptors ?? [];
      const added = seen.map((one) => one.map((value) => Number(value.toFixed(4))));
      const descriptors = [...before, ...added].slice(-KEPT_FOR_EACH);
      return shelf.save([...entries.filter((entry) => entry.id !== id), { id, descriptors }]);
    },

    /** Both say whether it was erased. */
    forget: (id: string) => shelf.save(read().filter((entry) => entry.id !== id)),
    forgetAll: () => shelf.clear(),
  };
}
