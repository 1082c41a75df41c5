import type { CoachAnswers } from "camarade/yarn";
import type { Dispatch, StateUpdater } from "preact/hooks";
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

const numberIn = (text: string) => Number(text.replace(",", ".").replace("%", "").trim() || NaN);

type Picked = Rating | "hours" | "task";
type Draft = { [Key in Picked]?: number | null } & { mark: string; most: string };

export interface Drafting {
  draft: Draft;
  setDraft: Dispatch<StateUpdater<Draft>>;
}

export const BLANK: Draft = { mark: "", most: "100" };

/** The form as it was, so that a check-in that is undone can be mended and sent again. */
export const draftOf = ({ performance, ...rest }: CoachAnswers): Draft => ({
  ...BLANK,
  ...rest,
  mark: performance == null ? "" : String(Number((performance * 100).toFixed(2))),
});

export function CheckIn({ sitting, draft, setDraft }: Drafting & { sitting: Sitting }) {
  const tasks = sitting.view.tasks.filter((task) => !task.is_done);
  const bound = (key: Picked) => ({
    value: draft[key] ?? undefined,
    onChange: (value: number | undefined) => setDraft((old) => ({ ...old, [key]: value })),
  });
  const typed = (key: "mark" | "most") => (
    <input
      inputMode="decimal"
      autocomplete="off"
      value={draft[key]}
      onInput={({ currentTarget: { value } }) => setDraft((old) => ({ ...old, [key]: value }))}
    />
  );

  function send() {
    const { task, mark: markText, most: mostText, ...answers } = draft;
    const [mark, most, hasMark] = [numberIn(markText), numberIn(mostText), !!markText.trim()];
    if (hasMark && !(mark >= 0 && mark <= most && most > 0)) {
      return "A mark is a number, from 0 up to what it is out of.";
    }
    const refusal = sitting.does({
      type: "check_in",
      date: localDay(),
      task: tasks.find(({ id }) => id === task)?.id ?? null,
      answers: { ...answers, performance: hasMark ? mark / most : null },
    });
    if (!refusal) setDraft(BLANK);
    return refusal;
  }

  return (
    <Form label="Check in" class="panel paper" onSend={send}>
      <h2>How did today go?</h2>
      <p class="soft">
        Skip whatever you like.{sitting.view.tasks.length === 0 && " Add your tasks under Plan."}
      </p>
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
        <label>Practice mark {typed("mark")}</label>
        <label>out of {typed("most")}</label>
      </div>
      <Button kind="primary" type="submit" icon="speech">
        Tell Maria and John
      </Button>
    </Form>
  );
}
