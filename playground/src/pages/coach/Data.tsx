import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Button, Dialog, FileButton, Panel, decode, download, messageOf } from "../../ui";
import { localDay } from "./days";
import { Field, Form, LONGEST_TITLE, Refusal } from "./fields";
import type { Sitting } from "./sitting";

/** Above what the engine takes, even in UTF-16. */
const MOST_BYTES = 10 << 20;

export const exportDiary = ({ view }: Sitting) =>
  download(`coach-diary-${localDay()}.json`, view.diary);

interface SureProps {
  title: string;
  yes: string;
  onYes: () => void;
  onClose: () => void;
}

function Sure({ title, yes, onYes, onClose }: SureProps) {
  return (
    <Dialog title={title} onClose={onClose}>
      <p>
        The check-ins, tasks and exams on this device will be gone, unless you have exported them.
      </p>
      <div class="row">
        <Button onClick={onClose}>Keep them</Button>
        <Button
          kind="primary"
          onClick={() => {
            onClose();
            onYes();
          }}
        >
          {yes}
        </Button>
      </div>
    </Dialog>
  );
}

export function Erase({ sitting }: { sitting: Sitting }) {
  const [isAsking, setAsking] = useState(false);
  return (
    <>
      <Button kind="quiet" icon="close" onClick={() => setAsking(true)}>
        Erase everything
      </Button>
      {isAsking && (
        <Sure
          title="Erase everything?"
          yes="Erase"
          onYes={() => sitting.erase()}
          onClose={() => setAsking(false)}
        />
      )}
    </>
  );
}

interface PickerProps {
  label: string;
  onText: (text: string) => void;
  onRefusal: (why: string) => void;
}

function Picker({ label, onText, onRefusal }: PickerProps) {
  function read(file: File) {
    if (file.size > MOST_BYTES) {
      onRefusal("That file is far too large to be the coach's.");
      return;
    }
    file.arrayBuffer().then(
      (bytes) => onText(decode(bytes)),
      (error: unknown) => onRefusal(`That file could not be read: ${messageOf(error)}`),
    );
  }
  return <FileButton onFile={read}>{label}</FileButton>;
}

export function Data({ sitting, children }: { sitting: Sitting; children: ComponentChildren }) {
  const { view, options } = sitting;
  const [waiting, setWaiting] = useState<string>();
  const [outcome, setOutcome] = useState<{ refusal: string | undefined }>();
  const [strategiesRefusal, setStrategiesRefusal] = useState<string>();
  const count = view.check_ins.length;
  const isEmpty = count + view.tasks.length + view.exams.length === 0;
  const replace = (text: string) => setOutcome({ refusal: sitting.replace(text) });
  const adopt = (toml: string | null) =>
    setStrategiesRefusal(sitting.does({ type: "use_strategies", toml }));

  return (
    <div class="tutor-columns">
      <Panel title="Your diary" paper>
        <p>
          It has {count} check-in{count === 1 ? "" : "s"}, and stays in this browser. Export it to
          keep a copy, or to move to another device.
        </p>
        <div class="row">
          <Button kind="primary" icon="download" onClick={() => exportDiary(sitting)}>
            Export
          </Button>
          <Picker
            label="Import"
            onText={isEmpty ? replace : setWaiting}
            onRefusal={(refusal) => setOutcome({ refusal })}
          />
          <Erase sitting={sitting} />
        </div>
        {outcome?.refusal && <Refusal why={`${outcome.refusal} Nothing was changed.`} />}
        {outcome && !outcome.refusal && !isEmpty && <p role="status">The diary is imported.</p>}
        {waiting !== undefined && (
          <Sure
            title="Replace your diary?"
            yes="Replace"
            onYes={() => replace(waiting)}
            onClose={() => setWaiting(undefined)}
          />
        )}
        {!options.anonymous && (
          <Form
            key={view.name}
            label="Your name"
            class="tutor-pair"
            onSend={(field) => sitting.does({ type: "set_name", name: field("name") })}
          >
            <Field
              label="They call you"
              name="name"
              defaultValue={view.name}
              maxLength={LONGEST_TITLE}
            />
            <Button type="submit">Change it</Button>
          </Form>
        )}
      </Panel>
      {children}
      <Panel title="With a teacher">
        <p>The table has your dates and numbers, and nothing that you typed or replied.</p>
        <div class="row">
          <Button
            icon="download"
            onClick={() => download(`coach-table-${localDay()}.csv`, view.table)}
          >
            Export the table
          </Button>
          {view.has_own_strategies ? (
            <Button onClick={() => adopt(null)}>Drop your teacher’s strategies</Button>
          ) : (
            <Picker
              label="Use a teacher’s strategies"
              onText={adopt}
              onRefusal={setStrategiesRefusal}
            />
          )}
        </div>
        {strategiesRefusal && <Refusal why={strategiesRefusal} />}
      </Panel>
      <Panel title="If it is more than studying">
        <p>
          Maria and John are a program with written lines, and are not therapists. If you are
          struggling, talk to a friend, a doctor, or student support where you study. If you do not
          feel safe, call your emergency number or a crisis line.
        </p>
      </Panel>
    </div>
  );
}
