import type { Emotion, World } from "camarade";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { EmotionBackdrop, Stage, type View, lineOf, lookOf } from "../../../art";
import { scatter } from "../../../art/maths";
import { loadEngine } from "../../../engine/load";
import { FEELING_WORDS, capital } from "../../../engine/words";
import { Await, Button, pack } from "../../../ui";
import type { ActivityProps, Trial } from "./props";
import { restore } from "./state";

type Props = ActivityProps<{
  emotions?: Emotion[];
  intensities?: number[];
  repeats?: number;
  balloons?: boolean;
}>;

// prettier-ignore
const BASIC: Emotion[] = ["happiness", "sadness", "anger", "fear", "disgust", "surprise", "neutral"];
/** Nothing hides the face, and every face is at one height. */
const BARE = { build: "middling", headwear: "none", detail: "none", wrap: "none" } as const;
const VIEW: View = [-175, -410, 350, 330];
/** The same for every emotion, so that only the balloon's style can give it away. */
const WORDS = "It is Tuesday.";
/** By then the balloon has come in. */
const SHOWN_AT_MS = 2000;
/** An empty frame between two faces, which also keeps a double tap from answering both. */
const PAUSE_MS = 400;

const readTrials = (data: unknown) => (Array.isArray(data) ? (data as Trial[]) : undefined);

function deal({ seed, options }: Props) {
  const { emotions = BASIC, intensities = [0.35, 0.9], repeats = 1 } = options;
  const kinds = emotions.flatMap((emotion) =>
    (emotion === "neutral" ? [0] : intensities).map((intensity) => ({ emotion, intensity })),
  );
  const faces = Array.from({ length: repeats }, () => kinds)
    .flat()
    .map((kind, index) => ({ ...kind, key: `${seed}/${index}` }));
  const shuffled = <T,>(list: T[], keyOf: (one: T) => string) =>
    list.toSorted((a, b) => scatter(keyOf(a), "order") - scatter(keyOf(b), "order"));
  return {
    faces: shuffled(faces, ({ key }) => key),
    choices: shuffled(emotions, (emotion) => `${seed}/${emotion}`),
  };
}

export default function Faces(props: Props) {
  return (
    <Await load={loadEngine} label="One moment…">
      {({ World }) => <Task Engine={World} {...props} />}
    </Await>
  );
}

function Task({ Engine, ...props }: Props & { Engine: typeof World }) {
  const { saved, options, onSave, onDone } = props;
  const [{ faces, choices }] = useState(() => deal(props));
  const [trials, setTrials] = useState(() => restore("study.faces", saved, readTrials) ?? []);
  const [shown, setShown] = useState<number>();
  const shownAt = useRef(0);
  const face = shown === trials.length ? faces[shown] : undefined;

  useEffect(() => {
    if (trials.length >= faces.length) {
      onDone({ trials });
      return undefined;
    }
    const timer = setTimeout(() => {
      shownAt.current = performance.now();
      setShown(trials.length);
    }, PAUSE_MS);
    return () => clearTimeout(timer);
  }, [trials, faces, onDone]);

  function choose(answer: Emotion) {
    if (!face) return;
    const { emotion, intensity } = face;
    const ms = Math.round(performance.now() - shownAt.current);
    const stimulus = `${emotion}_${Math.round(intensity * 100)}`;
    const next = [...trials, { stimulus, intensity, expected: emotion, answer, ms }];
    onSave(pack("study.faces", next));
    setTrials(next);
  }

  return (
    <div class="study-faces panel paper">
      <div class="study-face" style={{ aspectRatio: VIEW[2] / VIEW[3] }}>
        {face && <Face Engine={Engine} face={face} hasBalloon={options.balloons ?? false} />}
      </div>
      <div class="stack">
        <p class="soft" role="status">
          Face {Math.min(trials.length + 1, faces.length)} of {faces.length}
        </p>
        <div class="study-feelings" role="group" aria-label="The character is">
          {choices.map((emotion) => (
            <Button key={emotion} aria-disabled={!face} onClick={() => choose(emotion)}>
              {capital(FEELING_WORDS[emotion])}
            </Button>
          ))}
        </div>
      </div>
    </div>
  );
}

interface FaceProps {
  Engine: typeof World;
  face: ReturnType<typeof deal>["faces"][number];
  hasBalloon: boolean;
}

function Face({ Engine, face, hasBalloon }: FaceProps) {
  const actor = useMemo(() => {
    const { key, emotion, intensity } = face;
    const expression = Engine.expressionOf({ emotion, intensity });
    const line = hasBalloon
      ? { ...lineOf(WORDS, expression.balloon, 0), end_ms: Infinity }
      : undefined;
    return { key, look: lookOf(key, BARE), x: 0, y: 0, expression, line };
  }, [Engine, face, hasBalloon]);
  return (
    <Stage
      label="A cartoon character"
      view={VIEW}
      backdrop={actor.line && <EmotionBackdrop style={actor.line.style} />}
      frame={() => ({ time_ms: SHOWN_AT_MS, actors: [actor] })}
    />
  );
}
