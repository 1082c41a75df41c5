import type { Playthrough } from "camarade/games";
import { useCallback, useEffect, useState } from "preact/hooks";
import { useStep } from "../../engine/frames";
import { loadGames } from "../../engine/load";
import { useOwned } from "../../engine/useOwned";
import { Await, Button, pack, useNarrow } from "../../ui";
import type { ActivityProps, Settings } from "../study/activities/props";
import { restore } from "../study/activities/state";
import { Picture } from "./Screen";
import { SETS } from "./sets";
import { makeTake } from "./take";
import "./scenes.css";

type Props = ActivityProps<{ scene?: keyof typeof SETS; captions?: boolean; settings?: Settings }>;

const readCount = (data: unknown) => (typeof data === "number" ? data : undefined);

/** One take for a study, with nothing that says which. She can go on once she has seen it all. */
export default function Embedded(props: Props) {
  return (
    <Await load={loadGames} label="One moment…">
      {({ Playthrough }) => <Viewing Game={Playthrough} {...props} />}
    </Await>
  );
}

function Viewing(props: Props & { Game: typeof Playthrough }) {
  const { Game, seed, saved, onSave, onDone } = props;
  const { scene = "bridge", captions = false, settings } = props.options;
  const start = useCallback(
    () => Game.bundled(scene, seed, { settings: { ...settings }, reasons: true }),
    [Game, scene, seed, settings],
  );
  const take = useOwned(useCallback(() => makeTake(start), [start]));
  const [clock, setClock] = useState(0);
  const [isPlaying, setPlaying] = useState(false);
  const [viewings, setViewings] = useState(() => restore("study.scene", saved, readCount) ?? 0);
  const isNarrow = useNarrow();
  const isAtEnd = clock >= take.length_ms;
  useStep((ms) => setClock((clock) => Math.min(take.length_ms, clock + ms)), isPlaying);

  useEffect(() => {
    if (!isPlaying || !isAtEnd) return;
    setPlaying(false);
    setViewings(viewings + 1);
    onSave(pack("study.scene", viewings + 1));
  }, [isPlaying, isAtEnd, viewings, onSave]);

  function toggle() {
    if (isAtEnd) setClock(0);
    setPlaying(!isPlaying);
  }

  function finish() {
    const play = start();
    play.record();
    play.advance(take.length_ms);
    play.record(false);
    onDone({ recording: play.takeRecording(), measures: { viewings } });
    play.free();
  }

  const set = SETS[scene];
  return (
    <div class="page viewing">
      <Picture
        set={set}
        take={take}
        time_ms={Math.floor(clock)}
        label={set.title}
        hasCaptions={captions}
        isAlone={!isNarrow}
      />
      <div class="row">
        <Button
          kind={viewings > 0 || isPlaying ? "plain" : "primary"}
          icon={isPlaying ? "pause" : isAtEnd ? "replay" : "play"}
          onClick={toggle}
        >
          {isPlaying ? "Pause" : isAtEnd ? "Watch again" : "Play"}
        </Button>
        <Button
          kind={viewings > 0 ? "primary" : "quiet"}
          icon="next"
          disabled={viewings === 0}
          onClick={finish}
        >
          Continue
        </Button>
      </div>
    </div>
  );
}
