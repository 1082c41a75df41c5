import type { World } from "camarade";
import { useCallback, useMemo, useState } from "preact/hooks";
import { Stage, Temple } from "../../art";
import { prefersStillness, useStep } from "../../engine/frames";
import { useOwned } from "../../engine/useOwned";
import { FEELING_WORDS } from "../../engine/words";
import { Button, useNarrow } from "../../ui";
import { ALCHEMISTS, type Company, gather } from "./company";
import { Gift } from "./Gift";

const DEEDS = [
  { action: "praise", label: "Praise", icon: "heart" },
  { action: "gift", label: "Gift", icon: "gem" },
  { action: "mock", label: "Mock", icon: "bolt" },
] as const;

const REGARD: Record<string, string> = {
  loathing: "Can't bear you",
  wary: "Wary of you",
  warm: "Likes you",
  devoted: "Devoted to you",
};

function read({ world, state }: Company) {
  const cards = ALCHEMISTS.map(({ key }) => ({
    feeling: FEELING_WORDS[world.feeling(key).emotion],
    attraction: Math.round(world.bond(key, "you").attraction),
    regard:
      REGARD[world.band({ who: key, towards: "you", name: "attraction" }) ?? ""] ?? "Unsure of you",
  }));
  return { ...state, cards };
}

/** Three characters to be kind or cruel to, on the real engine. */
export function Welcome({ Engine }: { Engine: typeof World }) {
  const [seed, setSeed] = useState(1);
  const company = useOwned(useCallback(() => gather(Engine, seed), [Engine, seed]));
  const [shown, setShown] = useState(() => read(company));
  const [isPlaying, setPlaying] = useState(!prefersStillness());
  const [hasActed, setActed] = useState(false);
  const isNarrow = useNarrow();
  const backdrop = useMemo(() => <Temple charge={shown.charge} />, [shown.charge]);

  useStep((ms) => {
    if (isPlaying) company.advance(ms);
    const now = read(company);
    if (JSON.stringify(now) !== JSON.stringify(shown)) setShown(now);
  });

  function act(action: string, to?: string) {
    company.world.submit({ type: "act", manner: "queue", who: "you", action, to });
    setPlaying(true);
    setActed(true);
  }

  return (
    <section class="welcome" aria-label="Three alchemists">
      <div class={isPlaying ? "framed" : "framed still"}>
        <Stage
          label="You and three alchemists, before a portal in a temple"
          view={isNarrow ? [250, 60, 710, 630] : [-200, 60, 1600, 640]}
          backdrop={backdrop}
          frame={() => company.frame(isNarrow)}
        >
          <Gift company={company} isNarrow={isNarrow} />
        </Stage>
      </div>
      <p class="unseen" aria-live={hasActed ? "polite" : "off"}>
        {shown.lastSaid}
      </p>
      <div class="welcome-cards">
        <div class="panel welcome-you" role="group" aria-label="You">
          <h2>You</h2>
          <p class="soft">Be kind or cruel to one of them. The other two are watching.</p>
          <div class="welcome-deeds">
            <Button kind="primary" onClick={() => act("conjure")}>
              Risk a spell
            </Button>
            <Button
              kind="quiet"
              icon={isPlaying ? "pause" : "play"}
              aria-label={isPlaying ? "Pause" : "Play"}
              onClick={() => setPlaying(!isPlaying)}
            />
            <Button
              kind="quiet"
              icon="replay"
              aria-label="Start afresh"
              onClick={() => setSeed(seed + 1)}
            />
          </div>
        </div>
        {ALCHEMISTS.map(({ key, name, about }, index) => {
          const { feeling, attraction = 0, regard } = shown.cards[index] ?? {};
          return (
            <div key={key} class="panel paper" role="group" aria-label={name}>
              <h2>
                {name} <small>is {feeling}</small>
              </h2>
              <p class="soft">{about}</p>
              <p class="regard">
                <span>{regard}</span>
                <span class="regard-track" style={{ "--at": `${50 + attraction / 2}%` }} />
                <b>{attraction > 0 ? `+${attraction}` : attraction}</b>
              </p>
              <div class="welcome-deeds">
                {DEEDS.map(({ action, label, icon }) => (
                  <Button
                    key={action}
                    icon={icon}
                    aria-label={`${label} ${name}`}
                    onClick={() => act(action, key)}
                  >
                    {label}
                  </Button>
                ))}
              </div>
            </div>
          );
        })}
      </div>
    </section>
  );
}
