import { useLayoutEffect, useState } from "preact/hooks";
import { Button } from "./controls";

interface Remedy {
  label: string;
  act: () => unknown;
  /** It dismisses the notice too. */
  isFinal?: boolean;
}

interface Notice {
  message: string;
  remedies: Remedy[];
}

const MOST = 3;
let notices: Notice[] = [];
let show: ((notices: Notice[]) => void) | undefined;

function update(next: Notice[]) {
  notices = next;
  show?.(next);
}

const without = (message: string) => notices.filter((other) => other.message !== message);
const dismiss = (message: string) => update(without(message));

/** Tells the player of something that went wrong. It stays until she dismisses it. */
export function notify(message: string, remedies: Remedy[] = []) {
  // The same words may now be about other data, so the latest remedies count.
  if (remedies.length === 0 && notices.some((other) => other.message === message)) return;
  update([...without(message), { message, remedies }].slice(-MOST));
}

export function Notices() {
  const [shown, setShown] = useState(notices);
  useLayoutEffect(() => {
    show = setShown;
    setShown(notices);
  }, []);
  return (
    <aside class="notices stack" aria-label="Notices" aria-live="assertive">
      {shown.map(({ message, remedies }) => (
        <div key={message} class="panel paper">
          <p>{message}</p>
          <Button kind="quiet" icon="close" aria-label="Dismiss" onClick={() => dismiss(message)} />
          {remedies.length > 0 && (
            <div class="row">
              {remedies.map(({ label, act, isFinal }) => (
                <Button
                  key={label}
                  onClick={() => {
                    act();
                    if (isFinal) dismiss(message);
                  }}
                >
                  {label}
                </Button>
              ))}
            </div>
          )}
        </div>
      ))}
    </aside>
  );
}
