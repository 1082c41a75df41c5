import type { Playthrough, SmileInput } from "camarade/games";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { useStep } from "../../engine/frames";
import { type Senses, SensesPanel } from "../../senses";
import { Button, Icon } from "../../ui";
import { CLOSENESS_WORDS, OPPONENTS } from "./cast";
import { Attacks } from "./parts/Attacks";
import { Forget } from "./parts/Forget";
import { Names, Replies, Rules, Typing, isAskingName } from "./parts/Replies";
import { Scene } from "./parts/Scene";
import { StillYou } from "./parts/StillYou";
import { type Session, type Terms, openSession } from "./session";
import { keepFace, sightOf, useWatching } from "./useWatching";
import { FORGET_ME, correctionIn, inputFor, nameInput } from "./words";
import "./smile.css";

/** The avatars are drawn on every frame, and the rest of the page at least this often. */
const READ_EVERY_MS = 200;
const LONGEST_NAME = 40;

interface Props {
  Game: typeof Playthrough;
  senses: Senses;
  terms: Omit<Terms, "sight" | "voice" | "keepFace">;
  /** Whether the camera and microphone are offered. */
  hasDevices: boolean;
  /** Not in a study: she may know faces, can be told to forget, and shows how close she feels. */
  isOwnDevice: boolean;
  /** Called at the start, to say who has come. */
  introduce?: (session: Session) => void;
  onEnd: (session: Session) => void;
}

/** One visit, from hello to goodbye. Its props are read once. */
export function Visit({ Game, senses, terms, hasDevices, isOwnDevice, introduce, onEnd }: Props) {
  const { name, voice: style } = OPPONENTS[terms.opponent];
  const wantsVoice = useRef(true);
  const [{ session, calm }] = useState(() => {
    const session = openSession(Game, {
      ...terms,
      sight: sightOf(senses),
      voice: {
        speak: (text, onStart) =>
          wantsVoice.current ? senses.speak(text, style, onStart) : Promise.resolve(false),
        hush: () => senses.hush(),
      },
      keepFace: isOwnDevice
        ? (id) => void keepFace(senses, id, () => !!terms.keeper.find(id))
        : undefined,
    });
    introduce?.(session);
    return { session, calm: Game.expressionOf({ emotion: "neutral" }) };
  });
  useEffect(() => () => session.free(), [session]);

  const [shown, setShown] = useState(session.shown);
  const [isVoiceOn, setVoiceOn] = useState(true);
  const [isForgetting, setForgetting] = useState(false);
  const answerDoubt = useWatching({
    ...{ senses, session, send },
    knowsFaces: isOwnDevice,
    isHeld: isForgetting,
    onWords: (text) => takeWords(text, false),
  });
  /** What she typed when asked for her name, if it was not taken for one. */
  const [unlikelyName, setUnlikelyName] = useState("");
  const unread_ms = useRef(0);
  const isOver = shown.phase === "closed";
  useStep(
    (ms) => {
      if (!session.advance(ms) && (unread_ms.current += ms) < READ_EVERY_MS) return;
      unread_ms.current = 0;
      setShown(session.shown());
    },
    !(shown.player && (isForgetting || answerDoubt)) && !isOver,
  );

  const hasEnded = useRef(false);
  useLayoutEffect(() => {
    if (!isOver || hasEnded.current) return;
    hasEnded.current = true;
    onEnd(session);
  }, [isOver, onEnd, session]);

  function send(input: SmileInput) {
    const refusal = session.send(input);
    if (input.type !== "see") setShown(session.shown());
    return refusal;
  }

  function takeWords(text: string, isTyped: boolean) {
    const moment = session.view();
    if (isOwnDevice && FORGET_ME.test(text)) {
      send({ type: "say", intent: "other", words: "" });
      setForgetting(!!moment.player);
      return moment.player ? undefined : "say who you are first, or press Leave and then Forget";
    }
    const rightName = isOwnDevice ? correctionIn(moment, text) : undefined;
    if (rightName && moment.player) {
      session.beginAgain(sightOf(senses));
      terms.keeper.forget(moment.player.id);
      return send(nameInput(terms.keeper, rightName));
    }
    const input = inputFor(moment, terms.keeper, text, isTyped);
    const isMissed = isTyped && isAskingName(moment.phase) && input.type !== "name";
    setUnlikelyName(isMissed && text.length <= LONGEST_NAME ? text.trim() : "");
    return send(input);
  }

  // Buttons come and go with the phase, and would take a keyboard's place with them.
  const controls = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (document.activeElement === document.body) controls.current?.focus({ preventScroll: true });
  }, [shown.phase]);

  const record = shown.player?.records[terms.opponent];
  return (
    <div class="smile-visit">
      <Scene session={session} shown={shown} senses={senses} />
      <div
        class="smile-controls panel"
        ref={controls}
        tabIndex={-1}
        role="group"
        aria-label="Your side"
      >
        {shown.player && record && (
          <p class="smile-score">
            <span>
              {/* Unless it is isolated, a name in Arabic or Hebrew turns the score round. */}
              <bdi>{shown.player.name}</bdi> <b>{record.wins}</b> : <b>{record.losses}</b> {name}
            </span>
            {isOwnDevice && (
              <span>
                <Icon name="heart" /> {CLOSENESS_WORDS[shown.closeness]}
              </span>
            )}
          </p>
        )}
        {shown.phase === "round" ? (
          <Attacks name={name} shown={shown} calm={calm} send={send} />
        ) : (
          <Replies name={name} shown={shown} send={send} />
        )}
        {shown.phase !== "leaving" && !isOver && (
          <Typing phase={shown.phase} onWords={(text) => takeWords(text, true)} />
        )}
        {isAskingName(shown.phase) && (
          <Names typed={unlikelyName} onName={(name) => send(nameInput(terms.keeper, name))} />
        )}
        {shown.phase !== "round" && <Rules name={name} hasCamera={shown.giggles === null} />}
      </div>
      <div class="smile-footer">
        {hasDevices && <SensesPanel senses={senses} />}
        <div class="row">
          {shown.phase === "round" && (
            <Button kind="quiet" onClick={() => send({ type: "say", intent: "laugh", words: "" })}>
              I smiled
            </Button>
          )}
          <Button
            kind="quiet"
            aria-pressed={!isVoiceOn}
            onClick={() => {
              wantsVoice.current = !isVoiceOn;
              setVoiceOn(!isVoiceOn);
              senses.hush();
            }}
          >
            Mute
          </Button>
          {isOwnDevice && shown.player && (
            <Button kind="quiet" onClick={() => setForgetting(true)}>
              Forget me
            </Button>
          )}
          {isOwnDevice && (
            <Button kind="quiet" icon="previous" onClick={() => onEnd(session)}>
              Leave
            </Button>
          )}
        </div>
      </div>
      {answerDoubt && shown.player && <StillYou name={shown.player.name} onAnswer={answerDoubt} />}
      {isForgetting && shown.player && (
        <Forget
          name={shown.player.name}
          onForget={() => send({ type: "forget" })}
          onClose={() => setForgetting(false)}
        />
      )}
    </div>
  );
}
