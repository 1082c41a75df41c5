import type { Emotion } from "camarade";
import { Portrait } from "../../art";
import { tint } from "../../art/svg";
import { FEELING_WORDS, capital } from "../../engine/words";
import { type Asked, about, aboutLiking } from "./asking";
import { type PanelProps, useOptions } from "./Group";
import { Meter } from "./Meter";
import type { Mind } from "./moment";
import { percent, plain, signed, spaced } from "./words";

const VESSELS = [
  { field: "work", topic: "work", label: "Work" },
  { field: "selfish", topic: "selfishness", label: "Self" },
  { field: "warmth", topic: "warmth", label: "Warmth" },
  { field: "hostility", topic: "hostility", label: "Hostility" },
] as const;

const FLASK = "M16,3H28V16L40,40Q43,49 34,49H10Q1,49 4,40L16,16Z";

/** One character: what she feels, what is building up in her, and her bonds. */
export function MindPanel({ reel, moment, mind, look, ask, onFocus }: PanelProps & { mind: Mind }) {
  const { who, feeling, emotions, urges, doing, motivations } = mind;
  const name = (who: string) => reel.name(who);
  const options = useOptions(moment.members, name);
  const expression = moment.people.find(({ key }) => key === who)?.expression;
  const ties = moment.ties.filter(({ from }) => from === who);
  const viewer = moment.viewer === who ? undefined : moment.viewer;
  const askOwn = (topic: string) =>
    ask(about(`${name(who)}: ${spaced(topic)}`, { of: who, about: topic }));
  const askBond = (topic: string, towards: string) =>
    ask(about(`${name(who)} → ${name(towards)}: ${topic}`, { of: who, about: topic, towards }));

  function askVessel(topic: string) {
    if (topic === "work" || topic === "selfishness") {
      askOwn(topic);
      return;
    }
    // She has one for each of the others, and the flask shows the fullest.
    const sides = ties.map(({ to }): Asked["sides"][0] => [
      `Towards ${name(to)}`,
      { of: who, about: topic, towards: to },
    ]);
    const level = ([, question]: Asked["sides"][0]) => {
      const { value } = reel.why({ ...question, at_ms: moment.time_ms });
      // A full one has been emptied.
      return value < 1 ? value : 0;
    };
    const fullest = sides
      .map((side) => ({ side, level: level(side) }))
      .sort((a, b) => b.level - a.level);
    ask({ title: `${name(who)}: ${topic}`, sides: fullest.map(({ side }) => side) });
  }

  return (
    <section class="panel stack mind-panel" aria-label="One mind">
      <header class="mind-head">
        {expression && (
          <div class="mind-face" style={{ background: tint(expression.balloon.colour, 0.45) }}>
            <Portrait look={look(who)} pose={{ expression }} />
          </div>
        )}
        <div>
          <select
            aria-label="Character"
            value={who}
            onChange={({ currentTarget }) => onFocus({ who: currentTarget.value })}
          >
            {options}
          </select>
          <button type="button" class="askable mind-feeling" onClick={() => askOwn("emotion")}>
            {feelingWords(feeling.emotion, feeling.intensity)}
          </button>
          <p class="soft small mind-doing">
            {doing && `${capital(doing.stage)}: ${reel.step(doing)}`}
          </p>
        </div>
      </header>

      <div role="group" aria-label="Feelings" class="mind-feelings">
        <Meter
          label="Mood"
          text={signed(feeling.mood, 2)}
          share={feeling.mood}
          isSigned
          onClick={() => askOwn("mood")}
        />
        {emotions.map(({ emotion, level }) => (
          <Meter
            key={emotion}
            label={capital(emotion)}
            text={plain(level, 2)}
            share={level}
            onClick={() => askOwn(emotion)}
          />
        ))}
      </div>
      {urges.length > 0 && (
        <div role="group" aria-label="Urges">
          <h2 class="minor">Urges</h2>
          {urges.map(({ urge, level, most }) => (
            <Meter
              key={urge}
              label={capital(spaced(urge))}
              text={plain(level, 2)}
              share={level / most}
              onClick={() => askOwn(urge)}
            />
          ))}
        </div>
      )}

      {motivations && ties.length > 0 && (
        <div role="group" aria-label="Vessels">
          <h2 class="minor">
            Vessels <small>a full one empties into an act</small>
          </h2>
          <div class="vessels">
            {VESSELS.map(({ field, topic, label }) => (
              <button
                key={field}
                type="button"
                class={`vessel askable ${field}`}
                onClick={() => askVessel(topic)}
              >
                <svg viewBox="0 0 44 52" aria-hidden>
                  <path d={FLASK} class="vessel-glass" />
                  <path
                    d={FLASK}
                    class="vessel-fill"
                    style={{ clipPath: `inset(${percent(1 - motivations[field])} 0 0)` }}
                  />
                  <path d={`${FLASK}M12,3H32`} class="vessel-rim" />
                </svg>
                <span>{label}</span> <b>{(100 * motivations[field]).toFixed(0)}%</b>
              </button>
            ))}
          </div>
        </div>
      )}

      {ties.length > 0 && (
        <table class="bonds" aria-label={`Bonds of ${name(who)}`}>
          <thead>
            <tr>
              <th scope="col" class="minor">
                Bonds
              </th>
              <th scope="col">Liking</th>
              {viewer && <th scope="col">{name(viewer)} thinks</th>}
              <th scope="col">Influence</th>
              <th scope="col">Knows</th>
            </tr>
          </thead>
          <tbody>
            {ties.map(({ to, attraction, seen, influence, familiarity }) => {
              const cell = (label: string, text: string, onClick: () => void, tone = 0) => (
                <td>
                  <button
                    type="button"
                    class={`askable ${tone < 0 ? "is-bad" : tone > 0 ? "is-good" : ""}`}
                    aria-label={`${label} ${name(to)}: ${text}`}
                    onClick={onClick}
                  >
                    {text}
                  </button>
                </td>
              );
              return (
                <tr key={to}>
                  <th scope="row" title={name(to)}>
                    {name(to)}
                  </th>
                  {cell(
                    "Liking for",
                    signed(attraction, 1),
                    () => ask(aboutLiking(name, who, to)),
                    attraction,
                  )}
                  {viewer &&
                    cell(
                      "Believed liking for",
                      signed(seen, 1),
                      () => ask(aboutLiking(name, who, to, viewer)),
                      seen,
                    )}
                  {cell("Influence over", plain(influence, 1), () => askBond("influence", to))}
                  {cell("Familiarity with", plain(familiarity, 2), () =>
                    askBond("familiarity", to),
                  )}
                </tr>
              );
            })}
          </tbody>
        </table>
      )}
    </section>
  );
}

function feelingWords(emotion: Emotion, intensity: number) {
  const degree =
    emotion === "neutral" ? "" : intensity < 0.25 ? "a little " : intensity > 0.75 ? "very " : "";
  return capital(degree + FEELING_WORDS[emotion]);
}
