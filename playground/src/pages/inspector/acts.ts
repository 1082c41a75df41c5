// From a stretch of events to the actions in it, each with its stages.

import type { Stage, Told } from "camarade";

export type Of<Type> = Extract<Told, { type: Type }>;

/** An action that began longer ago than this before the stretch on show is missed. */
export const LOOK_BACK_MS = 60_000;

export interface Act extends Pick<Of<"stage">, "who" | "action" | "subject" | "to" | "led_by"> {
  start_ms: number;
  end_ms: number;
  stages: { stage: Stage; start_ms: number; end_ms: number }[];
  outcome?: { time_ms: number; success: boolean };
  /** How it was cut short, if it was. */
  stopped?: Stage;
}

export function actsIn(events: Told[]): Act[] {
  const acts: Act[] = [];
  const open = new Map<string, Act>();
  for (const event of events) {
    if (event.type !== "stage") continue;
    const { who, action, subject, to, led_by, stage, time_ms } = event;
    let act = open.get(who);
    if (act?.action !== action || stage === "intend") {
      act = { who, action, subject, to, led_by, start_ms: time_ms, end_ms: time_ms, stages: [] };
      acts.push(act);
      open.set(who, act);
    }
    const before = act.stages.at(-1);
    if (before) before.end_ms = Math.min(before.end_ms, time_ms);
    act.end_ms = time_ms + event.duration_ms;
    if (stage === "outcome") {
      act.outcome = { time_ms, success: event.success === true };
    } else if (stage === "done" || stage === "cancelled" || stage === "interrupted") {
      if (stage !== "done" && !act.outcome) act.stopped = stage;
      open.delete(who);
    } else {
      act.stages.push({ stage, start_ms: time_ms, end_ms: act.end_ms });
    }
  }
  return acts;
}

export const fateOf = ({ outcome, stopped }: Act) =>
  outcome ? (outcome.success ? "succeeded" : "failed") : (stopped ?? "under way");
