import Embedded from "../../smile/Embedded";
import type { ActivityProps } from "./props";

type Props = ActivityProps<{ character?: string; rounds?: number; devices?: boolean }>;

/** She remembers an earlier visit, but not a sitting that a reload cut short. She asks for no name. */
export default function Smile({ seed, options, earlier, onSave, onDone }: Props) {
  return (
    <div class="page">
      <Embedded
        seed={seed}
        options={{ ...options, name: "Friend" }}
        saved={earlier ?? undefined}
        onSave={onSave}
        onDone={onDone}
      />
    </div>
  );
}
