import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Await, Button } from "../../ui";
import { ACTIVITIES } from "./activities";
import type { ActivityProps, Result } from "./activities/props";
import { type PageView, type View, call } from "./api";
import { openOutbox } from "./outbox";
import { Prose, Title } from "./parts";
import "./activities.css";

type Setup = Omit<ActivityProps<never>, "onSave" | "onDone">;

function unpack(setup: string) {
  const bytes = Uint8Array.from(atob(setup), (letter) => letter.charCodeAt(0));
  return JSON.parse(new TextDecoder().decode(bytes)) as Setup;
}

interface Props {
  page: PageView;
  activity: NonNullable<PageView["activity"]>;
  secret: string;
  onNext: (view: View) => void;
  onRefused: (error: unknown) => void;
}

/** A game or a task. Its result is sent the moment that it ends. */
export function Activity({ page, activity, secret, onNext, onRefused }: Props) {
  const entry = ACTIVITIES[activity.type];
  const [ending, setEnding] = useState<{ next?: View }>();
  const isGone = useRef(false);
  useLayoutEffect(() => () => void (isGone.current = true), []);

  const [given] = useState((): ActivityProps<never> => {
    const refused = (error: unknown) => isGone.current || onRefused(error);
    const post = openOutbox(secret, page.step, refused);
    let stage: "playing" | "ending" | "closed" = "playing";

    async function finish({ recording, ...result }: Result) {
      setEnding({});
      await post(recording);
      stage = "closed";
      await post();
      const next = await call<View>("answer", secret, { step: page.step, ...result });
      if (isGone.current) return;
      if (entry?.lingers) setEnding({ next });
      else onNext(next);
    }

    return {
      ...unpack(activity.setup),
      onSave(state, recording) {
        if (stage !== "closed" && !isGone.current) void post(recording, state);
      },
      onDone(result) {
        if (stage !== "playing") return;
        stage = "ending";
        finish(result).catch(refused);
      },
    };
  });

  const load = () =>
    entry?.load() ?? Promise.reject(new Error("These pages are too old for this study."));
  return (
    <div class="study-activity">
      <div class="study-brief">
        <Title>{page.title}</Title>
        <Prose text={page.text} />
      </div>
      {/* Nothing that she did after the end would be kept. */}
      <fieldset class="study-game" role="none" disabled={!!ending}>
        <Await load={load} label="One moment…">
          {({ default: Content }) => <Content {...given} />}
        </Await>
      </fieldset>
      <p class="study-stuck">
        To go on in another browser, open “My personal link” below and take it there. If nothing
        helps, please tell the researcher.
      </p>
      {ending && <Onward next={ending.next} onNext={onNext} />}
    </div>
  );
}

function Onward({ next, onNext }: { next: View | undefined; onNext: Props["onNext"] }) {
  return (
    <div class="study-onward panel paper row spread">
      <p role="status">{next ? "This part is done, and saved." : "Saving…"}</p>
      {next && (
        <Button kind="primary" icon="next" onClick={() => onNext(next)}>
          Continue
        </Button>
      )}
    </div>
  );
}
