import type { Playthrough, SmileLearned, SmilePlayer } from "camarade/games";
import { useMemo, useState } from "preact/hooks";
import { Stage } from "../../art";
import { type Senses, SensesPanel } from "../../senses";
import { Button, Panel, download } from "../../ui";
import { OPPONENTS, OPPONENT_KEYS, type OpponentKey, labelOf } from "./cast";
import { faces, memory } from "./memory";
import { Booth } from "./parts/Booth";
import { Forget } from "./parts/Forget";

const MOODS = { poppy: "happiness", spike: "disappointment" } as const;

function Door({
  Game,
  who,
  onVisit,
}: {
  Game: typeof Playthrough;
  who: OpponentKey;
  onVisit: () => void;
}) {
  const { name, blurb, look, stripes } = OPPONENTS[who];
  const expression = useMemo(
    () => Game.expressionOf({ emotion: MOODS[who], intensity: 0.5 }),
    [Game, who],
  );
  const actor = { key: who, look, expression, x: 600, y: 860, scale: 2.6 };
  return (
    <section class="smile-door framed" aria-label={name}>
      <Stage
        label={name}
        view={[50, 0, 1100, 560]}
        backdrop={<Booth stripes={stripes} />}
        frame={() => ({ time_ms: 0, actors: [actor] })}
      />
      <div class="paper">
        <p>
          <b>{name}.</b> {blurb}
        </p>
        <Button kind="primary" icon="play" onClick={onVisit}>
          Visit {name}
        </Button>
      </div>
    </section>
  );
}

function Remembered({
  player,
  best,
  onAskAgain,
  onForget,
}: {
  player: SmilePlayer;
  best: string[] | undefined;
  onAskAgain: () => void;
  onForget: () => void;
}) {
  const scores = OPPONENT_KEYS.flatMap((who) => {
    const record = player.records[who];
    return record ? [`${record.wins} : ${record.losses} against ${OPPONENTS[who].name}.`] : [];
  });
  return (
    <li>
      <p>
        <b>
          <bdi>{player.name}</bdi>
        </b>{" "}
        {scores.join(" ")}{" "}
        <span class="soft">
          {faces.ids().includes(player.id) ? "Face kept." : "No face kept."}
          {best && best.length > 0 && ` Weak spots: ${best.map(labelOf).join(", ").toLowerCase()}.`}
        </span>
      </p>
      <Button kind="quiet" aria-label={`Forget ${player.name}`} onClick={onForget}>
        Forget
      </Button>
      {player.allows_face === false && (
        <Button kind="quiet" onClick={onAskAgain}>
          Ask again about {player.name}'s face
        </Button>
      )}
    </li>
  );
}

interface Props {
  Game: typeof Playthrough;
  senses: Senses;
  learned: SmileLearned | undefined;
  usesRules: boolean;
  onUsesRules: (on: boolean) => void;
  onVisit: (who: OpponentKey) => void;
  onChange: () => void;
}

/** Whom to visit, with what, and all that the two remember. */
export function Lobby({ Game, senses, learned, usesRules, onUsesRules, onVisit, onChange }: Props) {
  const [forgetting, setForgetting] = useState<{ id?: string; name: string }>();
  const players = memory.players();
  return (
    <div class="smile-lobby">
      {OPPONENT_KEYS.map((who) => (
        <Door key={who} Game={Game} who={who} onVisit={() => onVisit(who)} />
      ))}
      <Panel title="Play with your own face and voice">
        <p class="soft">
          With the camera, your real smile loses, and they can know you next time. With neither, you
          play with buttons and typing.
        </p>
        <SensesPanel senses={senses} />
      </Panel>
      <Panel title="What they remember">
        {players.length === 0 && (
          <p class="soft">
            Nobody yet. After a visit, your name, the score and what made you smile are kept in this
            browser.
          </p>
        )}
        {players.length > 0 && (
          <ul class="smile-players">
            {players.map((player) => (
              <Remembered
                key={player.id}
                player={player}
                best={learned?.best[player.id]}
                onAskAgain={() => {
                  const latest = memory.find(player.id);
                  if (latest) memory.keep({ ...latest, allows_face: null });
                  onChange();
                }}
                onForget={() => setForgetting(player)}
              />
            ))}
          </ul>
        )}
        {players.length !== 1 && memory.holdsAnything() && (
          <div class="row">
            <Button kind="quiet" onClick={() => setForgetting({ name: "everyone" })}>
              Forget everyone
            </Button>
          </div>
        )}
        {learned && (
          <>
            <label class="smile-learning">
              <input type="checkbox" checked={usesRules} onChange={() => onUsesRules(!usesRules)} />
              Let them use the rules that they have learned from {learned.attacks}{" "}
              {learned.attacks === 1 ? "attack" : "attacks"}
            </label>
            <div class="row">
              <Button
                kind="quiet"
                icon="download"
                onClick={() => download("learned.toml", learned.layer)}
              >
                The rules
              </Button>
              <Button
                kind="quiet"
                icon="download"
                onClick={() => download("smile-log.jsonl", memory.log())}
              >
                The log
              </Button>
            </div>
          </>
        )}
      </Panel>
      {forgetting && (
        <Forget
          name={forgetting.name}
          onForget={() => {
            memory.forget(forgetting.id);
            onChange();
          }}
          onClose={() => setForgetting(undefined)}
        />
      )}
    </div>
  );
}
