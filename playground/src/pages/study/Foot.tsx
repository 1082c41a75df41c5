import { useState } from "preact/hooks";
import { Button, Dialog } from "../../ui";
import { Copyable } from "./parts";

interface Props {
  contact: string | null;
  /** Given once she has joined, and until she withdraws. */
  personalLink: string | undefined;
  onWithdraw: () => void;
}

export function Foot({ contact, personalLink, onWithdraw }: Props) {
  const [opened, setOpened] = useState<"link" | "withdraw">();
  const close = () => setOpened(undefined);
  return (
    <footer class="study-foot soft">
      {contact && <p dir="auto">Questions? {contact}</p>}
      {personalLink && (
        <div class="row">
          <button type="button" class="study-link" onClick={() => setOpened("link")}>
            My personal link
          </button>
          <button type="button" class="study-link" onClick={() => setOpened("withdraw")}>
            Withdraw from the study
          </button>
        </div>
      )}
      {personalLink && opened === "link" && (
        <Dialog title="Your personal link" onClose={close}>
          <p>
            With it you can go on, or withdraw, in any browser. So can anyone else who has it, so
            keep it to yourself.
          </p>
          <Copyable label="Link" text={personalLink} />
        </Dialog>
      )}
      {personalLink && opened === "withdraw" && (
        <Dialog title="Withdraw from the study?" onClose={close}>
          <p>
            All your answers and recordings will be deleted, and you cannot join again. We keep only
            a record that you came, with any participant id and completion code.
          </p>
          <div class="row">
            <Button kind="primary" autofocus onClick={close}>
              Stay in the study
            </Button>
            <Button onClick={onWithdraw}>Withdraw and delete</Button>
          </div>
        </Dialog>
      )}
    </footer>
  );
}
