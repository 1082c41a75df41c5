import type { Playthrough, SmileInput, SmileReaction, SmileSight, SmileView } from "camarade/games";
import { parseBml } from "./bml/parse";
import { type Voice, createRealizer } from "./bml/realizer";
import { type OpponentKey, VISITOR } from "./cast";
import type { Keeper } from "./memory";

export interface Terms {
  opponent: OpponentKey;
  seed: number | string;
  sight: SmileSight;
  keeper: Keeper;
  voice: Voice;
  /** Called if the player lets her face be kept. Without it, she is not asked. */
  keepFace?: ((id: string) => void) | undefined;
  /** A layer of learned rules. */
  rules?: string | undefined;
  rounds?: number | undefined;
  records?: boolean | undefined;
}

/** What the page shows beside the game's own view. */
export interface Shown extends SmileView {
  /** Her latest line, and the player's. */
  line: string;
  playersLine: string;
  /** The face that she is pulling, in words that follow "decides to". */
  deed: string;
  isThinking: boolean;
  /** How the player's latest attack went. `number` tells one from the next. */
  taken: { number: number; rise: number; reaction: SmileReaction } | undefined;
  /** How she took the latest fresh attack of each style. */
  byStyle: Partial<Record<string, SmileReaction>>;
}

const PLAYERS_LINE_MS = 4500;

/** One visit: the game in the engine, and a realizer for each avatar. */
export function openSession(Game: typeof Playthrough, terms: Terms) {
  const { opponent, keeper, rules, records = false } = terms;
  const layer = rules ? { files: { "learned.toml": rules }, layers: ["learned.toml"] } : {};
  const play = Game.open({
    scenario: { bundled: "smile-game", ...layer },
    seed: terms.seed,
    reasons: records,
  });
  if (records) {
    play.record();
    play.giveReasons(false);
  }
  const realizers = { hers: createRealizer(terms.voice), players: createRealizer() };
  const counts = { attacks: 0, rounds: 0, wins: 0, losses: 0, known: 0 };
  const told: Omit<Shown, keyof SmileView> = {
    line: "",
    playersLine: "",
    deed: "",
    isThinking: false,
    taken: undefined,
    byStyle: {},
  };
  const spoken: number[] = [];
  let [playersLineLeft_ms, kept, hasNews, isFreed] = [0, "", false, false];
  /** Those whom the keeper has had, during this visit. */
  const keptIds = new Set<string>();

  function view() {
    const seen = play.smileGame();
    if (!seen) throw new Error("The scenario is not the Smile Game.");
    return seen;
  }

  function showPlayersLine(text: string) {
    [told.playersLine, playersLineLeft_ms] = [text, PLAYERS_LINE_MS];
  }

  function perform(who: string, number: number, bml: string) {
    const block = parseBml(bml);
    const text = block.behaviours.find(({ tag }) => tag === "speech")?.text;
    if (who === VISITOR) {
      realizers.players.add(block);
      if (text) showPlayersLine(text);
      return;
    }
    realizers.hers.add(block, () => spoken.push(number));
    const attack = block.behaviours.some(({ tag }) => tag === "gesture") && view().coming;
    if (text !== undefined) [told.line, told.deed] = [text, ""];
    else if (attack) [told.line, told.deed] = ["", play.actionLabel(attack)];
  }

  function readEvents() {
    const events = play.events();
    for (const event of events) {
      if (event.type === "behaved") perform(event.who, event.block, event.bml);
      else if (event.type === "player_said") showPlayersLine(event.words);
      else if (event.type === "player_met") counts.known = Number(event.visits > 0);
      else if (event.type === "face_allowed") terms.keepFace?.(event.player);
      else if (event.type === "attack_judged") keeper.note(event);
      else if (event.type === "round_began") [told.line, told.taken] = ["", undefined];
      else if (event.type === "round_ended") {
        counts.rounds += 1;
        if (event.winner) counts[event.winner === VISITOR ? "wins" : "losses"] += 1;
      } else if (event.type === "attack_taken") {
        told.taken = { number: ++counts.attacks, rise: event.rise, reaction: event.reaction };
        const style = view().attacks.find(({ action }) => action === event.action)?.style;
        if (style && event.reaction !== "seen_it")
          told.byStyle = { ...told.byStyle, [style]: event.reaction };
      } else if (event.type === "player_forgotten") {
        keeper.forget(event.player);
        [told.playersLine, kept] = ["", ""];
      }
    }
    if (events.length === 0) return;
    hasNews = true;
    remember();
  }

  function remember() {
    const { player } = view();
    const now = JSON.stringify(player);
    if (!player || now === kept) return;
    // She has been forgotten in another tab.
    if (keptIds.has(player.id) && !keeper.find(player.id)) send({ type: "forget" });
    else if (keeper.keep(player)) {
      kept = now;
      keptIds.add(player.id);
    }
  }

  /** Gives the reason if the game refuses it, as it does a click that comes a moment too late. */
  function send(does: SmileInput): string | undefined {
    if (isFreed) return undefined;
    try {
      play.input({ type: "smile_game", does });
    } catch (error) {
      const { kind, message } = error as Error & { kind?: string };
      if (kind === "not_now" || kind === "bad_call") return message;
      throw error;
    }
    if ("known" in does && does.known) keptIds.add(does.known.id);
    if (does.type === "voice_ended") told.isThinking = true;
    if (does.type === "say" || does.type === "name") told.isThinking = false;
    readEvents();
    return undefined;
  }

  function begin(sight: SmileSight) {
    const { rounds = null } = terms;
    Object.assign(told, { line: "", playersLine: "", deed: "", isThinking: false, byStyle: {} });
    keptIds.clear();
    send({ type: "open", opponent, sight, rounds, paced: true, keeps_faces: !!terms.keepFace });
  }
  begin(terms.sight);

  return {
    opponent,
    keeper,
    play,
    realizers,
    counts,
    send,
    view,
    /** Ends the visit, and begins one for whoever is there now. */
    beginAgain: begin,
    shown: (): Shown => ({ ...view(), ...told }),

    /** Says whether anything has happened since the last call. */
    advance(ms: number) {
      if (isFreed) return false;
      play.advance(ms);
      for (const realizer of Object.values(realizers)) realizer.advance(ms);
      for (const block of spoken.splice(0)) send({ type: "spoken", block });
      if ((playersLineLeft_ms -= ms) <= 0) told.playersLine = "";
      readEvents();
      const hadNews = hasNews;
      hasNews = false;
      return hadNews;
    },

    free() {
      isFreed = true;
      realizers.hers.stop();
      play.free();
    },
  };
}

export type Session = ReturnType<typeof openSession>;
