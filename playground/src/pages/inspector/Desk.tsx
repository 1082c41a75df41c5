import type { Told } from "camarade";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { capital } from "../../engine/words";
import { lookOf } from "../../art";
import { clamp } from "../../art/maths";
import { useStep } from "../../engine/frames";
import { Button, Dialog, Panel, messageOf, useNarrow } from "../../ui";
import { LOOKS } from "../scenes/sets";
import { type Ask, type Asked, about, aboutLiking } from "./asking";
import { Expectations } from "./Expectations";
import { Group } from "./Group";
import type { Handover } from "./handover";
import { MindPanel } from "./Mind";
import { type Focus, type Moment, momentOf } from "./moment";
import type { Reel } from "./reel";
import { Timeline } from "./Timeline";
import { Transport } from "./Transport";
import { type Opened, titleOf } from "./useSource";
import { Why, WhyPanel } from "./Why";

/** While it plays, the world is looked at this often. */
const FRAME_MS = 50;

/** So that the first thing to be seen is an answer. */
function firstQuestion(reel: Reel, { ties, mind, time_ms }: Moment): Asked | undefined {
  const [tie] = ties
    .filter(({ from }) => from === mind?.who)
    .sort((a, b) => Math.abs(b.attraction) - Math.abs(a.attraction));
  if (!mind) return undefined;
  const isNews = tie && tie.familiarity > 0 && Math.abs(tie.attraction) >= 1;
  const asked = isNews
    ? aboutLiking((who) => reel.name(who), tie.from, tie.to)
    : about(`${reel.name(mind.who)}: emotion`, { of: mind.who });
  return { ...asked, at_ms: time_ms };
}

/** An example opens just after an action, where there is something to see. */
function lastOutcome(reel: Reel) {
  const isOutcome = (event: Told) => event.type === "stage" && event.stage === "outcome";
  const outcome_ms = reel.nearest(reel.span.end_ms, -1, isOutcome);
  return outcome_ms > reel.span.start_ms ? outcome_ms + 1000 : Infinity;
}

interface Props {
  opened: Opened;
  isLive: boolean;
  /** How the link to a running game stands, in words. */
  link: string | undefined;
}

/** One recording, at one moment. */
export function Desk({ opened: { reel, source }, isLive, link }: Props) {
  const handover = source.kind === "handed" ? source.handover : undefined;
  const { start_ms, end_ms } = reel.span;
  // Infinity keeps to the end as the recording grows.
  const [cursor, setCursor] = useState(
    () => handover?.time_ms ?? (source.kind === "example" ? lastOutcome(reel) : Infinity),
  );
  const [isPlaying, setPlaying] = useState(false);
  const [speed, setSpeed] = useState(1);
  const [focus, setFocus] = useState<Focus>({ who: handover?.who });
  const [asked, setAsked] = useState<Asked>();
  const isNarrow = useNarrow();

  const shown_ms = isPlaying ? cursor - (cursor % FRAME_MS) : Math.floor(cursor);
  const time_ms = cursor === Infinity ? end_ms : clamp(shown_ms, start_ms, end_ms);
  const moment = useMemo(() => {
    try {
      return momentOf(reel, time_ms, focus);
    } catch (error) {
      return messageOf(error);
    }
  }, [reel, time_ms, focus]);
  const seen = typeof moment === "string" ? undefined : moment;
  const [suggested] = useState(() => (seen && !isLive ? firstQuestion(reel, seen) : undefined));

  const isNotable = (event: Told) =>
    ["said", "proposed", "voted", "sensed", "stage"].includes(event.type) &&
    "who" in event &&
    (seen?.people.some(({ key }) => key === event.who) ?? true);

  function seek(to_ms: number) {
    setPlaying(false);
    setCursor(to_ms);
  }

  useStep((ms) => {
    const isInSkip = seen && seen.reached_ms < time_ms - 1000;
    const next_ms = isInSkip ? reel.nearest(time_ms, 1, () => true) : 0;
    setCursor((cursor) => Math.max(cursor + ms * speed, next_ms));
  }, isPlaying);
  useLayoutEffect(() => {
    if (isPlaying && cursor >= end_ms) seek(Infinity);
  }, [isPlaying, cursor, end_ms]);

  const isMoving = isPlaying || (isLive && cursor === Infinity);
  function toggle() {
    setCursor(time_ms >= end_ms && !isLive && !isMoving ? start_ms : time_ms);
    setPlaying(!isMoving);
  }

  const ask: Ask = (wanted) => {
    setAsked({ at_ms: time_ms, ...wanted });
    if (wanted.at_ms !== undefined) seek(wanted.at_ms);
  };
  const looks: Handover["looks"] = source.kind === "example" ? LOOKS : handover?.looks;
  const look = (who: string) => lookOf(who, looks?.[who]);
  const refocus = (change: Focus) => setFocus({ ...focus, group: seen?.group, ...change });

  return (
    <div class="desk">
      <Transport
        title={titleOf(source)}
        link={link}
        {...{ start_ms, end_ms, time_ms, speed }}
        isPlaying={isMoving}
        onToggle={toggle}
        onSeek={seek}
        onSpeed={setSpeed}
        onSkip={(way) => seek(reel.nearest(time_ms, way, isNotable))}
        onCatchUp={isLive ? () => seek(Infinity) : undefined}
      />
      {typeof moment === "string" ? (
        <Panel title="This moment cannot be shown" class="desk-wide">
          <p role="alert">{capital(moment)}.</p>
          <div class="row">
            <Button onClick={() => seek(start_ms)}>Go to the start</Button>
            <Button onClick={() => seek(Infinity)}>Go to the end</Button>
          </div>
        </Panel>
      ) : (
        <>
          <Group {...{ reel, moment, look, ask }} onFocus={refocus} />
          {moment.mind && (
            <>
              <MindPanel {...{ reel, moment, look, ask }} mind={moment.mind} onFocus={refocus} />
              <Timeline {...{ reel, moment, ask }} onSeek={seek} />
              <Expectations {...{ reel, time_ms, ask }} who={moment.mind.who} />
            </>
          )}
        </>
      )}
      {!isNarrow ? (
        <WhyPanel
          {...{ reel, time_ms }}
          asked={asked ?? suggested}
          takesFocus={!!asked}
          onSeek={seek}
        />
      ) : (
        asked && (
          <Dialog title={`Why? ${asked.title}`} onClose={() => setAsked(undefined)}>
            <Why {...{ reel, time_ms, asked }} onSeek={seek} />
          </Dialog>
        )
      )}
    </div>
  );
}
