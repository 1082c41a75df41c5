// What the timeline draws for each act and event, and what choosing it asks.

import type { Question, Told } from "camarade";
import { capital } from "../../engine/words";
import { type Act, type Of, actsIn, fateOf } from "./acts";
import type { Asked } from "./asking";
import type { Reel } from "./reel";
import { clock, spaced } from "./words";

export interface Mark {
  who: string;
  kind: "act" | "line" | "proposal" | "for" | "against" | "joins" | "move";
  start_ms: number;
  end_ms?: number;
  /** What is written on it. */
  text?: string;
  act?: Act;
  asked: Asked;
}

type Sides = Asked["sides"];

const BALLOTS = {
  agree: ["for", "agrees with"],
  join: ["joins", "offers to join"],
  disagree: ["against", "disagrees with"],
} as const;

/** The decision behind each move in or out of a group. */
const MOVES: Record<string, string> = {
  leave: "leaving",
  join: "joining",
  split: "splitting",
  dissolve: "dissolving",
};

/** The sides of an action, as of a time by which they had all been weighed. */
function sidesOf(of: string, action: string, at_ms: number): Sides {
  return [
    ["Choice", { of, action, at_ms, about: "choice" }],
    ["Odds", { of, action, at_ms, about: "odds" }],
  ];
}

function actMark(reel: Reel, act: Act, events: Told[]): Mark {
  const { who, action, to, start_ms, end_ms } = act;
  const leader = act.led_by ?? who;
  const text = capital(reel.step(act)) + (to ? ` → ${reel.name(to)}` : "");
  const sides = sidesOf(leader, action, start_ms);
  const isVoted = events.some(
    (event) => event.type === "decided" && event.who === leader && event.time_ms === start_ms,
  );
  if (isVoted) sides.push(["Support", { of: leader, about: "support", action, at_ms: start_ms }]);
  const stages = act.stages.map(
    ({ stage, start_ms }) => `${capital(stage)} at ${clock(start_ms)}.`,
  );
  const lead = [
    leader === who ? "" : `Led by ${reel.name(leader)}.`,
    ...stages,
    `${capital(fateOf(act))}${act.outcome ? ` at ${clock(act.outcome.time_ms)}` : ""}.`,
  ].join(" ");
  const asked = { title: `${reel.name(who)}: ${text}`, lead, at_ms: start_ms, sides };
  return { who, kind: "act", start_ms, end_ms, text, act, asked };
}

/** What lay behind a line: the vote, remark or proposal of the same instant, and how she felt. */
function sidesOfLine(of: string, events: Told[], at_ms: number): Sides {
  const behind = events.flatMap((event): Sides => {
    if (event.time_ms !== at_ms || !("who" in event) || event.who !== of) return [];
    if (event.type === "voted") return [["Vote", { of, about: "vote" }]];
    if (event.type === "proposed") return [["Choice", { of, action: event.action }]];
    if (event.type !== "remarked" || !event.to) return [];
    const about = event.means === "encourage" ? "warmth" : "hostility";
    const urge: Sides[0] =
      event.occasion === "plan" || event.occasion === "unprompted"
        ? ["Choice", { of, about: "choice" }]
        : [capital(about), { of, about, towards: event.to }];
    return [urge, ["Bond", { of, towards: event.to }]];
  });
  return [...behind, ["Feeling", { of, about: "emotion" }]];
}

/** A deed is the game's doing, so what there is to explain is how it was taken. */
function deedMark(reel: Reel, { name, by, to, time_ms }: Of<"deed">, people: string[]): Mark | [] {
  if (!by || !people.includes(by)) return [];
  const witnesses = [...new Set([to ?? by, ...people])].filter((who) => who !== by);
  const sides = witnesses.map((of): Sides[0] => [
    `${reel.name(of)} → ${reel.name(by)}`,
    { of, towards: by },
  ]);
  const asked = { title: `${reel.name(by)}: ${spaced(name)}`, at_ms: time_ms, sides };
  return { who: by, kind: "move", start_ms: time_ms, asked };
}

function eventMark(reel: Reel, event: Told, events: Told[]): Mark | undefined {
  if (!("who" in event) || !event.who) return undefined;
  const { who, time_ms } = event;
  const mark = (kind: Mark["kind"], words: string, sides: Sides, lead?: string): Mark => ({
    who,
    kind,
    start_ms: time_ms,
    asked: { title: `${reel.name(who)} ${words}`, at_ms: time_ms, sides, lead },
  });
  const decision = (about: string, more?: Partial<Question>): Sides => [
    [capital(about), { of: who, about, ...more }],
  ];
  switch (event.type) {
    case "said":
    case "chose": {
      const sides = sidesOfLine(who, events, time_ms);
      const end_ms = time_ms + ("duration_ms" in event ? event.duration_ms : 1500);
      return { ...mark("line", "speaks", sides, `“${event.text}”`), end_ms, text: event.text };
    }
    case "proposed": {
      const close = events.find(
        (other) => other.type === "decided" && other.who === who && other.time_ms >= time_ms,
      );
      const verdict = close?.type === "decided" ? close.verdict : "open";
      const sides: Sides = [
        ["Choice", { of: who, action: event.action }],
        ["Drive", { of: who, about: "work" }],
      ];
      if (close) sides.push(["Support", { of: who, about: "support", at_ms: close.time_ms }]);
      const proposal = mark(
        "proposal",
        `proposes to ${reel.step(event)}`,
        sides,
        `${capital(verdict)}.`,
      );
      return { ...proposal, end_ms: close?.time_ms ?? reel.span.end_ms, text: capital(verdict) };
    }
    case "voted": {
      const [kind, words] = BALLOTS[event.ballot];
      return mark(kind, `${words} ${reel.name(event.to)}`, decision("vote"));
    }
    case "motion_voted": {
      const [about, what] =
        event.motion === "expel" ? ["expulsion", "expelling"] : ["admission", "admitting"];
      const side = event.in_favour ? "for" : "against";
      return mark(
        side,
        `votes ${side} ${what} ${reel.name(event.about)}`,
        decision(about, { towards: event.about }),
      );
    }
    case "regrouped": {
      const words = event.change === "expel" ? "is expelled" : `moves: ${event.change}`;
      return mark("move", words, decision(MOVES[event.change] ?? "motion_support"));
    }
    case "role":
      return mark(
        "move",
        `${event.held ? "becomes" : "is no longer"} ${spaced(event.role)}`,
        decision("role"),
      );
    case "defied":
      return mark("move", "defies the vote", decision("defiance"));
    case "heard":
      return mark(
        "move",
        `hears of ${reel.name(event.by)} from ${reel.name(event.from)}`,
        decision("credence"),
      );
    default:
      return undefined;
  }
}

/** The marks of these people that reach into the stretch from `from_ms`, in order of time. */
export function marksOf(reel: Reel, all: Told[], people: string[], from_ms: number): Mark[] {
  const events = all.filter((event) => "who" in event && people.includes(event.who ?? ""));
  const acts = actsIn(events).filter(({ end_ms }) => end_ms >= from_ms);
  const recent = events.filter(({ time_ms }) => time_ms >= from_ms - 10_000);
  return [
    ...acts.map((act) => actMark(reel, act, events)),
    ...all.flatMap((event) => (event.type === "deed" ? deedMark(reel, event, people) : [])),
    ...recent.flatMap((event) => eventMark(reel, event, recent) ?? []),
  ]
    .filter(({ start_ms, end_ms = start_ms }) => end_ms >= from_ms)
    .sort((a, b) => a.start_ms - b.start_ms);
}
