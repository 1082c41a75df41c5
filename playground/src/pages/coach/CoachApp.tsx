import type { Playthrough } from "camarade/yarn";
import type { ComponentChildren } from "preact";
import { useCallback, useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { loadYarn } from "../../engine/load";
import { useOwned } from "../../engine/useOwned";
import { Await, Button, Icon, Problem, download } from "../../ui";
import { Charts } from "./Charts";
import { BLANK } from "./CheckIn";
import { Data, Erase, exportDiary } from "./Data";
import { dayNumber, useToday } from "./days";
import { localKeeper, remoteKeeper } from "./keeper";
import { Plan } from "./Plan";
import { type Options, type Result, Sitting } from "./sitting";
import { Today } from "./Today";
import "./coach.css";

export type { Options, Result };

/** Read once, when it appears. Give the component a new `key` to change them. */
export interface Props {
  /** With `onSave`, which gets each change, the caller keeps the diary, and gives it back here. */
  saved?: string | undefined;
  onSave?: ((diary: string) => void) | undefined;
  /** The luck that picks among equal lines. By default it changes each day. */
  seed?: number | undefined;
  options?: Options | undefined;
  /** Called when the conversation about a check-in has ended. */
  onDone?: ((result: Result) => void) | undefined;
  /** More panels for the tab "Data". */
  extras?: ComponentChildren;
}

const TABS = [
  { tab: "Today", icon: "speech" },
  { tab: "Plan", icon: "check" },
  { tab: "Progress", icon: "bolt" },
  { tab: "Data", icon: "download" },
] as const;

/** The whole coach, with no heading of the first level. */
export default function CoachApp(props: Props) {
  return (
    <Await load={loadYarn} label="Finding Maria and John…">
      {(engine) => <Loaded Engine={engine.Playthrough} {...props} />}
    </Await>
  );
}

function useSitting(Engine: typeof Playthrough, props: Props, today: string) {
  const latest = useRef(props);
  useLayoutEffect(() => {
    latest.current = props;
  });
  const [, setChanges] = useState(0);
  const [first] = useState({ ...props, seed: props.seed ?? dayNumber(today) });
  const make = useCallback(() => {
    const { saved, onSave, onDone, seed, options = {} } = first;
    const keeper = onSave
      ? remoteKeeper(saved, (diary) => latest.current.onSave?.(diary))
      : localKeeper();
    return new Sitting(Engine, keeper, seed, options, {
      onChange: () => setChanges((count) => count + 1),
      onDone: onDone && ((result) => latest.current.onDone?.(result)),
    });
  }, [Engine, first]);
  const sitting = useOwned(make);
  useEffect(() => sitting.watch(), [sitting]);
  useLayoutEffect(() => sitting.wakeOn(today), [sitting, today]);
  return sitting;
}

function Loaded({ Engine, ...props }: Props & { Engine: typeof Playthrough }) {
  const today = useToday();
  const sitting = useSitting(Engine, props, today);
  const [tab, setTab] = useState<(typeof TABS)[number]["tab"]>("Today");
  // Here, so that half a check-in is still there after a look at another tab.
  const [draft, setDraft] = useState(BLANK);
  const { unread } = sitting;

  if (unread) {
    return (
      <Problem
        title="Your diary could not be opened"
        detail={`${unread.why} It has not been changed.`}
      >
        <Button icon="download" onClick={() => download("coach-diary.json", unread.text)}>
          Download it
        </Button>
        <Erase sitting={sitting} />
      </Problem>
    );
  }
  return (
    <div class="tutor">
      <div class="tutor-body stack">
        {sitting.isUnsaved && (
          <div class="panel paper row spread" role="status">
            <p>Your latest changes are not saved on this device.</p>
            <Button icon="download" onClick={() => exportDiary(sitting)}>
              Export them
            </Button>
          </div>
        )}
        {tab === "Today" && (
          <Today sitting={sitting} today={today} draft={draft} setDraft={setDraft} />
        )}
        {tab === "Plan" && <Plan sitting={sitting} today={today} />}
        {tab === "Progress" && <Charts view={sitting.view} />}
        {tab === "Data" && <Data sitting={sitting}>{props.extras}</Data>}
      </div>
      <nav class="tutor-tabs" aria-label="Coach">
        {TABS.filter((one) => one.tab !== "Data" || !props.onSave).map((one) => (
          <button
            key={one.tab}
            type="button"
            aria-current={one.tab === tab}
            onClick={() => {
              setTab(one.tab);
              scrollTo(0, 0);
            }}
          >
            <Icon name={one.icon} />
            {one.tab}
          </button>
        ))}
      </nav>
    </div>
  );
}
