import { useEffect, useState } from "preact/hooks";
import { Button, Dialog, FileButton, decode, messageOf, notify, useDrop } from "../../ui";
import { Findings } from "./Findings";
import type { Runner } from "./runner/client";
import type { Recast, Script } from "./runner/jobs";
import { counted } from "./words";

/** The engine's own limit for a table; a scenario's is lower, and it says so itself. */
const MOST_BYTES = 16 << 20;
const MOST_NAMED = 12;

interface Props {
  runner: Runner;
  script: Script;
  onText: (text: string) => void;
}

interface Given {
  file: string;
  bytes: ArrayBuffer;
}

/** The engine's messages name the program's option, which here is a field. */
const inPageWords = (message: string) =>
  message
    .replace(/ with --scale LOW\.\.HIGH/, " below")
    .replace("give --scale", "give a scale")
    .replaceAll("--scale ", "");

function CastDialog({
  runner,
  script,
  given,
  onText,
  onClose,
}: Props & { given: Given; onClose: () => void }) {
  const [scale, setScale] = useState<string | null>(null);
  const [typed, setTyped] = useState<string>();
  const [answer, setAnswer] = useState<Recast & { scale: string | null }>();
  const [failure, setFailure] = useState<string>();

  useEffect(() => {
    const abort = new AbortController();
    runner.ask("recast", { script, ...given, scale }, abort.signal).then(
      (recast) => setAnswer({ ...recast, scale }),
      (error: unknown) => setFailure(messageOf(error)),
    );
    return () => abort.abort();
  }, [runner, script, given, scale]);

  const { diagnostics = [], result } = answer ?? {};
  const messages = diagnostics.map(({ message }) => message).join("\n");
  const shownScale = typed ?? scale ?? /--scale (-?\d+\.\.\d+)/.exec(messages)?.[1] ?? "0..100";
  const isBlocked = !result && diagnostics.some(({ file }) => file === script.file);
  const unnamed = (result?.names.length ?? 0) - MOST_NAMED;

  return (
    <Dialog title={`The cast in ${given.file}`} onClose={onClose}>
      <p role="status" class="editor-names">
        {failure ?? (answer ? undefined : "Reading it…")}
        {answer &&
          !result &&
          (isBlocked
            ? "Mend the scenario's own mistakes first."
            : "It cannot be used yet. Your scenario is unchanged.")}
        {result && (
          <>
            <b>
              {counted(result.names.length, "character")} in {counted(result.groups, "group")}:
            </b>{" "}
            {result.names.slice(0, MOST_NAMED).join(", ")}
            {unnamed > 0 && ` and ${unnamed} more`}. They take the place of the scenario's
            characters, groups and bonds.
          </>
        )}
      </p>
      <Findings
        diagnostics={diagnostics.map((found) => ({
          ...found,
          message: inPageWords(found.message),
        }))}
      />
      {messages.includes("cannot take another cast") && (
        <p>Supper by the river and Perfect Circle take any cast.</p>
      )}
      {(scale !== null || messages.includes("--scale")) && (
        <form
          class="row editor-luck"
          onSubmit={(event) => {
            event.preventDefault();
            setScale(shownScale);
          }}
        >
          <label>
            The table's scale
            <input value={shownScale} onInput={(event) => setTyped(event.currentTarget.value)} />
          </label>
          <Button type="submit" kind={result ? "plain" : "primary"}>
            Read it on this scale
          </Button>
        </form>
      )}
      {result && (
        <Button
          kind="primary"
          icon="check"
          disabled={answer?.scale !== scale}
          onClick={() => onText(result.text)}
        >
          Use this cast
        </Button>
      )}
    </Dialog>
  );
}

/** Takes a cast or a scenario, chosen or dropped, and asks before it changes the text. */
export function Intake({ runner, script, onText }: Props) {
  const [given, setGiven] = useState<Given>();

  function take([file, another]: File[]) {
    if (!file) return;
    if (another || file.size > MOST_BYTES) {
      notify(another ? "Drop one file at a time." : `${file.name} is over the limit of 16 MiB.`);
      return;
    }
    file.arrayBuffer().then(
      (bytes) => setGiven({ file: file.name, bytes }),
      () => notify(`Could not read ${file.name}. It may be a folder, or have been moved.`),
    );
  }

  const isOver = useDrop(take);
  const close = () => setGiven(undefined);
  function accept(text: string) {
    close();
    onText(text);
  }

  return (
    <>
      <FileButton
        title="A CSV, TSV or xlsx cast, or a TOML scenario. You can also drop it on the page."
        onFile={(file) => take([file])}
      >
        Drop in a cast…
      </FileButton>
      {isOver && <div class="editor-drop">Drop a cast (CSV, TSV or xlsx) or a scenario (TOML)</div>}
      {given &&
        (/\.toml$/i.test(given.file) ? (
          <Dialog title={`Open ${given.file}?`} onClose={close}>
            <p>It takes the place of this draft. Undo, in the text, brings the draft back.</p>
            <Button kind="primary" onClick={() => accept(decode(given.bytes))}>
              Replace the draft
            </Button>
          </Dialog>
        ) : (
          <CastDialog {...{ runner, script, given }} onText={accept} onClose={close} />
        ))}
    </>
  );
}
