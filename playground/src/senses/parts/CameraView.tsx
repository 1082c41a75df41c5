import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { sightWords } from "../trouble";
import type { FunnyFace, Senses, Sight } from "../types";
import { useSense, useStatuses } from "./hooks";
import "./parts.css";

const FUNNY_WORDS: Record<FunnyFace, string> = {
  gape: "Gaping",
  pucker: "Puckering",
  brows: "Eyebrows up",
  scowl: "Scowling",
  pout: "Pouting",
  tilt: "Head on one side",
};

function captionOf(sight: Sight | undefined) {
  if (!sight) return "Looking…";
  const { face } = sight;
  if (!face) return sightWords(sight);
  if (face.isTalking) return "Talking";
  if (face.isSmiling) return "Smiling";
  return face.funny ? FUNNY_WORDS[face.funny.face] : "A straight face";
}

const percent = (fraction: number) => `${fraction * 100}%`;

/** The player's mirror, with what is read from it. It is not there while the camera is off. */
export function CameraView({ senses }: { senses: Senses }) {
  useStatuses(senses);
  const [, setSight] = useState<Sight>();
  useSense(senses, "sight", setSight);
  const video = useRef<HTMLVideoElement>(null);
  const [stream, sight] = [senses.picture(), senses.sight()];
  useLayoutEffect(() => {
    if (video.current) video.current.srcObject = stream ?? null;
  }, [stream]);
  if (!stream) return null;

  const face = sight?.face;
  return (
    <figure class="senses-view" data-sight={sight?.state} data-smiling={face?.isSmiling}>
      <div>
        <video ref={video} autoplay muted playsInline aria-label="Your camera's picture" />
        {face && (
          <i
            style={{
              left: percent(face.box.x),
              top: percent(face.box.y),
              width: percent(face.box.width),
              height: percent(face.box.height),
            }}
          />
        )}
      </div>
      <figcaption>
        {captionOf(sight)}
        {face && <progress value={face.smile} aria-label="Your smile" />}
      </figcaption>
    </figure>
  );
}
