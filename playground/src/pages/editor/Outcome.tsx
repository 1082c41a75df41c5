import type { ComponentChildren } from "preact";
import { useMemo, useState } from "preact/hooks";
import { Tabs } from "../../ui";
import { Bonds, LineUp } from "./Ending";
import { Story } from "./Story";
import type { Run } from "./runner/jobs";
import type { Runs } from "./useRuns";
import { clock } from "./words";

const VIEWS = { story: "Story", bonds: "Bonds at the end" };

function Heading({
  title,
  run,
  children,
}: {
  title: string;
  run: Run;
  children?: ComponentChildren;
}) {
  return (
    <header class="row">
      <h2>{title}</h2>
      <small class="soft">
        {run.groupName !== undefined && `group ${run.groupName}, `}
        {run.isCutShort ? "stopped" : "ends"} at {clock(run.played_ms)}
      </small>
      {children}
    </header>
  );
}

interface Props {
  runs: Runs;
  /** Stands where the earlier run will, until there is one. */
  invitation: ComponentChildren;
  isPinned: boolean;
  onPin: (isPinned: boolean) => void;
}

/** The latest run beside the one before it. */
export function Outcome({ runs, invitation, isPinned, onPin }: Props) {
  const [view, setView] = useState<keyof typeof VIEWS>("story");
  const { now, before } = runs;
  // Typing renders the page at every key, and the story need not follow.
  const story = useMemo(() => <Story {...runs} />, [runs]);
  return (
    <>
      <div class="editor-pair">
        {before ? (
          <section class="editor-end" aria-label="Before">
            <Heading title="Before" run={before}>
              <label class="editor-pin" title="Compare later changes with this run too">
                <input
                  type="checkbox"
                  checked={isPinned}
                  onChange={(event) => onPin(event.currentTarget.checked)}
                />
                Pin
              </label>
            </Heading>
            <LineUp run={before} />
          </section>
        ) : (
          <div class="editor-end editor-invitation">{invitation}</div>
        )}
        <section class="editor-end now" aria-label="Now">
          <Heading title="Now" run={now} />
          <LineUp run={now} against={before} />
        </section>
      </div>
      {now.members.some(({ position }) => position !== undefined) && (
        <small class="soft editor-key">
          Each one's feeling, and share of position in the group, at the end.
        </small>
      )}
      <Tabs label="What to compare" options={VIEWS} value={view} onChange={setView}>
        {view === "story" ? (
          story
        ) : (
          <div class="editor-scroll paper">
            <p class="soft">How much each row likes each column, from −100 to +100.</p>
            <div class="editor-pair editor-wrap">
              {before && <Bonds caption="Bonds before" run={before} />}
              <Bonds caption="Bonds now" run={now} against={before} />
            </div>
          </div>
        )}
      </Tabs>
    </>
  );
}
