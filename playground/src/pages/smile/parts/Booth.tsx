import { Glow } from "../../../art/backdrops/parts";
import { times } from "../../../art/maths";
import { GOLD, INK, shade } from "../../../art/svg";

const STRIPE = 100;
const BULBS = times(15, (index) => [40 + index * 80, 150 - 1.5 * (index - 7) ** 2]);

/** A fairground booth, in the canvas of whoever keeps it. */
export function Booth({ stripes }: { stripes: readonly string[] }) {
  const colourOf = (index: number) => stripes[index % stripes.length] ?? GOLD;
  const left = (index: number) => -250 + index * STRIPE;
  return (
    <g stroke={INK} stroke-width="4" stroke-linejoin="round">
      {times(17, (index) => (
        <rect
          key={index}
          x={left(index)}
          width={STRIPE + 1}
          height="700"
          stroke="none"
          fill={shade(colourOf(0), index % 2 ? 0.12 : 0.3)}
        />
      ))}
      <g stroke="none">
        <Glow x={600} y={340} rx={430} ry={400} colour="#fff3c4" strength={0.85} />
      </g>
      <path d={`M${BULBS.join("L")}`} fill="none" stroke-width="3" />
      {BULBS.map(([x = 0, y = 0]) => (
        <circle key={x} cx={x} cy={y + 10} r="10" fill={GOLD} stroke-width="3" />
      ))}
      {times(17, (index) => (
        <path
          key={index}
          d={`M${left(index)},-10v34a50,38 0 0 0 ${STRIPE},0v-34Z`}
          fill={colourOf(index)}
        />
      ))}
    </g>
  );
}
