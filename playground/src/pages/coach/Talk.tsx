import type { CoachLine } from "camarade/yarn";
import { capital } from "../../engine/words";
import { Button } from "../../ui";
import { longDay } from "./days";
import type { Sitting } from "./sitting";

export function Transcript({ lines }: { lines: CoachLine[] }) {
  return (
    <ol class="tutor-lines" aria-label="What was said">
      {lines.map(({ speaker, text }, index) => (
        <li key={index} data-speaker={speaker}>
          <b>{capital(speaker)}</b> <span>{text}</span>
        </li>
      ))}
    </ol>
  );
}

/** The student's side of a conversation. */
export function Talk({ sitting }: { sitting: Sitting }) {
  const { talk, view, balloon, pause } = sitting;
  const isHerTurn = talk.options.length > 0;
  const latest = view.check_ins.at(-1);

  if (pause === "earlier day" && latest) {
    return (
      <div class="panel paper stack">
        <p>
          Welcome back. Your check-in of {longDay(latest.appraisal.date)} is in, though the
          conversation was not over.
        </p>
        <Button kind="primary" icon="next" onClick={() => sitting.abandon()}>
          Check in for today
        </Button>
        <Button onClick={() => sitting.setPaused(false)}>Hear the rest first</Button>
      </div>
    );
  }
  if (pause) {
    return (
      <div class="panel paper stack">
        <p>{pause === "asked" ? "Paused." : "This conversation went on in another tab."}</p>
        <Button kind="primary" icon="play" onClick={() => sitting.setPaused(false)}>
          Carry on here
        </Button>
        <Transcript lines={latest?.lines ?? []} />
      </div>
    );
  }
  // The options go below "Next" and never in its place, where a second tap would choose one.
  return (
    <>
      <p class="unseen" aria-live="polite">
        {balloon && `${capital(balloon.who)}: ${balloon.line.text}`}
      </p>
      <div class="tutor-controls">
        <Button
          kind="quiet"
          icon="pause"
          aria-label="Pause"
          onClick={() => sitting.setPaused(true)}
        />
        <Button kind="quiet" onClick={() => sitting.says({ type: "leave" })}>
          Leave
        </Button>
        <Button
          kind="quiet"
          aria-disabled={!talk.is_speaking}
          onClick={() => talk.is_speaking && sitting.says({ type: "interrupt" })}
        >
          Cut in
        </Button>
        <Button
          kind="primary"
          aria-disabled={isHerTurn}
          onClick={() => isHerTurn || sitting.says({ type: "next" })}
        >
          Next
        </Button>
      </div>
      <div class="stack tutor-options" role="group" aria-label="Your reply" aria-live="polite">
        {talk.options.map(({ id, text }) => (
          <Button key={id} onClick={() => sitting.says({ type: "choose", option: id })}>
            {text}
          </Button>
        ))}
      </div>
    </>
  );
}
