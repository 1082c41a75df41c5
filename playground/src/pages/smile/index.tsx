import type { Playthrough } from "camarade/games";
import { useEffect, useMemo, useState } from "preact/hooks";
import { loadGames } from "../../engine/load";
import { useSenses } from "../../senses";
import { useAddress } from "../../shell/address";
import { Await, messageOf, notify } from "../../ui";
import type { OpponentKey } from "./cast";
import { Lobby } from "./Lobby";
import { memory } from "./memory";
import { Visit } from "./Visit";

/** The rules are never stored: they follow from the log, and so go when it does. */
function learnFrom(Game: typeof Playthrough, log: string) {
  if (!log) return undefined;
  const play = Game.bundled("smile-game");
  try {
    return play.learnedRules(log);
  } catch (error) {
    notify(`Nothing could be learned from the rounds so far: ${messageOf(error)}.`);
    return undefined;
  } finally {
    play.free();
  }
}

function Fair({ Game }: { Game: typeof Playthrough }) {
  const senses = useSenses();
  const fixedSeed = useAddress().query.get("seed");
  const [visit, setVisit] = useState<{ opponent: OpponentKey; seed: number }>();
  const [usesRules, setUsesRules] = useState(true);
  const [kept, setKept] = useState(() => ({ log: memory.log() }));
  const reread = () => setKept({ log: memory.log() });
  useEffect(() => memory.watch(reread), []);
  const learned = useMemo(() => learnFrom(Game, kept.log), [Game, kept.log]);

  function begin(opponent: OpponentKey) {
    const seed = /^\d{1,15}$/.test(fixedSeed ?? "")
      ? Number(fixedSeed)
      : crypto.getRandomValues(new Uint32Array(1))[0];
    setVisit({ opponent, seed: seed ?? 1 });
    scrollTo(0, 0);
  }

  if (!visit) {
    return (
      <>
        <p class="smile-lead">
          Pull faces and tell jokes until one of you cracks. The first to smile loses.
        </p>
        <Lobby
          {...{ Game, senses, learned, usesRules }}
          onUsesRules={setUsesRules}
          onVisit={begin}
          onChange={reread}
        />
      </>
    );
  }
  return (
    <Visit
      {...{ Game, senses }}
      terms={{ ...visit, keeper: memory, rules: usesRules ? learned?.layer : undefined }}
      hasDevices
      isOwnDevice
      onEnd={() => {
        setVisit(undefined);
        reread();
      }}
    />
  );
}

export default function Page() {
  return (
    <div class="page smile">
      <h1>The Smile Game</h1>
      <Await load={loadGames}>{({ Playthrough }) => <Fair Game={Playthrough} />}</Await>
    </div>
  );
}
