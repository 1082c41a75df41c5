import { useLayoutEffect, useState } from "preact/hooks";
import { Button } from "./controls";

const MOST = 3;
let notices: string[] = [];
let show: ((notices: string[]) => void) | undefined;

function update(next: string[]) {
  notices = next;
  show?.(next);
}

/** Tells the player of something that went wrong. It stays until she dismisses it. */
export function notify(message: string) {
  if (!notices.includes(message)) update([...notices, message].slice(-MOST));
}

export function Notices() {
  const [shown, setShown] = useState(notices);
  useLayoutEffect(() => {
    show = setShown;
    setShown(notices);
  }, []);
  return (
    <aside class="notices stack" aria-label="Notices" aria-live="assertive">
      {shown.map((message) => (
        <div key={message} class="panel paper">
          <p>{message}</p>
          <Button
            kind="quiet"
            icon="close"
            aria-label="Dismiss"
            onClick={() => update(notices.filter((other) => other !== message))}
          />
        </div>
      ))}
    </aside>
  );
}
