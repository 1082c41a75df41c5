import type { SmilePlayer } from "camarade/games";
import { useState } from "preact/hooks";
import { loadGames } from "../../engine/load";
import { useSenses } from "../../senses";
import { Await, Problem, pack } from "../../ui";
import { restore } from "../study/activities/state";
import { OPPONENT_KEYS } from "./cast";
import { type Keeper, isPlayer } from "./memory";
import type { Session } from "./session";
import { Visit } from "./Visit";

interface Props {
  seed: number;
  options?: {
    /** `poppy` or `spike`. */
    character?: string;
    /** She says goodbye after this many; 2 if not given. */
    rounds?: number;
    /** Whether the camera and the microphone are offered. No face is ever kept. */
    devices?: boolean;
    /** What she calls the player, who is then not asked for a name. */
    name?: string;
  };
  /** What `onSave` last gave. With it, she knows the player. */
  saved?: string | undefined;
  onSave?: (state: string) => void;
  onDone: (result: { recording: string; measures: Record<string, number> }) => void;
}

const CLOSENESS = { intro: 0, close: 1, very_close: 2 };

function resultOf({ play, counts, view, opponent }: Session) {
  const { relationship, closeness } = view();
  const { attraction, familiarity } = play.bond(opponent, "visitor");
  const measures = {
    ...counts,
    seconds: play.timeMs() / 1000,
    attraction,
    familiarity,
    relationship,
    closeness: CLOSENESS[closeness],
  };
  play.record(false);
  return { recording: play.takeRecording(), measures };
}

/** One visit, for a study: it has no menu, and keeps nothing in the browser. */
export default function Embedded({ seed, options = {}, saved, onSave, onDone }: Props) {
  const { character = "poppy", rounds = 2, devices = false, name } = options;
  const senses = useSenses();
  const [{ keeper, known }] = useState(() => {
    const known = restore("study.smile", saved, (data) => (isPlayer(data) ? data : undefined));
    let latest: SmilePlayer | undefined = known;
    const keeper: Keeper = {
      find: () => latest,
      named: () => undefined,
      keep(player) {
        latest = player;
        onSave?.(pack("study.smile", player));
        return true;
      },
      note: () => undefined,
      forget: () => undefined,
    };
    return { keeper, known };
  });

  const opponent = OPPONENT_KEYS.find((key) => key === character);
  if (!opponent || !Number.isInteger(rounds) || rounds < 1 || rounds > 100) {
    const detail = `“character” is one of ${OPPONENT_KEYS.join(", ")}, and “rounds” is from 1 to 100.`;
    return <Problem title="This game is set up wrongly" detail={detail} />;
  }

  function introduce({ send }: Session) {
    const isKnown = known && !send({ type: "recognise", known, sure: true });
    if (!isKnown && name) send({ type: "name", name });
  }

  return (
    <Await load={loadGames}>
      {({ Playthrough }) => (
        <Visit
          Game={Playthrough}
          senses={senses}
          terms={{ opponent, seed, keeper, rounds, records: true }}
          hasDevices={devices}
          isOwnDevice={false}
          introduce={introduce}
          onEnd={(session) => onDone(resultOf(session))}
        />
      )}
    </Await>
  );
}
