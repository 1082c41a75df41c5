import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { Button, Loading, Problem, messageOf } from "../../ui";
import { Activity } from "./Activity";
import { type About, type ConsentView, Refused, type View, call } from "./api";
import { openDraft } from "./draft";
import { Ended, TurnedAway } from "./Endings";
import { Foot } from "./Foot";
import { fromAddress, identify } from "./identity";
import { Leaf, Prose } from "./parts";
import { Questions } from "./Questions";

/** The server says where she is. The page only shows that, and sends what she does. */
function useJourney(about: About) {
  const [identity] = useState(() => identify(about));
  const [view, setView] = useState<View>();
  const [problem, setProblem] = useState<string>();
  const [isBusy, setBusy] = useState(false);

  const [{ arrive, recover }] = useState(() => {
    const arrive = () => call<View>("arrive", identity.key, { id: identity.id });
    const fail = (error: unknown) => setProblem(messageOf(error));
    /** Another tab may have gone on, or her place may have lapsed. */
    function recover(error: unknown) {
      if (error instanceof Refused && error.status === 409) arrive().then(setView, fail);
      else fail(error);
    }
    return { arrive, recover };
  });
  useEffect(() => void arrive().then(setView, recover), [arrive, recover]);

  function send(path: string, body: object, onTaken?: () => void) {
    setBusy(true);
    call<View>(path, identity.key, body)
      .then((view) => {
        onTaken?.();
        setProblem(undefined);
        setView(view);
      }, recover)
      .finally(() => setBusy(false));
  }

  return { identity, view, problem, isBusy, send, show: setView, recover };
}

type Journey = ReturnType<typeof useJourney>;

export function Participant({ about }: { about: About }) {
  const journey = useJourney(about);
  const { identity, view, problem, send } = journey;
  const page = view?.type === "page" ? view : undefined;
  useLayoutEffect(() => {
    document.title = [page?.title, about.title].filter(Boolean).join(" · ");
  }, [page?.title, about.title]);

  const withdraw = () => send("withdraw", {}, () => forgetDraft(journey));
  return (
    <>
      <header class="study-head">
        {view?.preview && (
          <p class="study-preview row">
            <span>
              Preview of <b>{view.preview.order.join(" → ")}</b>. It counts for nothing.
            </span>
            {page?.activity && (
              <button class="study-link" onClick={() => send("answer", { step: page.step })}>
                Skip this page
              </button>
            )}
            <a href="researcher">Researcher's page</a>
          </p>
        )}
        {view && view.type !== "consent" && (
          <div class="study-place soft">
            <bdi>{about.title}</bdi>
            {page && (
              <label>
                <progress value={page.done} max={page.of} />
                Page {page.done + 1} of {page.of}
              </label>
            )}
          </div>
        )}
      </header>
      <main>
        {problem !== undefined ? (
          <Problem title="The study could not go on" detail={problem} />
        ) : view ? (
          <Stop title={about.title} view={view} journey={journey} />
        ) : (
          <Loading label="One moment…" />
        )}
      </main>
      <Foot
        contact={about.contact}
        personalLink={view?.can_withdraw ? identity.personalLink : undefined}
        onWithdraw={withdraw}
      />
    </>
  );
}

function forgetDraft({ identity, view }: Journey) {
  if (view?.type === "page") openDraft(identity.key, view.step).clear();
}

function Stop({ title, view, journey }: { title: string; view: View; journey: Journey }) {
  const { identity, isBusy, send, show, recover } = journey;
  const [hasSeenConsent, setSeenConsent] = useState(view.type !== "page" || view.step > 0);
  // Changing a study's design drops its previews, and the researcher must not join for real instead.
  if (!view.preview && fromAddress("preview") !== null) {
    return (
      <Leaf title="This preview is out of date">
        <p>
          The study has changed. Begin another from <a href="researcher">the researcher's page</a>.
        </p>
      </Leaf>
    );
  }
  if (view.preview && !hasSeenConsent) {
    return (
      <Consent title={title} view={view.preview.consent} onAnswer={() => setSeenConsent(true)} />
    );
  }
  switch (view.type) {
    case "consent": {
      const answer = (agrees: boolean) => isBusy || send("arrive", { id: identity.id, agrees });
      return <Consent title={title} view={view} onAnswer={answer} />;
    }
    case "turned_away":
      return <TurnedAway view={view} identity={identity} />;
    case "ended":
      return <Ended view={view} identity={identity} onComeBack={() => send("come-back", {})} />;
    case "page":
      return view.activity ? (
        <Activity
          key={view.step}
          page={view}
          activity={view.activity}
          secret={identity.key}
          onNext={show}
          onRefused={recover}
        />
      ) : (
        <Questions
          key={view.step}
          page={view}
          store={openDraft(identity.key, view.step)}
          isBusy={isBusy}
          onSubmit={(answers) =>
            isBusy || send("answer", { step: view.step, answers }, () => forgetDraft(journey))
          }
        />
      );
  }
}

function Consent(props: { title: string; view: ConsentView; onAnswer: (agrees: boolean) => void }) {
  return (
    <Leaf title={props.title}>
      <Prose text={props.view.text} />
      <div class="study-actions">
        <Button kind="quiet" onClick={() => props.onAnswer(false)}>
          I do not agree
        </Button>
        <Button kind="primary" icon="check" onClick={() => props.onAnswer(true)}>
          I agree to take part
        </Button>
      </div>
    </Leaf>
  );
}
