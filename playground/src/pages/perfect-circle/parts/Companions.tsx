import type { Explanation } from "camarade/games";
import { Portrait } from "../../../art";
import { FEELING_WORDS, capital, signed } from "../../../engine/words";
import { Button, Dialog } from "../../../ui";
import { ABILITIES, GROUP, YOU } from "../game/company";
import type { Move } from "../game/moves";
import { NO_TREATMENT } from "../game/saved";
import type { Seen, Sitting } from "../game/sitting";
import { causeOf, regardOf, timesOf } from "../game/words";

export function Regard({ regard: { value, band } }: { regard: Explanation }) {
  return (
    <p class="liking" data-band={band}>
      <span>{regardOf(band)}</span> <b>{signed(value)}</b>
      <span class="liking-track" style={{ "--at": `${50 + value / 2}%` }} />
    </p>
  );
}

/** Why she feels as she does about the player, and what she has done about it. */
export function Reasons({ sitting, who }: { sitting: Sitting; who: Seen }) {
  const rows = who.regard.rows.filter(({ amount }) => Math.abs(amount) >= 0.5);
  const { backed, opposed, encouraged, discouraged } =
    sitting.notes.treatment[who.key] ?? NO_TREATMENT;
  const deeds = [
    backed > 0 && `Backed ${backed} of your steps`,
    opposed > 0 && `Opposed ${opposed} of your steps`,
    encouraged > 0 && `Encouraged you ${timesOf(encouraged)}`,
    discouraged > 0 && `Discouraged you ${timesOf(discouraged)}`,
  ].filter((deed) => deed !== false);
  const isNumb = sitting.notes.hero.condition === "c1";
  return (
    <div class="reasons">
      <h3>Why</h3>
      <ul>
        {rows.map((row) => (
          <li key={row.key}>
            <span>
              {causeOf(row)} {row.count > 1 && <small class="soft">×{row.count}</small>}
            </span>{" "}
            <b class={row.amount > 0 ? "is-good" : "is-bad"}>{signed(row.amount)}</b>
          </li>
        ))}
        {rows.length === 0 && (
          <li>{isNumb ? "In this condition nothing moves them." : "You have made no mark."}</li>
        )}
      </ul>
      {deeds.length > 0 && <h3>In return</h3>}
      {deeds.map((deed) => (
        <p key={deed}>{deed}.</p>
      ))}
    </div>
  );
}

/** Her face as it is now. It is redrawn with the page, not on every frame. */
export const Face = ({ sitting, who }: { sitting: Sitting; who: Seen }) => (
  <div class="face">
    <Portrait look={who.look} pose={{ expression: sitting.play.expression(who.key) }} />
  </div>
);

interface CardProps {
  who: Seen;
  showsRegard: boolean;
  make: (move: Move) => void;
  onAsk: () => void;
}

export function Card({ who, showsRegard, make, onAsk }: CardProps) {
  const { key, name, about, emotion, regard } = who;
  return (
    <section class="companion panel" aria-label={name}>
      <h2>
        {name} <small>{emotion !== "neutral" && `is ${FEELING_WORDS[emotion]}`}</small>
      </h2>
      <p class="companion-about soft">{about}</p>
      {showsRegard && (
        <div class="companion-regard">
          <Regard regard={regard} />
          <Button kind="quiet" data-part="regard" aria-label={`Why? About ${name}`} onClick={onAsk}>
            Why?
          </Button>
        </div>
      )}
      <div class="companion-moves">
        {(["encourage", "discourage"] as const).map((means) => (
          <Button
            key={means}
            icon={means === "encourage" ? "heart" : "bolt"}
            data-part="remark"
            data-means={means}
            aria-label={`${capital(means)} ${name}`}
            onClick={() => make({ type: "remark", means, to: key })}
          >
            {capital(means)}
          </Button>
        ))}
      </div>
    </section>
  );
}

export function Sheet(props: { sitting: Sitting; who: Seen; onClose: () => void }) {
  const { sitting, who, onClose } = props;
  const view = sitting.play.positionsSeenBy(GROUP, who.key);
  const say = view.find((member) => member.who === YOU)?.position ?? 0;
  return (
    <Dialog title={who.name} onClose={onClose}>
      <div class="sheet-head">
        <Face sitting={sitting} who={who} />
        <div class="stack">
          <p class="soft">
            {who.about}. Can{" "}
            {who.abilities.map((key) => ABILITIES[key].name.toLowerCase()).join(" and ")}.
          </p>
          <Regard regard={who.regard} />
        </div>
      </div>
      <Reasons sitting={sitting} who={who} />
      <p>
        With {who.name}, your vote counts for <b>{Math.round(say)}%</b> of the group's. How you
        treat {who.name}'s friends and rivals counts too.
      </p>
      <p class="account soft">{sitting.play.describeTowards(who.key, YOU)}</p>
    </Dialog>
  );
}
