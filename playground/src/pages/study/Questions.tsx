import { useId, useRef, useState } from "preact/hooks";
import { Button, type Store } from "../../ui";
import type { Item, PageView } from "./api";
import type { Draft } from "./draft";
import { Leaf, Prose } from "./parts";

export type Answer = string | number | null;

const LONGEST_TEXT = 5000;

function answerTo({ type }: Item, field = ""): Answer {
  if (!field.trim()) return null;
  if (type === "text" || type === "choice") return field;
  // One with three digits after it may be a thousands comma, and is refused rather than guessed at.
  const number = field.trim().replace(/,(?!\d{3}$)/, ".");
  return /^[-+]?(\d{1,15}\.?\d*|\.\d+)$/.test(number) ? Number(number) : NaN;
}

function faultIn(item: Item, field: string | undefined) {
  const { optional, low, high } = item;
  const answer = answerTo(item, field);
  if (answer === null) return optional ? undefined : "Please answer this one.";
  if (typeof answer === "string") return undefined;
  if (Number.isNaN(answer)) return "Please give a number, in digits alone.";
  if (low !== null && answer < low) return `Please give a number that is at least ${low}.`;
  if (high !== null && answer > high) return `Please give a number that is at most ${high}.`;
  return undefined;
}

interface Props {
  page: PageView;
  store: Store<Draft>;
  isBusy: boolean;
  onSubmit: (answers: Answer[]) => void;
}

export function Questions({ page, store, isBusy, onSubmit }: Props) {
  const [draft, setDraft] = useState(() => store.load() ?? {});
  const [wasTried, setTried] = useState(false);
  const form = useRef<HTMLFormElement>(null);

  function change(index: number, field: string) {
    const next = { ...draft, [index]: field };
    store.save(next);
    setDraft(next);
  }

  function submit(event: Event) {
    event.preventDefault();
    setTried(true);
    const first = page.items.findIndex((item) => faultIn(item, draft[item.index]));
    const question = form.current?.querySelectorAll(".study-question")[first];
    question?.querySelector<HTMLElement>("input, textarea")?.focus({ preventScroll: true });
    question?.scrollIntoView({ block: "center" });
    if (first >= 0) return;
    const items = page.items.toSorted((a, b) => a.index - b.index);
    onSubmit(items.map((item) => answerTo(item, draft[item.index])));
  }

  return (
    <Leaf title={page.title}>
      <Prose text={page.text} />
      <form ref={form} noValidate onSubmit={submit}>
        {page.items.map((item) => (
          <Question
            key={item.index}
            item={item}
            field={draft[item.index] ?? ""}
            fault={wasTried ? faultIn(item, draft[item.index]) : undefined}
            onChange={(field) => change(item.index, field)}
          />
        ))}
        <div class="study-actions">
          <Button kind="primary" icon="next" type="submit" aria-disabled={isBusy}>
            {page.done + 1 === page.of ? "Finish" : "Continue"}
          </Button>
        </div>
      </form>
    </Leaf>
  );
}

interface QuestionProps {
  item: Item;
  field: string;
  fault: string | undefined;
  onChange: (field: string) => void;
}

function Question({ item, field, fault, onChange }: QuestionProps) {
  const id = useId();
  const marks = { "aria-invalid": !!fault, "aria-describedby": fault && `${id}-fault` };
  const words = (
    <>
      <bdi>{item.text}</bdi> {item.optional && <small class="soft">Optional</small>}
    </>
  );
  const typed = {
    ...marks,
    id,
    value: field,
    autocomplete: "off",
    onInput: (event: { currentTarget: { value: string } }) => onChange(event.currentTarget.value),
  };
  const isCounting = (item.low ?? -1) >= 0;
  return (
    <div class="study-question" data-fault={!!fault}>
      {item.type === "rating" || item.type === "choice" ? (
        <fieldset role="radiogroup" {...marks}>
          <legend>{words}</legend>
          <Radios item={item} field={field} onChange={onChange} />
          {item.optional && field && (
            <button type="button" class="study-link" onClick={() => onChange("")}>
              Clear my answer
            </button>
          )}
        </fieldset>
      ) : (
        <>
          <label for={id}>{words}</label>
          {item.type === "text" ? (
            <textarea {...typed} rows={4} maxLength={LONGEST_TEXT} dir="auto" />
          ) : (
            // A phone's pad of digits has no minus.
            <input {...typed} size={8} inputMode={isCounting ? "decimal" : "text"} />
          )}
        </>
      )}
      {fault && (
        <p id={`${id}-fault`} class="study-fault">
          {fault}
        </p>
      )}
    </div>
  );
}

function Radios({ item, field, onChange }: Omit<QuestionProps, "fault">) {
  const name = useId();
  const [low, labels] = [item.low ?? 0, item.labels ?? []];
  const points = Array.from({ length: (item.high ?? 0) - low + 1 }, (_, at) => String(low + at));
  const values = item.options ?? points;
  const radio = (value: string) => (
    <input type="radio" name={name} checked={field === value} onChange={() => onChange(value)} />
  );
  if (item.options ?? labels.length === points.length) {
    return (
      <div class="study-options">
        {values.map((value, at) => (
          <label key={value}>
            {radio(value)}
            <bdi>{item.options ? value : `${value}: ${labels[at] ?? ""}`}</bdi>
          </label>
        ))}
      </div>
    );
  }
  const ends: Record<number, string | undefined> = { 0: labels[0], [points.length - 1]: labels[1] };
  return (
    <>
      <div class="study-points">
        {points.map((value, at) => (
          <label key={value}>
            {radio(value)}
            {value}
            {ends[at] && <span class="unseen">{ends[at]}</span>}
          </label>
        ))}
      </div>
      <div class="study-ends soft" aria-hidden>
        <bdi>{labels[0]}</bdi>
        <bdi>{labels[1]}</bdi>
      </div>
    </>
  );
}
