// All that is drawn of a match, as the engine tells it on each frame.

import type { Audience, Doing, Duelist, Feeling, Posture, Spectator, Weapon } from "camarade";
import type { Playthrough } from "camarade/games";
import { type Pair, SEATS, pair } from "./conditions";
import { arenaOf } from "./source";

export const WEAPONS = ["sword", "hammer", "spear", "axe"] as const;
/** The seats on each side of the balcony. */
export const CLAQUE_SEATS = 200;
/** Each spectator is looked at about this often, so that a frame asks after only a few. */
const SWEEP_MS = 150;

export interface Fighter extends Duelist {
  name: string;
  /** How far from here the attack in hand will reach, with what is left of its lunge. In metres. */
  reach: number;
  doing: Doing | null;
  feeling: Feeling;
  posture: Posture;
  audience: Audience | undefined;
  spectators: Spectator[];
}

export const attackOf = (action = "") =>
  /_(light|heavy)$/.exec(action)?.[1] as "light" | "heavy" | undefined;

export const isWeapon = (word?: string | null): word is Weapon =>
  WEAPONS.some((weapon) => weapon === word);

/** Returns a function that reads both duelists and their claques, `elapsed_ms` after it last did. */
export function fighterReader(play: Playthrough) {
  const { duelists } = arenaOf(play);
  const names = pair((seat) => play.name(duelists[seat].who));
  const reaches = new Map(WEAPONS.map((weapon) => [weapon, play.fact(`${weapon}_reach`)]));
  const lunge_speed = play.fact("lunge_speed");
  const attacks = Object.entries(play.scenario().actions ?? {}).filter(([key]) => attackOf(key));
  const commits_ms = new Map(
    attacks.map(([key, { stages }]) => [key, play.ms(stages?.commit ?? "0s")]),
  );
  const lungeOf = (doing: Doing | null) => {
    const left_ms =
      doing?.stage === "commit" ? doing.time_left_ms : commits_ms.get(doing?.action ?? "");
    return (lunge_speed * (left_ms ?? 0)) / 1000;
  };
  const crowds = pair((seat) => {
    const { claque } = duelists[seat];
    return claque ? play.spectators(claque, CLAQUE_SEATS) : [];
  });
  const next = [0, 0] as Pair<number>;

  return (elapsed_ms: number): Pair<Fighter> => {
    for (const seat of SEATS) {
      const [{ claque }, crowd] = [duelists[seat], crowds[seat]];
      const share = Math.ceil((crowd.length * elapsed_ms) / SWEEP_MS);
      const count = Math.min(share, crowd.length - next[seat]);
      if (!claque || count === 0) continue;
      crowd.splice(next[seat], count, ...play.spectators(claque, count, next[seat]));
      next[seat] = (next[seat] + count) % crowd.length;
    }
    const arena = arenaOf(play);
    return pair((seat) => {
      const duelist = arena.duelists[seat];
      const { who, claque, weapon } = duelist;
      const [doing, feeling, { posture }] = play.batch([
        { type: "doing", who },
        { type: "feeling", who },
        { type: "expression", who },
      ]);
      return {
        ...duelist,
        name: names[seat],
        reach: (reaches.get(weapon) ?? 0) + lungeOf(doing),
        doing,
        feeling,
        posture,
        audience: claque ? play.audience(claque) : undefined,
        spectators: crowds[seat],
      };
    });
  };
}
