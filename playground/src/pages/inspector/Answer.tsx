import type { WhyAnswer } from "camarade";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { clamp } from "../../art/maths";
import { Bar } from "./Meter";
import { clock, plain, signed } from "./words";

interface Props {
  answer: WhyAnswer;
  time_ms: number;
  onSeek: (time_ms: number) => void;
  /** Puts the same question at another time. */
  onAskAt: (time_ms: number) => void;
}

/** The first few of a list that may be very long. */
function Some<T>({
  label,
  items,
  row,
}: {
  label: string;
  items: T[];
  row: (item: T) => ComponentChildren;
}) {
  const [count, setCount] = useState(6);
  if (items.length === 0) return null;
  return (
    <div>
      <h3 class="minor">{label}</h3>
      <ul class="why-list" aria-label={label}>
        {items.slice(0, count).map((item, index) => (
          <li key={index}>{row(item)}</li>
        ))}
      </ul>
      {items.length > count && (
        <button type="button" class="askable small" onClick={() => setCount(count + 30)}>
          Show more ({items.length - count} left)
        </button>
      )}
    </div>
  );
}

/** The value over time, with the moment on show. */
function History({
  answer: { start, changes, since_ms, time_ms: until_ms, decimals },
  time_ms,
}: Pick<Props, "answer" | "time_ms">) {
  const x = (ms: number) => 300 * clamp((ms - since_ms) / (until_ms - since_ms || 1));
  const values = [start];
  for (const { delta } of changes) values.push((values.at(-1) ?? 0) + delta);
  const low = values.reduce((a, b) => Math.min(a, b), 0);
  const high = values.reduce((a, b) => Math.max(a, b), 0);
  const y = (value: number) => 58 - (54 * (value - low)) / (high - low || 1);
  const steps = changes.map(
    (change, index) => `H${x(change.time_ms).toFixed(1)}V${y(values[index + 1] ?? 0).toFixed(1)}`,
  );
  const line = `M0,${y(start)}${steps.join("")}H300`;
  const range = `from ${plain(low, decimals)} to ${plain(high, decimals)}`;
  return (
    <figure class="history">
      <svg viewBox="0 0 300 62" aria-hidden>
        <path class="history-area" d={`${line}V${y(0)}H0Z`} />
        <path class="history-zero" d={`M0,${y(0)}H300`} />
        <path class="history-line" d={line} />
        <path class="history-now" d={`M${x(time_ms)},0V62`} />
      </svg>
      <figcaption class="row spread soft small">
        <span>{clock(since_ms, 0)}</span>
        <span>scale {range}</span>
        <span>{clock(until_ms, 0)}</span>
      </figcaption>
    </figure>
  );
}

export function Answer({ answer, time_ms, onSeek, onAskAt }: Props) {
  const { kind, start, value, sums, changes, options, missed, other_times, notes, decimals } =
    answer;
  const largest = Math.max(1e-9, ...sums.map(({ delta }) => Math.abs(delta)));
  const isOverTime = kind === "value" || kind === "emotion";
  const amount = (delta: number) => (
    <b class={delta < 0 ? "is-bad" : "is-good"}>{signed(delta, decimals)}</b>
  );
  const link = (at_ms: number, go: (time_ms: number) => void) => (
    <button
      type="button"
      class="askable when"
      aria-label={`Go to ${clock(at_ms)}`}
      onClick={() => go(at_ms)}
    >
      {clock(at_ms)}
    </button>
  );
  const steps = changes.filter(
    ({ delta, rule }) => rule !== "easing" && Number(plain(Math.abs(delta), decimals)) > 0,
  );
  return (
    <>
      {notes.map((note) => (
        <p key={note} class="soft small">
          {note}
        </p>
      ))}
      {kind === "value" && changes.length === 0 && (
        <p>Nothing has changed it since {clock(answer.since_ms)}.</p>
      )}
      {kind === "value" && changes.length > 1 && <History {...{ answer, time_ms }} />}
      {options.length === 0 && (
        <Some
          label={`From ${plain(start, decimals)} to ${plain(value, decimals)}, by cause`}
          items={sums}
          row={({ delta, text, count }) => (
            <>
              <span class="why-amount">
                {amount(delta)} <Bar share={delta / largest} isSigned />
              </span>
              <span>
                {text} {count > 1 && <span class="soft">×{count}</span>}
              </span>
            </>
          )}
        />
      )}
      <Some
        label="Options"
        items={options}
        row={({ score, text, fate_text, parts }) => (
          <>
            {amount(score)}
            <div>
              <b>{text}</b> <span class="soft">({fate_text})</span>
              {parts.map((part, index) => (
                <p key={index}>
                  {amount(part.delta)} {part.text}
                </p>
              ))}
            </div>
          </>
        )}
      />
      <Some
        label="Rules that nearly applied"
        items={missed}
        row={({ text }) => <span class="why-whole">{text}</span>}
      />
      <Some
        label="Its moments, the latest first"
        items={isOverTime ? steps.toReversed() : []}
        row={(change) => (
          <>
            {link(change.time_ms, onSeek)}
            <span>
              {amount(change.delta)} {change.text}
            </span>
          </>
        )}
      />
      <Some
        label="Other times"
        items={other_times.toReversed()}
        row={(other) => (
          <>
            {link(other.time_ms, onAskAt)}
            <span>{other.text}</span>
          </>
        )}
      />
    </>
  );
}
