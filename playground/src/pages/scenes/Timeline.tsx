import type { Emotion } from "camarade";
import { tint } from "../../art/svg";
import { FEELING_WORDS } from "../../engine/words";
import { STAGINGS, type StagedTake } from "./take";

interface Props {
  takes: StagedTake[];
  cast: string[];
  length_ms: number;
  colourOf: (emotion: Emotion) => string;
}

const STAGES = ["intend", "commit", "recover", "settle"];
export const seconds = (ms: number) => `${(ms / 1000).toFixed(1)} s`;

/** For each take and character, the feelings that she shows over the stages of her actions. */
export function Timeline({ takes, cast, length_ms, colourOf }: Props) {
  const across = ({ start_ms, end_ms }: { start_ms: number; end_ms: number }) => ({
    left: `${(100 * start_ms) / length_ms}%`,
    width: `${(100 * (Math.min(end_ms, length_ms) - start_ms)) / length_ms}%`,
  });
  return (
    <>
      {takes.map((take) => (
        <div
          key={take.staging}
          class="timeline-take"
          role="group"
          aria-label={`${STAGINGS[take.staging]} feelings`}
        >
          <h3>{STAGINGS[take.staging]}</h3>
          {cast.map((who) => (
            <div key={who} class="timeline-row">
              <span>{who}</span>
              <div class="timeline-lane">
                {take.feelings
                  .filter((span) => span.who === who)
                  .map((span, index) => (
                    <span
                      key={index}
                      class="timeline-feeling"
                      style={{ ...across(span), background: tint(colourOf(span.emotion), 0.55) }}
                    >
                      {FEELING_WORDS[span.emotion]}
                      <span class="unseen"> from {seconds(span.start_ms)}</span>
                    </span>
                  ))}
                {take.stages
                  .filter((span) => span.who === who)
                  .map((span, index) => (
                    <span key={index} class={`timeline-stage ${span.stage}`} style={across(span)} />
                  ))}
              </div>
            </div>
          ))}
        </div>
      ))}
      <p class="timeline-key soft">
        An action's stages:
        {STAGES.map((stage) => (
          <span key={stage}>
            <span class={`timeline-stage ${stage}`} /> {stage}
          </span>
        ))}
        <span>The outcome falls at the end of commit.</span>
      </p>
    </>
  );
}
