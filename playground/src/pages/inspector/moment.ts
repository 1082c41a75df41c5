import type { Emotion } from "camarade";
import type { Playthrough } from "camarade/yarn";
import { FEELING_WORDS } from "../../engine/words";
import type { Reel } from "./reel";

/** More than this do not fit round a sociogram. */
const MOST_SHOWN = 10;
const MOST_EMOTIONS = 2;
const FELT = (Object.keys(FEELING_WORDS) as Emotion[]).filter((emotion) => emotion !== "neutral");
/** In place of a group: no key is empty. */
export const EVERYONE = "";

/** What has been chosen. A choice that the moment lacks gives way to one that it has. */
export interface Focus {
  group?: string | undefined;
  who?: string | undefined;
  viewer?: string | undefined;
}

/** Her, the viewer, and those about whom she feels most strongly. */
function circleOf(world: Playthrough, members: string[], who: string, viewer?: string) {
  if (members.length <= MOST_SHOWN) return members;
  const here = new Set(members);
  const known = world.acquaintances(who).filter((other) => here.has(other));
  const bonds = world.batch(known.map((towards) => ({ type: "bond", who, towards }) as const));
  const strongest = known
    .map((other, index) => ({ other, strength: Math.abs(bonds[index]?.attraction ?? 0) }))
    .sort((a, b) => b.strength - a.strength)
    .map(({ other }) => other);
  const chosen = new Set(
    [...new Set([who, viewer ?? who, ...strongest, ...members])].slice(0, MOST_SHOWN),
  );
  return members.filter((member) => chosen.has(member));
}

function mindOf(reel: Reel, world: Playthrough, who: string, group: string) {
  const levels = world.batch(FELT.map((emotion) => ({ type: "emotion", who, emotion }) as const));
  return {
    who,
    feeling: world.feeling(who),
    emotions: FELT.map((emotion, index) => ({ emotion, level: levels[index] ?? 0 }))
      .filter(({ level }) => level >= 0.005)
      .sort((a, b) => b.level - a.level)
      .slice(0, MOST_EMOTIONS),
    urges: reel.urges().flatMap(([urge, { max }]) => {
      try {
        return { urge, level: world.urge(who, urge), most: max ?? 1 };
      } catch {
        // A reload brought it in later, or has taken it away.
        return [];
      }
    }),
    doing: world.doing(who),
    motivations: group ? world.motivations(who, group) : undefined,
  };
}

/** All that the page shows of one instant, copied out of the world. */
export function momentOf(reel: Reel, time_ms: number, focus: Focus) {
  const world = reel.at(time_ms);
  const groups = world.groups();
  const hers = focus.who && world.exists(focus.who) ? world.groupsOf(focus.who) : groups;
  const isThere = focus.group === EVERYONE || groups.some((group) => group === focus.group);
  const group = (isThere ? focus.group : hers[0]) ?? EVERYONE;
  const members = group ? world.members(group) : world.characters();
  const who =
    members.find((member) => member === focus.who) ??
    members.find((member) => !world.isPlayer(member)) ??
    members[0];
  const viewer = members.find((member) => group && member === focus.viewer);
  const shown = who ? circleOf(world, members, who, viewer) : [];

  const positions = !group
    ? []
    : viewer
      ? world.positionsSeenBy(group, viewer)
      : world.positions(group);
  const roles = group ? world.roles(group) : [];
  const people = shown.map((key) => ({
    key,
    name: reel.name(key),
    expression: world.expression(key),
    position: positions.find((row) => row.who === key)?.position,
    roles: roles.filter((role) => role.who === key).map(({ role }) => role),
  }));

  const pairs = shown.flatMap((from) => shown.flatMap((to) => (to === from ? [] : { from, to })));
  const actual = world.batch(
    pairs.map(({ from, to }) => ({ type: "bond", who: from, towards: to }) as const),
  );
  const believed = viewer
    ? world.batch(pairs.map((pair) => ({ type: "believed_bond", group, viewer, ...pair }) as const))
    : actual;
  const ties = pairs.flatMap((pair, index) => {
    const bond = actual[index];
    return bond ? { ...pair, ...bond, seen: believed[index]?.attraction ?? bond.attraction } : [];
  });

  const mind = who ? mindOf(reel, world, who, group) : undefined;
  return {
    time_ms,
    reached_ms: world.timeMs(),
    groups,
    group,
    members,
    viewer,
    people,
    ties,
    mind,
  };
}

export type Moment = ReturnType<typeof momentOf>;
export type Mind = NonNullable<Moment["mind"]>;
