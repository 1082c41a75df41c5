import type { Controller } from "camarade";

/** Each choice's values with their words. */
export const CHOICES = {
  mode: { computer: "One player", two: "Two players", watch: "Watch" },
  opponent: { gentle: "Gentle", honest: "Honest", cunning: "Cunning" },
  staging: { staged: "Staged", atomic: "Atomic" },
  arena: { colosseum: "Colosseum", grid: "Bare grid" },
} as const;

type Chosen = { -readonly [Name in keyof typeof CHOICES]: keyof (typeof CHOICES)[Name] };

/** Who plays, and which of the study's variants. */
export interface Conditions extends Chosen {
  claques: boolean;
}

/** The left duelist, and the right. */
export type Seat = 0 | 1;
export const SEATS = [0, 1] as const;
export const across = (seat: Seat): Seat => (seat === 0 ? 1 : 0);
export type Pair<T> = [T, T];
export const pair = <T>(make: (seat: Seat) => T): Pair<T> => [make(0), make(1)];

export const USUAL: Conditions = {
  mode: "computer",
  opponent: "cunning",
  staging: "staged",
  arena: "colosseum",
  claques: true,
};

const CLAQUES = { true: true, on: true, false: false, off: false };

/** Reads an address's query or a study's options. What it cannot use stays as usual, and is named. */
export function readConditions(given: Record<string, unknown>) {
  const [conditions, faults] = [{ ...USUAL }, [] as string[]];
  const known: Record<string, object> = { ...CHOICES, claques: CLAQUES };
  for (const [name, value] of Object.entries(given)) {
    const values = Object.hasOwn(known, name) ? known[name] : undefined;
    const word = typeof value === "string" ? value : JSON.stringify(value);
    if (!values) {
      faults.push(`“${name}” is not one of ${Object.keys(known).join(", ")}.`);
    } else if (!Object.hasOwn(values, word)) {
      faults.push(`“${name}” takes ${Object.keys(values).join(", ")}, and not “${word}”.`);
    } else if (name === "claques") {
      conditions.claques = CLAQUES[word as keyof typeof CLAQUES];
    } else {
      Object.assign(conditions, { [name]: word });
    }
  }
  return { conditions, faults };
}

export function controllersOf({ mode, opponent }: Conditions): Pair<Controller> {
  const rival = opponent === "cunning" ? "computer" : "honest";
  if (mode === "watch") return ["computer", "computer"];
  return ["player", mode === "two" ? "player" : rival];
}

export const PLAYERS: Record<Conditions["mode"], number> = { computer: 1, two: 2, watch: 0 };
