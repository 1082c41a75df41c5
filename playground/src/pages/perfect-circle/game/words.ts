import type { Playthrough, Row, Said, Told } from "camarade/games";
import { capital } from "../../../engine/words";
import { YOU, nameOf } from "./company";

/** By the bands in company.toml. */
const REGARD: Record<string, string> = {
  loathing: "can't bear you",
  wary: "is wary of you",
  warm: "likes you",
  devoted: "is devoted to you",
};

const attitudeOf = (band: string | null) => REGARD[band ?? ""] ?? "is unsure of you";

export const regardOf = (band: string | null) => capital(attitudeOf(band).replace(/^is /, ""));

export const timesOf = (count: number) => ["never", "once", "twice"][count] ?? `${count} times`;

const CAUSES: Record<string, string> = {
  agree: "Your votes in favour",
  disagree: "Your votes against",
  encourage: "Your kind words",
  discourage: "Your harsh words",
  sell: "The gems you sold",
  earlier: "From the start",
};

/** A row counts what she saw done to others too, so kindness can offend her and harshness please. */
const CONTRARY_CAUSES: Record<string, string> = {
  "agree down": "Your votes for a rival",
  "disagree up": "Your votes against a rival",
  "encourage down": "Your kind words to a rival",
  "discourage up": "Your harsh words to a rival",
};

export const causeOf = ({ key, amount }: Row) =>
  CONTRARY_CAUSES[`${key} ${amount > 0 ? "up" : "down"}`] ??
  CAUSES[key] ??
  capital(key.replaceAll("_", " "));

/** A line of the engine's own. Those of a conversation are `said` too. */
export type Bark = Extract<Told, Said & { type: "said" }>;

export const isBark = (event: Told): event is Bark => event.type === "said" && "other" in event;

/** Whether she speaks to the player, as against about a step. */
export const isRetort = (event: Told) => isBark(event) && event.other === YOU && !event.action;

/** A line of the chronicle. */
export interface Entry {
  text: string;
  speaker?: string;
  tone?: "good" | "bad";
  /** Whether a screen reader is told unasked. Most talk is not. */
  isAloud?: boolean;
}

const news = (text: string, tone?: Entry["tone"]): Entry => ({ text, tone, isAloud: true });

export function entryOf(play: Playthrough, event: Told): Entry | undefined {
  const who = "who" in event && event.who ? nameOf(event.who) : "";
  switch (event.type) {
    case "said":
      return { speaker: who, text: event.text, isAloud: isRetort(event) };
    case "decided":
      return event.verdict === "rejected" ? news("The proposal is voted down.") : undefined;
    case "stage": {
      if (event.stage !== "outcome" || event.led_by) return undefined;
      const step = play.step(event.action, event.subject);
      if (!step) return undefined;
      return event.success
        ? news(`${who} managed to ${step.text}.`)
        : news(`${who} failed to ${step.text}.`);
    }
    case "band": {
      if (event.towards !== YOU) return undefined;
      const isWarmer = event.outward === event.value > 0;
      return news(`${who} ${attitudeOf(event.band)} now.`, isWarmer ? "good" : "bad");
    }
    case "portal_dealt":
      return news(`Portal ${event.portal} needs ${event.needs.length} gems.`);
    case "gem_placed":
      return news(`The ${event.gem} fits!${event.left > 0 ? ` ${event.left} to go.` : ""}`, "good");
    case "gem_shattered":
      return news(`The ${event.gem} shatters.`, "bad");
    case "gem_sold":
      return news(`${who} sold the ${event.gem} for ${event.price} coins.`, "bad");
    case "restocked":
      return news(`Too few gems are left. New ones cost ${event.points} points.`, "bad");
    case "portal_opened":
      return news(`The portal opens! ${event.points} points.`, "good");
    default:
      return undefined;
  }
}
