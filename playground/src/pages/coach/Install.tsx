import { useEffect, useState } from "preact/hooks";
import { Button, Panel } from "../../ui";

/** Chromium's offer to install, which TypeScript's library lacks. */
type Offer = Event & { prompt: () => Promise<unknown> };

let offer: Offer | undefined;
addEventListener("beforeinstallprompt", (event) => (offer = event as Offer));

const workers = import.meta.env.PROD && "serviceWorker" in navigator && navigator.serviceWorker;

/** Only this page links the manifest and starts the worker, so no other visitor gets either. */
export function offerInstallation() {
  const links = [
    ["manifest", "coach-manifest.json"],
    ["apple-touch-icon", "coach-192.png"],
  ].map(([rel, href]) => Object.assign(document.createElement("link"), { rel, href }));
  document.head.append(...links);
  // The panel below says so if this fails.
  if (workers) workers.register("coach-worker.js").catch(() => undefined);
  return () => links.forEach((link) => link.remove());
}

export function Install() {
  const [isReady, setReady] = useState(false);
  const [canPrompt, setCanPrompt] = useState(!!offer);
  useEffect(() => {
    if (workers) void workers.ready.then(() => setReady(true));
  }, []);

  function install() {
    void offer?.prompt();
    offer = undefined;
    setCanPrompt(false);
  }

  return (
    <Panel title="On your phone">
      <p>
        {isReady
          ? "The coach is ready to work offline."
          : "The coach cannot work offline yet. That takes one full visit over https."}
      </p>
      {canPrompt ? (
        <div class="row">
          <Button icon="plus" onClick={install}>
            Install
          </Button>
        </div>
      ) : (
        <p class="soft">
          To install it, choose “Add to Home Screen” in your browser’s menu. If it then starts
          empty, as on an iPhone, export your diary here and import it there.
        </p>
      )}
    </Panel>
  );
}
