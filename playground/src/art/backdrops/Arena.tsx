import { scatter, times } from "../maths";
import { GOLD, oval, sparkle, svg } from "../svg";
import { Glow, Wash, arch, cloud } from "./parts";

const SAND = 500;
const BANNERS = ["#c9503f", "#2b8c8c"];
const CLOTHES = ["#b5605a", "#5f8c8a", "#c2925a", "#86679f"];
const SKINS = ["#e3b48f", "#c48d66", "#97644a"];

/** One path for each colour, where a node for each spectator would be hundreds. */
function Tier({ y }: { y: number }) {
  const seats = times(48, (index) => ({
    x: index * 34 - 200 + scatter(y, index) * 14,
    top: y - 30 - scatter(index, y) * 9,
    lot: Math.floor(scatter("seat", y, index) * 12),
  }));
  const wearing = (colours: string[], draw: (x: number, top: number) => string) =>
    colours.map((fill, index) => {
      const chosen = seats.filter(({ lot }) => lot % colours.length === index);
      return <path key={fill} fill={fill} d={chosen.map(({ x, top }) => draw(x, top)).join("")} />;
    });
  return (
    <>
      {wearing(CLOTHES, (x, top) => arch(x, y, 14, y - top - 7))}
      {wearing(SKINS, (x, top) => oval(x, top, 10))}
      <path d={svg`M-200,${y - 4}H1400v16H-200Z`} fill="#b87d62" />
    </>
  );
}

/** A sanded ring under full stands. Feet go at y 560 to 680. */
export function Arena() {
  return (
    <g>
      <Wash top={0} bottom={260} colours={["#4f9fc9", "#bfe3e0"]} />
      <path
        d={cloud(130, 84, 100) + cloud(720, 60, 80) + cloud(1090, 90, 110)}
        fill="#fff8e8"
        opacity="0.85"
      />
      <path
        d={
          "M-200,112H1400V240H-200Z" +
          times(16, (index) => arch(index * 100 - 150, 220, 29, 86)).join("")
        }
        fill="#dba67c"
        fill-rule="evenodd"
      />
      <path d="M-200,104H1400v14H-200Z" fill="#efc79a" />
      <path d="M-200,214H1400V370H-200Z" fill="#7d4d55" />
      {[260, 310, 360].map((y) => (
        <Tier key={y} y={y} />
      ))}
      <path d="M-200,214H1400V370H-200Z" fill="#8f5a66" opacity="0.4" />
      <Wash top={360} bottom={SAND} colours={["#cf9670", "#b0755f"]} />
      <path d="M-200,354H1400v18H-200Z" fill="#efc79a" />
      <path
        d={times(
          40,
          (index) =>
            svg`M${scatter("stone", index) * 1600 - 200},${384 + (index % 4) * 28}h52v20h-52Z`,
        ).join("")}
        fill="#8f5a4f"
        opacity="0.16"
      />
      <path d={arch(600, SAND, 74, 124)} fill="#efc79a" />
      <path d={arch(600, SAND, 60, 110)} fill="#45283f" />
      <path
        d="M564,404V500M588,392V500M612,392V500M636,404V500M542,436H658M540,470H660"
        stroke="#7d5560"
        stroke-width="5"
      />
      {[-100, 90, 280, 920, 1110, 1300].map((x, index) => (
        <g key={x}>
          <path d={svg`M${x - 32},356h64v118l-32,-22l-32,22Z`} fill={BANNERS[index % 2]} />
          <path d={sparkle(x, 408, 22)} fill={GOLD} />
        </g>
      ))}
      <Wash top={SAND} bottom={700} colours={["#d9a66c", "#f3d396", "#eac285"]} />
      <Glow x={600} y={620} rx={520} ry={110} colour="#fff3c9" strength={0.7} />
      <path
        d={oval(600, 622, 440, 62)}
        fill="none"
        stroke="#c9503f"
        stroke-width="6"
        opacity="0.4"
      />
      <path
        d={times(46, (index) =>
          oval(
            scatter("grit", index) * 1600 - 200,
            516 + scatter("depth", index) * 180,
            3 + (index % 4),
            2,
          ),
        ).join("")}
        fill="#b9854f"
        opacity="0.5"
      />
    </g>
  );
}
