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
  return (
    <CoachApp
      seed={seed}
      options={{ ...options, anonymous: true }}
      saved={saved ?? earlier ?? undefined}
      onSave={onSave}
      onDone={onDone}
    />
  );
}
