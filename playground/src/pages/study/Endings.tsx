import { Button } from "../../ui";
import type { EndedView, TurnedAwayView, View } from "./api";
import type { Identity } from "./identity";
import { Copyable, Leaf, Prose } from "./parts";

const OUTCOMES: Record<EndedView["outcome"], [string, string]> = {
  finished: ["Thank you", "You have finished, and your answers are saved."],
  waiting: ["Thank you for today", "You have finished this visit, and your answers are saved."],
  screened_out: [
    "Thank you for your time",
    "Going by your answers, we cannot include you in this study. There is nothing more to do.",
  ],
  declined: ["That is quite all right", "You have chosen not to take part. Your id was not kept."],
  withdrawn: ["You have withdrawn", "Your answers and recordings have been deleted."],
};

const OBSTACLES: Record<TurnedAwayView["why"], [string, string]> = {
  no_id: [
    "This link is incomplete",
    "It should carry your participant id. Please open the study again from the site or the message that invited you.",
  ],
  elsewhere: [
    "You have begun in another browser",
    "To keep your answers private, the study goes on only in the browser where you began, or through the personal link that you can copy there. If you have neither, please write to the researcher.",
  ],
  full: [
    "The study is full",
    "Every place is taken just now. One may come free, so you are welcome to try again later.",
  ],
  expired: [
    "Your place has gone to someone else",
    "You were away for a long time, and the study has filled up. Thank you for your time.",
  ],
  closed: ["Your next visit has closed", "The time for it has passed. Thank you for taking part."],
};

const when = (time: number) =>
  new Date(time).toLocaleString("en-GB", { dateStyle: "full", timeStyle: "short" });

function Debrief({ view: { debrief } }: { view: View }) {
  if (!debrief) return null;
  return (
    <section class="study-aside stack">
      <h2>What this was about</h2>
      <Prose text={debrief} />
    </section>
  );
}

interface Props<Ending> {
  view: View & Ending;
  identity: Identity;
}

function WayBack(props: Props<EndedView | TurnedAwayView> & { isMain?: boolean }) {
  const { view, identity, isMain = true } = props;
  const link = view.redirect
    ?.replaceAll("{code}", encodeURIComponent(view.code ?? ""))
    .replaceAll("{id}", encodeURIComponent(view.id ?? identity.id ?? ""));
  if (!link) return null;
  return (
    <div class="study-actions">
      <a class={isMain ? "button primary" : "button"} href={link} rel="noreferrer">
        Return to the recruiting site
      </a>
    </div>
  );
}

export function TurnedAway({ view, identity }: Props<TurnedAwayView>) {
  const [title, text] = OBSTACLES[view.why];
  return (
    <Leaf title={title}>
      <p>{text}</p>
      {view.code && <Copyable label="The code from your last visit" text={view.code} />}
      <Debrief view={view} />
      <WayBack view={view} identity={identity} />
    </Leaf>
  );
}

export function Ended(props: Props<EndedView> & { onComeBack: () => void }) {
  const { view, identity, onComeBack } = props;
  const { outcome, code, next_visit: next } = view;
  const [title, text] = OUTCOMES[outcome];
  const receipt = (
    <>
      {code && <Copyable label="Your completion code" text={code} />}
      <Debrief view={view} />
      <WayBack view={view} identity={identity} isMain={!next?.is_open} />
    </>
  );
  if (next?.is_open) {
    return (
      <Leaf title="Your next visit is open">
        <p>You can begin it now, or at any time until {when(next.closes_at)}.</p>
        <div class="row">
          <Button kind="primary" icon="next" onClick={onComeBack}>
            Begin the next visit
          </Button>
        </div>
        <section class="study-aside stack">
          <h2>From your last visit</h2>
          {receipt}
        </section>
      </Leaf>
    );
  }
  return (
    <Leaf title={title}>
      <p>{text}</p>
      {next && (
        <>
          <p>
            Your next visit opens on <b>{when(next.opens_at)}</b>, and closes on{" "}
            {when(next.closes_at)}. Come back in this browser, or keep this link to yourself and use
            it anywhere.
          </p>
          <Copyable label="Your personal link" text={identity.personalLink} />
        </>
      )}
      {receipt}
      {outcome === "declined" && (
        <p>
          <button type="button" class="study-link" onClick={identity.startAfresh}>
            I chose that by mistake
          </button>
        </p>
      )}
    </Leaf>
  );
}
