import type { Playthrough } from "camarade/yarn";
import { useCallback, useMemo, useRef, useState } from "preact/hooks";
import { Stage } from "../../art";
import { useStep } from "../../engine/frames";
import { useOwned } from "../../engine/useOwned";
import { CameraView, SensesPanel, useSense, useSenses, watchLooks } from "../../senses";
import { Button, useNarrow } from "../../ui";
import { Gate } from "./Gate";
import { type Move, moveForLook, moveForWords } from "./moves";
import { Regard } from "./Regard";
import { type Entry, visit } from "./visit";

function Log({ entries }: { entries: Entry[] }) {
  return (
    <div class="maximus-log" role="log" aria-label="What was said" tabIndex={0}>
      <div>
        {entries.map(({ id, who, text }) => (
          <p key={id}>
            {who ? <b>{who}: </b> : null}
            {who ? text : <i>{text}</i>}
          </p>
        ))}
      </div>
    </div>
  );
}

export function Talk({ Engine, firstSeed }: { Engine: typeof Playthrough; firstSeed: number }) {
  const senses = useSenses();
  const [seed, setSeed] = useState(firstSeed);
  const week = useOwned(useCallback(() => visit(Engine, seed, senses), [Engine, seed, senses]));
  const [shown, setShown] = useState(() => week.read());
  const [hasBegun, setBegun] = useState(false);
  const [draft, setDraft] = useState("");
  const [hint, setHint] = useState("");
  const [readLooks] = useState(watchLooks);
  /** Sayings that have begun, and whose words have not come yet. */
  const sayings = useRef(0);
  const answers = useRef<HTMLDivElement>(null);
  const isNarrow = useNarrow();
  const isOpen = shown.outcome?.includes("lets you through") ?? false;
  const backdrop = useMemo(() => <Gate isOpen={isOpen} />, [isOpen]);

  function refresh() {
    const now = week.read();
    if (JSON.stringify(now) !== JSON.stringify(shown)) setShown(now);
  }

  useStep((ms) => {
    const isLoading = (["camera", "microphone"] as const).some((device) =>
      ["asking", "loading"].includes(senses.status(device).state),
    );
    if (hasBegun) week.advance(ms, draft !== "" || sayings.current > 0 || isLoading);
    refresh();
  });

  function make(move: Move | undefined, words?: string) {
    if (!hasBegun) return;
    setHint(week.make(move, words) ? "" : "Once is enough. Give him an answer first.");
    refresh();
  }

  /** Says whether it was the moment for those words. */
  function say(text: string) {
    const { options } = week.read();
    const move = moveForWords(text, options);
    const isTimely = move !== undefined || options.length > 0;
    if (isTimely) make(move, text);
    else setHint("He has not finished. Say it again in a moment.");
    return isTimely;
  }

  useSense(senses, "sight", (sight) => {
    const move = moveForLook(readLooks(sight));
    if (move && hasBegun) week.make(move);
    refresh();
  });
  useSense(senses, "speech_start", () => (sayings.current += 1));
  useSense(senses, "speech_end", () => week.ponder(hasBegun && !shown.outcome));
  useSense(senses, "words", ({ text }) => {
    sayings.current -= 1;
    week.ponder(false);
    if (!hasBegun || shown.outcome) return;
    if (text) say(text);
    else setHint("No words could be made out.");
  });
  useSense(senses, "status", ({ device }) => {
    if (device !== "microphone") return;
    sayings.current = 0;
    week.ponder(false);
  });

  /** The button that was pressed is about to go, and the keyboard should not lose its place. */
  const keepingFocus = (act: () => void) => () => {
    answers.current?.focus({ preventScroll: true });
    act();
  };

  return (
    <div class="maximus">
      <div class="stack">
        <div class="framed maximus-stage">
          <Stage
            label="You and your cart of plums, before a guard, a goose and the town gate"
            view={isNarrow ? [270, 50, 760, 650] : [0, 105, 1200, 585]}
            backdrop={backdrop}
            frame={() => week.frame()}
          />
          <CameraView senses={senses} />
        </div>
        <section class="panel paper stack" aria-label="The conversation">
          {hasBegun ? (
            <Log entries={shown.log} />
          ) : (
            <p>
              You have a cart of plums, no pass, and a week before the plums are jam. Choose your
              answers, type your own, or switch on the camera and microphone to smile and speak.
            </p>
          )}
          <div
            ref={answers}
            class="maximus-answers"
            role="group"
            aria-label="Answers"
            tabIndex={-1}
          >
            {!hasBegun && (
              <Button kind="primary" icon="play" onClick={keepingFocus(() => setBegun(true))}>
                Walk up to the gate
              </Button>
            )}
            {shown.options.map((option) => (
              <Button key={option.id} onClick={keepingFocus(() => make({ option }))}>
                {option.text}
              </Button>
            ))}
            {shown.isLineUp && (
              <Button kind="quiet" icon="next" onClick={keepingFocus(() => week.next())}>
                Go on
              </Button>
            )}
            {shown.outcome && (
              <>
                <div role="status">
                  <h2>{shown.outcome}</h2>
                </div>
                <Button
                  kind="primary"
                  icon="replay"
                  onClick={keepingFocus(() => setSeed(seed + 1))}
                >
                  Try another week
                </Button>
              </>
            )}
          </div>
        </section>
      </div>

      <div class="stack">
        {hasBegun && !shown.outcome && (
          <form
            class="panel stack"
            aria-label="Your own words"
            onSubmit={(event) => {
              event.preventDefault();
              if (!draft.trim()) week.next();
              else if (say(draft.trim())) setDraft("");
            }}
          >
            <div class="maximus-own">
              <input
                aria-label="Say something"
                placeholder="Say it in your own words"
                maxLength={200}
                autocomplete="off"
                value={draft}
                onInput={(event) => setDraft(event.currentTarget.value)}
              />
              <Button type="submit" kind="primary">
                Say
              </Button>
            </div>
            <div class="row">
              <Button
                icon="heart"
                onClick={() => make(moveForLook([{ kind: "smile", strength: 1 }]))}
              >
                Smile
              </Button>
              <Button
                icon="bolt"
                onClick={() =>
                  make(moveForLook([{ kind: "funny_face", face: "gape", strength: 1 }]))
                }
              >
                Pull a face
              </Button>
            </div>
            <p class="soft maximus-hint" role="status">
              {hint}
            </p>
          </form>
        )}
        <Regard {...shown} />
        <SensesPanel senses={senses} />
      </div>
    </div>
  );
}
