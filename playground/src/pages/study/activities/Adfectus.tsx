import Embedded from "../../adfectus/Embedded";
import type { ActivityProps, Result } from "./props";

export default function Adfectus({
  seed,
  options,
  onDone,
}: ActivityProps<Record<string, unknown>>) {
  function end(result: Result) {
    // The way onward is outside the arena.
    if (document.fullscreenElement) void document.exitFullscreen();
    onDone(result);
  }
  return (
    <div class="page">
      <Embedded seed={seed} options={options} onDone={end} />
    </div>
  );
}
