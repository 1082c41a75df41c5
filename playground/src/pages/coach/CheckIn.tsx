import { useState } from "preact/hooks";
import { Button } from "../../ui";
import { localDay } from "./days";
import { Chips, Form } from "./fields";
import { RATINGS, type Rating } from "./scales";
import type { Sitting } from "./sitting";

const HOURS = [0, 0.5, 1, 1.5, 2, 3, 4, 5, 6, 8].map(
  (hours) => [hours, String(hours).replace(/0?\.5/, "½")] as const,
);

const QUESTIONS: Record<Rating, string> = {
  challenge: "How hard was it?",
  enjoyment: "How did you like it?",
  importance: "How much does it matter to you?",
};

const numberIn = (text: string) => Number(text.replace(",", ".").replace(/\s*%$/, "") || NaN);

export function CheckIn({ sitting }: { sitting: Sitting }) {
  const [picked, setPicked] = useState<{ [Key in Rating | "hours" | "task"]?: number }>({});
  const tasks = sitting.view.tasks.filter((task) => !task.is_done);
  const bound = (key: keyof typeof picked) => ({
    value: picked[key],
    onChange: (value: number | undefined) => setPicked((old) => ({ ...old, [key]: value })),
  });

  function send(field: (name: string) => string) {
    const [mark, most] = [numberIn(field("mark")), numberIn(field("most"))];
    if (field("mark") && !(mark >= 0 && mark <= most && most > 0)) {
      return "A mark is a number, from 0 up to what it is out of.";
    }
    const { task, ...answers } = picked;
    return sitting.does({
      type: "check_in",
      date: localDay(),
      task: tasks.find(({ id }) => id === task)?.id ?? null,
      answers: { ...answers, performance: field("mark") ? mark / most : null },
    });
  }

  return (
    <Form label="Check in" class="panel paper" onSend={send}>
      <h2>How did today go?</h2>
      <p class="soft">Skip whatever you like.</p>
      {tasks.length > 0 && (
        <Chips
          label="What did you work on?"
          chips={tasks.map(({ id, title }) => [id, title] as const)}
          isScale={false}
          {...bound("task")}
        />
      )}
      <Chips label="Hours of study" chips={HOURS} {...bound("hours")} />
      {(Object.keys(QUESTIONS) as Rating[]).map((rating) => (
        <Chips
          key={rating}
          label={QUESTIONS[rating]}
          chips={RATINGS[rating].map((words, step) => [step / 4, words] as const)}
          {...bound(rating)}
        />
      ))}
      <div class="tutor-mark">
        <label>
          Practice mark <input name="mark" inputMode="decimal" autocomplete="off" />
        </label>
        <label>
          out of <input name="most" inputMode="decimal" autocomplete="off" defaultValue="100" />
        </label>
      </div>
      <Button kind="primary" type="submit" icon="speech">
        Tell Maria and John
      </Button>
    </Form>
  );
}
