// Each starting point has a draft of its own, so choosing another loses nothing.

import { useEffect, useState } from "preact/hooks";
import { openStore } from "../../ui";
import { STARTS, type Start } from "./starts";

export interface Draft {
  text: string;
  seed: string;
  /** How long to play. With none, the story runs to its own end. */
  length_ms: number | null;
}

export const isSeed = (text: string) => /^\d{1,20}$/.test(text) && BigInt(text) < 2n ** 64n;

function readDraft(data: unknown): Draft | undefined {
  const { text, seed, length_ms } = data as Record<string, unknown>;
  const isLength = length_ms === null || (typeof length_ms === "number" && length_ms > 0);
  if (typeof text !== "string" || typeof seed !== "string" || !isSeed(seed) || !isLength) return;
  return { text, seed, length_ms };
}

const shelfOf = ({ key }: Start) =>
  openStore({ format: "editor.draft", part: key, what: "your draft", read: readDraft });

export const lastStart = openStore({
  format: "editor.start",
  what: "your choice of starting point",
  read: (key) => STARTS.find((start) => start.key === key)?.key ?? STARTS[0].key,
});

/** Drafts that storage refused. They last for as long as the tab does. */
const unkept = new Map<Start, Draft>();

export function useDraft(start: Start) {
  const [shelf] = useState(() => shelfOf(start));
  const [draft, setDraft] = useState<Draft>(
    () => unkept.get(start) ?? shelf.load() ?? { text: start.text, seed: "1", length_ms: null },
  );
  const [isKept, setKept] = useState(!unkept.has(start));

  // Another tab's work is taken up, or the next key pressed here would overwrite it.
  useEffect(
    () =>
      shelf.watch(() => {
        if (!unkept.has(start)) setDraft((mine) => shelf.load() ?? mine);
      }),
    [shelf, start],
  );

  function keep(next: Draft) {
    if (shelf.save(next)) unkept.delete(start);
    else unkept.set(start, next);
    setKept(!unkept.has(start));
  }

  function change(changes: Partial<Draft>) {
    const next = { ...draft, ...changes };
    setDraft(next);
    // After one refusal it waits to be asked, or every key would bring the notice back.
    if (unkept.has(start)) unkept.set(start, next);
    else keep(next);
  }

  return { draft, change, isKept, retry: () => keep(draft) };
}
