import type { Board, Gem } from "camarade/games";
import { Icon } from "../../../ui";
import type { Shown } from "../game/sitting";
import { GemIcon } from "./Gem";

export function Needs({ board }: { board: Board }) {
  return (
    <ul class="gems needs" aria-label="The portal needs">
      {board.needs.map((gem, index) => (
        <li key={index}>
          <GemIcon gem={gem} label={gem.name} />
        </li>
      ))}
      {board.placed.map((gem, index) => (
        <li key={`placed ${index}`} class="is-placed">
          <GemIcon gem={gem} label={`${gem.name}, in place`} />
          <Icon name="check" />
        </li>
      ))}
    </ul>
  );
}

interface GemsProps {
  gems: Gem[];
  marked: string | undefined;
  onPick: (gem: Gem) => void;
}

/** The loose gems, with those of a kind in one pile. */
export function Gems({ gems, marked, onPick }: GemsProps) {
  const kinds = gems.filter((gem, index) => gem.name !== gems[index - 1]?.name);
  return (
    <ul class="gems loose" aria-label="Gems on the table" data-part="gems">
      {kinds.map((gem) => {
        const count = gems.filter(({ name }) => name === gem.name).length;
        return (
          <li key={gem.name}>
            <button
              type="button"
              title={gem.name}
              aria-label={count > 1 ? `${gem.name}, ×${count}` : gem.name}
              aria-current={gem.name === marked}
              onClick={() => onPick(gem)}
            >
              <GemIcon gem={gem} />
              {count > 1 && <b>×{count}</b>}
            </button>
          </li>
        );
      })}
    </ul>
  );
}

export function Table({ shown, onPick }: { shown: Shown; onPick: (gem: Gem) => void }) {
  const { board, turn } = shown;
  const isInHand = turn?.phase === "vote" || turn?.phase === "work";
  return (
    <section class="circle-table panel stack" aria-label="The gems" data-part="table">
      <h2>
        The portal needs <small>{board.is_open ? "nothing" : board.needs.length} more</small>
      </h2>
      <Needs board={board} />
      <h2>
        On the table <small>pick one to rework or sell</small>
      </h2>
      <Gems gems={board.gems} marked={isInHand ? turn.step.gem.name : undefined} onPick={onPick} />
    </section>
  );
}

export function Chronicle({ entries }: { entries: Shown["chronicle"] }) {
  return (
    <section class="chronicle panel">
      <small class="soft">Latest first</small>
      <ol tabIndex={0} aria-label="What has happened, the latest first">
        {entries.map(({ id, speaker, text, tone }) => (
          <li key={id} class={speaker ? "soft" : `chronicle-news is-${tone ?? "plain"}`}>
            {speaker && <b>{speaker}: </b>}
            {text}
          </li>
        ))}
      </ol>
    </section>
  );
}
