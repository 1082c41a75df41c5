import { prefersStillness } from "../../../engine/frames";
import type { Hands } from "../input/hands";
import { type Bout, COUNT_BEAT_MS } from "../match/bout";
import type { Remark } from "../match/commentary";
import { SEATS, type Seat } from "../match/conditions";
import type { Show } from "../scene/show";
import { Card } from "./Card";
import "./hud.css";

const FIGHT_MS = 600;

/** All that is written over the picture. It moves by the match's clock, and so pauses with it. */
export function Hud({ bout, show, hands }: { bout: Bout; show: Show; hands: Hands }) {
  const { fighters, commentary, shown_ms, count_ms, countLeft_ms, source } = bout;
  const banner = commentary.remarks.find(({ place }) => place === "banner");
  const isTense = fighters.some((fighter) => fighter.finish_left_ms);

  function over(seat: Seat, metres: number) {
    const { x, y } = show.headOf(seat, metres);
    const within = (share: number) => `${Math.min(88, Math.max(12, share * 100))}%`;
    return { left: within(x), top: within(y) };
  }

  function popping({ since_ms, lasts_ms }: Remark) {
    const age_ms = shown_ms - since_ms;
    const swell = prefersStillness() ? 0 : Math.max(0, 1 - age_ms / 130) * 0.45;
    return { scale: String(1 + swell), opacity: Math.min(1, (lasts_ms - age_ms) / 200) };
  }

  return (
    <div class={`duel-hud ${isTense ? "tense" : ""}`}>
      <div aria-hidden>
        {commentary.remarks.map((remark) => {
          const { place, seat, tone, text } = remark;
          if (place !== "head" && place !== "speech") return undefined;
          if (place === "speech" && banner) return undefined;
          const style = { ...over(seat, place === "head" ? 0.35 : 1.05), ...popping(remark) };
          return (
            <p key={place + String(seat)} class={`duel-${place} ${tone}`} style={style}>
              {text}
            </p>
          );
        })}
        {source.players.map((seat) => {
          const { within_grasp, doing } = fighters[seat];
          const isYou = countLeft_ms > 0;
          if (!isYou && (!within_grasp || doing || commentary.won)) return undefined;
          return (
            <p key={seat} class="duel-speech" style={over(seat, 0.5)}>
              {isYou && (source.players.length === 1 ? "You" : `Player ${seat + 1}`)}
              {!isYou && <kbd>{hands.nameOf(seat, "pick_up")}</kbd>}
              {!isYou && ` Take the ${within_grasp}`}
            </p>
          );
        })}
      </div>
      <div role="status">
        {banner && (
          <p class={`duel-banner seat-${banner.seat}`} style={popping(banner)}>
            {banner.text}
          </p>
        )}
        {!banner && bout.time_ms >= bout.restless_ms && (
          <p class="duel-call duel-hurry">Time is short: the meters fill ever faster</p>
        )}
        {shown_ms < count_ms + FIGHT_MS && (
          <p class="duel-count">{Math.ceil(countLeft_ms / COUNT_BEAT_MS) || "Fight!"}</p>
        )}
      </div>
      {SEATS.map((seat) => (
        <Card key={seat} bout={bout} seat={seat} hands={hands} />
      ))}
    </div>
  );
}
