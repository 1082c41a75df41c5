import type { Balloon } from "camarade";
import { useMemo } from "preact/hooks";
import { EmotionBackdrop, Stage, lookOf } from "../../art";
import { INK } from "../../art/svg";
import { actorsOf } from "../../engine/actors";
import { useStep } from "../../engine/frames";
import type { Sitting } from "./sitting";

// prettier-ignore
const COACHES = [
  { key: "maria", x: 150, facing: 1, look: lookOf("maria", { build: "middling", skin: "amber", hair: "curls", hairColour: "wine", eyes: "brown", outfit: "tunic", cloth: "marigold", trim: "teal", headwear: "none", detail: "earrings", wrap: "scarf", holds: "nothing" }) },
  { key: "john", x: 375, facing: -1, look: lookOf("john", { build: "tall", skin: "peach", hair: "tousled", hairColour: "silver", eyes: "blue", outfit: "coat", cloth: "teal", trim: "cream", headwear: "none", detail: "glasses", wrap: "none", holds: "nothing" }) },
] as const;

const OUTLINE = { stroke: INK, "stroke-width": 3.5, "stroke-linejoin": "round" } as const;

/** The wall takes the colour and pattern of whoever is speaking with feeling. */
function Wall({ style }: { style: Balloon | undefined }) {
  return (
    <>
      <rect width="520" height="480" fill="#f6e3bd" />
      {style && style.shape !== "rectangle" && <EmotionBackdrop style={style} />}
      <g {...OUTLINE} opacity="0.75">
        <path d="M205,385V245a57,57 0 0 1 114,0V385Z" fill="#a9d8ea" />
        <path d="M205,385V350q30,-26 60,-6t54,-12V385Z" fill="#9cc487" />
        <path d="M262,188V385M205,275H319" fill="none" />
        <path d="M-5,300H62M458,300H525" stroke-width="7" />
        <path d="M4,297v-52h15v52Z" fill="#d9503f" />
        <path d="M19,297v-44h14v44Z" fill="#4f8fd9" />
        <path d="M41,297l-8,-46l13,-2l8,46Z" fill="#eda335" />
        <path d="M492,272q-26,-10 -22,-38q22,8 22,38q0,-36 22,-46q6,34 -22,46Z" fill="#6a9c4c" />
        <path d="M476,272h32l-5,25h-22Z" fill="#cf5f2e" />
      </g>
    </>
  );
}

const DESK = (
  <g {...OUTLINE}>
    <path d="M-5,448H525V490H-5Z" fill="#a9683f" />
    <path d="M62,424q15,0 13,10t-13,9" fill="none" />
    <path d="M32,417h32v30q0,9 -9,9h-14q-9,0 -9,-9Z" fill="#e07a9a" />
    <path
      d="M212,462l10,-22q22,-8 40,2q18,-10 40,-2l10,22q-28,-8 -50,2q-22,-10 -50,-2Z"
      fill="#fff6e3"
    />
    <path d="M262,442v22" />
    <path d="M440,458v-14h66v14Z" fill="#8a62c9" />
    <path d="M447,444v-13h54v13Z" fill="#2b9c96" />
  </g>
);

/** Maria and John at their desk. Time passes only while this is shown. */
export function Room({ sitting, isTall }: { sitting: Sitting; isTall: boolean }) {
  const isPlain = sitting.options.display === "plain";
  const style = sitting.balloon?.line.style;
  const backdrop = useMemo(
    () => (isPlain ? <rect width="520" height="480" fill="#9a9a9a" /> : <Wall style={style} />),
    [isPlain, style],
  );
  useStep((ms) => sitting.advance(ms));

  function frame() {
    const { play, balloon, pause } = sitting;
    const line = (key: string) => (balloon?.who === key && !pause ? balloon.line : undefined);
    const marks = COACHES.map((it) => ({ ...it, y: 560, scale: 1.12, line: line(it.key) }));
    return { time_ms: play.timeMs(), actors: actorsOf(play, marks, {}) };
  }

  return (
    <div class="framed tutor-room">
      <Stage
        label="Maria and John, at a desk"
        view={isTall ? [0, 0, 520, 475] : [0, 190, 520, 285]}
        backdrop={backdrop}
        frame={frame}
      >
        {!isPlain && DESK}
      </Stage>
    </div>
  );
}
