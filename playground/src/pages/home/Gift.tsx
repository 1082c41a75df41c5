import { useRef } from "preact/hooks";
import { mix, ramp } from "../../art/maths";
import { INK, set, svg } from "../../art/svg";
import { useDraw } from "../../engine/frames";
import type { Company } from "./company";

/** The gem, which appears in the newcomer's hand and arrives with the outcome. */
export function Gift({ company, isNarrow }: { company: Company; isNarrow: boolean }) {
  const gem = useRef<SVGGElement>(null);
  useDraw(() => {
    const doing = company.world.doing("you");
    const stage = doing?.action === "gift" ? doing.stage : undefined;
    const progress = doing?.progress ?? 0;
    const size = stage === "intend" ? ramp(progress, 0, 0.6) : stage === "commit" ? 1 : 0;
    const flown = stage === "commit" ? progress : 0;
    const x = mix(
      company.placeOf("you", isNarrow) + 50,
      company.placeOf(doing?.to, isNarrow),
      flown,
    );
    const y = 520 - 900 * flown * (1 - flown);
    if (gem.current) {
      set(gem.current, {
        transform: svg`translate(${x} ${y}) rotate(${360 * flown}) scale(${size})`,
      });
    }
  });
  return (
    <g ref={gem} transform="scale(0)" stroke={INK} stroke-width="3" stroke-linejoin="round">
      <path d="M-14,-18H14L25,-4L0,24L-25,-4Z" fill="#ff6f91" />
      <path d="M-8,-4L0,-18L8,-4L0,24Z" fill="#ffc2d1" stroke-width="1.5" />
      <path d="M-25,-4H25" stroke-width="1.5" />
    </g>
  );
}
