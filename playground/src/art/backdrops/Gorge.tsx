import { clamp, scatter, times } from "../maths";
import { type Point, polyline, svg } from "../svg";
import { Glow, Wash, cloud } from "./parts";

/** Where the bridge starts and ends, and the height of the ground on both sides. */
export const BRIDGE = { left: 400, right: 800, ground: 540 };

const SAG = 34;
const ROPE = "#e9c58a";
const MISSING_PLANKS = [4, 9, 13];

/** The height of the ground or the deck at `x`. */
export function deckAt(x: number) {
  const along = clamp((x - BRIDGE.left) / (BRIDGE.right - BRIDGE.left));
  return BRIDGE.ground + SAG * 4 * along * (1 - along);
}

function ridge(top: number, rise: number, step: number) {
  const peaks = times(Math.ceil(1600 / step) + 1, (index): Point => {
    const x = index * step - 200;
    const valley = 110 * Math.exp(-(((x - 600) / 190) ** 2));
    return [x, top + valley - rise * ((index % 2) * 0.6 + 0.5 * scatter(top, index))];
  });
  return polyline(peaks) + "V700H-200Z";
}

const pine = (x: number, y: number, size: number) =>
  times(3, (tier) => {
    const half = size * (0.3 - tier * 0.06);
    return svg`M${x - half},${y - size * (0.1 + tier * 0.25)}h${2 * half}l${-half},${-size * 0.42}Z`;
  }).join("") + svg`M${x - 4},${y}h8v${-size * 0.1}h-8Z`;

const rope = (lift: number) =>
  svg`M${BRIDGE.left},${BRIDGE.ground - lift}Q600,${BRIDGE.ground - lift + 2 * SAG} ${BRIDGE.right},${BRIDGE.ground - lift}`;

/** A rope bridge at sunset. Put `BridgeRail` in front of the characters, and their feet at `deckAt`. */
export function Gorge() {
  return (
    <g>
      <Wash
        top={0}
        bottom={700}
        colours={["#4a3a86", "#b9609a", "#ff9f7a", "#ffd9a0", "#ffd9a0"]}
      />
      <Glow x={600} y={370} rx={340} colour="#fff0b8" strength={0.8} />
      <circle cx="600" cy="370" r="74" fill="#fff3c9" />
      <path
        d={
          cloud(170, 190, 120) +
          cloud(790, 150, 100) +
          cloud(-130, 120, 110) +
          cloud(1080, 230, 130) +
          cloud(440, 96, 60)
        }
        fill="#ffc9b5"
        opacity="0.55"
      />
      <path
        d="M700,230q9,-9 16,2q9,-10 18,-1M750,204q7,-7 12,1q7,-8 14,-1M470,250q7,-7 12,1q7,-8 14,-1"
        fill="none"
        stroke="#6a3d78"
        stroke-width="3"
        stroke-linecap="round"
      />
      <path d={ridge(380, 130, 100)} fill="#d9839b" />
      <path d={ridge(450, 100, 80)} fill="#a8629a" />
      <path d={ridge(530, 70, 64)} fill="#764a8c" />
      <path
        d="M596,636q-26,14 2,28t-30,36h74q30,-22 -10,-38t-24,-26Z"
        fill="#ffd9c0"
        opacity="0.7"
      />
      <Glow x={600} y={690} rx={330} ry={80} colour="#ffd0d0" strength={0.6} />
      <Cliff />
      <g transform="translate(1200 0) scale(-1 1)">
        <Cliff />
      </g>
      <Rail lift={78} colour="#a8794f" />
      {times(18, (index) => {
        const x = BRIDGE.left + 13 + index * 22;
        const tilt = (600 - x) * 0.09 + 12 * (scatter("plank", index) - 0.5);
        return (
          !MISSING_PLANKS.includes(index) && (
            <rect
              key={index}
              x="-9"
              y="-5"
              width="19"
              height="16"
              rx="2"
              fill={index % 3 ? "#b97d47" : "#9c6339"}
              stroke="#4a2a3a"
              stroke-width="2"
              transform={svg`translate(${x} ${deckAt(x)}) rotate(${tilt})`}
            />
          )
        );
      })}
      <path d={rope(-10) + "M612,584l3,20"} fill="none" stroke={ROPE} stroke-width="3.5" />
      <rect
        x="606"
        y="602"
        width="14"
        height="38"
        rx="2"
        fill="#9c6339"
        stroke="#4a2a3a"
        stroke-width="2"
        transform="rotate(-10 612 602)"
      />
    </g>
  );
}

function Cliff() {
  return (
    <>
      <path d={pine(150, 536, 270) + pine(-90, 536, 300) + pine(250, 536, 170)} fill="#4b3a78" />
      <path d={pine(50, 540, 340) + pine(-180, 540, 230)} fill="#33305f" />
      <path d="M-200,536H408L414,570L388,602L398,636L362,668L370,700H-200Z" fill="#5a3558" />
      <path
        d="M408,536L414,570L388,602L398,636L362,668L370,700H330L326,660L360,630L352,596L374,566Z"
        fill="#8f5162"
      />
      <path
        d="M60,610l90,8l60,-10M190,660l70,-8l40,10M-120,650l110,10"
        fill="none"
        stroke="#452849"
        stroke-width="6"
        stroke-linecap="round"
      />
      <path
        d={
          "M-200,526H398q20,2 14,22" +
          times(17, (index) => svg`q-18,${14 + 18 * scatter("turf", index)} -36,0`).join("") +
          "Z"
        }
        fill="#5f9160"
      />
      <path d="M-200,528H398" stroke="#a9c46f" stroke-width="7" stroke-linecap="round" />
    </>
  );
}

function Rail({ lift, colour }: { lift: number; colour: string }) {
  const hangers = times(7, (index) => {
    const x = BRIDGE.left + 50 * (index + 1);
    return svg`M${x},${deckAt(x) - lift}v${lift + 6}`;
  });
  const posts = [BRIDGE.left, BRIDGE.right].map(
    (x) => svg`M${x},${BRIDGE.ground + 8}v${-lift - 18}`,
  );
  return (
    <g fill="none" stroke-linecap="round">
      <path d={hangers.join("")} stroke={colour} stroke-width="2" />
      <path d={rope(lift)} stroke={colour} stroke-width="5" />
      <path d={posts.join("")} stroke="#6b4234" stroke-width="13" />
    </g>
  );
}

/** The bridge's nearer rope. */
export const BridgeRail = () => <Rail lift={54} colour={ROPE} />;
