import type { Balloon } from "camarade";
import { useId } from "preact/hooks";
import { blend, oval, sparkle } from "../svg";
import { cloud } from "./parts";

/** A tile, 80 units square, to go with each shape of balloon. */
const TILES: Record<Balloon["shape"], string> = {
  rectangle: oval(20, 20, 3) + oval(60, 60, 3),
  round: oval(20, 20, 13) + oval(60, 60, 8),
  burst: "M20,4V13M20,27V36M4,20H13M27,20H36M52,52l4,4M64,64l4,4M68,52l-4,4M56,64l-4,4",
  oval: "M22,6l-5,24M62,46l-5,24M54,10l-2,10M16,52l-2,10",
  angular: "M20,0l-7,20l14,20l-14,20l7,20M60,0l7,20l-14,20l14,20l-7,20",
  wavy: "M0,20q20,-18 40,0t40,0M0,60q20,18 40,0t40,0",
  spiked: "M0,34L20,4L40,34L60,4L80,34M0,74L20,44L40,74L60,44L80,74",
  rounded: sparkle(20, 20, 14) + sparkle(60, 60, 9),
  cloud: cloud(6, 30, 20) + cloud(46, 68, 15),
  drooping: "M8,16l12,12l12,-12M48,56l12,12l12,-12",
};

/** A wash of an emotion's colour, with a pattern that tells it without the colour. It fills any view. */
export function EmotionBackdrop({ style }: { style: Balloon }) {
  const id = useId();
  const cover = { x: -2000, y: -2000, width: 4000, height: 4000 };
  return (
    <g class="emotion-backdrop">
      <pattern id={id} width="80" height="80" patternUnits="userSpaceOnUse">
        <path
          d={TILES[style.shape]}
          fill="none"
          stroke={blend(style.colour, "#b9a48f", 0.3)}
          stroke-width="4"
          stroke-linecap="round"
          stroke-linejoin="round"
        />
      </pattern>
      <rect {...cover} fill={blend(style.colour, "#fff6e3", 0.66)} />
      <rect {...cover} fill={`url(#${id})`} opacity="0.3" />
    </g>
  );
}
