import { download } from "./files";
import { type Format, type Reader, pack, unpack } from "./formats";
import { notify } from "./notices";

interface Shelf<T> {
  format: Format;
  /** Tells apart several values of one format. The key is `camarade.FORMAT`, or `camarade.FORMAT.PART`. */
  part?: string;
  /** For messages, such as "your game". */
  what: string;
  read: Reader<T>;
  /** It lasts only as long as the tab. */
  isForTab?: boolean;
  /** The page can do without it, so a full or blocked store gives no notice. */
  isOptional?: boolean;
}

/**
 * One JSON value in the browser's storage. Nothing here throws: each failure gives the player a notice.
 * What cannot be read is never written over, since a newer playground may still read it.
 */
export function openStore<T>({ format, part, what, read, isForTab, isOptional }: Shelf<T>) {
  const key = part === undefined ? `camarade.${format}` : `camarade.${format}.${part}`;
  /** Spares a save from reading its own last one again, which for a game means loading it. */
  let written: string | undefined;
  let reported: string | undefined;

  function attempt<Result>(act: (storage: Storage) => Result) {
    try {
      return act(isForTab ? sessionStorage : localStorage);
    } catch (error) {
      const isFull = error instanceof DOMException && error.name === "QuotaExceededError";
      const cause = isFull ? "This browser's storage is full" : "This browser blocks storage";
      if (!isOptional) notify(`${cause}, so ${what} will not be kept when you leave.`);
      return undefined;
    }
  }

  const stored = () => attempt((storage) => storage.getItem(key)) || undefined;

  /** Says whether it is gone. */
  const clear = () =>
    attempt((storage) => {
      storage.removeItem(key);
      return true;
    }) ?? false;

  /** The stored text with its value or its fault, if there is any. A fault gives no notice. */
  function look() {
    const text = stored();
    return text === undefined ? undefined : { text, ...unpack(format, text, read) };
  }

  function report(text: string, fault: string) {
    reported = text;
    notify(
      `Could not read ${what}: it is ${fault}. It is left as it is, and nothing new is kept until you erase it.`,
      [
        { label: "Download it", act: () => download(`${key}.json`, text) },
        // Another tab may have put something else there since.
        { label: "Erase it", act: () => stored() === text && clear(), isFinal: true },
      ],
    );
  }

  return {
    look,
    clear,

    load(): T | undefined {
      const found = look();
      if (found?.fault && found.text !== reported) report(found.text, found.fault);
      return found?.value;
    },

    /** Says whether it was kept. After a failure, what was there is still there. */
    save(data: T) {
      const found = stored() === written ? undefined : look();
      if (found?.fault) {
        report(found.text, found.fault);
        return false;
      }
      const text = pack(format, data);
      return (
        attempt((storage) => {
          storage.setItem(key, text);
          written = text;
          return true;
        }) ?? false
      );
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

export type Store<T> = ReturnType<typeof openStore<T>>;
