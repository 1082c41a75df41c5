import { Stage } from "../../art";
import { actorsOf } from "../../engine/actors";
import { FEELING_WORDS } from "../../engine/words";
import type { Scenery } from "./sets";
import { STAGINGS, type StagedTake, type Take, during } from "./take";

interface Props {
  set: Scenery;
  take: Take;
  time_ms: number;
  isAlone: boolean;
}

/** One take at one time, with what to watch for in it. */
export function Screen(props: Props & { take: StagedTake }) {
  const { set, take } = props;
  const title = STAGINGS[take.staging];
  return (
    <section class="screen" aria-label={title}>
      <Picture {...props} label={`${set.title}, ${take.staging}`} />
      <div class="screen-note">
        <h2>{title}</h2> <p class="soft">{set.watchFor[take.staging]}</p>
      </div>
    </section>
  );
}

interface PictureProps extends Props {
  label: string;
  /** Without them, the feelings are named to screen readers alone. */
  hasCaptions?: boolean;
}

export function Picture({ set, take, time_ms, isAlone, label, hasCaptions = true }: PictureProps) {
  function frame() {
    const marks = set.marks(take, time_ms).map((mark) => ({
      ...mark,
      line: take.lines.findLast(({ who, line }) => who === mark.key && line.start_ms <= time_ms)
        ?.line,
    }));
    return { time_ms, actors: actorsOf(take.at(time_ms), marks, set.gestures) };
  }

  return (
    <div class="framed">
      <Stage
        label={label}
        view={set.views[isAlone ? "alone" : "shared"]}
        backdrop={set.backdrop}
        frame={frame}
      >
        {set.foreground(take, time_ms)}
      </Stage>
      <ul class={hasCaptions ? "screen-cast paper" : "unseen"}>
        {set.cast.map((who) => (
          <li key={who}>
            {who} looks{" "}
            <b>{FEELING_WORDS[during(take.feelings, who, time_ms)?.emotion ?? "neutral"]}</b>
          </li>
        ))}
      </ul>
    </div>
  );
}
