import { Glow, Wash, arch, cloud } from "../../art/backdrops/parts";
import { scatter, times } from "../../art/maths";
import { GOLD, INK, PAPER, oval, svg } from "../../art/svg";

const GROUND = 590;
const DOOR = { x: 800, half: 150, height: 360 };
const INKED = { stroke: INK, "stroke-width": 4, "stroke-linejoin": "round" } as const;

const STONES = times(60, (index) => {
  const row = index % 9;
  const x = Math.floor(scatter("stone", index) * 20) * 80 - 200 + (row % 2) * 40;
  return svg`M${x},${205 + row * 42}h68v32h-68Z`;
}).join("");

function Goose() {
  return (
    <g transform="translate(955 668)" {...INKED} stroke-linecap="round">
      <path d="M-8,-26V0h-14M12,-26V0h-14" fill="none" stroke="#e58a2b" stroke-width="6" />
      <path
        d="M-44,-118q0,-20 18,-20t16,22q-4,22 0,38q34,-6 66,-14q2,66 -56,68q-42,0 -40,-44q0,-24 8,-40q-12,0 -12,-10Z"
        fill={PAPER}
      />
      <path d="M-42,-128l-22,12l24,6Z" fill="#f2a03a" />
      <path d="M-12,-60q16,26 44,-6M-35,-130l11,3" fill="none" stroke-width="3" />
      <path d={oval(-29, -122, 3)} fill={INK} stroke="none" />
      <path d="M0,-68l8,7l8,-8" fill="none" stroke={GOLD} />
    </g>
  );
}

function Cart() {
  const plums = times(15, (index) => {
    const row = index < 7 ? 0 : index < 12 ? 1 : 2;
    const place = index - ([0, 7, 12][row] ?? 0);
    return { x: -78 + row * 26 + place * 26, y: -112 - row * 19 };
  });
  return (
    <g transform="translate(190 660)" {...INKED}>
      {plums.reverse().map(({ x, y }, index) => (
        <path key={index} d={oval(x, y, 15, 14)} fill={index % 3 ? "#7b3f96" : "#a2497f"} />
      ))}
      <path d="M80,-70l78,-24l3,10l-78,26ZM62,-50h12V0H62Z" fill="#8a5637" />
      <path d="M-102,-108H102L88,-44H-88Z" fill="#bd8149" />
      <path d="M-95,-76H95" stroke-width="2" />
      <path d={oval(-26, -40, 40)} fill="#8a5637" />
      <path d={oval(-26, -40, 29)} fill="#e0b070" />
      <path d="M-55,-40h58M-26,-69v58M-46,-60l40,40M-46,-20l40,-40" />
    </g>
  );
}

/** The wall of Ostwick. Feet go at y 640 to 680. */
export function Gate({ isOpen }: { isOpen: boolean }) {
  const { x, half, height } = DOOR;
  const doorway = arch(x, GROUND, half, height);
  return (
    <g>
      <Wash top={0} bottom={260} colours={["#6fa9d6", "#ffe2b8"]} />
      <path d={cloud(90, 160, 70) + cloud(1010, 158, 60)} fill="#fff8e8" opacity="0.85" />
      <path d="M330,200V160l45,-46l45,46V200ZM470,200V160l60,-36l60,36V200Z" fill="#b9809a" />
      <path
        d={`M-200,185H1400V${GROUND}H-200Z${times(16, (index) => svg`M${index * 100 - 180},145h60v42h-60Z`).join("")}`}
        fill="#c9a58c"
      />
      <path d={STONES} fill="#b8917e" />
      <path d={arch(x, GROUND, half + 28, height + 28)} fill="#e8cdaa" />
      {isOpen ? (
        <>
          <path d={doorway} fill="#ffe9b0" />
          <path d="M680,590V450l50,-55l50,55V590ZM800,590V410l55,-60l55,60V590Z" fill="#e8ae82" />
          <Glow x={x} y={470} rx={260} colour="#fff6d0" strength={0.7} />
        </>
      ) : (
        <>
          <path d={doorway} fill="#70452f" />
          <path
            d="M700,272V590M750,240V590M800,230V590M850,240V590M900,272V590"
            stroke="#523023"
            stroke-width="5"
          />
          <path d="M636,420H964v28H636Z" fill="#4a4257" />
        </>
      )}
      {[500, 1100].map((at) => (
        <g key={at}>
          <path d={svg`M${at - 36},215h72V370l-36,-28l-36,28Z`} fill="#b8453c" />
          <path d={oval(at, 272, 17)} fill={GOLD} />
        </g>
      ))}
      <Wash top={GROUND} bottom={700} colours={["#8fa05a", "#6c8449"]} />
      <path d="M650,590H950L1060,700H60Q300,610 650,590Z" fill="#dcbb88" />
      <Cart />
      <Goose />
    </g>
  );
}
