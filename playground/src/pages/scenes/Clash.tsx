import { ramp, times } from "../../art/maths";
import { GOLD, INK, PAPER, type Point, polyline, svg } from "../../art/svg";
import type { Outcome } from "./take";

const LASTS_MS = 650;
const STAR = polyline(
  times(20, (index): Point => {
    const [angle, reach] = [(index * Math.PI) / 10, index % 2 ? 0.68 : 1];
    return [84 * reach * Math.cos(angle), 50 * reach * Math.sin(angle)];
  }),
);

interface Props {
  outcomes: Outcome[];
  time_ms: number;
  places: Record<string, number>;
}

/** Marks the instant at which a blow lands or does not. */
export function Clash({ outcomes, time_ms, places }: Props) {
  const blow = outcomes.findLast(
    (outcome) => outcome.action !== "fall" && outcome.to && outcome.time_ms <= time_ms,
  );
  const age = time_ms - (blow?.time_ms ?? -Infinity);
  if (!blow || age > LASTS_MS) return null;
  const x = (600 + (places[blow.to ?? ""] ?? 600)) / 2;
  const size = ramp(age, -60, 80) * ramp(LASTS_MS - age, 0, 120);
  return (
    <g transform={svg`translate(${x} 600) rotate(-7) scale(${size})`}>
      <path
        d={STAR + "Z"}
        fill={blow.success ? GOLD : PAPER}
        stroke={INK}
        stroke-width="4"
        stroke-linejoin="round"
      />
      <text y="10" text-anchor="middle" font-size="30" font-weight="900" fill={INK}>
        {blow.success ? "Hit!" : "No hit"}
      </text>
    </g>
  );
}
