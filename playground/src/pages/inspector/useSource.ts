import type { Playthrough } from "camarade/yarn";
import { useEffect, useState } from "preact/hooks";
import { messageOf } from "../../ui";
import type { Handover } from "./handover";
import { type Link, follow } from "./live";
import { Reel } from "./reel";
import { EXAMPLES, type Example, readExample, readFile } from "./sources";

export type Source =
  | { kind: "example"; name: Example }
  | { kind: "file"; file: File }
  | { kind: "handed"; handover: Handover }
  | { kind: "live" };

export interface Opened {
  reel: Reel;
  source: Source;
  /** Why it stops short, if it does. */
  caveat?: string | undefined;
}

interface State {
  opened?: Opened | undefined;
  isLoading?: boolean;
  /** Why the latest source could not be opened. What was open before stays so. */
  refusal?: string | undefined;
  link?: Link;
}

export function titleOf(source: Source) {
  if (source.kind === "example") return `${EXAMPLES[source.name]}, played just now`;
  if (source.kind === "file") return source.file.name;
  return source.kind === "handed" ? source.handover.title : "A running game";
}

/** Reads a source, and keeps the last reel that could be read. */
export function useSource(Game: typeof Playthrough, source: Source): State {
  const [state, setState] = useState<State>({ isLoading: true });

  useEffect(() => {
    const calledOff = new AbortController();
    const { signal } = calledOff;
    /** The reel being read, until it is shown. From then on the other effect frees it. */
    let unshown: Reel | undefined;
    let latest: Reel | undefined;

    function newReel() {
      unshown?.free();
      return (unshown = latest = new Reel(Game));
    }

    function show(reel: Reel | undefined, more: State, caveat?: string) {
      if (reel) unshown = undefined;
      setState({ ...more, opened: reel && { reel, source, caveat } });
    }

    async function read() {
      if (source.kind === "live") {
        return follow(
          newReel,
          (link, reel, trouble) =>
            show(reel, { link, refusal: reel ? undefined : trouble }, trouble),
          signal,
        );
      }
      const reel = newReel();
      if (source.kind === "example") await readExample(reel, Game, source.name, signal);
      else if (source.kind === "file") await readFile(reel, source.file, signal);
      else reel.read(source.handover.text, false);
      signal.throwIfAborted();
      const isCut = source.kind === "file" && !reel.span.is_finished;
      show(reel, {}, isCut ? "this recording was cut short" : undefined);
    }

    setState(({ opened }) => ({ opened, isLoading: true }));
    read()
      .catch((error: unknown) => {
        if (signal.aborted) return;
        if (latest?.span.has_begun) show(latest, {}, messageOf(error));
        else setState(({ opened }) => ({ opened, refusal: messageOf(error) }));
      })
      .finally(() => unshown?.free());
    return () => calledOff.abort();
  }, [Game, source]);

  const reel = state.opened?.reel;
  useEffect(() => () => reel?.free(), [reel]);
  return state;
}
