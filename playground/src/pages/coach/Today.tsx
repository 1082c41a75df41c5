import type { CoachCheckIn } from "camarade/yarn";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { capital } from "../../engine/words";
import { Button, Panel, useNarrow } from "../../ui";
import { CheckIn, type Drafting, draftOf } from "./CheckIn";
import { fromToday, longDay } from "./days";
import { Room } from "./Room";
import type { Sitting } from "./sitting";
import { Talk, Transcript } from "./Talk";
import { Welcome } from "./Welcome";

interface Props extends Drafting {
  sitting: Sitting;
  today: string;
}

export function Today({ sitting, today, ...drafting }: Props) {
  const { view, talk } = sitting;
  const [isWelcomed, setWelcomed] = useState(false);
  const [againAfter, setAgainAfter] = useState<number>();
  const isNarrow = useNarrow();
  const latest = view.check_ins.at(-1);
  const exam = view.exams.find(({ date }) => date >= today);
  const isNew = !latest && !view.name && view.exams.length + view.tasks.length === 0;
  // A check-in dated after today, by a wrong clock, is shown too, so that it can be undone.
  const isDone = latest && latest.appraisal.date >= today && againAfter !== view.check_ins.length;
  const step = talk.current ? "talk" : isDone ? "done" : isNew && !isWelcomed ? "welcome" : "form";

  // The button that had the focus has gone, and the coaches may be scrolled out of sight.
  const [main, shown] = [useRef<HTMLDivElement>(null), useRef(step)];
  useLayoutEffect(() => {
    if (shown.current === step) return;
    shown.current = step;
    main.current?.focus({ preventScroll: true });
    main.current?.parentElement?.scrollIntoView({ block: "start" });
  });

  return (
    <div class="tutor-today">
      <div class="stack">
        <p class="row spread tutor-dateline">
          <span>{longDay(today)}</span>
          {exam && (
            <b>
              {exam.title} {fromToday(exam.date, today)}
            </b>
          )}
        </p>
        <Room sitting={sitting} isTall={step === "talk" || !isNarrow} />
      </div>
      <div class="stack" ref={main} tabIndex={-1}>
        {step === "talk" && <Talk sitting={sitting} />}
        {step === "welcome" && (
          <Welcome sitting={sitting} today={today} onDone={() => setWelcomed(true)} />
        )}
        {step === "form" && <CheckIn sitting={sitting} {...drafting} />}
        {step === "done" && latest && (
          <Done
            latest={latest}
            onAgain={() => setAgainAfter(view.check_ins.length)}
            onUndo={() => {
              sitting.does({ type: "undo" });
              drafting.setDraft(draftOf(latest.answers));
              setAgainAfter(undefined);
            }}
            when={fromToday(latest.appraisal.date, today)}
          />
        )}
      </div>
    </div>
  );
}

interface DoneProps {
  latest: CoachCheckIn;
  when: string;
  onAgain: () => void;
  onUndo: () => void;
}

function Done({ latest, when, onAgain, onUndo }: DoneProps) {
  return (
    <>
      <Panel title={`Checked in ${when}`} paper>
        {latest.promise && (
          <p class="tutor-promise">
            <span class="soft">Your next step</span> <b>{capital(latest.promise)}.</b>
          </p>
        )}
        <Transcript lines={latest.lines} />
      </Panel>
      <div class="row">
        <Button kind="quiet" icon="plus" onClick={onAgain}>
          Check in again
        </Button>
        <Button kind="quiet" icon="replay" onClick={onUndo}>
          Undo check-in
        </Button>
      </div>
    </>
  );
}
