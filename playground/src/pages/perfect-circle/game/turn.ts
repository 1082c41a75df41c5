import type { Ballot, Playthrough, Step, Told } from "camarade/games";
import { GROUP, MEMBERS } from "./company";

type Ending = "rejected" | "withdrawn" | "made" | "placed" | "failed" | "shattered";

/** One step, from its proposal to what came of it. */
export type Turn = { by: string; step: Step } & (
  | { phase: "vote"; time_left_ms: number }
  | { phase: "work"; workers: string[]; odds: number }
  | { phase: Ending }
);

/** How long what came of a step stays on show, if nobody proposes another. */
const AFTERMATH_MS = 3200;

/** Follows the group's steps. What is under way is read from the game, so it survives a save. */
export function followTurns(play: Playthrough) {
  let ended: { by: string; step: Step; phase: Ending; time_ms: number } | undefined;
  let ballots: Record<string, Ballot | null> = Object.fromEntries(
    MEMBERS.map((who) => [who, play.ballot(who, GROUP)]),
  );

  function end(event: Extract<Told, { type: "decided" | "stage" }>, phase: Ending) {
    const step = play.step(event.action, event.subject);
    if (step) ended = { by: event.who, step, phase, time_ms: event.time_ms };
  }

  function hear(event: Told) {
    if (event.type === "proposed") [ended, ballots] = [undefined, {}];
    if (event.type === "voted") ballots = { ...ballots, [event.who]: event.ballot };
    if (event.type === "decided" && event.verdict !== "passed") end(event, event.verdict);
    if (event.type === "stage" && !event.led_by) {
      if (event.stage === "outcome") end(event, event.success ? "made" : "failed");
      if (event.stage === "cancelled") end(event, "withdrawn");
    }
  }

  /** Takes the events of one frame together, since the game's may come before the step's outcome. */
  function hearAll(events: Told[]) {
    events.forEach(hear);
    for (const { type, time_ms } of events) {
      if (ended?.time_ms !== time_ms) continue;
      if (type === "gem_placed") ended.phase = "placed";
      if (type === "gem_shattered") ended.phase = "shattered";
    }
  }

  function current(): Turn | undefined {
    const open = play.proposal(GROUP);
    const proposed = open && play.step(open.action, open.subject);
    if (proposed) {
      return { phase: "vote", by: open.by, step: proposed, time_left_ms: open.time_left_ms };
    }
    const work = MEMBERS.flatMap((who) => {
      const doing = play.doing(who);
      const isUnderWay = doing?.stage === "intend" || doing?.stage === "commit";
      const step = isUnderWay && play.step(doing.action, doing.subject);
      return step ? [{ who, step, ...doing }] : [];
    });
    const lead = work.find(({ who, led_by }) => who === led_by);
    if (lead) {
      const workers = work.map(({ who }) => who);
      return { phase: "work", by: lead.who, step: lead.step, odds: lead.odds, workers };
    }
    return ended && play.timeMs() < ended.time_ms + AFTERMATH_MS ? ended : undefined;
  }

  return { hearAll, current, ballots: () => ballots };
}
