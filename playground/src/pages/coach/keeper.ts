import { openStore } from "../../ui";

/** Where a diary is kept. It is the engine's text, which the page never looks into. */
export interface Keeper {
  load: () => string | undefined;
  /** Says whether it was kept. */
  save: (diary: string) => boolean;
  clear: () => void;
  /** Calls back when someone else changes it, and returns a function that stops that. */
  watch: (onChange: () => void) => () => void;
}

export function localKeeper(key: string): Keeper {
  const store = openStore({
    key,
    what: "your diary",
    version: 1,
    read: (data) => (typeof data === "string" ? data : undefined),
  });
  // What the store cannot read must not pass for nothing, which the next save would write over.
  function asItIs() {
    try {
      return localStorage.getItem(`camarade.${key}`) || undefined;
    } catch {
      return undefined;
    }
  }
  return { ...store, load: () => store.load() ?? asItIs() };
}

export function remoteKeeper(saved: string | undefined, onSave: (diary: string) => void): Keeper {
  function save(diary: string) {
    saved = diary;
    onSave(diary);
    return true;
  }
  return {
    load: () => saved || undefined,
    save,
    clear: () => save(""),
    watch: () => () => undefined,
  };
}
