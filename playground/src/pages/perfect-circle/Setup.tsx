import type { Ability, Playthrough } from "camarade/games";
import { useMemo, useState } from "preact/hooks";
import { type Actor, Stage, Temple, lookOf } from "../../art";
import { Button, useNarrow } from "../../ui";
import { Wardrobe } from "../gallery/Wardrobe";
import {
  ABILITIES,
  ABILITY_KEYS,
  COMPANIONS,
  CONDITIONS,
  type Condition,
  type Hero,
  LONGEST_NAME,
  YOU,
} from "./game/company";
import { type Kind, Recipe } from "./parts/Gem";
import "./setup.css";

// prettier-ignore
const NEWCOMER: Hero = {
  name: "Wren",
  look: lookOf(YOU, { build: "middling", skin: "peach", hair: "ponytail", hairColour: "copper", outfit: "tunic", cloth: "teal", trim: "marigold", wrap: "cape", headwear: "goggles", detail: "none" }),
  abilities: ["reshape", "transmute"],
  condition: "full",
};

const RUBY: Kind = { size: "medium", shape: "round", essence: "ruby" };
const EXAMPLES: Record<Ability, Kind> = {
  merge: { ...RUBY, size: "large" },
  split: { ...RUBY, size: "small" },
  reshape: { ...RUBY, shape: "triangle" },
  transmute: { ...RUBY, essence: "emerald" },
};

/** How each companion greets a newcomer, and where. */
const GREETINGS = [
  { x: 262, emotion: "neutral" },
  { x: 400, emotion: "fear" },
  { x: 795, emotion: "confidence" },
  { x: 935, emotion: "happiness" },
] as const;

interface Props {
  Engine: typeof Playthrough;
  /** Whom she played last time. */
  last: Hero | undefined;
  /** A study chooses their minds and the lessons, and wants no name. */
  isBlind?: boolean;
  onBegin: (hero: Hero, wantsLessons: boolean) => void;
}

export function Setup({ Engine, last, isBlind, onBegin }: Props) {
  const [hero, setHero] = useState(last ?? NEWCOMER);
  const [wantsLessons, setWantsLessons] = useState(!last);
  const [isDressing, setDressing] = useState(false);
  const isNarrow = useNarrow();
  const backdrop = useMemo(() => <Temple charge={0.7} />, []);
  const smile = useMemo(
    () => Engine.expressionOf({ emotion: "happiness", intensity: 0.4 }),
    [Engine],
  );
  const companions = useMemo(
    () =>
      COMPANIONS.map(({ key, look }, index): Actor => {
        const { x, emotion } = GREETINGS[index] ?? GREETINGS[0];
        const expression = Engine.expressionOf({ emotion, intensity: 0.45 });
        return { key, look, x, y: 610, scale: 0.85, facing: x < 600 ? 1 : -1, expression };
      }),
    [Engine],
  );
  const you = { key: YOU, look: hero.look, x: 600, y: 675, scale: 1.15, expression: smile };

  /** A third takes the place of the first, and the last one cannot be given up. */
  function toggle(ability: Ability) {
    const others = hero.abilities.filter((other) => other !== ability);
    const isDropped = others.length > 0 && others.length < hero.abilities.length;
    setHero({ ...hero, abilities: isDropped ? others : [...others, ability].slice(-2) });
  }

  return (
    <div class="page setup">
      <div class="stack">
        {!isBlind && (
          <>
            <h1>Perfect Circle</h1>
            <p class="soft">
              Four alchemists need a fifth to open the portals. Every step goes to a vote, and they
              remember how you treat them.
            </p>
          </>
        )}
        <div class="framed">
          <Stage
            label="Your character, with Odile, Tam, Rook and Fen"
            view={isNarrow ? [180, 220, 840, 480] : [180, 60, 840, 640]}
            backdrop={backdrop}
            frame={() => ({ time_ms: 0, actors: [...companions, you] })}
          />
        </div>
      </div>
      <form
        class="panel paper stack"
        onSubmit={(event) => {
          event.preventDefault();
          onBegin(hero, wantsLessons);
        }}
      >
        <div class="setup-who">
          {isBlind ? (
            <h2>You are {hero.name}</h2>
          ) : (
            <label>
              Your name
              <input
                value={hero.name}
                maxLength={LONGEST_NAME}
                autocomplete="off"
                spellcheck={false}
                onInput={(event) => setHero({ ...hero, name: event.currentTarget.value })}
              />
            </label>
          )}
          <Button onClick={() => setDressing(true)}>Dress up</Button>
          <Button
            icon="dice"
            aria-label="A look at random"
            title="A look at random"
            onClick={() => setHero({ ...hero, look: lookOf(String(Math.random())) })}
          />
        </div>
        <fieldset class="picks">
          <legend>
            Your abilities <small class="soft">Be good at two, or a master of one</small>
          </legend>
          {ABILITY_KEYS.map((action) => (
            <label key={action}>
              <input
                type="checkbox"
                checked={hero.abilities.includes(action)}
                onChange={() => toggle(action)}
              />
              <b>{ABILITIES[action].name}</b>
              <Recipe step={{ action, gem: RUBY, result: EXAMPLES[action] }} />
              <small>{ABILITIES[action].does}</small>
            </label>
          ))}
        </fieldset>
        {!isBlind && (
          <fieldset class="picks">
            <legend>
              Their minds <small class="soft">Ours, or one from Prada and Paiva's study</small>
            </legend>
            {(Object.keys(CONDITIONS) as Condition[]).map((condition) => (
              <label key={condition}>
                <input
                  type="radio"
                  name="condition"
                  checked={hero.condition === condition}
                  onChange={() => setHero({ ...hero, condition })}
                />
                <b>{CONDITIONS[condition].name}</b>
                <small>{CONDITIONS[condition].about}</small>
              </label>
            ))}
          </fieldset>
        )}
        <div class="row spread setup-go">
          {!isBlind && (
            <label class="tick">
              <input
                type="checkbox"
                checked={wantsLessons}
                onChange={() => setWantsLessons(!wantsLessons)}
              />
              Teach me as we go
            </label>
          )}
          <Button kind="primary" icon="next" type="submit">
            Join the circle
          </Button>
        </div>
      </form>
      {isDressing && (
        <Wardrobe
          look={hero.look}
          expression={smile}
          onChange={(look) => setHero({ ...hero, look })}
          onClose={() => setDressing(false)}
        />
      )}
    </div>
  );
}
