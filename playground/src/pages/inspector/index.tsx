import type { Playthrough } from "camarade/yarn";
import { useMemo, useState } from "preact/hooks";
import { capital } from "../../engine/words";
import { loadYarn } from "../../engine/load";
import { setQuery, useAddress } from "../../shell/address";
import { Await, Button, FileButton, Loading, Panel, useDrop } from "../../ui";
import { Desk } from "./Desk";
import { handedOver } from "./handover";
import type { Link } from "./live";
import { EXAMPLES, type Example } from "./sources";
import { type Source, titleOf, useSource } from "./useSource";
import "./inspector.css";
import "./values.css";
import "./timeline.css";
import "./why.css";
import "./narrow.css";

const LINKS: Record<Link, string> = {
  "no server": "Not attached",
  "no game": "Waiting for a game",
  live: "Live",
  silent: "The game has gone quiet",
  ended: "The game has ended",
  lost: "Lost touch with the game; trying again",
};

const HINT = " “camarade run --record FILE” makes a recording.";

function sourceNamed(name: string | null): Source {
  const handover = name === "handed" && handedOver();
  if (handover) return { kind: "handed", handover };
  if (name === "live") return { kind: "live" };
  const example = (Object.keys(EXAMPLES) as Example[]).find((example) => example === name);
  return { kind: "example", name: example ?? "perfect-circle" };
}

export default function Inspector() {
  const named = useAddress().query.get("source");
  const [file, setFile] = useState<File>();
  const source = useMemo<Source>(
    () => (file ? { kind: "file", file } : sourceNamed(named)),
    [file, named],
  );
  const isDragging = useDrop(([dropped]) => dropped && setFile(dropped));

  function choose(source: string) {
    setFile(undefined);
    setQuery({ source });
  }

  return (
    <div class={`page inspector ${isDragging ? "is-dragging" : ""}`}>
      <header class="row spread">
        <div>
          <h1>Inspector</h1>
          <p class="soft">Go to any moment. Choose any value or act to see why.</p>
        </div>
        <div class="row">
          <select
            aria-label="Example"
            value={source.kind === "example" ? source.name : ""}
            onChange={({ currentTarget }) => choose(currentTarget.value)}
          >
            <option value="" disabled>
              An example…
            </option>
            {Object.entries(EXAMPLES).map(([name, title]) => (
              <option key={name} value={name}>
                {title}
              </option>
            ))}
          </select>
          <FileButton onFile={setFile}>Open a recording</FileButton>
          <Button icon="bolt" aria-pressed={source.kind === "live"} onClick={() => choose("live")}>
            Live game
          </Button>
        </div>
      </header>
      <Await load={loadYarn}>
        {({ Playthrough }) => <Reader Game={Playthrough} source={source} />}
      </Await>
    </div>
  );
}

function Reader({ Game, source }: { Game: typeof Playthrough; source: Source }) {
  const { opened, isLoading, refusal, link } = useSource(Game, source);
  const alert = refusal ?? opened?.caveat;
  return (
    <>
      {alert && !isLoading && (
        <p class="panel paper" role="alert">
          <strong>{titleOf(source)}</strong>
          {refusal
            ? ` could not be opened: ${alert}.${source.kind === "file" ? HINT : ""}`
            : `: ${capital(alert)}. What came before that is shown.`}
        </p>
      )}
      {isLoading && <Loading label="Reading the recording…" />}
      {link && !opened && <Attaching link={link} />}
      {opened && (
        <div hidden={isLoading}>
          <Desk
            key={opened.reel}
            opened={opened}
            isLive={link === "live"}
            link={link && LINKS[link]}
          />
        </div>
      )}
    </>
  );
}

function Attaching({ link }: { link: Link }) {
  const port = location.port === "7447" ? "" : ` ${location.port || "80"}`;
  return (
    <Panel paper title={LINKS[link]} class="attaching">
      {link === "no server" ? (
        <>
          <p>A running game reaches the inspector through Camarade’s own server. Start it:</p>
          <pre>camarade serve --open</pre>
          <p>Then choose “Live game” in the page that it opens.</p>
        </>
      ) : (
        <>
          <p>Start one in another terminal, and it will appear here:</p>
          <pre>camarade play --inspect{port}</pre>
          <p>Your own game can do the same. See “serve” in the manual’s docs/cli.md.</p>
        </>
      )}
    </Panel>
  );
}
