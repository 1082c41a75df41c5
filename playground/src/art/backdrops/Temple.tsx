import { scatter, times } from "../maths";
import { GOLD, oval, sparkle, svg } from "../svg";
import { Glow, Wash, arch } from "./parts";

/** The portal's centre, and the radius of its opening. */
export const PORTAL = { x: 600, y: 270, radius: 150 };

const FLOOR = 500;
const MAGIC = "#7fe3d0";
const RUNES = [
  "M-7,8L0,-9L7,8Z",
  "M-7,-7L7,7M7,-7L-7,7M0,-10V10",
  "M0,-9L8,0L0,9L-8,0Z",
  "M3,-9a9,9 0 1 0 4,15a9,9 0 0 1 -4,-15Z",
  "M-8,0a8,8 0 1 0 16,0M0,-9V3",
  "M-9,-4q4.5,-6 9,0t9,0M-9,5q4.5,-6 9,0t9,0",
];

const BRICKS = times(90, (index) => {
  const row = Math.floor(scatter("row", index) * 13);
  const x = Math.floor(scatter("brick", index) * 21) * 80 - 220 + (row % 2) * 40;
  return svg`M${x},${row * 38 + 4}h74v32h-74Z`;
}).join("");

const TILES =
  times(
    23,
    (index) => svg`M${600 + (index - 11) * 90},${FLOOR}L${600 + (index - 11) * 190},700`,
  ).join("") + [524, 558, 606, 668].map((y) => svg`M-200,${y}H1400`).join("");

const MOTES = times(34, (index) =>
  sparkle(
    scatter("mote", index) * 1300 - 50,
    40 + scatter("height", index) * 440,
    2 + scatter("size", index) * 5,
  ),
).join("");

/** A chamber with a portal. `charge`, 0 to 1, lights its runes; at 1 it is open. Feet go at y 560 to 680. */
export function Temple({ charge = 0.5 }: { charge?: number }) {
  return (
    <g>
      <Wash top={0} bottom={FLOOR} colours={["#231a45", "#463272"]} />
      <path d={BRICKS} fill="#8d74c9" opacity="0.1" />
      {[-90, 185, 1015, 1290].map((x) => (
        <Window key={x} x={x} />
      ))}
      <Wash top={FLOOR} bottom={700} colours={["#6b5090", "#3b2a5e"]} />
      <path d={TILES} stroke="#2a1d49" stroke-width="2" opacity="0.35" />
      <path d="M-200,484H1400v18H-200Z" fill="#2f2256" />
      <g fill="none" stroke={GOLD} opacity="0.4">
        <path d={oval(600, 620, 430, 62)} stroke-width="4" />
        <path d={oval(600, 620, 395, 50)} stroke-width="3" stroke-dasharray="3 16" />
      </g>
      <Glow x={600} y={590} rx={460} ry={110} colour={MAGIC} strength={0.15 + 0.3 * charge} />
      <Portal charge={charge} />
      {[48, 322, 878, 1152].map((x) => (
        <Column key={x} x={x} />
      ))}
      {[322, 878].map((x) => (
        <Lantern key={x} x={x} />
      ))}
      {[-150, 10, 92, 262, 392, 812, 948, 1112, 1196, 1350].map((x) => (
        <Vine key={x} x={x} />
      ))}
      <path d={MOTES} fill="#ffeebb" opacity="0.55" />
    </g>
  );
}

function Portal({ charge }: { charge: number }) {
  const { x, y, radius } = PORTAL;
  const isOpen = charge >= 1;
  return (
    <>
      <Glow x={x} y={y} rx={380} colour={MAGIC} strength={0.25 + 0.45 * charge} />
      <path d="M470,440H730v28H470Z" fill="#8f7bb8" />
      <path d="M430,466H770v26H430Z" fill="#7c67a8" />
      <path d="M388,490H812v28H388Z" fill="#6d579a" />
      <path d="M430,468H770M388,492H812" stroke="#b7a6dc" stroke-width="4" />
      <g transform={svg`translate(${x} ${y})`}>
        <circle r={radius + 48} fill="#2a1d49" />
        <circle
          r={radius + 22}
          fill="none"
          stroke="#9783c2"
          stroke-width="44"
          pathLength="12"
          stroke-dasharray="0.96 0.04"
          stroke-dashoffset="0.48"
        />
        <circle r={radius} fill={isOpen ? "#b9f5e4" : "#17405c"} stroke={GOLD} stroke-width="7" />
        <Glow
          x={0}
          y={0}
          rx={radius}
          colour={isOpen ? "#ffffff" : MAGIC}
          strength={0.35 + 0.65 * charge}
        />
        <g
          class="turns"
          fill="currentColor"
          style={{ color: isOpen ? "#3fbfb4" : MAGIC }}
          opacity={0.15 + 0.35 * charge}
        >
          <circle r={radius} fill="none" />
          {times(5, (index) => (
            <path
              key={index}
              d="M-30,-126A130,130 0 0 1 126,30A138,138 0 0 0 -30,-126ZM30,126A130,130 0 0 1 -126,-30A138,138 0 0 0 30,126Z"
              stroke="currentColor"
              stroke-width="9"
              stroke-linejoin="round"
              transform={svg`rotate(${index * 67}) scale(${0.76 ** index})`}
            />
          ))}
        </g>
        {times(12, (index) => (
          <path
            key={index}
            d={RUNES[index % RUNES.length]}
            transform={svg`rotate(${index * 30}) translate(0 ${-radius - 24})`}
            fill="none"
            stroke={index < charge * 12 ? "#eafff8" : "#55427f"}
            stroke-width="3.5"
            stroke-linecap="round"
            stroke-linejoin="round"
          />
        ))}
      </g>
    </>
  );
}

function Window({ x }: { x: number }) {
  const stars = times(9, (index) =>
    sparkle(
      x - 44 + scatter(x, index) * 88,
      150 + scatter(index, x) * 150,
      2.5 + scatter(x, index, "size") * 3.5,
    ),
  );
  return (
    <>
      <path d={arch(x, 392, 72, 310)} fill="#5f4a92" />
      <path d={arch(x, 380, 58, 284)} fill="#16204d" />
      <path d={svg`M${x - 58},380v-34l30,-32l26,28l24,-42l36,48v32Z`} fill="#27346e" />
      <path d={stars.join("")} fill="#ffeebb" />
      {x === 185 && <path d="M200,136a28,28 0 1 0 16,44a24,24 0 0 1 -16,-44Z" fill="#ffeebb" />}
      <path d={svg`M${x - 82},384h164v16h-164Z`} fill="#7c67a8" />
    </>
  );
}

function Column({ x }: { x: number }) {
  return (
    <g transform={svg`translate(${x} 0)`}>
      <path d="M-32,0H32V500H-32Z" fill="#5b468e" />
      <path d="M-18,60V480M0,60V480M18,60V480" stroke="#463272" stroke-width="6" />
      <path d="M-48,0H48V36L36,58H-36L-48,36ZM-38,474H38L48,494V522H-48V494Z" fill="#715ca3" />
      <path d="M-36,60H36M-38,474H38" stroke={GOLD} stroke-width="5" opacity="0.7" />
    </g>
  );
}

function Lantern({ x }: { x: number }) {
  return (
    <g transform={svg`translate(${x} 250)`}>
      <Glow x={0} y={-24} rx={170} colour="#ffa94d" strength={0.55} />
      <g class="flickers">
        <path
          d="M0,-70C8,-48 26,-38 20,-14Q16,2 0,2Q-24,0 -21,-24Q-18,-34 -12,-40Q-10,-30 -6,-32Q-8,-52 0,-70Z"
          fill="#ff8a3d"
        />
        <path d="M1,-38Q16,-14 8,-4Q0,4 -9,-5Q-13,-16 1,-38Z" fill="#ffe9a3" />
      </g>
      <path d="M-32,-4H32Q28,22 6,26L0,52L-6,26Q-28,22 -32,-4Z" fill="#c98a35" />
      <path d="M-33,-4H33" stroke={GOLD} stroke-width="7" stroke-linecap="round" />
    </g>
  );
}

function Vine({ x }: { x: number }) {
  const leaves = times(3 + Math.floor(scatter("vine", x) * 7), (index) => {
    const side = index % 2 ? 1 : -1;
    return svg`M${x},${index * 19}v20q${side * 4},16 ${side * 25},13q${side * -3},-20 ${side * -25},-13`;
  });
  return (
    <path
      d={leaves.join("")}
      fill="#2f7f72"
      stroke="#256560"
      stroke-width="2.5"
      stroke-linejoin="round"
    />
  );
}
