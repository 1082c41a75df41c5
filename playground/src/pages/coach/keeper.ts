import { openStore, readText } from "../../ui";

/** Where a diary is kept. It is the engine's text, which the page never looks into. */
export interface Keeper {
  load: () => string | undefined;
  /** Says whether it was kept. */
  save: (diary: string) => boolean;
  clear: () => void;
  /** Calls back when someone else changes it, and returns a function that stops that. */
  watch: (onChange: () => void) => () => void;
}

export function localKeeper(): Keeper {
  const store = openStore({ format: "coach", what: "your diary", read: readText });
  function load() {
    const found = store.look();
    // The engine refuses what the store cannot read, and the page then offers it as it is.
    return found?.value ?? found?.text;
  }
  return { ...store, load };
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
