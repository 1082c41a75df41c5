// The game for a study's page: one match, with nothing that names its condition.

import { useCallback, useRef, useState } from "preact/hooks";
import { loadGames } from "../../engine/load";
import { useOwned } from "../../engine/useOwned";
import { Await, Button, Problem, messageOf } from "../../ui";
import { Duel } from "./Duel";
import { Rules } from "./Rules";
import { Bout } from "./match/bout";
import { TALLIED } from "./match/commentary";
import { type Conditions, SEATS, readConditions } from "./match/conditions";
import { type Engine, live, replay } from "./match/source";

export interface Result {
  /** The engine's recording of the whole match. */
  recording: string;
  /** `seconds`; `winner` (1 for the left, 2 for the right, 0 for none); `left_hits` and the like. */
  measures: Record<string, number>;
}

export interface Props {
  seed: number | string;
  /** Any of the `Conditions`. Those left out are as usual. */
  options?: Record<string, unknown>;
  /** A match to show to a bystander, in place of a new one. Only `arena` then counts. */
  recording?: string;
  /** Called once, when the match is over. */
  onDone: (result: Result) => void;
}

/** Its props are read once: give it a new `key` for another match. */
export default function Embedded(props: Props) {
  async function load() {
    const { conditions, faults } = readConditions(props.options ?? {});
    const { Playthrough: engine } = await loadGames();
    try {
      if (props.recording !== undefined) replay(engine, props.recording).play.free();
    } catch (error) {
      faults.push(`The recording cannot be replayed: ${messageOf(error)}`);
    }
    return { engine, conditions, faults };
  }
  return (
    <Await load={load}>
      {({ faults, ...loaded }) =>
        faults.length > 0 ? (
          <Problem title="This match cannot start" detail={faults.join("\n")} />
        ) : (
          <Match {...props} {...loaded} />
        )
      }
    </Await>
  );
}

function resultOf({ source, commentary: { won, tallies }, time_ms }: Bout): Result {
  const counts = SEATS.flatMap((seat) =>
    TALLIED.map((count) => [`${seat ? "right" : "left"}_${count}`, tallies[seat][count]] as const),
  );
  return {
    recording: source.recording(),
    measures: {
      seconds: Math.round(won?.time_ms ?? time_ms) / 1000,
      winner: won ? won.seat + 1 : 0,
      ...Object.fromEntries(counts),
    },
  };
}

function Match(props: Props & { engine: Engine; conditions: Conditions }) {
  const { current: first } = useRef(props);
  const bout = useOwned(
    useCallback(() => {
      const { engine, conditions, seed, recording } = first;
      const isNew = recording === undefined;
      return new Bout(isNew ? live(engine, conditions, seed) : replay(engine, recording));
    }, [first]),
  );
  const [hasBegun, setBegun] = useState(false);
  const [isMuted, setMuted] = useState(false);
  const { fighters, source, isStaged } = bout;
  const [left, right] = fighters;
  const titles = [
    `Watch ${left.name} duel ${right.name}`,
    `You are ${left.name}, in red`,
    `You are ${left.name}, in red, and ${right.name}, in blue`,
  ];

  const cover = hasBegun ? (
    <Verdict bout={bout} />
  ) : (
    <section class="panel paper stack" aria-label="Before the match">
      <h2>{titles[source.players.length]}</h2>
      {source.players.length > 0 && <Rules hasClaques={left.claque !== null} canFeint={isStaged} />}
      <div class="row">
        <Button kind="primary" icon="play" onClick={() => setBegun(true)}>
          Start
        </Button>
      </div>
    </section>
  );

  return (
    <Duel
      bout={bout}
      arena={first.conditions.arena}
      behindCover={hasBegun ? undefined : "waits"}
      cover={cover}
      isMuted={isMuted}
      onMute={setMuted}
      onOver={() => props.onDone(resultOf(bout))}
      onConfirm={() => setBegun(true)}
    />
  );
}

function Verdict({ bout: { commentary, fighters } }: { bout: Bout }) {
  const { won } = commentary;
  return (
    <section class="panel paper" role="status">
      <h2>{won ? `${fighters[won.seat].name} wins` : "The end"}</h2>
    </section>
  );
}
