import { Button } from "../../../ui";
import { inspect } from "../../inspector/handover";
import { COMPANIONS, YOU } from "../game/company";
import type { Sitting } from "../game/sitting";

/** Hands the inspector all that has happened since she sat down. The game is saved as she leaves. */
export function LookInside({ sitting }: { sitting: Sitting }) {
  function handOver() {
    const cast = [...COMPANIONS, { key: YOU, look: sitting.notes.hero.look }];
    const [keenest] = sitting
      .read()
      .companions.toSorted((a, b) => Math.abs(b.regard.value) - Math.abs(a.regard.value));
    inspect({
      text: sitting.play.takeRecording(),
      title: "Your game of Perfect Circle",
      who: keenest?.key,
      time_ms: sitting.play.timeMs(),
      looks: Object.fromEntries(cast.map(({ key, look }) => [key, look])),
    });
  }
  return (
    <Button icon="speech" onClick={handOver}>
      Look inside their minds
    </Button>
  );
}
