import { useCallback, useLayoutEffect, useRef, useState } from "preact/hooks";
import { useStep } from "../../engine/frames";
import type { Keeper } from "./game/saved";
import type { Sitting } from "./game/sitting";

/** In real milliseconds. The stage is drawn on every frame, and the rest of the page this often. */
const EVERY = { read: 200, announce: 3000, save: 5000 };

/** Runs a sitting at `speed`, keeps it saved, and gives what to show and what to announce. */
export function useSitting(sitting: Sitting, shelf: Keeper, speed: number) {
  const [shown, setShown] = useState(sitting.read);
  const [news, setNews] = useState("");
  const since = useRef({ read: 0, announce: EVERY.announce, save: 0, isSaved: true });

  const save = useCallback(() => {
    if (since.current.isSaved) return;
    // After a failure the store has told her. It is tried again only when she leaves.
    since.current.save = shelf.save(sitting.save()) ? 0 : -Infinity;
    since.current.isSaved = true;
  }, [sitting, shelf]);

  useLayoutEffect(() => {
    const clocks = since.current;
    // Once another tab has saved, this one must not write over it.
    const stopWatching = shelf.watch(() => (clocks.isSaved = true));
    addEventListener("pagehide", save);
    document.addEventListener("visibilitychange", save);
    return () => {
      stopWatching();
      removeEventListener("pagehide", save);
      document.removeEventListener("visibilitychange", save);
      save();
    };
  }, [save, shelf]);

  useStep((ms) => {
    const clocks = since.current;
    clocks.announce += ms;
    if (speed > 0 && ms > 0) {
      const isEventful = sitting.advance(ms * speed);
      clocks.read += ms;
      clocks.save += ms;
      clocks.isSaved = false;
      if (isEventful || clocks.read >= EVERY.read) {
        clocks.read = 0;
        setShown(sitting.read());
      }
      if (clocks.save >= EVERY.save) save();
    }
    const latest = clocks.announce >= EVERY.announce && sitting.takeNews();
    if (latest) {
      clocks.announce = 0;
      setNews(latest);
    }
  });

  /** Does something to the sitting, and shows the result at once. */
  function change(act: () => unknown) {
    act();
    since.current.isSaved = false;
    setShown(sitting.read());
  }

  return { shown, news, change };
}
