// Where a match comes from: the engine as it plays, or a recording.

import type { Pad, Told } from "camarade";
import type { Playthrough } from "camarade/games";
import { type Conditions, SEATS, type Seat, controllersOf } from "./conditions";
import gentle from "./gentle.toml?raw";

export type Engine = typeof Playthrough;

export interface Source {
  play: Playthrough;
  /** The seats that people play. */
  players: Seat[];
  /** Where a recording starts and ends. A live match has none. */
  span?: [number, number];
  /** Goes on to a whole millisecond, and tells what happened on the way. */
  goTo: (time_ms: number) => { events: Told[]; isOver: boolean };
  /** Gives a player's pad from a tick on. */
  hold: (seat: Seat, tick: number, pad: Pad) => void;
  /** The whole match, once it is over. */
  recording: () => string;
}

const LAYERS = { "gentle.toml": gentle, "alone.toml": 'format = 1\nremove = ["audiences"]' };

export function arenaOf(play: Playthrough) {
  const arena = play.arena();
  if (!arena) throw new Error("It is a recording of another game, and not of Adfectus.");
  return arena;
}

export function live(engine: Engine, conditions: Conditions, seed: number | string): Source {
  const isGentle = conditions.mode === "computer" && conditions.opponent === "gentle";
  const layers = [isGentle ? "gentle.toml" : [], conditions.claques ? [] : "alone.toml"].flat();
  const play = engine.open({
    scenario: { bundled: "adfectus", files: LAYERS, layers },
    settings: { "model.staging": conditions.staging },
    seed,
    endless: false,
    reasons: true,
  });
  play.record();
  // The recording keeps them, for the inspector.
  play.giveReasons(false);
  const { duelists } = arenaOf(play);
  const controllers = controllersOf(conditions);
  for (const seat of SEATS) {
    play.input({ type: "control", who: duelists[seat].who, by: controllers[seat] });
  }
  let now = 0;
  let recording: string | undefined;
  return {
    play,
    players: SEATS.filter((seat) => controllers[seat] === "player"),
    goTo(time_ms) {
      const { is_over } = play.advance(time_ms - now);
      now = time_ms;
      return { events: play.events(), isOver: is_over };
    },
    hold: (seat, tick, pad) => play.input({ type: "pad", who: duelists[seat].who, tick, pad }),
    recording() {
      if (recording === undefined) play.record(false);
      return (recording ??= play.takeRecording());
    },
  };
}

/** Throws, with the cause, unless the recording is of a match that this engine can play again. */
export function replay(engine: Engine, text: string): Source {
  const play = new engine();
  try {
    const { start_ms, end_ms } = play.openRecording(text);
    arenaOf(play);
    if (end_ms <= start_ms) throw new Error("It ends before anything happens.");
    // The last instant is a save, so only the one before it shows that the inputs still fit.
    play.seek(end_ms - 1);
    let now = play.seek(start_ms).time_ms;
    return {
      play,
      players: [],
      span: [start_ms, end_ms],
      goTo(time_ms) {
        const events = time_ms > now ? play.recordedEvents(now + 1, time_ms) : [];
        play.seek((now = time_ms));
        return { events, isOver: time_ms >= end_ms };
      },
      hold: () => undefined,
      recording: () => text,
    };
  } catch (error) {
    play.free();
    throw error;
  }
}
