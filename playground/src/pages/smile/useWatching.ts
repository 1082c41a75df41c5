// From the camera and the microphone to the game's inputs.

import type { SmileInput, SmileSight } from "camarade/games";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { type Descriptor, type Senses, type Sight, useSense, watchLooks } from "../../senses";
import { notify } from "../../ui";
import { faces } from "./memory";
import type { Session } from "./session";

const SIGHTS = { face: "face", nobody: "no_face", several: "two_faces", dark: "dark" } as const;
/** One picture that fails, as in a quick turn of the head, pauses nothing. It is no smile either. */
const PICTURES_TO_PAUSE = 3;
/** A smile this wide, short of one that loses, is a twitch. */
const TWITCH = 0.3;

/** A camera that is still starting shows no face yet. */
export function sightOf(senses: Senses): SmileSight {
  const { state } = senses.status("camera");
  return state === "off" || state === "failed" ? "off" : SIGHTS[senses.sight()?.state ?? "nobody"];
}

/** The face of whoever has come. It is only in memory, until she consents. */
export function createGlimpse(senses: Senses) {
  let seen: Descriptor[] = [];
  return {
    take: async () => (seen = await senses.describe(3)),
    async keep(id: string, isWanted: () => boolean) {
      const descriptors = seen.length > 0 ? seen : await senses.describe(3);
      if (isWanted() && !faces.enrol(id, descriptors, { consent: true })) {
        notify("Your face could not be kept, so you will be asked for your name next time.");
      }
    },
  };
}

interface Wiring {
  senses: Senses;
  session: Session;
  /** Without it, she knows no faces. */
  glimpse: ReturnType<typeof createGlimpse> | undefined;
  send: (input: SmileInput) => unknown;
  onWords: (text: string) => void;
}

export function useWatching({ senses, session, glimpse, send, onWords }: Wiring) {
  const [looksOf] = useState(watchLooks);
  const state = useRef({ misses: 0, isTwitching: false, hasLooked: false, isGone: false });
  useLayoutEffect(() => {
    const { current } = state;
    return () => void (current.isGone = true);
  }, []);

  async function recognise() {
    const { current } = state;
    current.hasLooked = true;
    const seen = await glimpse?.take();
    if (current.isGone) return;
    current.hasLooked = seen?.length !== 0;
    const match = seen && faces.recognise(seen);
    const known = match?.id ? session.keeper.find(match.id) : undefined;
    const { phase } = session.view();
    if (current.hasLooked && (phase === "looking" || (phase === "naming" && known))) {
      const refusal = send({
        type: "recognise",
        known: known ?? null,
        sure: match?.is === "known",
      });
      if (refusal) send({ type: "recognise", known: null });
    }
  }

  function see(sight: Sight) {
    const { current } = state;
    current.misses = sight.face ? 0 : current.misses + 1;
    if (current.misses === 0 || current.misses >= PICTURES_TO_PAUSE) {
      send({ type: "see", sight: SIGHTS[sight.state] });
    }
    if (!sight.face) return;
    const { phase, player } = session.view();
    if (!player && !current.hasLooked) void recognise();
    const looks = looksOf(sight);
    if (phase !== "round") return;

    const isTwitching = sight.face.smile >= TWITCH;
    if (sight.face.isSmiling) send({ type: "smile", level: "uncontrolled" });
    else if (isTwitching && !current.isTwitching) send({ type: "smile", level: "small" });
    current.isTwitching = isTwitching;
    for (const look of looks) {
      if (look.kind === "funny_face")
        send({ type: "attack", action: "own_face", variant: look.face });
    }
  }

  useSense(senses, "sight", see);
  useSense(senses, "status", ({ device, status }) => {
    if (status.state !== "off" && status.state !== "failed") return;
    if (device === "camera") send({ type: "see", sight: "off" });
    // No words will come now.
    else onWords("");
  });
  useSense(senses, "speech_start", () => send({ type: "voice_began" }));
  useSense(senses, "speech_end", () => {
    performance.mark("smile:stopped");
    send({ type: "voice_ended" });
  });
  useSense(senses, "words", ({ text }) => {
    performance.mark("smile:understood");
    onWords(text);
  });
}
