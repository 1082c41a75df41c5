import type { Expression } from "camarade";
import type { SmileAttack, SmileInput } from "camarade/games";
import { useEffect, useState } from "preact/hooks";
import { portraitUrl } from "../../../art";
import { Button, Icon } from "../../../ui";
import { PLAYER_LOOK, labelOf } from "../cast";
import type { Shown } from "../session";
import { REACTION_WORDS } from "./Scene";

const isFace = ({ units }: SmileAttack) => Object.keys(units).length > 0;

interface Props {
  name: string;
  shown: Shown;
  /** A face at rest, from which the buttons' pictures are made. */
  calm: Expression;
  send: (input: SmileInput) => unknown;
}

function usePictures(attacks: SmileAttack[], expression: Expression) {
  const [pictures] = useState(() => {
    const pictureOf = ({ units }: SmileAttack) =>
      portraitUrl(PLAYER_LOOK, { expression, towards: 0, pulled: { units, weight: 1 } });
    return new Map(attacks.filter(isFace).map((attack) => [attack.action, pictureOf(attack)]));
  });
  useEffect(() => () => pictures.forEach((url) => URL.revokeObjectURL(url)), [pictures]);
  return pictures;
}

/** Every face and joke, a row to each style. */
export function Attacks({ name, shown, calm, send }: Props) {
  const { attacks, coming, braces, giggles } = shown;
  const pictures = usePictures(attacks, calm);
  const styles = [...new Set(attacks.map(({ style }) => style ?? ""))].sort();
  const isReady = shown.ready_in_ms === 0 && !shown.paused_by;
  const comingStyle = attacks.find(({ action }) => action === coming)?.style;
  // They stay focusable while they rest, so that a keyboard does not lose its place.
  const canBrace = !!coming && !shown.is_braced && braces > 0;

  return (
    <div class="smile-attacks">
      {styles.map((style) => {
        const reaction = shown.byStyle[style];
        const own = attacks.filter((attack) => (attack.style ?? "") === style);
        return (
          <div key={style} class="smile-style" role="group" aria-label={labelOf(style)}>
            <p>
              {labelOf(style)}{" "}
              {reaction && <small data-reaction={reaction}>{REACTION_WORDS[reaction]}</small>}
            </p>
            {[...own.filter(isFace), ...own.filter((attack) => !isFace(attack))].map(
              ({ action, is_stale }) => (
                <button
                  key={action}
                  type="button"
                  aria-disabled={!isReady}
                  data-stale={is_stale}
                  title={is_stale ? `${name} has just seen this one` : undefined}
                  onClick={() => send({ type: "attack", action })}
                >
                  {pictures.has(action) ? (
                    <img src={pictures.get(action)} alt="" />
                  ) : (
                    <Icon name="speech" />
                  )}
                  {labelOf(action)}
                </button>
              ),
            )}
          </div>
        );
      })}
      {giggles !== null && (
        <div class="smile-defence" data-coming={canBrace}>
          <p aria-live="polite">
            {shown.is_braced
              ? "Bitten. That one will hardly touch you."
              : coming
                ? `Here it comes: ${labelOf(comingStyle ?? coming).toLowerCase()}!`
                : "Save these for what you find funny."}
          </p>
          <Button kind="primary" aria-disabled={!canBrace} onClick={() => send({ type: "brace" })}>
            Bite your lip ({braces})
          </Button>
        </div>
      )}
    </div>
  );
}
