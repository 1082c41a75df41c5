import type { Ballot } from "camarade/games";
import { capital } from "../../../engine/words";
import { Button, Icon, type IconName } from "../../../ui";
import { COMPANIONS, YOU, nameOf } from "../game/company";
import type { Move } from "../game/moves";
import type { Shown } from "../game/sitting";
import type { Turn } from "../game/turn";
import { Recipe } from "./Gem";

const BALLOTS: Record<Ballot, { label: string; did: string; icon: IconName }> = {
  agree: { label: "Agree", did: "agrees", icon: "check" },
  join: { label: "Join in", did: "joins in", icon: "plus" },
  disagree: { label: "Disagree", did: "disagrees", icon: "close" },
};

const ENDINGS = {
  rejected: "Voted down",
  withdrawn: "Withdrawn",
  made: "It worked",
  placed: "It fits the portal!",
  failed: "It failed",
  shattered: "The gem shattered!",
};

function headlineOf(turn: Turn) {
  if (turn.phase === "vote") return turn.by === YOU ? "You propose" : `${nameOf(turn.by)} proposes`;
  if (turn.phase !== "work") return ENDINGS[turn.phase];
  const workers = turn.workers.length > 2 ? `${turn.workers.length} together` : undefined;
  return `${workers ?? turn.workers.map(nameOf).join(" and ")}: ${Math.round(turn.odds * 100)}% chance`;
}

function lullOf({ board, isAtWork }: Shown) {
  if (board.is_open) return ["The portal is open!", "The next one is a short walk away."];
  if (!isAtWork) return ["Waiting for new gems", "Too few were left to open the portal."];
  return ["The floor is free", "Propose a step, or wait for someone else to."];
}

function Countdown({ left_ms, window_ms }: { left_ms: number; window_ms: number }) {
  const seconds = Math.ceil(left_ms / 1000);
  return (
    <svg
      class="countdown"
      viewBox="-24 -24 48 48"
      role="timer"
      aria-label={`${seconds} seconds left`}
    >
      <circle r="20" />
      <circle r="20" pathLength="1" stroke-dasharray={`${left_ms / window_ms} 1`} />
      <text y="7">{seconds}</text>
    </svg>
  );
}

interface Props {
  shown: Shown;
  make: (move: Move) => void;
  onPropose: () => void;
}

/** The step before the group. Its buttons never come and go, so that focus stays where it is. */
export function Floor({ shown, make, onPropose }: Props) {
  const { turn, ballots, waiting, canWithdraw, refusal } = shown;
  const isAsked = turn?.phase === "vote" && turn.by !== YOU && !ballots[YOU];
  const [headline, detail] = turn ? [headlineOf(turn), capital(turn.step.text)] : lullOf(shown);
  const answers = COMPANIONS.flatMap(({ key, name }) => {
    const ballot = turn && ballots[key];
    return ballot ? [{ name, ballot }] : [];
  });
  const aside = refusal ?? (waiting && `Next, you will propose to ${waiting.text}.`);
  return (
    <section class="floor panel paper" aria-label="The vote" data-asked={isAsked}>
      <div class="floor-step">
        {turn && <Recipe step={turn.step} />}
        <div class="floor-words">
          <h2>{headline}</h2>
          <p>{detail}</p>
        </div>
        {turn?.phase === "vote" && (
          <Countdown left_ms={turn.time_left_ms} window_ms={shown.window_ms} />
        )}
      </div>
      <div class="floor-answers">
        {aside ? (
          <em>{aside}</em>
        ) : (
          answers.map(({ name, ballot }) => (
            <span key={name} class={ballot === "disagree" ? "is-bad" : "is-good"}>
              <Icon name={BALLOTS[ballot].icon} />
              {name} <span class="floor-did">{BALLOTS[ballot].did}</span>
            </span>
          ))
        )}
      </div>
      <div class="floor-moves">
        <div class="floor-ballots" data-part="vote">
          {(Object.keys(BALLOTS) as Ballot[]).map((ballot) => {
            const { label, icon } = BALLOTS[ballot];
            const isOpen =
              isAsked && (ballot !== "join" || shown.abilities.includes(turn.step.action));
            return (
              <Button
                key={ballot}
                kind={isOpen ? "primary" : "plain"}
                icon={icon}
                aria-disabled={!isOpen}
                aria-keyshortcuts={label[0]}
                onClick={() => make({ type: "vote", ballot })}
              >
                {label}
              </Button>
            );
          })}
        </div>
        <div class="floor-own">
          <Button
            kind={shown.isAtWork && !isAsked && !canWithdraw ? "primary" : "plain"}
            icon="gem"
            data-part="propose"
            aria-keyshortcuts="P"
            onClick={onPropose}
          >
            Propose
          </Button>
          <Button
            aria-disabled={!canWithdraw}
            aria-keyshortcuts="W"
            onClick={() => make({ type: "withdraw" })}
          >
            Withdraw
          </Button>
        </div>
      </div>
    </section>
  );
}
