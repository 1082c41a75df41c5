import { useCallback, useEffect, useMemo, useState } from "preact/hooks";
import { loadGames } from "../../engine/load";
import { useOwned } from "../../engine/useOwned";
import { useAddress } from "../../shell/address";
import { Await, Button, download, notify, openStore } from "../../ui";
import { inspect } from "../inspector/handover";
import { Duel } from "./Duel";
import { Ending } from "./Ending";
import { Lobby } from "./Lobby";
import { Variants } from "./Variants";
import { Bout, backdrop } from "./match/bout";
import { type Conditions, PLAYERS, USUAL, readConditions } from "./match/conditions";
import { type Engine, live, replay } from "./match/source";

const mute = openStore({
  format: "adfectus.mute",
  what: "your choice of sound",
  read: (data) => (typeof data === "boolean" ? data : undefined),
});

export default function Page() {
  return (
    <div class="page">
      <header class="row duel-title">
        <h1>Adfectus</h1>
        <p class="soft">A duel that you win by pleasing the crowd.</p>
      </header>
      <Await load={loadGames}>{({ Playthrough }) => <Games engine={Playthrough} />}</Await>
    </div>
  );
}

function readQuery(text: string) {
  const query = new URLSearchParams(text);
  const given = [...query].filter(([name]) => Object.hasOwn(USUAL, name));
  const { conditions, faults } = readConditions({
    opponent: "gentle",
    ...Object.fromEntries(given),
  });
  const seed = query.get("seed") ?? undefined;
  const isSeed = seed === undefined || (/^\d+$/.test(seed) && BigInt(seed) < 2n ** 64n);
  if (!isSeed) faults.push(`“seed” takes a whole number, and not “${seed}”.`);
  return { conditions, faults, seed: isSeed ? seed : undefined, hasStats: query.has("stats") };
}

/** What is on: a match, a replay, or the lobby. Each holds until its terms change. */
interface Bill {
  terms: string;
  match?: Conditions;
  recording?: string;
}

function Games({ engine }: { engine: Engine }) {
  const address = useAddress().query.toString();
  const { conditions, faults, seed, hasStats } = useMemo(() => readQuery(address), [address]);
  useEffect(() => faults.forEach((fault) => notify(`In the address, ${fault}`)), [faults]);
  const [isMuted, setMuted] = useState(() => mute.load() ?? false);
  // The arena is only scenery, so a match or a replay goes on in the other.
  const terms = JSON.stringify({ ...conditions, arena: undefined, seed });
  const [chosen, choose] = useState<Bill>();
  useEffect(() => choose((bill) => (bill?.terms === terms ? bill : undefined)), [terms]);
  const bill = chosen?.terms === terms ? chosen : undefined;
  const isLobby = !bill?.match && bill?.recording === undefined;

  // Choosing who plays must not restart the match behind the lobby.
  const { staging, claques } = conditions;
  const bout = useOwned(
    useCallback(() => {
      const luck = seed ?? Math.floor(Math.random() * 1e9);
      if (bill?.recording !== undefined) return new Bout(replay(engine, bill.recording));
      if (bill?.match) return new Bout(live(engine, bill.match, luck));
      return backdrop(engine, { ...USUAL, staging, claques }, luck);
    }, [engine, bill, staging, claques, seed]),
  );

  const start = () => choose({ terms, match: conditions });
  const leave = () => choose({ terms });
  function watch(recording: string) {
    // A file that is refused must leave what is on.
    replay(engine, recording).play.free();
    choose({ terms, recording });
  }

  const ending = (
    <Ending bout={bout}>
      <Button kind="primary" icon="play" onClick={start}>
        New match
      </Button>
      <Button icon="replay" onClick={() => watch(bout.source.recording())}>
        Replay
      </Button>
      <Button onClick={() => download("adfectus.rec", bout.source.recording())}>Download</Button>
      <Button onClick={() => inspect({ text: bout.source.recording(), title: "Your duel" })}>
        Look inside
      </Button>
      <Button onClick={leave}>Menu</Button>
    </Ending>
  );

  return (
    <>
      <Duel
        bout={bout}
        arena={conditions.arena}
        behindCover={isLobby ? "plays" : undefined}
        players={isLobby ? PLAYERS[conditions.mode] : undefined}
        cover={isLobby ? <Lobby conditions={conditions} onStart={start} /> : ending}
        whilePaused={<Button onClick={leave}>Leave the match</Button>}
        canSeek
        hasStats={hasStats}
        isMuted={isMuted}
        onMute={(isMuted) => {
          setMuted(isMuted);
          mute.save(isMuted);
        }}
        onOver={isLobby ? leave : undefined}
        onConfirm={start}
      />
      <Variants conditions={conditions} onRecording={watch} />
    </>
  );
}
