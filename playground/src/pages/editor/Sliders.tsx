import type { Trait } from "camarade";
import { useId } from "preact/hooks";
import { Face } from "./Face";
import type { Person } from "./runner/jobs";

/** The words for each trait's low end and high end. */
const POLES: Record<Trait, [string, string]> = {
  openness: ["set in ways", "curious"],
  conscientiousness: ["careless", "dutiful"],
  extraversion: ["quiet", "outgoing"],
  agreeableness: ["harsh", "kind"],
  neuroticism: ["calm", "anxious"],
};
/** More than this go in a list. */
const MOST_FACES = 6;

interface Props {
  people: Person[];
  /** How many there are, with those who are not in `people`. */
  count: number;
  chosen: Person;
  onChoose: (key: string) => void;
  onSlide: (trait: Trait, value: number) => void;
}

export function Sliders({ people, count, chosen, onChoose, onSlide }: Props) {
  const id = useId();
  const hasGroups = people.some(({ group }) => group !== chosen.group);
  return (
    <section class="panel editor-traits" aria-label="Traits">
      {people.length <= MOST_FACES ? (
        <fieldset class="editor-people" aria-label="Character">
          {people.map(({ key, name }) => (
            <label key={key}>
              <input
                type="radio"
                name={id}
                checked={key === chosen.key}
                onChange={() => onChoose(key)}
              />
              <Face who={key} emotion={key === chosen.key ? "happiness" : "neutral"} />
              <span>{name}</span>
            </label>
          ))}
        </fieldset>
      ) : (
        <div class="row editor-roll">
          <Face who={chosen.key} emotion="happiness" />
          <select
            aria-label="Character"
            value={chosen.key}
            onChange={(event) => onChoose(event.currentTarget.value)}
          >
            {people.map(({ key, name, group }) => (
              <option key={key} value={key}>
                {hasGroups && group ? `${name} (${group})` : name}
              </option>
            ))}
          </select>
          {count > people.length && (
            <span class="soft">
              The first {people.length} of {count.toLocaleString("en")}
            </span>
          )}
        </div>
      )}
      {(Object.keys(POLES) as Trait[]).map((trait) => (
        <div key={trait} class="editor-slider">
          <label for={`${id}-${trait}`}>{trait}</label>
          <small aria-hidden>{POLES[trait][0]}</small>
          <input
            id={`${id}-${trait}`}
            type="range"
            name={trait}
            aria-label={`${chosen.name}: ${trait}`}
            value={chosen.traits[trait]}
            onInput={(event) => onSlide(trait, event.currentTarget.valueAsNumber)}
          />
          <small aria-hidden>{POLES[trait][1]}</small>
          <b aria-hidden>{Math.round(chosen.traits[trait])}</b>
        </div>
      ))}
    </section>
  );
}
