import type { SmileInput, SmileIntent, SmilePhase } from "camarade/games";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Button } from "../../../ui";
import type { Shown } from "../session";

type Reply = [words: string, intent: SmileIntent];

// prettier-ignore
const ANSWERS: Partial<Record<SmilePhase, Reply[]>> = {
  confirming: [["Yes, that's me", "yes"], ["No, I'm someone else", "no"]],
  consent: [["Yes, remember my face", "yes"], ["No, don't", "no"]],
  question: [["Yes", "yes"], ["No", "no"]],
  invited: [["Yes, let's play", "yes"], ["No, goodbye", "no"]],
  again: [["Play again", "yes"], ["No, goodbye", "no"]],
};

// prettier-ignore
const REMARKS: Reply[] = [["Let's play", "play"], ["I like you", "compliment"], ["You're boring", "insult"], ["Goodbye", "goodbye"]];

/** Buttons for all that can be said outside a round. */
export function Replies({
  name,
  shown,
  send,
}: {
  name: string;
  shown: Shown;
  send: (input: SmileInput) => unknown;
}) {
  const { phase } = shown;
  const answers = ANSWERS[phase];
  const isChat = phase === "chat" || phase === "question";
  const button = ([words, intent]: Reply, kind: "primary" | "plain" | "quiet") => (
    <Button key={words} kind={kind} onClick={() => send({ type: "say", intent, words })}>
      {words}
    </Button>
  );
  return (
    <div class="smile-replies stack">
      {phase === "looking" && (
        <p>{name} is looking for your face. You can also just give your name.</p>
      )}
      {phase === "naming" && <p>Tell {name} your name. A nickname will do.</p>}
      {phase === "consent" && (
        <p>
          If you agree, this browser keeps a list of numbers that describes your face. It keeps no
          picture, and sends nothing anywhere. “Forget me” erases it. You can play either way.
        </p>
      )}
      {(answers ?? isChat) && (
        <div class="smile-answers">
          {/* Empty, it still holds its place, so that no button moves under the pointer. */}
          {answers?.map((reply, index) =>
            button(reply, index === 0 && phase !== "consent" ? "primary" : "plain"),
          )}
        </div>
      )}
      {isChat && <div class="smile-remarks">{REMARKS.map((reply) => button(reply, "quiet"))}</div>}
    </div>
  );
}

export const isAskingName = (phase: SmilePhase) => phase === "looking" || phase === "naming";

/** For a player who would rather give no name, or whose name is also a word. */
export function Names({ typed, onName }: { typed: string; onName: (name: string) => unknown }) {
  return (
    <div class="smile-names row">
      {typed && <Button onClick={() => onName(typed)}>My name really is “{typed}”</Button>}
      <Button kind="quiet" onClick={() => onName("Friend")}>
        Just call me Friend
      </Button>
    </div>
  );
}

export function Rules({ name, hasCamera }: { name: string; hasCamera: boolean }) {
  return (
    <div class="smile-rules">
      <h2>The first to smile loses</h2>
      <ul>
        <li>Pull faces and tell jokes until {name}'s urge to smile is full.</li>
        <li>Find out what tickles {name}, and do not repeat yourself.</li>
        <li>
          {hasCamera
            ? "The camera watches for your smile, and for your own funny faces."
            : "You have an urge too, which follows what you said you like. Bite your lip to hold it down."}
        </li>
      </ul>
    </div>
  );
}

const PROMPTS: Partial<Record<SmilePhase, string>> = {
  looking: "Your name",
  naming: "Your name",
  round: "Type a joke of your own",
};

/** `onWords` gives the reason if the words are refused. */
export function Typing({
  phase,
  onWords,
}: {
  phase: SmilePhase;
  onWords: (text: string) => string | undefined;
}) {
  const field = useRef<HTMLInputElement>(null);
  const [refusal, setRefusal] = useState<string>();
  useLayoutEffect(() => {
    setRefusal(undefined);
    if (phase === "naming") field.current?.focus({ preventScroll: true });
  }, [phase]);

  function submit(event: Event) {
    event.preventDefault();
    if (!field.current?.value.trim()) return;
    const why = onWords(field.current.value);
    setRefusal(why);
    if (!why) field.current.value = "";
  }

  const prompt = PROMPTS[phase] ?? "Say something";
  return (
    <form class="smile-typing" onSubmit={submit}>
      <input
        ref={field}
        type="text"
        dir="auto"
        maxLength={300}
        autocomplete="off"
        aria-label={prompt}
        placeholder={prompt}
      />
      <button type="submit" class="button">
        Say
      </button>
      {refusal && <p role="alert">That was not taken: {refusal}.</p>}
    </form>
  );
}
