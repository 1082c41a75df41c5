// From the camera and the microphone to the game's inputs.

import type { SmileInput, SmileSight } from "camarade/games";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Descriptor, Senses, Sight } from "../../senses";
import { mayBeSameFace, useSense, watchLooks } from "../../senses";
import { notify } from "../../ui";
import { faces } from "./memory";
import type { Session } from "./session";

const SIGHTS = { face: "face", nobody: "no_face", several: "two_faces", dark: "dark" } as const;
/** One picture that fails, as in a quick turn of the head, pauses nothing. It is no smile either. */
const PICTURES_TO_PAUSE = 3;
/** A smile this wide, short of one that loses, is a twitch. */
const TWITCH = 0.3;
const TRIES_TO_KEEP = 5;

/** A camera that is still starting shows no face yet. */
export function sightOf(senses: Senses): SmileSight {
  const { state } = senses.status("camera");
  return state === "off" || state === "failed" ? "off" : SIGHTS[senses.sight()?.state ?? "nobody"];
}

/** Keeps the face that is there as she consents. One seen earlier may have been someone else's. */
export async function keepFace(senses: Senses, id: string, isWanted: () => boolean) {
  let seen: Descriptor[] = [];
  for (let tries = 0; tries < TRIES_TO_KEEP && seen.length === 0; tries += 1) {
    seen = await senses.describe();
  }
  if (isWanted() && !faces.enrol(id, seen, { consent: true })) {
    notify("Your face could not be kept, so you will be asked for your name next time.");
  }
}

interface Wiring {
  senses: Senses;
  session: Session;
  knowsFaces: boolean;
  /** A dialog is open, so nothing that is seen or said counts. */
  isHeld: boolean;
  send: (input: SmileInput) => unknown;
  onWords: (text: string) => void;
}

/** Gives a way to answer, while she doubts that the same player is there. */
export function useWatching({ senses, session, knowsFaces, isHeld, send, onWords }: Wiring) {
  const [looksOf] = useState(watchLooks);
  const [newFace, setNewFace] = useState<Descriptor[]>();
  const state = useRef({
    misses: 0,
    isTwitching: false,
    /** Whoever is there may not be who was. */
    mustLook: true,
    isLooking: false,
    /** The face of whoever has come, which is only ever in memory. */
    face: [] as Descriptor[],
    isGone: false,
  });
  useLayoutEffect(() => {
    const { current } = state;
    return () => void (current.isGone = true);
  }, []);

  function recognise(seen?: Descriptor[]) {
    const match = seen && faces.recognise(seen);
    const known = match?.id ? session.keeper.find(match.id) : undefined;
    const { phase } = session.view();
    if (phase !== "looking" && !(phase === "naming" && known)) return;
    const refusal = send({ type: "recognise", known: known ?? null, sure: match?.is === "known" });
    if (refusal) send({ type: "recognise", known: null });
  }

  async function look() {
    const { current } = state;
    current.isLooking = true;
    const seen = await senses.describe();
    current.isLooking = false;
    if (current.isGone || seen.length === 0) return;
    const isAnother = current.face.length > 0 && !mayBeSameFace(current.face, seen);
    const { player } = session.view();
    if (player && isAnother) {
      setNewFace(seen);
      return;
    }
    current.mustLook = false;
    if (current.face.length > 0 && !isAnother) return;
    current.face = seen;
    if (isAnother) session.beginAgain("face");
    if (!player) recognise(seen);
  }

  function answer(isSame: boolean) {
    const { current } = state;
    current.face = isSame ? [...current.face, ...(newFace ?? [])] : [];
    current.mustLook = !isSame;
    if (!isSame) session.beginAgain(sightOf(senses));
    setNewFace(undefined);
  }

  function see(sight: Sight) {
    const { current } = state;
    current.misses = sight.face ? 0 : current.misses + 1;
    if (current.misses >= PICTURES_TO_PAUSE) {
      current.mustLook = true;
      send({ type: "see", sight: SIGHTS[sight.state] });
    }
    const { phase, player } = session.view();
    if (!sight.face || isHeld || newFace || phase === "leaving") return;
    if (!knowsFaces || player?.allows_face === false) {
      current.face = [];
      recognise();
    } else if (current.mustLook) {
      // A paused round stays paused until she knows that it is the same player.
      if (!current.isLooking) void look();
      return;
    }
    send({ type: "see", sight: "face" });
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
    if (device === "camera") {
      state.current.mustLook = true;
      send({ type: "see", sight: "off" });
    } else {
      // No words will come now.
      onWords("");
    }
  });
  useSense(senses, "speech_start", () => send({ type: "voice_began" }));
  useSense(senses, "speech_end", () => {
    performance.mark("smile:stopped");
    send({ type: "voice_ended" });
  });
  useSense(senses, "words", ({ text }) => {
    performance.mark("smile:understood");
    onWords(isHeld || newFace ? "" : text);
  });
  return newFace && answer;
}
