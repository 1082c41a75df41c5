import type { Ballot, Command, Gem, Playthrough, StepOnOffer } from "camarade/games";
import { GROUP, YOU } from "./company";

export type Remark = "encourage" | "discourage";

export type Move =
  | { type: "propose"; step: StepOnOffer }
  | { type: "vote"; ballot: Ballot }
  | { type: "withdraw" }
  | { type: "sell"; gem: Gem }
  | { type: "remark"; means: Remark; to: string };

/** Why a move was not made, if it was not. */
type Refusal = string | undefined;

/** The player's seat: her moves as commands. */
export function takeSeat(play: Playthrough) {
  const yours = { who: YOU, group: GROUP };
  let waiting: StepOnOffer | undefined;

  const isProposer = () => play.proposal(GROUP)?.by === YOU;

  function submit(command: Command): Refusal {
    play.submit(command);
    return undefined;
  }

  function vote(ballot: Ballot) {
    const open = play.proposal(GROUP);
    if (!open) return "There is nothing to vote on just now.";
    if (open.by === YOU) return "That is your own proposal.";
    if (play.ballot(YOU, GROUP)) return "You have answered.";
    if (ballot === "join" && play.skill(YOU, open.action) === 0) {
      return "You lack the ability to join in, but you can agree.";
    }
    return submit({ type: "vote", ...yours, ballot });
  }

  function withdraw() {
    if (waiting) return (waiting = undefined);
    if (isProposer()) return submit({ type: "withdraw", ...yours });
    if (play.doing(YOU)?.stage === "intend") return submit({ type: "cancel", who: YOU });
    return "You have nothing to take back.";
  }

  /** Makes the waiting proposal, if its turn has come and the gems have not overtaken it. */
  function takeTurn() {
    if (!waiting || !play.isFloorFree(GROUP) || !play.isAtWork(GROUP)) return undefined;
    const { action, subject, helps, text } = waiting;
    waiting = undefined;
    const now = play.steps(GROUP).find((step) => step.subject === subject);
    if (!now || (helps && !now.helps)) return `The gems have changed: there is no call to ${text}.`;
    return submit({ type: "propose", ...yours, choice: { action, subject } });
  }

  function make(move: Move): Refusal {
    switch (move.type) {
      case "propose":
        waiting = move.step;
        return takeTurn();
      case "vote":
        return vote(move.ballot);
      case "withdraw":
        return withdraw();
      case "sell": {
        const { subject, sale_size: size } = move.gem;
        return submit({ type: "act", manner: "queue", action: "sell", ...yours, subject, size });
      }
      case "remark":
        return submit({ type: "act", who: YOU, action: move.means, to: move.to });
    }
  }

  return {
    make,
    takeTurn,
    waiting: () => waiting,
    canWithdraw: () => !!waiting || isProposer() || play.doing(YOU)?.stage === "intend",
  };
}
