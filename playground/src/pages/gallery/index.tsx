import type { World } from "camarade";
import { useMemo, useState } from "preact/hooks";
import { type Look, lookOf } from "../../art";
import { prefersStillness } from "../../engine/frames";
import { loadEngine } from "../../engine/load";
import { Await, Button, Tabs, openStore } from "../../ui";
import { Actions } from "./Actions";
import { Emotions, Faces } from "./Emotions";
import { Wardrobe } from "./Wardrobe";
import "./gallery.css";

interface Model {
  name: string;
  chosen: Partial<Look>;
}

const store = openStore<Model>({
  format: "gallery",
  what: "your character",
  read(data) {
    const { name, chosen } = data as Partial<Model>;
    return typeof name === "string" ? { name, chosen: { ...chosen } } : undefined;
  },
});

// prettier-ignore
const FIRST_MODEL: Model = {
  name: "Juniper",
  chosen: { skin: "honey", hair: "bun", hairColour: "wine", headwear: "flower", outfit: "tunic", cloth: "teal", trim: "marigold" },
};

const TABS = { emotions: "Emotions", faces: "Close up", actions: "Actions" };

export default function Gallery() {
  return <Await load={loadEngine}>{({ World }) => <Sitting Engine={World} />}</Await>;
}

function Sitting({ Engine }: { Engine: typeof World }) {
  const [model, setModel] = useState(() => store.load() ?? FIRST_MODEL);
  const [tab, setTab] = useState<keyof typeof TABS>("emotions");
  const [isDressing, setDressing] = useState(false);
  const [isPlaying, setPlaying] = useState(!prefersStillness());
  const look = useMemo(() => lookOf(model.name, model.chosen), [model]);

  function change(next: Model) {
    setModel(next);
    store.save(next);
  }

  return (
    <div class="page">
      <header class="row spread">
        <div>
          <h1>Faces</h1>
          <p class="soft">
            One puppet, moved by the engine's numbers alone. Each name has a look of its own.
          </p>
        </div>
        <div class="row">
          <label class="row">
            Name
            <input
              size={12}
              maxLength={40}
              value={model.name}
              onInput={(event) => change({ name: event.currentTarget.value, chosen: {} })}
            />
          </label>
          <Button kind="primary" onClick={() => setDressing(true)}>
            Dress up
          </Button>
          {tab === "emotions" && (
            <Button
              kind="quiet"
              icon={isPlaying ? "pause" : "play"}
              aria-label={isPlaying ? "Pause" : "Play"}
              onClick={() => setPlaying(!isPlaying)}
            />
          )}
        </div>
      </header>
      <Tabs label="What to show" options={TABS} value={tab} onChange={setTab}>
        {tab === "emotions" && (
          <Emotions Engine={Engine} look={look} name={model.name} isPlaying={isPlaying} />
        )}
        {tab === "faces" && <Faces Engine={Engine} look={look} />}
        {tab === "actions" && <Actions Engine={Engine} look={look} />}
      </Tabs>
      {isDressing && (
        <Wardrobe
          look={look}
          expression={Engine.expressionOf({ mood: 1 })}
          onChange={(chosen) => change({ ...model, chosen })}
          onClose={() => setDressing(false)}
        />
      )}
    </div>
  );
}
