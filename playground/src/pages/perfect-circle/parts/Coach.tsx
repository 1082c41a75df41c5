import { useLayoutEffect, useRef } from "preact/hooks";
import { Button } from "../../../ui";
import type { Shown } from "../game/sitting";

interface Props {
  lesson: NonNullable<Shown["lesson"]>;
  onEnd: (isLast: boolean) => void;
}

/** One lesson. The style sheet rings the part of the page that it is about. */
export function Coach({ lesson: { words, index, count, endsWith, about }, onEnd }: Props) {
  const panel = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    document.querySelector(`[data-part="${about}"]`)?.scrollIntoView({ block: "nearest" });
    panel.current?.focus({ preventScroll: true });
  }, [about]);
  const isLast = index === count - 1;
  return (
    <aside
      class="coach panel paper"
      aria-label="Lesson"
      aria-describedby="lesson"
      tabIndex={-1}
      ref={panel}
    >
      <p id="lesson">
        <small>
          {index + 1} of {count}
        </small>{" "}
        {words}
      </p>
      <div class="row">
        <Button kind={endsWith ? "quiet" : "primary"} onClick={() => onEnd(false)}>
          {endsWith ? "Not now" : "Got it"}
        </Button>
        {!isLast && (
          <Button kind="quiet" onClick={() => onEnd(true)}>
            Skip lessons
          </Button>
        )}
      </div>
    </aside>
  );
}
