import { useState } from "preact/hooks";
import { BUTTONS, BUTTON_WORDS } from "./bindings";
import { type Hands, type Tilt, UPRIGHT } from "./hands";

/** A stick and buttons for two thumbs. Pushed to its rim, the stick runs. */
export function Touch({ hands, canFeint }: { hands: Hands; canFeint: boolean }) {
  const [tilt, setTilt] = useState(UPRIGHT);

  function lean(to: Tilt, { timeStamp }: PointerEvent) {
    setTilt(to);
    hands.touch(to, undefined, timeStamp);
  }

  function follow(event: PointerEvent) {
    const well = event.currentTarget as HTMLElement;
    if (event.type === "pointerdown") well.setPointerCapture(event.pointerId);
    if (!well.hasPointerCapture(event.pointerId)) return;
    const { left, top, width } = well.getBoundingClientRect();
    const [x, y] = [event.clientX - left - width / 2, top + width / 2 - event.clientY];
    const far = Math.max(Math.hypot(x, y), width * 0.3);
    lean({ x: x / far, y: y / far, run: far > width * 0.45 }, event);
  }

  return (
    <div class="duel-touch">
      <div
        class="duel-stick"
        onPointerDown={follow}
        onPointerMove={follow}
        onPointerUp={(event) => lean(UPRIGHT, event)}
        onPointerCancel={(event) => lean(UPRIGHT, event)}
      >
        <span style={{ translate: `${tilt.x * 60}% ${tilt.y * -60}%` }} />
      </div>
      <div class="duel-thumbs">
        {BUTTONS.filter((button) => canFeint || button !== "cancel").map((button) => (
          <button
            key={button}
            type="button"
            class={`button ${button}`}
            onPointerDown={({ timeStamp }) => hands.touch(undefined, button, timeStamp)}
            // A screen reader or a switch clicks with no pointer.
            onClick={({ detail }) => detail === 0 && hands.touch(undefined, button)}
          >
            {BUTTON_WORDS[button]}
          </button>
        ))}
      </div>
    </div>
  );
}
