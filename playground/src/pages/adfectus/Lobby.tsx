import { setQuery } from "../../shell/address";
import { Button, Choice } from "../../ui";
import { Rules } from "./Rules";
import { CHOICES, type Conditions } from "./match/conditions";

const OPPONENTS = {
  cunning: "A fair match, and Gorm feints too.",
  honest: "A fair match, but Gorm never feints.",
  gentle: "Gorm takes his time, and the crowd is on your side.",
};

export function Lobby({ conditions, onStart }: { conditions: Conditions; onStart: () => void }) {
  const { mode, opponent, claques, staging } = conditions;
  return (
    <section class="panel paper stack" aria-label="A new match">
      <h2>{claques ? "Please the crowd, then strike" : "Fill your meter, then strike"}</h2>
      <Rules hasClaques={claques} canFeint={staging === "staged"} />
      <Choice
        label="Who plays"
        options={CHOICES.mode}
        value={mode}
        onChange={(mode) => setQuery({ mode })}
      />
      {mode === "computer" && (
        <Choice
          label="Your opponent"
          options={CHOICES.opponent}
          value={opponent}
          onChange={(opponent) => setQuery({ opponent })}
        />
      )}
      <div class="duel-start">
        <Button kind="primary" icon="play" onClick={onStart}>
          Start
        </Button>
        <p class="soft">
          {mode === "computer" && OPPONENTS[opponent]}
          {mode === "two" && "Share the keyboard, or plug in gamepads."}
          {mode === "watch" && "The computer plays both."}
        </p>
      </div>
    </section>
  );
}
