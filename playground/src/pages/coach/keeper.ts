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

export const localKeeper = (key: string): Keeper =>
  openStore({
    key,
    what: "your diary",
    version: 1,
    read: (data) => (typeof data === "string" ? data : undefined),
  });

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
