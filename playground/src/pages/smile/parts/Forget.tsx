import { Button, Dialog } from "../../../ui";

export function Forget({
  name,
  onForget,
  onClose,
}: {
  name: string;
  onForget: () => void;
  onClose: () => void;
}) {
  return (
    <Dialog title={`Forget ${name}?`} onClose={onClose}>
      <p>
        This erases the name, the face, the scores, how Poppy and Spike feel, and all that they have
        learned about {name}. It cannot be undone.
      </p>
      <div class="row">
        <Button
          kind="primary"
          onClick={() => {
            onForget();
            onClose();
          }}
        >
          Erase everything
        </Button>
        <Button onClick={onClose}>Keep it</Button>
      </div>
    </Dialog>
  );
}
