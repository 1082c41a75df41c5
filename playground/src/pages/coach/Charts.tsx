import type { CoachAppraisal, CoachView, Metric } from "camarade/yarn";
import { FEELING_WORDS } from "../../engine/words";
import { Panel } from "../../ui";
import { dayNumber, longDay, shortDay } from "./days";
import { RATINGS, type Rating } from "./scales";
import { Transcript } from "./Talk";

const CHARTED = 21;
const PLOT = { left: 62, top: 10, width: 246, height: 90 };

interface Scale {
  title: string;
  /** The labels at 0, a half and 1. */
  ticks: string[];
  say: (share: number) => string;
}

const percent = (share: number) => `${Math.round(share * 100)}%`;

function scalesOf({ full_day_hours }: CoachView): Record<Metric, Scale> {
  const hours = (share: number) =>
    `${Math.round(share * full_day_hours * 2) / 2}${share === 1 ? "+" : ""} h`;
  const rated = (rating: Rating) => (share: number) =>
    `“${RATINGS[rating][Math.round(share * 4)]?.toLowerCase() ?? ""}”`;
  return {
    performance: { title: "Marks", ticks: ["0", "50%", "100%"], say: percent },
    effort: { title: "Hours", ticks: [0, 0.5, 1].map(hours), say: hours },
    challenge: {
      title: "Challenge",
      ticks: ["Too easy", "Right", "Too hard"],
      say: rated("challenge"),
    },
    enjoyment: {
      title: "Enjoyment",
      ticks: ["Hated", "All right", "Loved"],
      say: rated("enjoyment"),
    },
    importance: { title: "Importance", ticks: ["None", "Some", "Huge"], say: rated("importance") },
    engagement: { title: "Turning up", ticks: ["Rarely", "", "Daily"], say: percent },
  };
}

function Chart({ metric, scale, days }: { metric: Metric; scale: Scale; days: CoachAppraisal[] }) {
  const given = days.filter((day) => day.values[metric] != null);
  const [first, last, latest] = [days[0], days.at(-1), given.at(-1)];
  if (!first || !last || !latest) return null;
  const span = dayNumber(last.date) - dayNumber(first.date);
  const x = ({ date }: CoachAppraisal) =>
    PLOT.left + PLOT.width * (span ? (dayNumber(date) - dayNumber(first.date)) / span : 0.5);
  const y = (share: number) => PLOT.top + PLOT.height * (1 - share);
  const pointsOf = (side: "values" | "expected") =>
    given.flatMap((day) => {
      const share = day[side][metric];
      return share == null ? [] : [{ day, cx: x(day), cy: y(share), words: scale.say(share) }];
    });
  const [came, expected] = [pointsOf("values"), pointsOf("expected")];
  const line = (points: typeof came) => points.map(({ cx, cy }) => `${cx},${cy}`).join(" ");
  const story = came.map(({ day, words }) => `${shortDay(day.date)} ${words}`).join(", ");

  return (
    <figure class="panel paper tutor-chart">
      <figcaption class="row spread">
        <h3>{scale.title}</h3>
        <span class="soft">
          <b>{came.at(-1)?.words}</b>
          {expected.length > 0 && `, expected ${expected.at(-1)?.words ?? ""}`}
        </span>
      </figcaption>
      <svg viewBox="0 0 320 124" role="img" aria-label={`${scale.title}: ${story}`}>
        {metric === "challenge" && (
          <rect
            class="sweet"
            x={PLOT.left}
            width={PLOT.width}
            y={y(0.65)}
            height={PLOT.height * 0.3}
          />
        )}
        {scale.ticks.map((tick, step) => (
          <g key={step}>
            <path class="rule" d={`M${PLOT.left},${y(step / 2)}h${PLOT.width}`} />
            <text x={PLOT.left - 10} y={y(step / 2) + 4} text-anchor="end">
              {tick}
            </text>
          </g>
        ))}
        <text x={x(first)} y="121" text-anchor={span ? "start" : "middle"}>
          {shortDay(first.date)}
        </text>
        {span > 0 && (
          <text x={x(last)} y="121" text-anchor="end">
            {shortDay(last.date)}
          </text>
        )}
        <polyline class="expected" points={line(expected)} />
        {expected.map(({ cx, cy }, index) => (
          <circle key={index} class="guess" cx={cx} cy={cy} r="2" />
        ))}
        <polyline class="came" points={line(came)} />
        {came.map(({ day, cx, cy }, index) => (
          <circle
            key={index}
            class={day.focus === metric ? "focus" : "dot"}
            r={day.focus === metric ? 5.5 : 3.5}
            cx={cx}
            cy={cy}
          />
        ))}
      </svg>
    </figure>
  );
}

/** Each metric against what the coaches expected, and the conversations so far. */
export function Charts({ view }: { view: CoachView }) {
  const recent = view.check_ins.slice(-CHARTED);
  const scales = scalesOf(view);
  if (recent.length === 0) {
    return (
      <Panel title="Nothing to draw yet" paper>
        <p>Check in once for a dot, and twice for the coaches to start expecting things.</p>
      </Panel>
    );
  }
  return (
    <>
      <h2>How it is going</h2>
      <p class="row tutor-key">
        <span class="came">You</span>
        <span class="expected">What they expected</span>
        <span class="focus">Stood out most</span>
      </p>
      <div class="tutor-columns">
        {(Object.keys(scales) as Metric[]).map((metric) => (
          <Chart
            key={metric}
            metric={metric}
            scale={scales[metric]}
            days={recent.map((it) => it.appraisal)}
          />
        ))}
      </div>
      <Panel title="Conversations" paper>
        {recent.toReversed().map(({ appraisal, lines }, index) => (
          <details key={recent.length - index}>
            <summary>
              {longDay(appraisal.date)}
              {appraisal.focus && <span class="soft"> · {scales[appraisal.focus].title}</span>}
            </summary>
            {appraisal.focus && (
              <p class="soft">
                Their guess was that you felt {FEELING_WORDS[appraisal.student_feels.emotion]}.
              </p>
            )}
            <Transcript lines={lines} />
          </details>
        ))}
      </Panel>
    </>
  );
}
