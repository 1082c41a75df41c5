// The study's server, as `crates/camarade-cli/src/serve/study` answers.

import { useLayoutEffect, useState } from "preact/hooks";

export interface About {
  title: string;
  contact: string | null;
  id_parameter: string;
  instance: string;
}

export interface Item {
  /** Its place among the answers, which may differ from its place on the page. */
  index: number;
  type: "rating" | "choice" | "number" | "text";
  text: string;
  optional: boolean;
  options: string[] | null;
  low: number | null;
  high: number | null;
  labels: string[] | null;
}

export interface ConsentView {
  type: "consent";
  text: string;
}

export interface PageView {
  type: "page";
  step: number;
  done: number;
  of: number;
  title: string;
  text: string;
  items: Item[];
  activity?: { type: string; setup: string };
}

export interface EndedView {
  type: "ended";
  outcome: "finished" | "waiting" | "screened_out" | "declined" | "withdrawn";
  code: string | null;
  redirect: string | null;
  next_visit?: { opens_at: number; closes_at: number; is_open: boolean };
}

export interface TurnedAwayView {
  type: "turned_away";
  why: "no_id" | "elsewhere" | "full" | "expired" | "closed";
  /** From the last visit that she finished. */
  code?: string | null;
  redirect: string | null;
}

export type View = (ConsentView | PageView | EndedView | TurnedAwayView) & {
  id?: string | null;
  can_withdraw?: boolean;
  debrief?: string | null;
  preview?: { order: string[]; consent: ConsentView };
};

/** An answer that asking again would not change. */
export class Refused extends Error {
  readonly status: number;
  constructor(status: number, message: string) {
    super(message);
    this.status = status;
  }
}

const PATIENCE_MS = 60_000;
const LONGEST_PAUSE_MS = 5000;

let failing = 0;
let showFailing: ((isFailing: boolean) => void) | undefined;

/** Whether any request is waiting to be tried again. */
export function useIsCutOff() {
  const [isCutOff, setCutOff] = useState(failing > 0);
  useLayoutEffect(() => {
    showFailing = setCutOff;
  }, []);
  return isCutOff;
}

export function request(path: string, secret: string, body?: object, signal?: AbortSignal) {
  return fetch(`api/${path}`, {
    method: body ? "POST" : "GET",
    headers: { authorization: `Bearer ${secret}`, "content-type": "application/json" },
    body: body ? JSON.stringify(body) : null,
    cache: "no-store",
    signal: signal ?? null,
  });
}

/** Gives `undefined` if it is worth trying again. */
async function attempt(path: string, secret: string, body?: object): Promise<unknown> {
  try {
    const answer = await request(path, secret, body, AbortSignal.timeout(PATIENCE_MS));
    if (answer.ok) return await answer.json();
    if (answer.status >= 500 || [408, 429].includes(answer.status)) return undefined;
    throw new Refused(answer.status, await answer.text());
  } catch (error) {
    if (error instanceof Refused) throw error;
    return undefined;
  }
}

/** Asks until the server has answered. It takes any request twice without harm. */
export async function call<Answer>(path: string, secret = "", body?: object) {
  let answer = await attempt(path, secret, body);
  if (answer !== undefined) return answer as Answer;
  failing += 1;
  showFailing?.(true);
  try {
    for (let pause = 500; answer === undefined; pause = Math.min(2 * pause, LONGEST_PAUSE_MS)) {
      // At random, so that a restarted server is not met by everyone at once.
      await new Promise((wake) => setTimeout(wake, pause * (0.5 + Math.random() / 2)));
      answer = await attempt(path, secret, body);
    }
    return answer as Answer;
  } finally {
    failing -= 1;
    showFailing?.(failing > 0);
  }
}
