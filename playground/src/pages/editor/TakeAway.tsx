import { useState } from "preact/hooks";
import { Button, download, messageOf, notify } from "../../ui";
import { inspect } from "../inspector/handover";
import { LOOKS } from "./looks";
import type { Runner } from "./runner/client";
import type { Run, Script } from "./runner/jobs";

/** The command that tells the same story. */
function commandFor({ script: { file, seed, length_ms } }: Run) {
  return `camarade run ${file} --seed ${seed}${length_ms === null ? "" : ` --for ${length_ms / 1000}s`}`;
}

interface Props {
  runner: Runner;
  script: Script;
  /** The run of that script, once there is one. */
  run: Run | undefined;
}

export function TakeAway({ runner, script, run }: Props) {
  const [isRecording, setRecording] = useState(false);
  const name = script.file.replace(/\.toml$/, ".rec");
  const isReady = run !== undefined && !isRecording;

  function withRecording(use: (text: string) => void) {
    if (!isReady) return;
    setRecording(true);
    runner
      .ask("record", { script: run.script, played_ms: run.played_ms })
      .then(use)
      .catch((error: unknown) => notify(messageOf(error)))
      .finally(() => setRecording(false));
  }

  return (
    <section class="stack editor-away" aria-label="Take it with you">
      <div class="row">
        <Button kind="primary" icon="download" onClick={() => download(script.file, script.text)}>
          Scenario
        </Button>
        {Object.entries(script.files).map(([file, text]) => (
          <Button key={file} icon="download" onClick={() => download(file, text)}>
            {file}
          </Button>
        ))}
        <Button
          icon="download"
          aria-disabled={!isReady}
          onClick={() => withRecording((text) => download(name, text))}
        >
          Recording
        </Button>
        <Button
          icon="next"
          aria-disabled={!isReady}
          onClick={() =>
            withRecording((text) =>
              inspect({ text, title: script.file, looks: Object.fromEntries(LOOKS) }),
            )
          }
        >
          Open in the inspector
        </Button>
        <span class="soft" role="status">
          {isRecording && "Recording it…"}
        </span>
      </div>
      {run && (
        <p class="soft">
          <code>{commandFor(run)}</code>{" "}
          {run.isCutShort ? (
            "goes further than a browser has time for."
          ) : (
            <>
              tells the same story, with the hash <code>{run.hash}</code>.
            </>
          )}
        </p>
      )}
    </section>
  );
}
