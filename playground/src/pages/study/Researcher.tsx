import { useEffect, useState } from "preact/hooks";
import { Button, Loading, Panel, download, messageOf, notify, openStore, readText } from "../../ui";
import { Refused, call, request } from "./api";
import { fromAddress } from "./identity";
import { Copyable, Leaf } from "./parts";
import "./researcher.css";

const STATUSES = {
  finished: "Finished",
  in_progress: "Under way",
  expired: "Expired",
  screened_out: "Screened out",
  withdrawn: "Withdrew",
};
type Counts = Record<keyof typeof STATUSES | "declined", number>;

interface Progress {
  name: string;
  title: string;
  design: "between" | "latin_square";
  places: number | null;
  id_parameter: string | null;
  has_contact: boolean;
  arms: { order: string[]; counts: Counts }[];
  counts: Counts;
}

const REFRESH_MS = 10_000;
const complain = (error: unknown) => notify(messageOf(error));

const tokenStore = openStore({
  format: "study.token",
  what: "your token",
  read: readText,
  isForTab: true,
  isOptional: true,
});

/** It leaves the address at once, so that a shared screen does not show it. */
function takeToken() {
  const linked = fromAddress("token");
  if (linked) history.replaceState(null, "", location.pathname);
  return linked ?? tokenStore.load() ?? "";
}

const fieldOf = (event: Event) => {
  event.preventDefault();
  return (event.target as HTMLFormElement).querySelector("input")?.value.trim() ?? "";
};

export function Researcher() {
  const [token, setToken] = useState(takeToken);
  const [progress, setProgress] = useState<Progress | "refused">();
  const [round, setRound] = useState(0);

  useEffect(() => {
    document.title = "Researcher's page";
    let timer: number | undefined;
    tokenStore.save(token);
    call<Progress>("researcher/progress", encodeURIComponent(token)).then(
      (progress) => {
        setProgress(progress);
        timer = window.setTimeout(() => setRound(round + 1), REFRESH_MS);
      },
      () => setProgress("refused"),
    );
    return () => clearTimeout(timer);
  }, [token, round]);

  return (
    <main class="study-researcher">
      {progress === "refused" ? (
        <Leaf title="For the researcher">
          <p>Open the link that the server printed when it started, or give its token here.</p>
          <form class="study-copy" onSubmit={(event) => setToken(fieldOf(event))}>
            <label>
              Token
              <input type="password" autocomplete="off" />
            </label>
            <Button kind="primary" type="submit">
              Open
            </Button>
          </form>
          {token && <p class="study-fault">That is not this study's token.</p>}
        </Leaf>
      ) : progress ? (
        <Overview token={token} progress={progress} onChange={() => setRound(round + 1)} />
      ) : (
        <Loading label="One moment…" />
      )}
    </main>
  );
}

interface Props {
  token: string;
  progress: Progress;
}

function Overview({ token, progress, onChange }: Props & { onChange: () => void }) {
  const { title, design, places, counts, id_parameter } = progress;
  const link = new URL("study", location.href).href + (id_parameter ? `?${id_parameter}=ID` : "");
  return (
    <div class="stack">
      <header>
        <h1 dir="auto">{title}</h1>
        <p class="soft">
          {design === "between" ? "Between subjects" : "Latin square"}. <b>{counts.finished}</b>
          {places !== null && ` of ${places}`} finished, and {counts.declined} declined.
        </p>
      </header>
      <Panel paper>
        <Arms token={token} progress={progress} />
      </Panel>
      <Panel paper title="Invite">
        <Copyable label="The participants' link" text={link} />
        {id_parameter && <p class="soft">Put the recruiting site's placeholder where ID is.</p>}
        {!progress.has_contact && (
          <p class="soft">
            This study names nobody to contact. Before you recruit, add <code>contact</code> to its
            file, and make the consent text your own.
          </p>
        )}
      </Panel>
      <Downloads token={token} progress={progress} />
      <Removal token={token} onChange={onChange} />
    </div>
  );
}

function Arms({ token, progress: { arms, counts } }: Props) {
  const statuses = Object.keys(STATUSES) as (keyof typeof STATUSES)[];
  const cells = (counts: Counts) =>
    statuses.map((status) => <td key={status}>{counts[status]}</td>);
  const preview = (arm: number) =>
    call<{ key: string }>("researcher/preview", token, { arm }).then(
      ({ key }) => location.assign(`study#key=${key}&preview`),
      complain,
    );
  return (
    <div class="study-arms" role="region" aria-label="Participants by arm" tabIndex={0}>
      <table>
        <thead>
          <tr>
            <th>Arm</th>
            {statuses.map((status) => (
              <th key={status}>{STATUSES[status]}</th>
            ))}
            <td />
          </tr>
        </thead>
        <tbody>
          {arms.map(({ order, counts }, arm) => (
            <tr key={arm}>
              <th scope="row">{order.join(" → ")}</th>
              {cells(counts)}
              <td>
                <Button
                  icon="play"
                  aria-label={`Preview ${order.join(", ")}`}
                  onClick={() => void preview(arm)}
                >
                  Preview
                </Button>
              </td>
            </tr>
          ))}
          <tr>
            <th scope="row">
              All <small class="soft">with those in no arm</small>
            </th>
            {cells(counts)}
            <td />
          </tr>
        </tbody>
      </table>
    </div>
  );
}

const FILES = {
  "responses.csv": "A row for each participant and condition. Anonymous.",
  "export.zip": "That, with the codebook, the trials and every recording. Anonymous.",
  "payments.csv": "Recruiting ids, with their status and code. No answers.",
};

function Downloads({ token, progress }: Props) {
  const [fetching, setFetching] = useState<string>();
  async function fetchFile(file: string) {
    setFetching(file);
    try {
      const answer = await request(`researcher/${file}`, token);
      if (!answer.ok) throw new Refused(answer.status, await answer.text());
      download(`${progress.name}-${file}`, await answer.blob());
    } finally {
      setFetching(undefined);
    }
  }
  return (
    <Panel paper title="Download">
      {Object.entries(FILES).map(([file, about]) => (
        <div key={file} class="study-file row">
          <Button
            icon="download"
            disabled={fetching === file}
            onClick={() => void fetchFile(file).catch(complain)}
          >
            {file}
          </Button>
          <p class="soft">{about}</p>
        </div>
      ))}
    </Panel>
  );
}

function Removal({ token, onChange }: { token: string; onChange: () => void }) {
  const [told, setTold] = useState("");
  function withdraw(who: string) {
    if (!who || !confirm(`Delete the answers and recordings of ${who}, for good?`)) return;
    call("researcher/withdraw", token, { who })
      .then(() => `The answers and recordings of ${who} are deleted.`, messageOf)
      .then(setTold, complain)
      .finally(onChange);
  }
  return (
    <Panel paper title="If someone asks to withdraw">
      <form class="study-copy" onSubmit={(event) => withdraw(fieldOf(event))}>
        <label>
          Recruiting id, or own completion code
          <input autocomplete="off" />
        </label>
        <Button type="submit">Withdraw</Button>
      </form>
      <p role="status">{told}</p>
    </Panel>
  );
}
