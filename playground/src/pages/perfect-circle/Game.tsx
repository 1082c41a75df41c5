import type { Gem } from "camarade/games";
import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { Button, Choice, useNarrow } from "../../ui";
import { PORTALS } from "./game/company";
import type { Move } from "./game/moves";
import type { Keeper } from "./game/saved";
import type { Shown, Sitting } from "./game/sitting";
import { Coach } from "./parts/Coach";
import { Card, Sheet } from "./parts/Companions";
import { Interlude, Menu } from "./parts/Dialogs";
import { Floor } from "./parts/Floor";
import { LookInside } from "./parts/LookInside";
import { Scene } from "./parts/Scene";
import { Chronicle, Table } from "./parts/Table";
import { Workbench } from "./parts/Workbench";
import { useSitting } from "./useSitting";
import "./game.css";
import "./parts/parts.css";

const SPEEDS = { slow: 0.5, usual: 1, fast: 2, fastest: 4 };
const SPEED_LABELS = { slow: "½×", usual: "1×", fast: "2×", fastest: "4×" };

type Opened = { type: "workbench"; gem?: Gem } | { type: "sheet"; who: string } | { type: "menu" };

interface Props {
  sitting: Sitting;
  shelf: Keeper;
  /** A game that was left waits for her. */
  isResumed: boolean;
  /** What takes its place once it is over. */
  children: (shown: Shown, rejoin: () => void) => ComponentChildren;
}

export function Game({ sitting, shelf, isResumed, children }: Props) {
  const { isBlind, length_ms } = sitting.notes;
  const [speed, setSpeed] = useState<keyof typeof SPEEDS>("usual");
  const [isPaused, setPaused] = useState(isResumed);
  const [opened, setOpened] = useState<Opened>();
  const isOver = !!sitting.notes.farewells;
  const isStopped = isPaused || !!opened || isOver;
  const { shown, news, change } = useSitting(sitting, shelf, isStopped ? 0 : SPEEDS[speed]);
  const isNarrow = useNarrow();
  const root = useRef<HTMLDivElement>(null);

  useLayoutEffect(() => {
    root.current?.scrollIntoView({ block: isNarrow ? "start" : "nearest" });
  }, [isNarrow, isOver]);
  // The keys work only while focus is in the game, so it must not fall out when a button goes.
  useEffect(() => {
    if (document.activeElement === document.body) root.current?.focus({ preventScroll: true });
  });
  useEffect(() => {
    if (shown.isFinished && !isOver) change(sitting.part);
  });

  if (isOver) return <>{children(shown, () => change(sitting.rejoin))}</>;

  const close = () => setOpened(undefined);
  const propose = () => setOpened({ type: "workbench" });

  function end() {
    change(sitting.part);
    close();
  }

  function make(move: Move) {
    change(() => sitting.make(move));
    setPaused(false);
    close();
  }

  function onKeyDown(event: KeyboardEvent) {
    const keys: Record<string, () => void> = {
      a: () => make({ type: "vote", ballot: "agree" }),
      j: () => make({ type: "vote", ballot: "join" }),
      d: () => make({ type: "vote", ballot: "disagree" }),
      w: () => make({ type: "withdraw" }),
      p: propose,
      k: () => setPaused(!isPaused),
    };
    const act = keys[event.key.toLowerCase()];
    const isPlain = !event.ctrlKey && !event.metaKey && !event.altKey && !event.repeat;
    if (!act || !isPlain || opened || shown.opened) return;
    event.preventDefault();
    act();
  }

  const asked = shown.companions.find(({ key }) => opened?.type === "sheet" && opened.who === key);
  return (
    <div
      class="circle"
      ref={root}
      tabIndex={-1}
      data-lesson={shown.lesson?.about}
      onKeyDown={onKeyDown}
    >
      <header class="circle-bar">
        {!isBlind && <h1>Perfect Circle</h1>}
        <p class="tallies">
          <span>
            Portal <b>{shown.board.portal}</b> of {PORTALS}
          </span>{" "}
          <span>
            <b>{shown.score}</b> points
          </span>{" "}
          <span>
            <b>{shown.coins}</b> coins
          </span>
        </p>
        <div class="circle-clock">
          <Button
            kind={isPaused ? "primary" : "quiet"}
            icon={isPaused ? "play" : "pause"}
            aria-label={isPaused ? "Play" : "Pause"}
            aria-keyshortcuts="K"
            onClick={() => setPaused(!isPaused)}
          />
          {length_ms !== undefined && (
            <span class="soft">{Math.ceil((length_ms - shown.time_ms) / 60_000)} min left</span>
          )}
          {!isBlind && (
            <Choice label="Speed" options={SPEED_LABELS} value={speed} onChange={setSpeed} />
          )}
          <Button kind="quiet" onClick={() => setOpened({ type: "menu" })}>
            {isBlind ? "Help" : "Menu"}
          </Button>
        </div>
      </header>
      <div class="circle-stage">
        <Scene sitting={sitting} shown={shown} isStill={isStopped || shown.isHeld} />
        {isPaused && (
          <div class="circle-paused">
            <Button kind="primary" icon="play" onClick={() => setPaused(false)}>
              Paused: carry on
            </Button>
          </div>
        )}
      </div>
      {shown.lesson && !isPaused && (
        <Coach lesson={shown.lesson} onEnd={(isLast) => change(() => sitting.endLesson(isLast))} />
      )}
      <Floor shown={shown} make={make} onPropose={propose} />
      <div class="companions">
        {shown.companions.map((who) => (
          <Card
            key={who.key}
            who={who}
            showsRegard={!isBlind}
            make={make}
            onAsk={() => {
              setOpened({ type: "sheet", who: who.key });
              change(() => sitting.learn("ask"));
            }}
          />
        ))}
      </div>
      <div class="circle-side">
        <Table shown={shown} onPick={(gem) => setOpened({ type: "workbench", gem })} />
        <Chronicle entries={shown.chronicle} />
      </div>
      <p class="unseen" role="status">
        {news}
      </p>

      {opened?.type === "workbench" && (
        <Workbench sitting={sitting} shown={shown} gem={opened.gem} make={make} onClose={close} />
      )}
      {asked && <Sheet sitting={sitting} who={asked} onClose={close} />}
      {opened?.type === "menu" && (
        <Menu sitting={sitting} onClose={close} onEnd={end}>
          <LookInside sitting={sitting} />
        </Menu>
      )}
      {shown.opened && !shown.isFinished && (
        <Interlude
          sitting={sitting}
          shown={shown}
          onClose={() => change(sitting.walkOn)}
          onEnd={end}
        />
      )}
    </div>
  );
}
