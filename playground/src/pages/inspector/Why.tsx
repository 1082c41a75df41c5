import type { WhyAnswer } from "camarade";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { capital } from "../../engine/words";
import { Button, Choice, messageOf } from "../../ui";
import { Answer } from "./Answer";
import type { Asked } from "./asking";
import type { Reel } from "./reel";
import { clock } from "./words";

interface Props {
  reel: Reel;
  asked: Asked;
  time_ms: number;
  onSeek: (time_ms: number) => void;
}

/** With more sides than this, they go in a list. */
const MOST_TABS = 3;

/** The engine's answer. It stays with the moment that was asked about while the page moves. */
export function Why({ reel, asked, time_ms, onSeek }: Props) {
  const [chosen, choose] = useState<{ asked: Asked; side: string; at_ms?: number }>();
  const { side = "0", at_ms: moved_ms } = chosen?.asked === asked ? chosen : {};
  const question = asked.sides[Number(side)]?.[1];
  const at_ms = moved_ms ?? question?.at_ms ?? asked.at_ms;
  const answer = useMemo<WhyAnswer | string | undefined>(() => {
    try {
      return question && reel.why({ ...question, at_ms });
    } catch (error) {
      return `${capital(messageOf(error))}.`;
    }
  }, [reel, question, at_ms]);

  const labels = Object.fromEntries(asked.sides.map(([label], index) => [String(index), label]));
  const setSide = (side: string) => choose({ asked, side });
  function askAt(at_ms: number) {
    choose({ asked, side, at_ms });
    onSeek(at_ms);
  }

  return (
    <>
      {asked.lead && moved_ms === undefined && <p class="soft small">{asked.lead}</p>}
      {asked.sides.length > MOST_TABS ? (
        <select
          aria-label="Side of the question"
          value={side}
          onChange={({ currentTarget }) => setSide(currentTarget.value)}
        >
          {asked.sides.map(([label], index) => (
            <option key={index} value={index}>
              {label}
            </option>
          ))}
        </select>
      ) : (
        asked.sides.length > 1 && (
          <Choice label="Side of the question" options={labels} value={side} onChange={setSide} />
        )
      )}
      <p class="why-text" aria-live="polite">
        {typeof answer === "object" ? answer.text : answer}
      </p>
      {typeof answer === "object" && (
        <Answer key={answer} {...{ answer, time_ms, onSeek }} onAskAt={askAt} />
      )}
      <Button
        kind="quiet"
        icon="replay"
        aria-disabled={time_ms === at_ms}
        onClick={() => askAt(time_ms)}
      >
        Ask again at {clock(time_ms)}
      </Button>
    </>
  );
}

type PanelProps = Omit<Props, "asked"> & { asked: Asked | undefined; takesFocus: boolean };

/** Beside the rest. A question brings the focus here, and Escape takes it back. */
export function WhyPanel({ asked, takesFocus, ...rest }: PanelProps) {
  const panel = useRef<HTMLElement>(null);
  const asker = useRef<Element | null>(null);
  useLayoutEffect(() => {
    if (!takesFocus) return;
    asker.current = document.activeElement;
    panel.current?.focus({ preventScroll: true });
    panel.current?.scrollTo(0, 0);
  }, [asked, takesFocus]);

  function onKeyDown({ key }: KeyboardEvent) {
    if (key === "Escape" && asker.current instanceof HTMLElement) asker.current.focus();
  }

  return (
    <section
      ref={panel}
      class="panel paper stack why-panel"
      aria-label="Why"
      tabIndex={0}
      onKeyDown={onKeyDown}
    >
      <h2>
        <span class="why-word">Why?</span> {asked?.title}
      </h2>
      {asked ? (
        <Why asked={asked} {...rest} />
      ) : (
        <p>Choose an arrow, a number, a vessel or anything on the timeline.</p>
      )}
    </section>
  );
}
