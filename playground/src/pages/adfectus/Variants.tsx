import { useState } from "preact/hooks";
import { setQuery } from "../../shell/address";
import { Choice, Panel, decode, messageOf, useDrop } from "../../ui";
import { CHOICES, type Conditions } from "./match/conditions";

/** The longest match records a few megabytes. */
const MOST_MEGABYTES = 64;

interface Props {
  conditions: Conditions;
  /** Throws if the text is no recording of a match. */
  onRecording: (text: string) => void;
}

/** The study's variants, and the way in for a saved match. */
export function Variants({ conditions: { staging, claques, arena }, onRecording }: Props) {
  const [fault, setFault] = useState("");

  async function take([file]: File[]) {
    if (!file) return;
    try {
      if (file.size > MOST_MEGABYTES * 1e6) throw new Error(`It is over ${MOST_MEGABYTES} MB.`);
      onRecording(decode(await file.arrayBuffer()));
      setFault("");
    } catch (error) {
      setFault(`Could not replay “${file.name}”: ${messageOf(error)}`);
    }
  }
  useDrop((files) => void take(files));

  return (
    <Panel title="Variants">
      <div class="duel-variants">
        <div class="stack">
          <Choice
            label="Actions"
            options={CHOICES.staging}
            value={staging}
            onChange={(staging) => setQuery({ staging })}
          />
          <p class="soft">
            Atomic moves cannot be taken back, and stir no feeling until they land.
          </p>
        </div>
        <div class="stack">
          <Choice
            label="Claques"
            options={{ on: "Claques", off: "Empty seats" }}
            value={claques ? "on" : "off"}
            onChange={(claques) => setQuery({ claques })}
          />
          <p class="soft">With nobody to please, hits alone fill the meter.</p>
        </div>
        <div class="stack">
          <Choice
            label="Arena"
            options={CHOICES.arena}
            value={arena}
            onChange={(arena) => setQuery({ arena })}
          />
          <p class="soft">The grid takes the scenery away, and leaves the duel.</p>
        </div>
        <div class="stack">
          <label class="button quiet duel-file">
            Replay a saved match
            <input
              type="file"
              class="unseen"
              onChange={({ currentTarget: input }) => {
                void take([...(input.files ?? [])]);
                input.value = "";
              }}
            />
          </label>
          <p class="soft">Watch it as a bystander. The file never leaves this browser.</p>
        </div>
      </div>
      {fault && (
        <p role="alert" class="duel-fault">
          {fault}
        </p>
      )}
    </Panel>
  );
}
