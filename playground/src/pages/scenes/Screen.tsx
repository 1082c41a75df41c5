import { Stage } from "../../art";
import { actorsOf } from "../../engine/actors";
import { FEELING_WORDS } from "../../engine/words";
import type { Scenery } from "./sets";
import { STAGINGS, type Take, during } from "./take";

interface Props {
  set: Scenery;
  take: Take;
  time_ms: number;
  isAlone: boolean;
}

/** One take at one time, with what to watch for in it. */
export function Screen({ set, take, time_ms, isAlone }: Props) {
  const title = STAGINGS[take.staging];

  function frame() {
    const marks = set.marks(take, time_ms).map((mark) => ({
      ...mark,
      line: take.lines.findLast(({ who, line }) => who === mark.key && line.start_ms <= time_ms)
        ?.line,
    }));
    return { time_ms, actors: actorsOf(take.at(time_ms), marks, set.gestures) };
  }

  return (
    <section class="screen" aria-label={title}>
      <div class="framed">
        <Stage
          label={`${set.title}, ${take.staging}`}
          view={set.views[isAlone ? "alone" : "shared"]}
          backdrop={set.backdrop}
          frame={frame}
        >
          {set.foreground(take, time_ms)}
        </Stage>
        <ul class="screen-cast paper">
          {set.cast.map((who) => (
            <li key={who}>
              {who} looks{" "}
              <b>{FEELING_WORDS[during(take.feelings, who, time_ms)?.emotion ?? "neutral"]}</b>
            </li>
          ))}
        </ul>
      </div>
      <div class="screen-note">
        <h2>{title}</h2> <p class="soft">{set.watchFor[take.staging]}</p>
      </div>
    </section>
  );
}
