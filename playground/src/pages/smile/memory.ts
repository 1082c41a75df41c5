// What the characters remember between visits. It is all in this browser's local storage.

import type { SmileAttempt, SmilePlayer } from "camarade/games";
import { openFaceBook, readFaces } from "../../senses";
import { notify, openStore } from "../../ui";

/** Whoever keeps a game's players from one visit to the next. */
export interface Keeper {
  find(id: string): SmilePlayer | undefined;
  named(name: string): SmilePlayer | undefined;
  /** Says whether she was kept. */
  keep(player: SmilePlayer): boolean;
  note(attempt: SmileAttempt): void;
  forget(id: string): void;
}

interface Entry {
  player: SmilePlayer;
  /** What came of the latest attacks on her. */
  log: SmileAttempt[];
}

const LONGEST_LOG = 1000;

export function isPlayer(value: unknown): value is SmilePlayer {
  const { id, name, likes, records } = (value ?? {}) as Partial<Record<string, unknown>>;
  const isTable = (table: unknown) => typeof table === "object" && table !== null;
  const areWhole = () => Object.values(records as object).every(isTable);
  return (
    typeof id === "string" &&
    typeof name === "string" &&
    isTable(likes) &&
    isTable(records) &&
    areWhole()
  );
}

const isEntry = (entry: Partial<Entry>) => isPlayer(entry.player) && Array.isArray(entry.log);

const store = openStore<Entry[]>({
  format: "smile.players",
  what: "what Poppy and Spike remember",
  read: (data) => (Array.isArray(data) && data.every(isEntry) ? (data as Entry[]) : undefined),
});

const faceStore = openStore({ format: "smile.faces", what: "the book of faces", read: readFaces });
export const faces = openFaceBook(faceStore);

const entries = () => store.load() ?? [];
const players = () => entries().map(({ player }) => player);
const folded = (name: string) => name.normalize("NFKC").trim().toLowerCase();

/** A face that could not be kept is asked for again. */
const asKept = (player: SmilePlayer | undefined) =>
  player?.allows_face && !faces.ids().includes(player.id)
    ? { ...player, allows_face: null }
    : player;

/** It reads the store each time, so that what another tab erases stays erased. */
export const memory = {
  players,
  watch: (onChange: () => void) => store.watch(onChange),
  find: (id: string) => asKept(players().find((player) => player.id === id)),
  named: (name: string) =>
    asKept(players().findLast((player) => folded(player.name) === folded(name))),

  keep(player: SmilePlayer) {
    const all = entries();
    const log = all.find((entry) => entry.player.id === player.id)?.log ?? [];
    return store.save([...all.filter((entry) => entry.player.id !== player.id), { player, log }]);
  },

  note({ player, tags, action, smile }: SmileAttempt) {
    const all = entries();
    const hers = all.find((entry) => entry.player.id === player);
    if (!hers) return;
    hers.log = [...hers.log, { player, tags, action, smile }].slice(-LONGEST_LOG);
    store.save(all);
  },

  /** Even what can no longer be read, or a face whose player is lost. */
  holdsAnything: () => !!(store.look() ?? faceStore.look()),

  /** With no id, everyone. */
  forget(id?: string) {
    const others = id ? entries().filter((entry) => entry.player.id !== id) : [];
    // What cannot be read may hold other players, so one of them alone cannot erase it.
    const sparesOthers = id !== undefined && (others.length > 0 || !!store.look()?.fault);
    if (sparesOthers) store.save(others);
    else store.clear();
    if (!(sparesOthers ? faces.forget(id) : faces.forgetAll())) {
      notify("The face could not be erased. Clear this site's data in your browser's settings.");
    }
  },

  /** As the JSON Lines that `camarade learn` reads. */
  log: () =>
    entries()
      .flatMap(({ log }) =>
        log.map((row) => JSON.stringify({ type: "attack_judged", ...row }) + "\n"),
      )
      .join(""),
};
