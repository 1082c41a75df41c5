import { notify } from "./notices";

interface Shelf<T> {
  /** Its key in local storage, after `camarade.`. */
  key: string;
  /** For messages, such as "your game". */
  what: string;
  version: number;
  /** Checks what was saved by this version or an earlier one. Gives `undefined`, or throws, to refuse it. */
  read: (data: unknown, version: number) => T | undefined;
}

/** One JSON value in local storage. Nothing here throws: each failure gives the player a notice. */
export function openStore<T>({ key: name, what, version, read }: Shelf<T>) {
  const key = `camarade.${name}`;

  function attempt<Result>(act: (storage: Storage) => Result) {
    try {
      return act(localStorage);
    } catch (error) {
      const isFull = error instanceof DOMException && error.name === "QuotaExceededError";
      const cause = isFull ? "This browser's storage is full" : "This browser blocks storage";
      notify(`${cause}, so ${what} will not be kept when you leave.`);
      return undefined;
    }
  }

  function parse(text: string) {
    try {
      const saved = JSON.parse(text) as { version: number; data: unknown };
      return saved.version <= version ? read(saved.data, saved.version) : undefined;
    } catch {
      return undefined;
    }
  }

  return {
    load(): T | undefined {
      const text = attempt((storage) => storage.getItem(key));
      if (!text) return undefined;
      const value = parse(text);
      if (value !== undefined) return value;
      notify(`Could not read ${what}: it is damaged, or from a newer playground.`);
      // The next save would overwrite what a newer playground may still read.
      attempt((storage) => storage.setItem(`${key}.unread`, text));
      return undefined;
    },

    /** Says whether it was kept. After a failure, the last good value is still there. */
    save: (data: T) =>
      attempt((storage) => {
        storage.setItem(key, JSON.stringify({ version, data }));
        return true;
      }) ?? false,

    clear() {
      for (const each of [key, `${key}.unread`]) attempt((storage) => storage.removeItem(each));
    },

    /** Calls back when another tab changes it, and returns a function that stops that. */
    watch(onChange: () => void) {
      const listen = (event: StorageEvent) => {
        if (event.key === key || event.key === null) onChange();
      };
      addEventListener("storage", listen);
      return () => removeEventListener("storage", listen);
    },
  };
}
