import { useState } from "preact/hooks";
import { Button } from "../../ui";
import { Face } from "./Face";
import { onlyIn, sharedOpening } from "./compare";
import type { Run, StoryLine } from "./runner/jobs";
import type { Runs } from "./useRuns";
import { clock, counted } from "./words";

const PAGE = 80;
/** Lines of the shared opening that stay in sight, to lead up to the parting. */
const LEAD_IN = 1;

const MARKS = { before: ["−", "Only before: "], now: ["+", "Only now: "] };

function Line({ line, mark }: { line: StoryLine; mark: keyof typeof MARKS | undefined }) {
  return (
    <li class={`${mark ? `only ${mark}` : ""} ${line.isTurningPoint ? "turn" : ""}`}>
      <span class="editor-when">
        {clock(line.time_ms)}
        {mark && <b aria-hidden>{MARKS[mark][0]}</b>}
      </span>
      {line.who ? (
        <Face who={line.who} emotion={line.emotion} />
      ) : (
        <span aria-hidden>{line.isTurningPoint && "★"}</span>
      )}
      <p>
        {mark && <span class="unseen">{MARKS[mark][1]}</span>}
        {line.text} {line.quote && <q>{line.quote}</q>}
      </p>
    </li>
  );
}

export function Story({ now, before }: Runs) {
  const [count, setCount] = useState(PAGE);
  const [isWhole, setWhole] = useState(false);
  const shared = before ? sharedOpening(now.lines, before.lines) : 0;
  const longest = Math.max(now.lines.length, before?.lines.length ?? 0);
  const skippable = shared < longest ? Math.max(0, shared - LEAD_IN) : 0;
  const from = isWhole ? 0 : skippable;

  function column(run: Run, other: Run | undefined, side: keyof typeof MARKS) {
    const own = other && onlyIn(run.lines, other.lines);
    return (
      <section class="editor-tale" aria-label={`The story ${side}`}>
        <ol>
          {run.lines.slice(from, from + count).map((line, index) => (
            <Line key={index} line={line} mark={own?.has(line) ? side : undefined} />
          ))}
        </ol>
        {run.lines.length === 0 && (
          <p class="soft">Nothing happens. Give them a task, a rule or a script.</p>
        )}
        {run.linesLeftOut > 0 && from + count >= run.lines.length && (
          <p class="soft">
            And {counted(run.linesLeftOut, "more line")}. The recording has them all.
          </p>
        )}
      </section>
    );
  }

  return (
    <div class="editor-scroll paper" role="group" aria-label="The story" tabIndex={0}>
      {skippable > 0 && (
        <button
          type="button"
          class="editor-link editor-fold"
          aria-expanded={isWhole}
          onClick={() => setWhole(!isWhole)}
        >
          {isWhole ? "Hide" : "Show"} the {counted(skippable, "line")} that both open with
        </button>
      )}
      <div class={before ? "editor-pair" : ""}>
        {before && column(before, now, "before")}
        {column(now, before, "now")}
      </div>
      {from + count < longest && (
        <Button onClick={() => setCount(count + 4 * PAGE)}>
          Read on ({counted(longest - from - count, "line")})
        </Button>
      )}
    </div>
  );
}
