import { makeRig } from "./figure/rig";
import type { Look } from "./look";
import type { Pose } from "./pose";

/** A portrait as a picture for an `img`, which is far lighter than a rig. Revoke it when done. */
export function portraitUrl(look: Look, pose: Pose) {
  const rig = makeRig(look);
  const [x, y] = rig.draw(pose);
  const picture = document.createElementNS("http://www.w3.org/2000/svg", "svg");
  picture.setAttribute("viewBox", `${x - 92} ${y - 96} 184 184`);
  picture.append(rig.element);
  const text = new XMLSerializer().serializeToString(picture);
  return URL.createObjectURL(new Blob([text], { type: "image/svg+xml" }));
}
