import { Button } from "../../ui";
import { Field, Form, LONGEST_TITLE } from "./fields";
import type { Sitting } from "./sitting";

interface Props {
  sitting: Sitting;
  today: string;
  onDone: () => void;
}

export function Welcome({ sitting, today, onDone }: Props) {
  function send(field: (name: string) => string) {
    const [name, title, date] = [field("name"), field("exam"), field("date")];
    if (!title !== !date) return "Give the exam's subject and its date, or leave both for later.";
    const refusal =
      (date ? sitting.does({ type: "add_exam", title, date }) : undefined) ??
      (name ? sitting.does({ type: "set_name", name }) : undefined);
    if (!refusal) onDone();
    return refusal;
  }

  return (
    <Form label="Welcome" class="panel paper" onSend={send}>
      <h2>Meet Maria and John</h2>
      <p>
        Tell them how your studying went, in under a minute a day. They learn what is usual for you,
        and notice when it changes.
      </p>
      {!sitting.options.anonymous && (
        <Field label="What should they call you?" name="name" maxLength={LONGEST_TITLE} />
      )}
      <div class="tutor-pair">
        <Field label="Your next exam" name="exam" maxLength={LONGEST_TITLE} />
        <Field label="Its date" name="date" type="date" min={today} />
      </div>
      <Button kind="primary" type="submit" icon="next">
        Start
      </Button>
      <p class="soft">
        All of these can wait. The coaches are a study aid, and are not therapists.
      </p>
    </Form>
  );
}
