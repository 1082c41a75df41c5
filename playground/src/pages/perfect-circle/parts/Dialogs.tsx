import type { ComponentChildren } from "preact";
import { Button, Dialog } from "../../../ui";
import { CONDITIONS } from "../game/company";
import type { Shown, Sitting } from "../game/sitting";
import { Face, Regard } from "./Companions";
import { GemIcon } from "./Gem";

interface Props {
  sitting: Sitting;
  shown: Shown;
  onClose: () => void;
  onEnd: () => void;
}

export function Interlude({ sitting, shown, onClose, onEnd }: Props) {
  const { portal = 0, points = 0, took_ms = 0 } = shown.opened ?? {};
  const { isBlind } = sitting.notes;
  const seconds = Math.round(took_ms / 1000);
  return (
    <Dialog title={`Portal ${portal} is open`} onClose={onClose}>
      <p>
        <b>{points} points</b>, in {Math.floor(seconds / 60)} min {seconds % 60} s. You have all
        grown more skilled, and the next portal is harder.
      </p>
      {!isBlind && (
        <ul class="standings">
          {shown.companions.map((who) => (
            <li key={who.key}>
              <Face sitting={sitting} who={who} />
              <h3>{who.name}</h3>
              <Regard regard={who.regard} />
            </li>
          ))}
        </ul>
      )}
      <div class="row">
        <Button kind="primary" icon="next" autofocus onClick={onClose}>
          On to portal {portal + 1}
        </Button>
        {!isBlind && <Button onClick={onEnd}>End the journey here</Button>}
      </div>
    </Dialog>
  );
}

const KEYS = { A: "agree", J: "join in", D: "disagree", P: "propose", W: "withdraw", K: "pause" };

const LEGEND = [
  { size: "small", shape: "round", essence: "ruby" },
  { size: "medium", shape: "triangle", essence: "emerald" },
  { size: "large", shape: "square", essence: "sapphire" },
  { size: "medium", shape: "hexagon", essence: "topaz" },
  { size: "small", shape: "square", essence: "opal" },
] as const;

type MenuProps = Omit<Props, "shown"> & { children: ComponentChildren };

export function Menu({ sitting, onClose, onEnd, children }: MenuProps) {
  const { hero, isPatient, isBlind } = sitting.notes;
  return (
    <Dialog title="Help and options" onClose={onClose}>
      <p>
        Rework the gems until the portal has all that it needs. A step passes if those for it
        outweigh those against, and helpers raise its chance. Speed earns points.
      </p>
      <ul class="legend">
        {LEGEND.map((gem) => (
          <li key={gem.essence}>
            <GemIcon gem={gem} />
            {gem.size} {gem.essence}
          </li>
        ))}
      </ul>
      <p class="row">
        {Object.entries(KEYS).map(([key, does]) => (
          <span key={key}>
            <kbd>{key}</kbd> {does}
          </span>
        ))}
      </p>
      <label class="tick">
        <input
          type="checkbox"
          defaultChecked={isPatient}
          onChange={(event) => sitting.bePatient(event.currentTarget.checked)}
        />
        Stop the clock until I have voted
      </label>
      {!isBlind && (
        <>
          <div class="row">
            {children}
            <Button onClick={onEnd}>End the journey</Button>
          </div>
          <small class="soft">
            {CONDITIONS[hero.condition].name}, seed {sitting.play.seed()}. The game saves itself in
            this browser.
          </small>
        </>
      )}
    </Dialog>
  );
}
