import type { Descriptor } from "../types";

/** Distances between descriptors: under the first it is she, and under the second it may be. */
const KNOWN = 0.45;
const UNSURE = 0.55;
/** Two people whose distances differ by less than this cannot be told apart. */
const MARGIN = 0.05;
const KEPT_FOR_EACH = 10;
const LENGTH = 128;
const VERSION = 1;

export type Recognition =
  { is: "known" | "unsure"; id: string; distance: number } | { is: "stranger"; id?: undefined };

interface Entry {
  id: string;
  descriptors: Descriptor[];
}

type Shelf = Pick<Storage, "getItem" | "setItem" | "removeItem">;

const isDescriptor = (value: unknown) =>
  Array.isArray(value) && value.length === LENGTH && value.every(Number.isFinite);

function isEntry(value: unknown): value is Entry {
  const { id, descriptors } = (value ?? {}) as Partial<Entry>;
  return typeof id === "string" && Array.isArray(descriptors) && descriptors.every(isDescriptor);
}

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
 * The faces that a game may know again: descriptors under the game's own ids, in local storage at
 * `key`. It keeps no copy, so what one tab erases is gone for all. Nothing here throws.
 */
export function openFaceBook(key: string, shelf: () => Shelf = () => localStorage) {
  function read(): Entry[] {
    try {
      const saved = JSON.parse(shelf().getItem(key) ?? "") as { version: number; data: unknown[] };
      return saved.version === VERSION ? saved.data.filter(isEntry) : [];
    } catch {
      return [];
    }
  }

  function write(data: Entry[]) {
    try {
      if (data.length === 0) shelf().removeItem(key);
      else shelf().setItem(key, JSON.stringify({ version: VERSION, data }));
      return true;
    } catch {
      return false;
    }
  }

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
      return write([...entries.filter((entry) => entry.id !== id), { id, descriptors }]);
    },

    /** Both say whether it was erased. */
    forget: (id: string) => write(read().filter((entry) => entry.id !== id)),
    forgetAll: () => write([]),
  };
}

export type FaceBook = ReturnType<typeof openFaceBook>;
