// Events in plain words.

import type { Interaction, Move, Occasion, Playthrough, Told } from "camarade/yarn";
import { FEELING_WORDS } from "../../../engine/words";
import type { StoryLine } from "./jobs";

/** Fainter feelings go untold; a group at work has so many that only the strong are told. */
const FAINTEST = { idle: 0.15, atWork: 0.6 };

/** The kind remark and the harsh one, for each occasion. */
const REMARKS: Record<Occasion, [string, string]> = {
  unprompted: ["encourage", "snap at"],
  plan: ["encourage", "snap at"],
  success: ["praise", "sneer at"],
  failure: ["console", "blame"],
  selfishness: ["excuse", "scold"],
  reply: ["thank", "snap back at"],
  taking_sides: ["side with", "turn on"],
};
const OPINIONS: Partial<Record<Interaction, string>> = {
  agree: "agree with",
  disagree: "disagree with",
};
const BALLOTS = { agree: "agree", join: "join in", disagree: "object" };
const MOTIONS: Partial<Record<Move, string>> = { expel: "send away", join: "take in" };

const spaced = (key: string | null) => (key ?? "").replaceAll("_", " ");

/** "catch a trout" as it follows a name. */
const thirdPerson = (phrase: string) =>
  phrase.replace(/^\S+/, (verb) => {
    if (verb === "be") return "is";
    if (verb === "have") return "has";
    if (/[^aeiou]y$/.test(verb)) return `${verb.slice(0, -1)}ies`;
    return /(s|sh|ch|x|z|o)$/.test(verb) ? `${verb}es` : `${verb}s`;
  });

type Sentence = Omit<StoryLine, "time_ms" | "emotion">;

/** Gives a function from each beat's events to its lines. With a `group`, it tells of that alone. */
export function narrator(play: Playthrough, group: string | undefined, company: string[]) {
  const { actions = {}, groups = {} } = play.scenario();
  const isAtWork = Object.values(groups).some(({ task }) => task);
  const members = new Set(company);
  const names = new Map<string, string>();
  const lastFelt = new Map<string, string>();

  function name(key: string | null) {
    if (!key) return "someone";
    if (!names.has(key)) names.set(key, play.exists(key) ? play.name(key) : key);
    return names.get(key) ?? key;
  }

  function by(who: string | null, phrase: string, more?: Partial<StoryLine>): Sentence {
    const verb = name(who) === "You" ? phrase.replace(/^be /, "are ") : thirdPerson(phrase);
    return { who, text: `${name(who)} ${verb}`, ...more };
  }

  const turn = (text: string): Sentence => ({ who: null, text, isTurningPoint: true });
  const groupName = (key: string) => groups[key]?.name ?? spaced(key);

  function tellStage(event: Extract<Told, { type: "stage" }>) {
    const { who, action, stage, to, led_by } = event;
    if (led_by && led_by !== who) return;
    // Outside a task, a key of several words, such as strong_attack, may not start with a verb.
    const step =
      isAtWork || Boolean(actions[action]?.label) || !action.includes("_")
        ? play.stepText(action, event.subject)
        : `do “${spaced(action)}”`;
    const deed = to ? `${step} → ${name(to)}` : step;
    if (stage === "intend" && !isAtWork && event.duration_ms > 0)
      return by(who, `start to ${deed}`);
    if (stage === "outcome") return by(who, event.success === false ? `fail to ${deed}` : deed);
    if (stage === "cancelled") return by(who, `decide not to ${step} after all`);
    if (stage === "interrupted") return by(who, "be interrupted");
  }

  function tellFeeling({ who, emotion, intensity, about }: Extract<Told, { type: "felt" }>) {
    if (emotion === "neutral" || intensity < FAINTEST[isAtWork ? "atWork" : "idle"]) return;
    const cause = about && about !== who ? ` because of ${name(about)}` : "";
    const phrase = `be ${FEELING_WORDS[emotion]}${cause}`;
    if (lastFelt.get(who) === phrase) return;
    lastFelt.set(who, phrase);
    return by(who, phrase, { emotion });
  }

  function tell(event: Told): Sentence | undefined {
    switch (event.type) {
      case "stage":
        return tellStage(event);
      case "felt":
        return tellFeeling(event);
      case "said":
      case "chose":
        return { who: event.who, text: event.who ? name(event.who) : "", quote: event.text };
      case "narrated":
        return { who: null, text: event.text };
      case "kept_silent":
        return by(event.who, "say nothing");
      case "proposed":
        return by(event.who, `offer to ${play.stepText(event.action, event.subject)}`);
      case "voted":
        return by(event.who, BALLOTS[event.ballot]);
      case "decided":
        if (event.verdict === "passed") return;
        return by(event.who, event.verdict === "rejected" ? "be voted down" : "drop the idea");
      case "defied":
        return by(event.who, "go ahead anyway");
      case "remarked": {
        const isHarsh = event.means.startsWith("dis");
        const verb = OPINIONS[event.means] ?? REMARKS[event.occasion][isHarsh ? 1 : 0];
        return by(event.who, `${verb} ${event.to ? name(event.to) : "everyone"}`);
      }
      case "band": {
        if (!event.band) return;
        const towards = event.towards ? ` towards ${name(event.towards)}` : "";
        return by(event.who, `reach “${spaced(event.band)}” in ${spaced(event.gauge)}${towards}`);
      }
      case "deed":
        return by(event.by, `do “${spaced(event.name)}”${event.to ? ` → ${name(event.to)}` : ""}`);
      case "heard":
        return by(event.who, `hear about ${name(event.by)} from ${name(event.from)}`);
      case "motion":
        return by(event.who, `move to ${MOTIONS[event.motion] ?? "vote on"} ${name(event.about)}`);
      case "motion_decided":
        return turn(event.passed ? "The motion is carried" : "The motion fails");
      case "role":
        return by(event.who, `${event.held ? "become" : "be no longer"} ${spaced(event.role)}`);
      case "joined":
        return event.time_ms > 0 ? by(event.who, `join ${groupName(event.group)}`) : undefined;
      case "left":
        return by(event.who, `leave ${groupName(event.group)}`, { isTurningPoint: true });
      case "died":
        return by(event.who, "die", { isTurningPoint: true });
      case "smiled":
        return by(event.who, event.level === "small" ? "let a smile slip" : "break into a grin");
      case "task_done":
        return turn("The task is done");
      case "portal_opened":
        return turn(`Portal ${event.portal} opens, for ${event.points} points`);
      case "finished":
        return turn(`The end: ${spaced(event.outcome)}`);
      case "step_skipped":
        return turn(`A step of the script is skipped (${spaced(event.why)})`);
      case "asserted":
        return event.holds ? undefined : turn("An assertion in the script fails");
      case "yarn_fault":
        return turn(event.message);
      default:
        return undefined;
    }
  }

  function isOurs(event: Told) {
    if (group === undefined) return true;
    if ("group" in event && event.group === group) return true;
    return "who" in event && event.who ? members.has(event.who) : !("group" in event);
  }

  return (events: Told[]) => {
    const lines: StoryLine[] = [];
    for (const event of events.filter(isOurs)) {
      const told = tell(event);
      if (!told) continue;
      const { who, quote } = told;
      const last = lines.at(-1);
      if (quote && who && last?.who === who && last.time_ms === event.time_ms && !last.quote) {
        last.quote = quote;
      } else {
        const emotion = who && play.exists(who) ? play.feeling(who).emotion : "neutral";
        lines.push({ time_ms: event.time_ms, emotion, ...told });
      }
    }
    return lines;
  };
}
