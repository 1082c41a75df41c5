import type { SmileReaction, SmileSight } from "camarade/games";
import { useRef } from "preact/hooks";
import { Portrait, Stage } from "../../../art";
import { CameraView, type Senses } from "../../../senses";
import { useNarrow } from "../../../ui";
import { OPPONENTS, PLAYER_LOOK, VISITOR } from "../cast";
import { poseOf } from "../poses";
import type { Session, Shown } from "../session";
import { Booth } from "./Booth";
import "./scene.css";

export const REACTION_WORDS: Record<SmileReaction, string> = {
  tickled: "Tickled!",
  amused: "A flicker",
  unmoved: "Unmoved",
  seen_it: "Seen it",
};

const PAUSE_WORDS: Partial<Record<SmileSight, string>> = {
  dark: "It is too dark to see you.",
  no_face: "Your face is out of the picture.",
  two_faces: "There is more than one face in the picture.",
};

function Meter({ label, level, mark }: { label: string; level: number; mark?: number }) {
  const percent = Math.floor(level * 100);
  return (
    <div
      class="smile-meter"
      role="meter"
      aria-label={label}
      aria-valuenow={percent}
      aria-valuemin={0}
      aria-valuemax={100}
    >
      <span>{label}</span>
      <div>
        <i style={{ width: `${percent}%` }} data-high={level > 0.7} />
        {mark !== undefined && <b style={{ left: `${mark * 100}%` }} />}
      </div>
    </div>
  );
}

/** The character in her booth, the player in her mirror, and what each has just said. */
export function Scene({
  session,
  shown,
  senses,
}: {
  session: Session;
  shown: Shown;
  senses: Senses;
}) {
  const { opponent, play, realizers } = session;
  const { name, look, stripes, habit } = OPPONENTS[opponent];
  const isNarrow = useNarrow();
  const isRound = shown.phase === "round";
  const drawn = useRef({ isNodding: false, isTalking: false });

  function frame() {
    const [showing, time_ms] = [realizers.hers.showing(), play.timeMs()];
    // For a browser's performance panel, and for measuring how soon she answers.
    const now = { isNodding: showing.nod > 0.3, isTalking: showing.talking_ms !== undefined };
    if (now.isNodding && !drawn.current.isNodding) performance.mark("smile:reacted");
    if (now.isTalking && !drawn.current.isTalking) performance.mark("smile:answered");
    drawn.current = now;
    const strain = isRound ? shown.urge : undefined;
    const pose = poseOf({ expression: play.expression(opponent), showing, time_ms, strain, habit });
    return { time_ms, actors: [{ ...pose, key: opponent, look, x: 600, y: 940, scale: 3 }] };
  }

  const playersPose = () =>
    poseOf({
      expression: play.expression(VISITOR),
      showing: realizers.players.showing(),
      time_ms: play.timeMs(),
      strain: isRound ? (shown.giggles ?? 0) : undefined,
    });

  const verdict = shown.winner === VISITOR ? "You win!" : `${name} wins!`;
  return (
    <div class="smile-scene framed" data-phase={shown.phase}>
      <div class="smile-stage">
        <Stage
          label={`${name}, in a striped booth`}
          view={isNarrow ? [250, 0, 700, 640] : [100, 0, 1000, 660]}
          backdrop={<Booth stripes={stripes} />}
          frame={frame}
        />
        {isRound && (
          <div class="smile-meters">
            <Meter label={`${name}'s urge to smile`} level={shown.urge} mark={shown.small_smile} />
            {shown.giggles !== null && <Meter label="Your urge to smile" level={shown.giggles} />}
          </div>
        )}
        <div class="smile-mirror">
          {shown.playersLine && (
            <p class="smile-aside" dir="auto">
              {shown.playersLine}
            </p>
          )}
          {senses.picture() ? (
            <CameraView senses={senses} />
          ) : (
            <div class="smile-you">
              <Portrait look={PLAYER_LOOK} pose={playersPose} label="You" />
            </div>
          )}
        </div>
        {isRound && shown.taken && (
          <p key={shown.taken.number} class="smile-taken" data-reaction={shown.taken.reaction}>
            {REACTION_WORDS[shown.taken.reaction]}{" "}
            <small>+{Math.round(shown.taken.rise * 100)}</small>
          </p>
        )}
        {shown.isThinking && (
          <p class="smile-thought" role="img" aria-label={`${name} is working out what you said`}>
            <i />
            <i />
            <i />
          </p>
        )}
        <div role="status">
          {shown.paused_by && (
            <p class="smile-banner">
              <b>Paused</b> {PAUSE_WORDS[shown.paused_by]}
            </p>
          )}
          {shown.winner && <p class="smile-verdict">{verdict}</p>}
        </div>
      </div>
      <p class="smile-subtitle" aria-live="polite">
        {shown.deed && (
          <i>
            {name} decides to {shown.deed}.
          </i>
        )}
        {shown.line && (
          <span>
            <b>{name}</b> {shown.line}
          </span>
        )}
      </p>
    </div>
  );
}
