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
    "To keep your answers private, the study goes on only in the browser where you began, or through the personal link that you can copy there.",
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

export function TurnedAway({ view }: { view: View & TurnedAwayView }) {
  const [title, text] = OBSTACLES[view.why];
  return (
    <Leaf title={title}>
      <p>{text}</p>
      <Debrief view={view} />
    </Leaf>
  );
}

interface Props {
  view: View & EndedView;
  identity: Identity;
  onComeBack: () => void;
}

export function Ended({ view, identity, onComeBack }: Props) {
  const { outcome, code, next_visit: next } = view;
  const [title, text] = OUTCOMES[outcome];
  const redirect = view.redirect
    ?.replaceAll("{code}", encodeURIComponent(code ?? ""))
    .replaceAll("{id}", encodeURIComponent(view.id ?? identity.id ?? ""));
  const receipt = (
    <>
      {code && <Copyable label="Your completion code" text={code} />}
      <Debrief view={view} />
      {redirect && (
        <div class="study-actions">
          <a class={next?.is_open ? "button" : "button primary"} href={redirect} rel="noreferrer">
            Return to the recruiting site
          </a>
        </div>
      )}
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
