import type { Playthrough, Told } from "camarade/games";
import { ABILITY_KEYS, COMPANIONS, GROUP, PORTALS, YOU, nameOf } from "./company";
import { LESSONS } from "./lessons";
import { type Move, takeSeat } from "./moves";
import type { Notes, Saved, Treatment } from "./saved";
import { stageCompany } from "./staging";
import { followTurns } from "./turn";
import { type Entry, entryOf, isBark } from "./words";

const CHRONICLE_LENGTH = 60;
/** By then the companions have all voted, or will not. */
const OTHERS_ANSWER_MS = 3000;
const SHIFT_SHOWN_MS = 2600;
const REFUSAL_SHOWN_MS = 4000;
/** The cheering at an open portal, before the page takes stock. */
const CHEERING_MS = 3500;

function treatmentIn(event: Told): [string, keyof Treatment] | undefined {
  if (event.type === "voted" && event.to === YOU) {
    return [event.who, event.ballot === "disagree" ? "opposed" : "backed"];
  }
  if (event.type === "remarked" && event.to === YOU) {
    return [event.who, event.means === "discourage" ? "discouraged" : "encouraged"];
  }
  return undefined;
}

/** A game in progress: it passes time and moves in, and keeps what the page shows of the events. */
export function sit(play: Playthrough, from: Notes) {
  const notes = structuredClone(from);
  const { isBlind = false, length_ms = Infinity } = notes;
  const lessons = LESSONS.filter(({ about }) => !isBlind || about !== "regard");
  const seat = takeSeat(play);
  const turns = followTurns(play);
  const staging = stageCompany(play, notes.hero.look);
  const setting = play.settings().find(({ key }) => key === "vote.player_window");
  const window_ms = play.ms(setting?.value ?? "10s");
  /** The latest change in each one's attraction for the player. */
  const shifts = new Map<string, { delta: number; time_ms: number }>();
  let chronicle: (Entry & { id: number })[] =
    play.timeMs() > 0 ? [{ id: 0, text: "You take up where you left off." }] : [];
  let unannounced: string[] = [];
  let refusal: { text: string; time_ms: number } | undefined;
  let opened: Extract<Told, { type: "portal_opened" }> | undefined;
  let lesson: string | false = false;
  let lessonEnded_ms = play.timeMs();

  function hear(event: Told) {
    staging.hear(event);
    if (isBlind && (event.type === "band" || event.type === "bond")) return;
    const entry = entryOf(play, event);
    if (entry) {
      const id = (chronicle[0]?.id ?? 0) + 1;
      chronicle = [{ ...entry, id }, ...chronicle].slice(0, CHRONICLE_LENGTH);
      if (entry.isAloud) unannounced.push([entry.speaker, entry.text].filter(Boolean).join(": "));
    }
    const [who, kind] = treatmentIn(event) ?? [];
    const treatment = who && notes.treatment[who];
    if (treatment && kind) treatment[kind] += 1;
    if (event.type === "bond" && event.towards === YOU && Math.abs(event.delta) >= 0.5) {
      shifts.set(event.who, event);
    } else if (event.type === "proposed" && event.who !== YOU) {
      const step = play.stepText(event.action, event.subject);
      unannounced.push(`${nameOf(event.who)} proposes to ${step}. Your vote?`);
    } else if (event.type === "portal_opened") {
      opened = event;
    }
  }

  function listen() {
    const events = play.events();
    turns.hearAll(events);
    events.forEach(hear);
    staging.speak();
    return events;
  }

  function refuse(text: string | undefined) {
    if (!text) return;
    refusal = { text, time_ms: play.timeMs() };
    unannounced.push(text);
  }

  function isYourSay() {
    const open = play.proposal(GROUP);
    if (!open || open.by === YOU || play.ballot(YOU, GROUP)) return false;
    return open.time_left_ms <= window_ms - OTHERS_ANSWER_MS;
  }

  const abilitiesOf = (who: string) => ABILITY_KEYS.filter((key) => play.skill(who, key) > 0);

  function yourSteps() {
    const abilities = abilitiesOf(YOU);
    return play.steps(GROUP).filter(({ action }) => abilities.includes(action));
  }

  /** Ends this lesson, or all that are left. */
  function endLesson(isLast = false) {
    notes.lessons = isLast ? lessons.length : notes.lessons + 1;
    [lesson, lessonEnded_ms] = [false, play.timeMs()];
  }

  function learn(deed: Move["type"] | "ask") {
    if (lessons[notes.lessons]?.endsWith === deed) endLesson();
  }

  const isTakingStock = () => !!opened && play.timeMs() >= opened.time_ms + CHEERING_MS;
  const isHeld = () => !!lesson || isTakingStock() || (notes.isPatient && isYourSay());

  /** Lets time pass unless the game waits for the player. Says whether anything happened. */
  function advance(ms: number) {
    if (isHeld()) return false;
    play.advance(Math.max(0, Math.min(ms, length_ms - play.timeMs())));
    refuse(seat.takeTurn());
    const events = listen();
    lesson =
      lessons[notes.lessons]?.words({
        turn: turns.current(),
        isYourSay: isYourSay(),
        isBlind,
        since_ms: play.timeMs() - lessonEnded_ms,
        hasIdea: () => yourSteps().some(({ helps }) => helps),
      }) ?? false;
    return events.length > 0 || isHeld();
  }

  function make(move: Move) {
    const reason = seat.make(move);
    refusal = undefined;
    if (reason) refuse(reason);
    else learn(move.type);
    // A lesson that she has overtaken is asked again whether its moment has come.
    if (!reason) lesson = false;
    listen();
  }

  /** Ends the journey, and hears what each has to say. */
  function part() {
    listen();
    for (const { key } of COMPANIONS) play.submit({ type: "cue", cue: "farewell", who: key });
    const said = listen().filter(isBark);
    notes.farewells = Object.fromEntries(said.map(({ who, text }) => [who, text]));
  }

  function read() {
    const time_ms = play.timeMs();
    const board = play.board(GROUP);
    if (!board) throw new Error("This game has no portal.");
    const taught = lessons[notes.lessons];
    return {
      time_ms,
      board,
      score: play.score(GROUP) ?? 0,
      coins: play.earnings(YOU, GROUP) ?? 0,
      portalsOpened: play.games(GROUP),
      isAtWork: play.isAtWork(GROUP),
      isHeld: isHeld(),
      isFinished:
        time_ms >= length_ms || (play.games(GROUP) >= PORTALS && (!opened || isTakingStock())),
      opened: isTakingStock() ? opened : undefined,
      turn: turns.current(),
      ballots: turns.ballots(),
      window_ms,
      waiting: seat.waiting(),
      canWithdraw: seat.canWithdraw(),
      abilities: abilitiesOf(YOU),
      refusal: refusal && time_ms < refusal.time_ms + REFUSAL_SHOWN_MS ? refusal.text : undefined,
      lesson:
        lesson && taught
          ? { ...taught, words: lesson, index: notes.lessons, count: lessons.length }
          : undefined,
      chronicle,
      companions: COMPANIONS.map((companion) => {
        const shift = shifts.get(companion.key);
        return {
          ...companion,
          regard: play.explain({ who: companion.key, towards: YOU, name: "attraction" }),
          emotion: play.feeling(companion.key).emotion,
          abilities: abilitiesOf(companion.key),
          shift: shift && time_ms < shift.time_ms + SHIFT_SHOWN_MS ? shift : undefined,
        };
      }),
    };
  }

  // The recording keeps the reasons, for the inspector. Nothing here reads them.
  play.record();
  play.giveReasons(false);
  listen();
  return {
    play,
    notes: notes as Readonly<Notes>,
    frame: staging.frame,
    advance,
    make,
    read,
    yourSteps,
    learn,
    endLesson,
    part,
    rejoin: () => delete notes.farewells,
    walkOn: () => (opened = undefined),
    bePatient: (isPatient: boolean) => (notes.isPatient = isPatient),
    /** What a screen reader has not been told. Only the latest few are worth its time. */
    takeNews() {
      const news = unannounced.slice(-3).join(" ");
      unannounced = [];
      return news;
    },
    save: (): Saved => ({ ...notes, game: play.call({ type: "save" }) }),
    free: () => play.free(),
  };
}

export type Sitting = ReturnType<typeof sit>;
export type Shown = ReturnType<Sitting["read"]>;
export type Seen = Shown["companions"][number];
