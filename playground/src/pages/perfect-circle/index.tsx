import type { Playthrough } from "camarade/games";
import { useCallback, useEffect, useMemo, useState } from "preact/hooks";
import { loadGames } from "../../engine/load";
import { useOwned } from "../../engine/useOwned";
import { useAddress } from "../../shell/address";
import { Await, Button, Problem } from "../../ui";
import { Ending } from "./Ending";
import { Game } from "./Game";
import type { Hero } from "./game/company";
import { type Shelf, openShelf } from "./game/saved";
import { type Start, sitDown } from "./game/start";
import { Setup } from "./Setup";

type Engine = typeof Playthrough;

export default function PerfectCircle() {
  return <Await load={loadGames}>{({ Playthrough }) => <Journey Engine={Playthrough} />}</Await>;
}

function Journey({ Engine }: { Engine: Engine }) {
  const shelf = useMemo(() => openShelf(Engine), [Engine]);
  const fromShelf = (): Start | undefined => {
    const saved = shelf.load();
    return saved && { saved };
  };
  const [start, setStart] = useState(fromShelf);
  const [last, setLast] = useState<Hero>();
  const [isElsewhere, setElsewhere] = useState(false);
  const asked = useAddress().query.get("seed") ?? "";
  useEffect(() => start && shelf.watch(() => setElsewhere(true)), [shelf, start]);

  if (isElsewhere) {
    const takeOver = () => {
      setStart(fromShelf());
      setElsewhere(false);
    };
    return (
      <Problem title="Your game went on in another tab" detail="It is saved as you left it there.">
        <Button kind="primary" onClick={takeOver}>
          Carry on here
        </Button>
      </Problem>
    );
  }
  if (!start) {
    const begin = (hero: Hero, wantsLessons: boolean) => {
      const seed = /^\d{1,18}$/.test(asked) ? asked : String(Math.floor(Math.random() * 1e6));
      setStart({ hero, wantsLessons, seed });
    };
    return <Setup Engine={Engine} last={last} onBegin={begin} />;
  }
  const again = () => {
    setLast("saved" in start ? start.saved.hero : start.hero);
    setStart(undefined);
  };
  return <Played Engine={Engine} start={start} shelf={shelf} onAgain={again} />;
}

function Played(props: { Engine: Engine; start: Start; shelf: Shelf; onAgain: () => void }) {
  const { Engine, start, shelf, onAgain } = props;
  const sitting = useOwned(useCallback(() => sitDown(Engine, start), [Engine, start]));
  return (
    <Game sitting={sitting} shelf={shelf} isResumed={"saved" in start}>
      {(shown, rejoin) => (
        <Ending sitting={sitting} shown={shown} onAgain={onAgain} onRejoin={rejoin} />
      )}
    </Game>
  );
}
