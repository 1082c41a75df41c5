import type { CoachInput, CoachLine, CoachView, Input, Playthrough } from "camarade/yarn";
import type { Line } from "../../art";
import { capital } from "../../engine/words";
import { messageOf } from "../../ui";
import { localDay } from "./days";
import type { Keeper } from "./keeper";

/** The conditions of a study. */
export interface Options {
  /** `plain` is the thesis's first version: brown boxes on grey. */
  display?: "expressive" | "plain" | undefined;
  /** With `false`, faces and balloons stay calm. The words are the same. */
  feelings?: boolean | undefined;
  /** With `true`, the student's name is not asked for. */
  anonymous?: boolean | undefined;
  /** A teacher's changes to the strategies, as TOML. */
  strategies?: string | undefined;
}

export interface Result {
  /** From the check-in or, after a reload, from there on. */
  recording: string;
  measures: Record<string, number>;
}

interface Listeners {
  onChange: () => void;
  onDone: ((result: Result) => void) | undefined;
}

const PLAIN_BALLOON = {
  shape: "rectangle",
  colour: "#d8b88f",
  text_colour: "#000000",
  entrance: "drift",
  exit: "drift",
  text_animation: "appear",
  speed: 1,
} as const;

const sentence = (error: unknown) => `${capital(messageOf(error)).replace(/\.$/, "")}.`;

/** One visit: the engine with a diary open in it, kept in step with where that is stored. */
export class Sitting {
  readonly play: Playthrough;
  view!: CoachView;
  talk!: ReturnType<Playthrough["conversations"]>;
  balloon: { who: string; line: Line } | undefined;
  pause: "asked" | "other tab" | "earlier day" | undefined;
  isUnsaved = false;
  /** A stored diary that the engine refused. Nothing is written over it. */
  unread: { text: string; why: string } | undefined;

  /** What the keeper held when it was last read or written. */
  #kept: string | undefined;
  #isRecording = false;
  /** For a condition in which balloons show no feeling. */
  readonly #fixedStyle: Line["style"] | undefined;

  constructor(
    Engine: typeof Playthrough,
    private readonly keeper: Keeper,
    seed: number,
    readonly options: Options,
    private readonly listeners: Listeners,
  ) {
    const isCalm = options.feelings === false;
    this.play = Engine.bundled("coach", seed, { settings: isCalm ? { "mood.step": 0 } : {} });
    const calm = isCalm ? this.play.expression("maria").balloon : undefined;
    this.#fixedStyle = options.display === "plain" ? PLAIN_BALLOON : calm;
    this.#openKept(keeper.load());
  }

  free() {
    this.play.free();
  }

  watch() {
    return this.keeper.watch(() => this.#catchUp());
  }

  advance(ms: number) {
    if (this.pause && this.talk.current) return;
    this.play.advance(ms);
    const events = this.play.events();
    if (events.length > 0 && (this.isUnsaved || !this.#catchUp())) this.#follow(events);
  }

  /** Changes the diary. Gives the reason, if the engine refuses. */
  does(does: CoachInput) {
    // The change then applies to what another tab has just written, and loses none of it.
    this.#catchUp();
    if (this.unread) return this.unread.why;
    try {
      if (does.type === "check_in") this.#record();
      this.play.input({ type: "coach", does });
    } catch (error) {
      return sentence(error);
    }
    if (does.type === "check_in") this.pause = undefined;
    this.#follow(this.play.events());
    return undefined;
  }

  /** Takes part in the conversation. */
  says(input: Input) {
    if (!this.isUnsaved && this.#catchUp()) return;
    this.pause = undefined;
    this.play.input(input);
    this.#follow(this.play.events());
  }

  setPaused(isPaused: boolean) {
    this.pause = isPaused ? "asked" : undefined;
    this.listeners.onChange();
  }

  /** A conversation from before this day speaks of another "today", so it waits to be asked for. */
  wakeOn(day: string) {
    const latest = this.view.check_ins.at(-1);
    if (!this.talk.current || !latest || latest.appraisal.date >= day) return;
    this.pause = "earlier day";
    this.listeners.onChange();
  }

  /** Leaves the conversation without waiting for its goodbye. It counts as no one's visit. */
  abandon() {
    if (this.#isRecording) this.play.record(false);
    this.#isRecording = false;
    this.says({ type: "leave" });
    // Leaving again cuts the goodbye short. A pause means that another tab got in first.
    if (this.talk.current && !this.pause) this.says({ type: "leave" });
  }

  /** Puts an exported diary in place of this one. Gives the reason, if it is refused. */
  replace(diary: string) {
    try {
      this.#open(diary);
    } catch (error) {
      return sentence(error);
    }
    this.#save();
    this.wakeOn(localDay());
    this.listeners.onChange();
    return undefined;
  }

  erase() {
    this.keeper.clear();
    this.isUnsaved = false;
    this.#openKept(undefined);
    this.listeners.onChange();
  }

  /** Takes up whatever another tab has written, and says whether there was any. */
  #catchUp() {
    const stored = this.keeper.load();
    // A store that has stopped answering looks empty, and what is unsaved would be lost with it.
    if (stored === this.#kept || (this.isUnsaved && stored === undefined)) return false;
    this.isUnsaved = false;
    this.#openKept(stored);
    // Two tabs that both went on talking would take turns to overwrite each other.
    this.pause = this.talk.current ? "other tab" : undefined;
    this.listeners.onChange();
    return true;
  }

  #openKept(text: string | undefined) {
    this.#kept = text;
    this.unread = undefined;
    try {
      this.#open(text);
    } catch (error) {
      if (text === undefined) throw error;
      this.#open(undefined);
      this.unread = { text, why: sentence(error) };
    }
  }

  #open(diary: string | undefined) {
    const { play, options } = this;
    play.input({ type: "coach", does: { type: "open", diary: diary ?? null } });
    if (options.strategies !== undefined) {
      play.input({ type: "coach", does: { type: "use_strategies", toml: options.strategies } });
    }
    this.balloon = undefined;
    this.#show(play.events());
    if (this.talk.current) this.#record();
  }

  #follow(events: ReturnType<Playthrough["events"]>) {
    const before = this.view.diary;
    this.#show(events);
    // One failure is message enough for a conversation.
    if (this.view.diary !== before && !(this.isUnsaved && this.talk.current)) this.#save();
    this.listeners.onChange();
    if (events.some((event) => event.type === "conversation_ended")) this.#report();
  }

  #show(events: ReturnType<Playthrough["events"]>) {
    const view = this.play.coach();
    if (!view) throw new Error("The scenario is not the coach's.");
    [this.view, this.talk] = [view, this.play.conversations()];
    for (const event of events) {
      if (event.type === "said" && event.who) {
        this.#speak({ speaker: event.who, text: event.text });
      } else if (event.type === "felt" && event.emotion !== "neutral") {
        // Yarn's <<feel>> overrules `model.feelings`, so it is undone before any time passes.
        const calm = { type: "feel", who: event.who, emotion: "neutral", intensity: 0 } as const;
        if (this.options.feelings === false) this.play.submit(calm);
      } else if (event.type === "offered") {
        const { question } = view;
        if (question && question.text !== this.balloon?.line.text) this.#speak(question);
      } else if (event.type === "chose" || event.type === "conversation_ended") {
        this.balloon = undefined;
      }
    }
  }

  /** A balloon stays until the next, so that a question is there while she answers it. */
  #speak({ speaker: who, text }: CoachLine) {
    const style = this.#fixedStyle ?? this.play.expression(who).balloon;
    this.balloon = { who, line: { text, style, start_ms: this.play.timeMs(), end_ms: Infinity } };
  }

  #save() {
    this.isUnsaved = !this.keeper.save(this.view.diary);
    if (!this.isUnsaved) this.#kept = this.view.diary;
  }

  #record() {
    if (!this.listeners.onDone) return;
    this.play.giveReasons(true);
    this.play.record();
    this.play.giveReasons(false);
    this.#isRecording = true;
  }

  #report() {
    const { check_ins } = this.view;
    const latest = check_ins.at(-1);
    if (!this.#isRecording || !latest) return;
    this.#isRecording = false;
    this.play.record(false);
    const { has_left, ...tally } = latest.tally;
    const all = { ...tally, ...latest.appraisal.values, hours: latest.answers.hours };
    const given = Object.entries(all).filter((pair): pair is [string, number] => pair[1] != null);
    this.listeners.onDone?.({
      recording: this.play.takeRecording(),
      measures: {
        check_ins: check_ins.length,
        left: Number(has_left),
        ...Object.fromEntries(given),
      },
    });
  }
}
