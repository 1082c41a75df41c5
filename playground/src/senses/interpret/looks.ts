import type { Sight } from "../types";
import type { Intent } from "./intents";

/** A look must be gone for this many pictures before it counts again. */
const GAP = 3;

/** Makes a reader of sights, which gives an intent when a smile or a funny face begins. */
export function watchLooks(): (sight: Sight) => Intent[] {
  const lastSeen = new Map<string, number>();
  let picture = 0;

  function begins(look: string) {
    const before = lastSeen.get(look) ?? -Infinity;
    lastSeen.set(look, picture);
    return picture - before > GAP;
  }

  return ({ face }) => {
    // Neither hiding nor talking ends a look.
    if (!face || face.isTalking) return [];
    picture += 1;
    if (face.isSmiling) return begins("smile") ? [{ kind: "smile", strength: face.smile }] : [];
    return face.funny && begins(face.funny.face) ? [{ kind: "funny_face", ...face.funny }] : [];
  };
}
