import { useLayoutEffect, useRef } from "preact/hooks";
import { useDraw } from "../engine/frames";
import { type Rig, makeRig } from "./figure/rig";
import type { Look } from "./look";
import type { Pose } from "./pose";
import { set, svg } from "./svg";
import "./art.css";

/** A rig that lasts for as long as the look stays the same, inside the group given `holder`. */
function useRig(look: Look) {
  const holder = useRef<SVGGElement>(null);
  const rig = useRef<Rig | undefined>(undefined);
  const lookJson = JSON.stringify(look);
  useLayoutEffect(() => {
    rig.current = makeRig(JSON.parse(lookJson) as Look);
    holder.current?.replaceChildren(rig.current.element);
  }, [lookJson]);
  return { holder, rig };
}

interface Props {
  look: Look;
  /** A function is called on every frame. */
  pose: Pose | (() => Pose);
  /** For screen readers. Leave it out where the text beside her says the same. */
  label?: string;
}

function Character({ look, pose, label, isPortrait }: Props & { isPortrait: boolean }) {
  const { holder, rig } = useRig(look);
  useDraw(
    () => {
      const face = rig.current?.draw(typeof pose === "function" ? pose() : pose);
      if (isPortrait && face && holder.current) {
        set(holder.current, { transform: svg`translate(${-face[0]} ${-face[1]})` });
      }
    },
    typeof pose === "function",
  );
  return (
    <svg
      class={isPortrait ? "portrait" : "figure"}
      viewBox={isPortrait ? "-108 -112 216 216" : "-130 -330 260 345"}
      {...(label ? { role: "img", "aria-label": label } : { "aria-hidden": true })}
    >
      <g ref={holder} />
    </svg>
  );
}

/** A character from head to foot, as wide as her container. */
export const Figure = (props: Props) => <Character {...props} isPortrait={false} />;

/** Her head and shoulders, in a square. */
export const Portrait = (props: Props) => <Character {...props} isPortrait />;
