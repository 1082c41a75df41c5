import { useLayoutEffect, useRef } from "preact/hooks";
import { EmotionBackdrop, Portrait } from "../../art";
import { Button } from "../../ui";
import { CONDITIONS, PORTALS, YOU } from "./game/company";
import type { Seen, Shown, Sitting } from "./game/sitting";
import { Reasons, Regard } from "./parts/Companions";
import { LookInside } from "./parts/LookInside";

function verdictOf(companions: Seen[]) {
  const count = (...bands: string[]) =>
    companions.filter(({ regard }) => bands.includes(regard.band ?? "")).length;
  const [friends, foes] = [count("warm", "devoted"), count("wary", "loathing")];
  if (friends > 0 && foes > 0) return "You divided the company";
  if (friends > 0) return friends > 1 ? "You leave among friends" : "You made one friend";
  if (foes > 0) return foes > 1 ? "They are glad to see you go" : "You made one enemy";
  return "You part as strangers";
}

/** The face with which she sees the player off. */
function partingFace({ play }: Sitting, { key, regard: { value } }: Seen) {
  const personality = play.personality(key);
  const hurt = personality.neuroticism > personality.extraversion ? "sadness" : "anger";
  const emotion = value > 0 ? "happiness" : hurt;
  const intensity = Math.min(1, Math.abs(value) / 60);
  const pose = { emotion: intensity < 0.25 ? "neutral" : emotion, intensity, personality } as const;
  return play.call({ type: "expression_of", pose });
}

interface Props {
  sitting: Sitting;
  shown: Shown;
  onAgain: () => void;
  onRejoin: () => void;
}

export function Ending({ sitting, shown, onAgain, onRejoin }: Props) {
  const { hero, farewells } = sitting.notes;
  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => {
    scrollTo(0, 0);
    heading.current?.focus();
  }, []);
  return (
    <div class="page ending">
      <header class="stack">
        <h1 ref={heading} tabIndex={-1}>
          {verdictOf(shown.companions)}
        </h1>
        <p class="soft">
          <bdi>{sitting.play.name(YOU)}</bdi> opened {shown.portalsOpened} of {PORTALS} portals, for{" "}
          <b>{shown.score} points</b>, and kept {shown.coins} coins. Their minds:{" "}
          {CONDITIONS[hero.condition].name.toLowerCase()}.
        </p>
      </header>
      <div class="partings">
        {shown.companions.map((who) => {
          const expression = partingFace(sitting, who);
          return (
            <section key={who.key} class="panel paper stack" aria-label={who.name}>
              <div class="parting-face">
                <svg viewBox="0 0 240 240" preserveAspectRatio="xMidYMid slice" aria-hidden>
                  <EmotionBackdrop style={expression.balloon} />
                </svg>
                <Portrait look={who.look} pose={{ expression }} />
              </div>
              <h2>{who.name}</h2>
              {farewells?.[who.key] && <q>{farewells[who.key]}</q>}
              <Regard regard={who.regard} />
              <Reasons sitting={sitting} who={who} />
            </section>
          );
        })}
      </div>
      <div class="row">
        <Button kind="primary" icon="replay" onClick={onAgain}>
          Play again, differently
        </Button>
        {!shown.isFinished && <Button onClick={onRejoin}>Carry on after all</Button>}
        <LookInside sitting={sitting} />
      </div>
    </div>
  );
}
