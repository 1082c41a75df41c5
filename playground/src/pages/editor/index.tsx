import { useEffect, useState } from "preact/hooks";
import { Await } from "../../ui";
import { Faces } from "./Face";
import { lastStart } from "./drafts";
import { startRunner } from "./runner/client";
import { STARTS } from "./starts";
import "./editor.css";

export default function Editor() {
  const [runner] = useState(startRunner);
  useEffect(() => runner.free, [runner]);
  const [key, setKey] = useState(() => lastStart.load());
  const start = STARTS.find((start) => start.key === key) ?? STARTS[0];

  function choose(key: string) {
    setKey(key);
    lastStart.save(key);
  }

  return (
    <div class="page editor">
      <header class="row spread">
        <h1>What if she were kinder?</h1>
        <div class="row editor-luck">
          <label title="Each keeps a draft of its own">
            Start from
            <select value={start.key} onChange={(event) => choose(event.currentTarget.value)}>
              {STARTS.map(({ key, title }) => (
                <option key={key} value={key}>
                  {title}
                </option>
              ))}
            </select>
          </label>
        </div>
      </header>
      <Await load={() => Promise.all([runner.ask("faces", {}), import("./Desk")])}>
        {([faces, { Desk }]) => (
          <Faces.Provider value={faces}>
            <Desk key={start.key} runner={runner} start={start} />
          </Faces.Provider>
        )}
      </Await>
    </div>
  );
}
