import type { World } from "camarade";
import { useState } from "preact/hooks";
import { Figure, GESTURE_NAMES, type Gesture, type Look } from "../../art";
import { Choice } from "../../ui";

const STAGES = [
  ["intend", "She winds up, and can still think better of it.", 1],
  ["commit", "No way back. It ends in the outcome.", 1],
  ["recover", "She is open to a reply.", 0.9],
  ["settle", "A new action may cut in.", 0.9],
] as const;

const NAMES = Object.fromEntries(GESTURE_NAMES.map((name) => [name, name])) as Record<
  Gesture,
  string
>;
const WEAPONS: Partial<Record<Gesture, Look["holds"]>> = {
  overhead: "axe",
  block: "axe",
  swing: "spear",
  thrust: "spear",
};

/** One gesture, near the end of each of an action's four stages. */
export function Actions({ Engine, look }: { Engine: typeof World; look: Look }) {
  const [gesture, setGesture] = useState<Gesture>("overhead");
  return (
    <>
      <Choice label="Gesture" options={NAMES} value={gesture} onChange={setGesture} />
      <div class="gallery stages">
        {STAGES.map(([stage, meaning, progress], index) => (
          <figure key={stage} class="panel paper">
            <Figure
              look={{ ...look, holds: WEAPONS[gesture] ?? look.holds }}
              pose={{
                expression: Engine.expressionOf({ effort: index < 2 ? 1 : 0 }),
                act: { gesture, stage, progress },
              }}
            />
            <figcaption>
              <h2>{stage}</h2>
              <span>{meaning}</span>
            </figcaption>
          </figure>
        ))}
      </div>
    </>
  );
}
