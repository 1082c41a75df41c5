import type { Bout } from "../match/bout";

interface Props {
  bout: Bout;
  drawCalls: number;
  /** The engine's time in each frame so far. */
  frames_ms: number[];
}

/** What a frame costs, and the state's hash. */
export function Stats({ bout, drawCalls, frames_ms }: Props) {
  const sorted = Float64Array.from(frames_ms).sort();
  const mean = sorted.reduce((sum, ms) => sum + ms, 0) / Math.max(1, sorted.length);
  const [median = 0, slow = 0] = [0.5, 0.99].map(
    (share) => sorted[Math.floor(sorted.length * share)],
  );
  const spectators = bout.fighters.flatMap((fighter) => fighter.spectators).length;
  return (
    <p class="duel-stats soft">
      {drawCalls} draw calls, {spectators} spectators. Engine time in {sorted.length} frames: mean{" "}
      {mean.toFixed(2)} ms, median {median.toFixed(1)} ms, 99th percentile {slow.toFixed(1)} ms.
      Hash <code>{bout.source.play.hash()}</code>
    </p>
  );
}
