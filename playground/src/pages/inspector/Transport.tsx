import { clamp } from "../../art/maths";
import { Button } from "../../ui";
import { clock } from "./words";

interface Props {
  title: string;
  link: string | undefined;
  start_ms: number;
  end_ms: number;
  time_ms: number;
  speed: number;
  isPlaying: boolean;
  onToggle: () => void;
  onSeek: (time_ms: number) => void;
  onSpeed: (speed: number) => void;
  onSkip: (way: 1 | -1) => void;
  onCatchUp: (() => void) | undefined;
}

const SPEEDS = [0.25, 1, 4, 16];
const WAYS: Record<string, number> = { ArrowLeft: -1, ArrowDown: -1, ArrowRight: 1, ArrowUp: 1 };

export function Transport(props: Props) {
  const { title, link, start_ms, end_ms, time_ms, isPlaying, onSeek, onCatchUp } = props;

  // The slider's own step is a millisecond, which is too fine for a key.
  function onKeyDown(event: KeyboardEvent) {
    const way = WAYS[event.key];
    if (!way) return;
    event.preventDefault();
    onSeek(clamp(time_ms + way * (event.shiftKey ? 100 : 1000), start_ms, end_ms));
  }

  return (
    <section class="reel-controls panel" aria-label="Time">
      <div class="reel-buttons">
        <Button
          kind="quiet"
          icon="previous"
          aria-label="Previous act"
          title="Previous act"
          onClick={() => props.onSkip(-1)}
        />
        <Button
          kind="primary"
          icon={isPlaying ? "pause" : "play"}
          aria-label={isPlaying ? "Pause" : "Play"}
          onClick={props.onToggle}
        />
        <Button
          kind="quiet"
          icon="next"
          aria-label="Next act"
          title="Next act"
          onClick={() => props.onSkip(1)}
        />
        <select
          aria-label="Speed"
          value={props.speed}
          onChange={({ currentTarget }) => props.onSpeed(Number(currentTarget.value))}
        >
          {SPEEDS.map((speed) => (
            <option key={speed} value={speed}>
              {speed}×
            </option>
          ))}
        </select>
        {onCatchUp && (
          <Button kind="quiet" onClick={onCatchUp}>
            Now
          </Button>
        )}
      </div>
      <div class="reel-track">
        <p>
          <span class="reel-title">{title}</span>
          {link && <strong role="status">{link}</strong>}
          <span class="reel-clock">
            <b>{clock(time_ms)}</b> of {clock(end_ms, 0)}
          </span>
        </p>
        <input
          type="range"
          aria-label="Moment"
          aria-valuetext={clock(time_ms)}
          min={start_ms}
          max={end_ms}
          value={time_ms}
          onInput={({ currentTarget }) => onSeek(currentTarget.valueAsNumber)}
          onKeyDown={onKeyDown}
        />
      </div>
    </section>
  );
}
