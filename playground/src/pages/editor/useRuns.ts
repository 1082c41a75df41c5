import { useEffect, useRef, useState } from "preact/hooks";
import { messageOf } from "../../ui";
import type { Runner } from "./runner/client";
import type { Reading, Run, Script } from "./runner/jobs";

/** Long enough that a word typed quickly is run once. */
const SETTLE_MS = 120;
/** Typing counts as one change until it rests for this long. */
const TYPING_REST_MS = 3000;

export interface Runs {
  now: Run;
  before: Run | undefined;
}

/** Reads and runs the script whenever it changes, and the text before it with the same seed and length. */
export function useRuns(runner: Runner, script: Script, group: string | undefined) {
  const [reading, setReading] = useState<Reading & { text: string }>();
  const [company, setCompany] = useState<Reading["company"]>();
  const [runs, setRuns] = useState<Runs>();
  const [settled, setSettled] = useState<{ script: Script; failure?: string }>();
  const [isPinned, setPinned] = useState(false);
  const beforeText = useRef<string | undefined>(undefined);
  const lastChange = useRef<{ cause: string | undefined; time: number }>({
    cause: undefined,
    time: -Infinity,
  });
  const done = useRef<{ group: string | undefined; runs: (Run | undefined)[] }>({
    group,
    runs: [],
  });

  useEffect(() => {
    const abort = new AbortController();

    async function run(text: string) {
      const isSame = (run?: Run) =>
        run?.script.text === text &&
        run.script.seed === script.seed &&
        run.script.length_ms === script.length_ms;
      const known = done.current.group === group ? done.current.runs.find(isSame) : undefined;
      return known ?? runner.ask("run", { script: { ...script, text }, group }, abort.signal);
    }

    async function update() {
      const found = await runner.ask("read", { script }, abort.signal);
      setReading({ ...found, text: script.text });
      if (!found.company) return;
      setCompany(found.company);
      const now = await run(script.text);
      const before = beforeText.current === undefined ? undefined : await run(beforeText.current);
      done.current = { group, runs: [now, before] };
      setRuns({ now, before });
    }

    const timer = setTimeout(() => {
      update().then(
        () => setSettled({ script }),
        (error: unknown) => setSettled({ script, failure: messageOf(error) }),
      );
    }, SETTLE_MS);
    return () => {
      clearTimeout(timer);
      abort.abort();
    };
  }, [runner, script, group]);

  /** Call it as the text changes. All the moves of one slider are one change, as is a spell of typing. */
  function noteChange(cause: string | undefined) {
    const [last, time] = [lastChange.current, performance.now()];
    const goesOn =
      cause === last.cause && (cause?.startsWith("slider") ?? time - last.time < TYPING_REST_MS);
    if (!goesOn && !isPinned) beforeText.current = runs?.now.script.text;
    lastChange.current = { cause, time };
  }

  const isBusy = settled?.script !== script;
  const failure = isBusy ? undefined : settled.failure;
  return { reading, company, runs, isBusy, failure, isPinned, setPinned, noteChange };
}
