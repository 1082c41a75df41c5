import CoachApp, { type Options } from "../../coach/CoachApp";
import type { ActivityProps } from "./props";

/** One diary goes on through her reloads and visits. It asks for no name. */
export default function Coach({
  seed,
  options,
  saved,
  earlier,
  onSave,
  onDone,
}: ActivityProps<Options>) {
  const diary = saved ?? earlier ?? undefined;
  return (
    <>
      {/* After a reload in mid-talk, or on two visits in a day, the coach shows the day as done. */}
      {diary && (
        <p class="study-brief soft">
          To go on, check in and hear the coaches out. If you have checked in today, choose “Check
          in again”.
        </p>
      )}
      <CoachApp
        seed={seed}
        options={{ ...options, anonymous: true }}
        saved={diary}
        onSave={onSave}
        onDone={onDone}
      />
    </>
  );
}
