import type { Gem, StepOnOffer } from "camarade/games";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { capital } from "../../../engine/words";
import { Button, Dialog } from "../../../ui";
import { ABILITIES } from "../game/company";
import type { Move } from "../game/moves";
import type { Shown, Sitting } from "../game/sitting";
import type { Turn } from "../game/turn";
import { Recipe } from "./Gem";
import { Gems, Needs } from "./Table";

const IDEAS = 4;

/** The best step for each of a few gems. One that is being voted on or worked may soon be gone. */
function ideasAmong(steps: StepOnOffer[], turn: Turn | undefined) {
  const taken = turn?.phase === "vote" || turn?.phase === "work" ? turn.step.gem.name : undefined;
  const helpful = steps.filter(({ helps }) => helps);
  return helpful
    .filter((step) => step === helpful.find(({ gem }) => gem.name === step.gem.name))
    .sort((a, b) => Number(a.gem.name === taken) - Number(b.gem.name === taken))
    .slice(0, IDEAS);
}

interface Props {
  sitting: Sitting;
  shown: Shown;
  /** With none, it opens at the steps that help. */
  gem: Gem | undefined;
  make: (move: Move) => void;
  onClose: () => void;
}

/** Where the player picks a step to propose, or a gem to sell. */
export function Workbench({ sitting, shown, gem: first, make, onClose }: Props) {
  const [gem, setGem] = useState(first);
  const all = useMemo(() => sitting.yourSteps(), [sitting]);
  const list = useRef<HTMLUListElement>(null);
  useLayoutEffect(() => list.current?.querySelector("button")?.focus(), [gem]);

  const steps = gem
    ? all.filter((step) => step.gem.name === gem.name)
    : ideasAmong(all, shown.turn);
  const abilities = shown.abilities.map((key) => ABILITIES[key].name.toLowerCase()).join(" and ");
  return (
    <Dialog title={gem ? capital(gem.name) : "Propose a step"} onClose={onClose}>
      <div class="workbench stack">
        <h3>The portal needs</h3>
        <Needs board={shown.board} />
        <h3>{gem ? "You could propose" : "Good ideas"}</h3>
        {steps.length === 0 && (
          <p>
            You can {abilities}, which is no {gem ? "use on this gem" : "help just now"}. Back
            someone else's step.
          </p>
        )}
        <ul class="ideas" ref={list}>
          {steps.map((step) => (
            <li key={step.subject}>
              <button type="button" onClick={() => make({ type: "propose", step })}>
                <Recipe step={step} />
                <span>
                  {capital(step.text)}{" "}
                  <small class={step.helps ? "is-good" : "soft"}>
                    {step.fits ? "★★ Fits the portal" : step.helps ? "★ A step closer" : "No help"}
                  </small>
                </span>
              </button>
            </li>
          ))}
        </ul>
        {gem && shown.isAtWork && (
          <div class="row">
            <Button icon="coin" onClick={() => make({ type: "sell", gem })}>
              Sell it for {gem.price} coins
            </Button>
            <small class="soft">No vote. You gain, and the group loses.</small>
          </div>
        )}
        <h3>Or pick {gem ? "another" : "a"} gem</h3>
        <Gems gems={shown.board.gems} marked={gem?.name} onPick={setGem} />
      </div>
    </Dialog>
  );
}
