import { Refused, call } from "./api";

/** In UTF-16 units. However it is escaped, a piece and a save then fit the server's 1 MiB. */
const LONGEST_PIECE = 100_000;

/** Sends one sitting's recording in order, with the latest state that it reaches. */
export function openOutbox(key: string, step: number, onRefused: (error: unknown) => void) {
  const [sitting] = crypto.getRandomValues(new Uint32Array(1));
  let number = 0;
  let text = "";
  let saved: string | undefined;
  let sending = Promise.resolve();

  function takePiece() {
    const isInPair = (text.codePointAt(LONGEST_PIECE - 1) ?? 0) > 0xffff;
    const piece = text.slice(0, LONGEST_PIECE - Number(isInPair));
    text = text.slice(piece.length);
    if (text) return { text: piece };
    const last = { text: piece, saved };
    saved = undefined;
    return last;
  }

  async function drain() {
    while (text || saved !== undefined) {
      try {
        await call("record", key, { step, sitting, number, ...takePiece() });
        number += 1;
      } catch (error) {
        // A recording that is over the limit must not keep her from finishing.
        if (!(error instanceof Refused && error.status === 413)) throw error;
      }
    }
  }

  /** Resolves once the server has all of it. What comes while it is slow goes in one piece. */
  return function post(more = "", state?: string) {
    text += more;
    saved = state ?? saved;
    sending = sending.then(drain).catch(onRefused);
    return sending;
  };
}
