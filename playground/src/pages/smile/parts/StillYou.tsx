import { Button, Dialog } from "../../../ui";

export function StillYou({
  name,
  onAnswer,
}: {
  name: string;
  onAnswer: (isSame: boolean) => void;
}) {
  return (
    <Dialog title={`Are you still ${name}?`} onClose={() => onAnswer(true)}>
      <p>That looks like a different face. The game waits, so that the score stays {name}'s own.</p>
      <div class="row">
        <Button onClick={() => onAnswer(true)}>Yes, it's still me</Button>
        <Button onClick={() => onAnswer(false)}>No, I'm someone else</Button>
      </div>
    </Dialog>
  );
}
