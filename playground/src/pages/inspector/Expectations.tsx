import type { Told } from "camarade";
import { useMemo } from "preact/hooks";
import { FEELING_WORDS, capital } from "../../engine/words";
import { type Act, LOOK_BACK_MS, type Of, actsIn, fateOf } from "./acts";
import { type Ask, about } from "./asking";
import type { Reel } from "./reel";
import { clock, plain, spaced } from "./words";

interface Row {
  time_ms: number;
  what: string;
  expected: string;
  /** The feeling that was her expectation, if it was one. */
  prospect?: Of<"felt"> | undefined;
  came: string;
  felt: Of<"felt"> | undefined;
}

const MOST_ROWS = 6;
const RECENT_MS = 60_000;
/** She notices an outcome within this time. */
const NOTICING_MS = 3000;

const SENSATIONS = {
  better: "better than expected",
  worse: "worse than expected",
  expected: "as expected",
};

/** An action that she hoped for or feared, and what came of it. */
function prospectRow(reel: Reel, act: Act, feelings: Of<"felt">[]): Row | [] {
  const close_ms = act.outcome?.time_ms ?? (act.stopped ? act.end_ms : Infinity);
  const hers = feelings.filter(
    (felt) =>
      felt.action === act.action &&
      (felt.about ?? felt.who) === act.who &&
      felt.time_ms >= act.start_ms,
  );
  const isProspect = ({ emotion }: Of<"felt">) => emotion === "fear" || emotion === "confidence";
  const prospect = hers.findLast((felt) => isProspect(felt) && felt.time_ms <= close_ms);
  if (!prospect) return [];
  const [felt] = hers
    .filter(
      (felt) =>
        !isProspect(felt) && felt.time_ms >= close_ms && felt.time_ms <= close_ms + NOTICING_MS,
    )
    .sort((a, b) => b.intensity - a.intensity);
  return {
    time_ms: act.start_ms,
    what: `${reel.name(act.who)}: ${reel.step(act)}`,
    expected: prospect.emotion === "fear" ? "the worst" : "the best",
    prospect,
    came: capital(fateOf(act)),
    felt,
  };
}

/** A signal that she predicted, and its value. */
function signalRow(sensed: Of<"sensed">, feelings: Of<"felt">[]): Row {
  const { time_ms, signal, expected, value, sensation } = sensed;
  const verdict = SENSATIONS[sensation.replace(/^\w+_/, "") as keyof typeof SENSATIONS];
  return {
    time_ms,
    what: capital(spaced(signal)),
    expected: plain(expected, 2),
    came: `${plain(value, 2)}, ${verdict}`,
    felt: feelings.find((felt) => felt.time_ms === time_ms && felt.reason === signal),
  };
}

function rowsOf(reel: Reel, events: Told[], who: string) {
  const hers = events.filter((event) => "who" in event && event.who === who);
  const feelings = hers.filter((event) => event.type === "felt");
  const acts = actsIn(events).filter((act) => !act.led_by);
  return [
    ...acts.flatMap((act) => prospectRow(reel, act, feelings)),
    ...hers.flatMap((event) => (event.type === "sensed" ? signalRow(event, feelings) : [])),
  ]
    .sort((a, b) => b.time_ms - a.time_ms)
    .slice(0, MOST_ROWS);
}

export function Expectations({
  reel,
  who,
  time_ms,
  ask,
}: {
  reel: Reel;
  who: string;
  time_ms: number;
  ask: Ask;
}) {
  const rows = useMemo(
    () =>
      // Reading from further back finds the beginnings of the oldest actions.
      rowsOf(reel, reel.events(time_ms - RECENT_MS - LOOK_BACK_MS, time_ms), who).filter(
        (row) => row.time_ms >= time_ms - RECENT_MS,
      ),
    [reel, who, time_ms],
  );
  const name = reel.name(who);

  function feeling({ emotion, intensity, time_ms }: Of<"felt">) {
    const asked = about(`${name}: ${emotion}`, { of: who, about: emotion });
    return (
      <button type="button" class="askable" onClick={() => ask({ ...asked, at_ms: time_ms })}>
        {FEELING_WORDS[emotion]} {plain(intensity, 2)}
      </button>
    );
  }

  return (
    <section class="panel stack desk-wide" aria-label="Expectations">
      <h2 class="minor">
        What {name} expected, and what came <small>in the last minute</small>
      </h2>
      {rows.length === 0 ? (
        <p class="soft">No hope, fear or prediction.</p>
      ) : (
        <ol class="expectations">
          {rows.map(({ time_ms, what, expected, prospect, came, felt }) => (
            <li key={`${time_ms} ${what}`}>
              <span>
                <span class="soft">{clock(time_ms)}</span> {what}
              </span>
              <span>
                <span class="soft">Expected</span> {expected} {prospect && feeling(prospect)}
              </span>
              <span>
                <span class="soft">→</span> <b>{came}</b> {felt && feeling(felt)}
              </span>
            </li>
          ))}
        </ol>
      )}
    </section>
  );
}
