// Follows the game that is posting its recording to the `camarade serve` that serves this page.

import { messageOf } from "../../ui";
import type { Reel } from "./reel";
import { rest } from "./sources";

export type Link = "no server" | "no game" | "live" | "silent" | "ended" | "lost";

interface Status {
  id: number | null;
  length: number;
  silent_ms: number;
}

interface Game {
  id: number;
  reel: Reel;
  /** In bytes, of which a piece may end in the middle of a character. */
  length: number;
  decoder: TextDecoder;
  /** Why no more of it can be read. The next game may fare better. */
  trouble?: string;
}

const POLL_MS = 200;
const IDLE_POLL_MS = 1000;
const SILENT_MS = 5000;

/** Nothing, if the server is gone or is some other kind of server. */
async function get<T>(path: string, signal: AbortSignal, read: (answer: Response) => Promise<T>) {
  const body = await fetch(path, { signal })
    .then((answer) => (answer.ok ? read(answer) : undefined))
    .catch(() => undefined);
  signal.throwIfAborted();
  return body;
}

/** Goes on until it is called off. Each new game gets a new reel, which `tell` then gives. */
export async function follow(
  newReel: () => Reel,
  tell: (link: Link, reel?: Reel, trouble?: string) => void,
  signal: AbortSignal,
) {
  let game: Game | undefined;
  for (;;) {
    const status = await get("live", signal, (answer) => answer.json() as Promise<Status | null>);
    let link: Link = game ? "lost" : status ? "no game" : "no server";
    let isBehind = false;
    if (typeof status?.id === "number") {
      if (game?.id !== status.id) {
        game = { id: status.id, reel: newReel(), length: 0, decoder: new TextDecoder() };
      }
      if (game.length < status.length && !game.trouble) {
        const path = `live/${game.id}?from=${game.length}`;
        const piece = await get(path, signal, (answer) => answer.arrayBuffer());
        game.length += piece?.byteLength ?? 0;
        try {
          game.reel.read(game.decoder.decode(piece, { stream: true }), true);
        } catch (error) {
          game.trouble = messageOf(error);
        }
        isBehind = piece !== undefined && game.length < status.length;
      }
      link = status.silent_ms > SILENT_MS ? "silent" : "live";
    }
    if (game?.reel.span.is_finished) link = "ended";
    if (game && !game.reel.span.has_begun) tell("no game", undefined, game.trouble);
    else tell(game?.trouble ? "ended" : link, game?.reel, game?.trouble);
    await rest(isBehind ? 0 : link === "live" ? POLL_MS : IDLE_POLL_MS, signal);
  }
}
