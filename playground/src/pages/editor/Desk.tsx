import type { Trait } from "camarade";
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { Button, Dialog, Loading, notify } from "../../ui";
import { Findings, tally } from "./Findings";
import { Intake } from "./Intake";
import { Luck } from "./Luck";
import { Outcome } from "./Outcome";
import { Sliders } from "./Sliders";
import { TakeAway } from "./TakeAway";
import { headline } from "./compare";
import { useDraft } from "./drafts";
import type { Runner } from "./runner/client";
import type { Person } from "./runner/jobs";
import { type Start, fileOf } from "./starts";
import { traitEdit } from "./text/edits";
import { type Sheet, openSheet } from "./text/sheet";
import { useRuns } from "./useRuns";

/** A slider parses the text at each move, on the page's own thread. */
const LONGEST_FOR_SLIDERS = 1_000_000;

/** One draft: its text and sliders on the left, and what comes of them on the right. */
export function Desk({ runner, start }: { runner: Runner; start: Start }) {
  const { draft, change, isKept, retry } = useDraft(start);
  const script = useMemo(
    () => ({ ...draft, file: fileOf(start), files: start.files ?? {} }),
    [draft, start],
  );
  const [choice, setChoice] = useState<{ key: string; group: string | undefined }>();
  const { reading, company, runs, isBusy, failure, isPinned, setPinned, noteChange } = useRuns(
    runner,
    script,
    choice?.group,
  );
  const [isResetting, setResetting] = useState(false);
  const isStale = reading?.text !== draft.text;

  const host = useRef<HTMLDivElement>(null);
  const [sheet, setSheet] = useState<Sheet>();
  const onEdit = useRef<(text: string, cause?: string) => void>(undefined);
  useLayoutEffect(() => {
    onEdit.current = (text, cause) => {
      noteChange(cause);
      change({ text });
    };
  });
  const [firstText] = useState(draft.text);
  useLayoutEffect(() => {
    if (!host.current) return;
    const opened = openSheet(host.current, firstText, (text, cause) =>
      onEdit.current?.(text, cause),
    );
    setSheet(opened);
    return opened.free;
  }, [firstText]);
  useLayoutEffect(() => sheet?.follow(draft.text), [sheet, draft.text]);
  useEffect(() => {
    if (!sheet || reading?.text !== sheet.text()) return;
    sheet.mark(reading.diagnostics.filter(({ file, line }) => file === script.file && line));
  }, [sheet, reading, script.file]);

  // A slider stays where it was put until the engine has read the text that it made.
  const [slid, setSlid] = useState<{ person: Person; company: typeof company }>();
  const people = (company?.people ?? []).map((person) =>
    slid?.company === company && slid?.person.key === person.key ? slid.person : person,
  );
  const chosen = people.find(({ key }) => key === choice?.key) ?? people[0];

  function choose(key: string) {
    const hasSeveral = (company?.groups ?? 0) > 1;
    setChoice({
      key,
      group: hasSeveral ? people.find((person) => person.key === key)?.group : undefined,
    });
  }

  function slide(person: Person, trait: Trait, value: number) {
    if (!sheet) return;
    setSlid({ person, company });
    if (sheet.text().length > LONGEST_FOR_SLIDERS) {
      notify("This text is too long for the sliders. Type the trait instead.");
      return;
    }
    try {
      sheet.edit(
        traitEdit(sheet.text(), person.key, trait, value),
        `slider ${trait} ${person.key}`,
      );
      setSlid({ person: { ...person, traits: { ...person.traits, [trait]: value } }, company });
    } catch {
      notify("The sliders cannot find their place while the text is broken. Mend it first.");
    }
  }

  const harshest = people.toSorted((a, b) => a.traits.agreeableness - b.traits.agreeableness)[0];
  const invitation = (
    <>
      <p>
        Move a slider or change a word. The story is told again with the same luck, beside this one.
      </p>
      {harshest && harshest.traits.agreeableness < 60 && (
        <Button
          kind="primary"
          icon="heart"
          onClick={() => {
            choose(harshest.key);
            slide(harshest, "agreeableness", 95);
            // This button is about to go.
            document.getElementsByName("agreeableness")[0]?.focus({ preventScroll: true });
          }}
        >
          Make {harshest.name} kind
        </Button>
      )}
    </>
  );

  const isBroken = reading !== undefined && !reading.company;
  const isCurrent = !isBusy && !isBroken && failure === undefined;
  function verdict() {
    if (failure !== undefined) return failure;
    if (isBroken)
      return runs
        ? "This is the last story that ran. Mend the text to go on."
        : "Mend the text, and its story is told here.";
    if (runs?.now.isCutShort)
      return "This story is too long to play out here, so it was stopped early.";
    return runs?.before && headline(runs.before, runs.now);
  }

  return (
    <div class="editor-desk">
      <div class="stack">
        {chosen && company && (
          <Sliders
            people={people}
            count={company.count}
            chosen={chosen}
            onChoose={choose}
            onSlide={(trait, value) => slide(chosen, trait, value)}
          />
        )}
        <div ref={host} class="editor-sheet" />
        <Findings
          diagnostics={reading?.diagnostics ?? []}
          {...{ sheet, isStale }}
          file={script.file}
        />
        <div class="row">
          <Intake {...{ runner, script }} onText={(text) => sheet?.replace(text, "file")} />
          <Button kind="quiet" icon="replay" onClick={() => setResetting(true)}>
            Start again
          </Button>
          <span class="soft" role="status">
            {reading && tally(reading.diagnostics)}
          </span>
        </div>
        {!isKept && (
          <p class="editor-unkept">
            This draft is not being kept. Download it before you leave, or{" "}
            <button type="button" class="editor-link" onClick={retry}>
              try storage again
            </button>
            .
          </p>
        )}
      </div>

      <div class={`stack editor-outcome ${isCurrent ? "" : "stale"}`} aria-busy={isBusy}>
        <div class="editor-top">
          <Luck {...{ draft }} onChange={change} />
          <p class="editor-verdict" role="status">
            {verdict()}
          </p>
        </div>
        {runs ? (
          <Outcome {...{ runs, invitation, isPinned }} onPin={setPinned} />
        ) : (
          isBusy && <Loading label="Playing it out…" />
        )}
        <TakeAway {...{ runner, script }} run={isCurrent ? runs?.now : undefined} />
      </div>

      {isResetting && (
        <Dialog title="Start again?" onClose={() => setResetting(false)}>
          <p>“{start.title}” goes back to how it began, in place of your draft.</p>
          <Button
            kind="primary"
            onClick={() => {
              setResetting(false);
              sheet?.replace(start.text, "reset");
            }}
          >
            Discard my changes
          </Button>
        </Dialog>
      )}
    </div>
  );
}
