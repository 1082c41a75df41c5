import type { Button } from "camarade";
import { FEELING_WORDS } from "../../../engine/words";
import { FACES, FEELING_COLOURS, INK } from "../icons";
import type { Hands } from "../input/hands";
import type { Bout } from "../match/bout";
import { BORED } from "../match/commentary";
import { type Seat, across } from "../match/conditions";
import { type Fighter, isWeapon } from "../match/moment";
import { faceOf } from "../scene/duelist";
import { showing } from "../scene/poses";

/** Each wish that is not for a weapon: what they shout, and the button that grants it. */
const WISHES: Partial<Record<string, [string, Button]>> = {
  light: ["A quick blow!", "light"],
  heavy: ["A heavy blow!", "heavy"],
  block: ["Block a blow!", "block"],
  dodge: ["Dodge a blow!", "dodge"],
  showmanship: ["Show off!", "boast"],
};

function wishOf({ audience, weapon }: Fighter): [string, Button?] | undefined {
  const wish = audience?.wish;
  if (!wish) return undefined;
  if (!isWeapon(wish)) return WISHES[wish] ?? [`${wish}!`];
  return wish === weapon ? [`Use that ${wish}!`, "light"] : [`Fetch the ${wish}!`];
}

function IconFace({ fighter }: { fighter: Fighter }) {
  const face = faceOf(fighter);
  const { intensity } = fighter.feeling;
  const colour = FEELING_COLOURS[face === "dazed" ? "neutral" : face];
  const { white, water, ink, lines } = FACES[face];
  return (
    <svg
      class="duel-face"
      viewBox="-16 -14 132 132"
      style={{ background: colour, boxShadow: `0 0 1em ${showing(intensity) * 0.5}em ${colour}` }}
      aria-hidden
    >
      <g stroke={INK} stroke-width="4" stroke-linecap="round" stroke-linejoin="round">
        <path d={white} fill="#fff" />
        <path d={water} fill="#8fdcff" />
        <path d={ink} fill={INK} />
        <path d={lines} fill="none" stroke-width="7" />
      </g>
    </svg>
  );
}

/** One duelist's corner of the HUD: her feeling, her meter and what her claque wants. */
export function Card({ bout, seat, hands }: { bout: Bout; seat: Seat; hands: Hands }) {
  const [fighter, other] = [bout.fighters[seat], bout.fighters[across(seat)]];
  const face = faceOf(fighter);
  const { name, meter, audience, finish_left_ms } = fighter;
  const { remarks, won } = bout.commentary;
  const news = remarks.find((remark) => remark.place === "meter" && remark.seat === seat);
  const [wish, button] = wishOf(fighter) ?? [];
  const key = button && hands.nameOf(seat, button);
  const filled = finish_left_ms ? finish_left_ms / bout.finish_ms : won?.seat === seat ? 1 : meter;

  function call() {
    if (won) return undefined;
    if (finish_left_ms) return <p class="duel-call finish">One hit wins!</p>;
    if (other.finish_left_ms) return <p class="duel-call danger">Block or dodge!</p>;
    if (news) return <p class={`duel-call ${news.tone}`}>{news.text}</p>;
    if (!wish) return undefined;
    return (
      <p class="duel-call wish">
        <small>The claque calls</small>
        {wish} {key && <kbd>{key}</kbd>}
      </p>
    );
  }

  return (
    <section class={`duel-card seat-${seat}`} aria-label={name}>
      {call()}
      <IconFace fighter={fighter} />
      <p class="duel-name">
        <b>{name}</b>
        <span>{face === "dazed" ? face : FEELING_WORDS[face]}</span>
        {audience && audience.boredom >= BORED && <em>crowd bored</em>}
      </p>
      <div
        class={`duel-meter ${finish_left_ms ? "full" : ""}`}
        role="meter"
        aria-label={`${name}'s meter`}
        aria-valuenow={Math.round(meter * 100)}
      >
        <i style={{ width: `${filled * 100}%` }} />
        {/* Unnamed, a bar in this corner would be taken for her health. */}
        <span>{audience ? "Applause" : "Hits"}</span>
      </div>
    </section>
  );
}
