import type { Emotion, World } from "camarade";
import { useMemo, useRef } from "preact/hooks";
import { type Actor, EmotionBackdrop, type Look, Portrait, Stage, lineOf } from "../../art";
import { useStep } from "../../engine/frames";

const STRENGTHS = [
  ["faint", 0.35],
  ["strong", 0.9],
] as const;

/** Those that the 3motion thesis found confusable are neighbours. */
const WORDS: Record<Emotion, string> = {
  surprise: "Where did that come from?",
  fear: "Did you hear that?",
  anger: "That was mine!",
  disgust: "What is that smell?",
  neutral: "My name is {name}.",
  sadness: "I miss them so much.",
  disappointment: "Oh. Is that all?",
  relief: "Thank goodness that's over.",
  happiness: "What a day this is!",
  confidence: "Leave it to me.",
};
const EMOTIONS = Object.keys(WORDS) as Emotion[];

/** In each round the strong one speaks, and the balloon lingers and goes. */
const ROUND_MS = 6000;
const SPEECH_MS = 1400;
/** Paused from the start, every balloon is up and every mouth at rest. */
const START_MS = 2000;

interface Props {
  Engine: typeof World;
  look: Look;
}

export function Emotions({ isPlaying, ...props }: Props & { name: string; isPlaying: boolean }) {
  const clock = useRef(START_MS);
  useStep((ms) => (clock.current += ms), isPlaying);
  return (
    <div class="gallery">
      {EMOTIONS.map((emotion) => (
        <Card key={emotion} {...props} emotion={emotion} now={() => Math.floor(clock.current)} />
      ))}
    </div>
  );
}

function Card({
  Engine,
  look,
  name,
  emotion,
  now,
}: Props & { name: string; emotion: Emotion; now: () => number }) {
  const line = useMemo(() => {
    const { balloon } = Engine.expressionOf({ emotion, intensity: STRENGTHS[1][1] });
    const text = WORDS[emotion].replace("{name}", () => name);
    return { ...lineOf(text, balloon, 0), end_ms: ROUND_MS - 500 };
  }, [Engine, emotion, name]);
  const strengths = emotion === "neutral" ? ([["at rest", 0]] as const) : STRENGTHS;

  function frame() {
    const time_ms = now();
    const round = time_ms - (time_ms % ROUND_MS);
    const actors = strengths.map(([key, intensity], index): Actor => {
      const speaks = index === strengths.length - 1;
      const speech: [number, number] | null = speaks ? [round, round + SPEECH_MS] : null;
      const seed = EMOTIONS.indexOf(emotion) * 2 + index;
      const expression = Engine.expressionOf({ emotion, intensity, time_ms, seed, speech });
      const x = (index - (strengths.length - 1) / 2) * 204 - 6;
      return { key, look, x, y: 0, expression, line: speaks ? line : undefined };
    });
    return { time_ms: time_ms - round, actors };
  }

  return (
    <figure class="panel paper">
      <Stage
        label={emotion}
        view={[-215, -490, 430, 510]}
        backdrop={<EmotionBackdrop style={line.style} />}
        frame={frame}
      />
      <Caption emotion={emotion} />
    </figure>
  );
}

/** The faces alone, with no balloon or colour to help. */
export function Faces({ Engine, look }: Props) {
  return (
    <div class="gallery close-up">
      {EMOTIONS.map((emotion) => (
        <figure key={emotion} class="panel paper">
          <div class="pair">
            {STRENGTHS.slice(emotion === "neutral" ? 1 : 0).map(([strength, intensity]) => (
              <Portrait
                key={strength}
                look={look}
                label={`${strength} ${emotion}`}
                pose={{ expression: Engine.expressionOf({ emotion, intensity }) }}
              />
            ))}
          </div>
          <Caption emotion={emotion} />
        </figure>
      ))}
    </div>
  );
}

const Caption = ({ emotion }: { emotion: Emotion }) => (
  <figcaption>
    {emotion !== "neutral" && <span>faint</span>}
    <h2>{emotion}</h2>
    {emotion !== "neutral" && <span>strong</span>}
  </figcaption>
);
