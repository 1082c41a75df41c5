import { useState } from "preact/hooks";
import { Button } from "../../ui";
import { type Draft, isSeed } from "./drafts";

const LENGTHS: [string, number | null][] = [
  ["To its end", null],
  ["10 seconds", 10_000],
  ["30 seconds", 30_000],
  ["1 minute", 60_000],
  ["3 minutes", 180_000],
  ["10 minutes", 600_000],
  ["1 hour", 3_600_000],
];

/** The seed and the length, which both runs share. */
export function Luck({
  draft,
  onChange,
}: {
  draft: Draft;
  onChange: (changes: Partial<Draft>) => void;
}) {
  const [refused, setRefused] = useState<string>();

  function setSeed(typed: string) {
    const seed = typed.trim();
    setRefused(isSeed(seed) ? undefined : typed);
    if (isSeed(seed)) onChange({ seed });
  }

  return (
    <div class="row editor-luck">
      <label>
        Seed
        <input
          inputMode="numeric"
          value={refused ?? draft.seed}
          aria-invalid={refused !== undefined}
          onInput={(event) => setSeed(event.currentTarget.value)}
        />
      </label>
      <Button
        kind="quiet"
        icon="dice"
        aria-label="Other luck"
        title="Other luck"
        onClick={() => setSeed(String(1 + Math.floor(Math.random() * 9999)))}
      />
      <label>
        Length
        <select
          value={String(draft.length_ms)}
          onChange={(event) => onChange({ length_ms: Number(event.currentTarget.value) || null })}
        >
          {LENGTHS.map(([words, ms]) => (
            <option key={words} value={String(ms)}>
              {words}
            </option>
          ))}
        </select>
      </label>
      {refused !== undefined && (
        <p role="alert">A seed is a whole number below 2⁶⁴. It is still {draft.seed}.</p>
      )}
    </div>
  );
}
