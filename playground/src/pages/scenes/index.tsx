import { loadGames } from "../../engine/load";
import { setQuery, useAddress } from "../../shell/address";
import { Await, Choice } from "../../ui";
import { SETS } from "./sets";
import { STAGINGS } from "./take";
import { Theatre } from "./Theatre";
import "./scenes.css";

const SCENES = { bridge: SETS.bridge.title, duel: SETS.duel.title };
const SHOWN = { all: "All three", ...STAGINGS };

const oneOf = <Key extends string>(options: Record<Key, string>, wanted: string | null) =>
  (Object.keys(options) as Key[]).find((key) => key === wanted);

export default function Scenes() {
  const { query } = useAddress();
  const scene = oneOf(SCENES, query.get("scene")) ?? "bridge";
  const shown = oneOf(SHOWN, query.get("show")) ?? "all";
  const seed = Number(/^\d{1,9}$/.exec(query.get("seed") ?? "")?.[0] ?? 1);
  return (
    <div class="page scenes">
      <header class="row spread">
        <div>
          <h1>{SETS[scene].title}</h1>
          <p class="soft">{SETS[scene].about}</p>
        </div>
        <div class="row">
          <Choice
            label="Scene"
            options={SCENES}
            value={scene}
            onChange={(scene) => setQuery({ scene })}
          />
          <Choice
            label="Show"
            options={SHOWN}
            value={shown}
            onChange={(show) => setQuery({ show })}
          />
        </div>
      </header>
      <Await load={loadGames}>
        {({ Playthrough }) => (
          <Theatre
            key={scene}
            Game={Playthrough}
            scene={scene}
            seed={seed}
            shown={shown}
            onReseed={() => setQuery({ seed: String(seed + 1) })}
          />
        )}
      </Await>
    </div>
  );
}
