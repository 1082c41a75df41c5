import type { Playthrough } from "camarade/games";
import { useCallback, useEffect, useMemo, useState } from "preact/hooks";
import { loadGames } from "../../engine/load";
import { useOwned } from "../../engine/useOwned";
import { Await, pack } from "../../ui";
import type { ActivityProps, Settings } from "../study/activities/props";
import { restore } from "../study/activities/state";
import { Game } from "./Game";
import { type Condition, GROUP, PORTALS } from "./game/company";
import { type Saved, readerOf } from "./game/saved";
import type { Sitting } from "./game/sitting";
import { type Start, sitDown } from "./game/start";
import { Setup } from "./Setup";

type Props = ActivityProps<{
  preset?: Condition;
  length_ms?: number;
  lessons?: boolean;
  settings?: Settings;
}>;
type WithEngine = Props & { Engine: typeof Playthrough };

/** The game for a study: it says nothing of its condition, or of what the companions think. */
export default function Embedded(props: Props) {
  return (
    <Await load={loadGames} label="One moment…">
      {({ Playthrough }) => <Trial Engine={Playthrough} {...props} />}
    </Await>
  );
}

function Trial(props: WithEngine) {
  const { Engine, seed, saved } = props;
  const { preset = "full", lessons = true, length_ms, settings = {} } = props.options;
  const [start, setStart] = useState<Start | undefined>(() => {
    const game = restore("perfect-circle", saved, readerOf(Engine));
    return game && { saved: game };
  });
  if (start) return <Played {...props} start={start} />;
  return (
    <Setup
      Engine={Engine}
      last={undefined}
      isBlind
      onBegin={(hero) =>
        setStart({
          hero: { ...hero, condition: preset },
          wantsLessons: lessons,
          seed: String(seed),
          settings,
          terms: { isBlind: true, length_ms },
        })
      }
    />
  );
}

function Played({ Engine, start, onSave, onDone }: WithEngine & { start: Start }) {
  const sitting = useOwned(useCallback(() => sitDown(Engine, start), [Engine, start]));
  const shelf = useMemo(
    () => ({
      save(saved: Saved) {
        onSave(pack("perfect-circle", saved), sitting.play.takeRecording());
        return true;
      },
      watch: () => () => undefined,
    }),
    [sitting, onSave],
  );
  return (
    <Game sitting={sitting} shelf={shelf} isResumed={"saved" in start}>
      {() => <Over sitting={sitting} onDone={onDone} />}
    </Game>
  );
}

function Over({ sitting, onDone }: { sitting: Sitting; onDone: Props["onDone"] }) {
  const { play } = sitting;
  useEffect(() => {
    const regards = sitting.read().companions.map(({ regard }) => regard.value);
    const attraction = regards.reduce((sum, value) => sum + value) / regards.length;
    play.record(false);
    onDone({ recording: play.takeRecording(), measures: { attraction } });
    scrollTo(0, 0);
  }, [sitting, play, onDone]);
  return (
    <div class="page ending">
      <header class="stack">
        <h2>The journey ends here</h2>
        <p class="soft">
          Together you opened {play.games(GROUP)} of {PORTALS} portals.
        </p>
      </header>
    </div>
  );
}
