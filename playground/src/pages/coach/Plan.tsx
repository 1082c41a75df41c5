import { Button, Panel } from "../../ui";
import { fromToday, longDay } from "./days";
import { Field, Form, LONGEST_TITLE } from "./fields";
import type { Sitting } from "./sitting";

/** Exams and tasks. */
export function Plan({ sitting, today }: { sitting: Sitting; today: string }) {
  const { exams, tasks } = sitting.view;
  const remover = (id: number, title: string) => (
    <Button
      kind="quiet"
      icon="close"
      aria-label={`Remove ${title}`}
      onClick={() => sitting.does({ type: "remove", id })}
    />
  );
  return (
    <div class="tutor-columns">
      <Panel title="Exams" paper>
        {exams.length === 0 && <p class="soft">With a date, the coaches can plan the run-up.</p>}
        <ul class="tutor-list">
          {exams.map(({ id, title, date }) => (
            <li key={id}>
              <p>
                <b>{title}</b>
                <br />
                <span class="soft">
                  {longDay(date)}, {fromToday(date, today)}
                </span>
              </p>
              {remover(id, title)}
            </li>
          ))}
        </ul>
        <Form
          label="Add an exam"
          onSend={(field) =>
            sitting.does({ type: "add_exam", title: field("title"), date: field("date") })
          }
        >
          <div class="tutor-pair">
            <Field label="Subject" name="title" maxLength={LONGEST_TITLE} required />
            <Field label="Date" name="date" type="date" min={today} required />
          </div>
          <Button type="submit" icon="plus">
            Add the exam
          </Button>
        </Form>
      </Panel>
      <Panel title="Tasks" paper>
        {tasks.length === 0 && <p class="soft">A topic, a chapter or a past paper.</p>}
        <ul class="tutor-list">
          {tasks.map(({ id, title, is_done }) => (
            <li key={id}>
              <label>
                <input
                  type="checkbox"
                  checked={is_done}
                  onChange={() => sitting.does({ type: "tick", id, is_done: !is_done })}
                />
                <span>{title}</span>
              </label>
              {remover(id, title)}
            </li>
          ))}
        </ul>
        <Form
          label="Add a task"
          onSend={(field) => sitting.does({ type: "add_task", title: field("title") })}
        >
          <Field label="Something to do" name="title" maxLength={LONGEST_TITLE} required />
          <Button type="submit" icon="plus">
            Add the task
          </Button>
        </Form>
      </Panel>
    </div>
  );
}
