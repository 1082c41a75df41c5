import { BUTTONS, BUTTON_WORDS, type Move, PAD_BUTTONS, keyName, keysFor } from "../input/bindings";

interface Props {
  /** The players' names, and whether each holds a gamepad. */
  players: { name: string; hasGamepad: boolean }[];
  canFeint: boolean;
}

const WAYS = ["up", "left", "down", "right"] as const;

/** Each player's keys or buttons. */
export function Legend({ players, canFeint }: Props) {
  const buttons = BUTTONS.filter((button) => canFeint || button !== "cancel");
  return (
    <div class="duel-legend">
      {keysFor(players.length).map((keys, seat) => {
        const { name, hasGamepad } = players[seat] ?? {};
        const nameOf = (move: Move) => (hasGamepad ? PAD_BUTTONS[move][1] : keyName(keys[move]));
        const rows = [
          [hasGamepad ? "Stick" : WAYS.map(nameOf).join(""), "Move"],
          [nameOf("run"), "Run"],
          ...buttons.map((button) => [nameOf(button), BUTTON_WORDS[button]]),
        ];
        return (
          <ul key={seat} class={`seat-${seat}`} aria-label={`${name}'s controls`}>
            <li class="whose">{name}</li>
            {rows.map(([key, words]) => (
              <li key={words}>
                <kbd>{key}</kbd> {words}
              </li>
            ))}
          </ul>
        );
      })}
    </div>
  );
}
