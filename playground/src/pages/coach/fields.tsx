import type { ComponentChildren, ComponentProps } from "preact";
import { useId, useState } from "preact/hooks";

/** As long as the engine lets a name or a title be. */
export const LONGEST_TITLE = 60;

export function Field({ label, ...input }: { label: string } & ComponentProps<"input">) {
  return (
    <label class="tutor-field">
      {label}
      <input autocomplete="off" {...input} />
    </label>
  );
}

interface FormProps {
  label: string;
  class?: string;
  /** Gets each field's text by its name, and gives the reason if it is refused. */
  onSend: (field: (name: string) => string) => string | undefined;
  children: ComponentChildren;
}

/** Empties itself when it is taken, and otherwise keeps what was typed and says why not. */
export function Form({ label, class: more = "", onSend, children }: FormProps) {
  const [refusal, setRefusal] = useState<string>();
  return (
    <form
      class={`stack ${more}`}
      aria-label={label}
      onSubmit={(event) => {
        event.preventDefault();
        const [form, data] = [event.currentTarget, new FormData(event.currentTarget)];
        const why = onSend((name) => ((data.get(name) ?? "") as string).trim());
        setRefusal(why);
        if (!why) form.reset();
      }}
    >
      {children}
      {refusal && <Refusal why={refusal} />}
    </form>
  );
}

export const Refusal = ({ why }: { why: string }) => (
  <p class="tutor-refusal" role="alert">
    {why}
  </p>
);

interface ChipsProps {
  label: string;
  chips: (readonly [value: number, words: string])[];
  value: number | undefined;
  onChange: (value: number | undefined) => void;
  isScale?: boolean;
}

/** One of a few, or none: unlike a radio button, a second tap takes the answer back. */
export function Chips({ label, chips, value, onChange, isScale = true }: ChipsProps) {
  const id = useId();
  return (
    <div role="group" aria-labelledby={id} class="tutor-field">
      <span id={id}>{label}</span>
      <div class={isScale ? "tutor-chips scale" : "tutor-chips"}>
        {chips.map(([own, words]) => (
          <button
            key={own}
            type="button"
            aria-pressed={own === value}
            onClick={() => onChange(own === value ? undefined : own)}
          >
            {words}
          </button>
        ))}
      </div>
    </div>
  );
}
