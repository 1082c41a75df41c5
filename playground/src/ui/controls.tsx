import type { ComponentChildren, ComponentProps } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { Icon, type IconName } from "./Icon";

type ButtonProps = Omit<ComponentProps<"button">, "class"> & {
  kind?: "primary" | "plain" | "quiet";
  icon?: IconName;
};

export function Button({ kind = "plain", icon, children, ...rest }: ButtonProps) {
  return (
    <button type="button" class={`button ${kind}`} {...rest}>
      {icon && <Icon name={icon} />}
      {children}
    </button>
  );
}

interface PanelProps {
  title?: string;
  /** Parchment with ink on it, as against the night. */
  paper?: boolean;
  class?: string;
  children: ComponentChildren;
}

export function Panel({ title, paper, class: more = "", children }: PanelProps) {
  return (
    <section class={`panel stack ${paper ? "paper" : ""} ${more}`} aria-label={title}>
      {title && <h2>{title}</h2>}
      {children}
    </section>
  );
}

interface DialogProps {
  title: string;
  onClose: () => void;
  children: ComponentChildren;
}

/** Modal for as long as it is rendered. Focus stays inside it, and goes back afterwards. */
export function Dialog({ title, onClose, children }: DialogProps) {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    return () => element?.close();
  }, []);
  return (
    <dialog ref={dialog} class="dialog panel paper" aria-label={title} onCancel={onClose}>
      <div class="stack">
        <header class="row spread">
          <h2>{title}</h2>
          <Button kind="quiet" icon="close" aria-label="Close" onClick={onClose} />
        </header>
        {children}
      </div>
    </dialog>
  );
}

interface OneOf<Value extends string> {
  label: string;
  /** The words for each value, in order. */
  options: Record<Value, string>;
  value: Value;
  onChange: (value: Value) => void;
}

/** One of a few, as radio buttons. */
export function Choice<Value extends string>({ label, options, value, onChange }: OneOf<Value>) {
  const name = useId();
  return (
    <fieldset class="choice" aria-label={label}>
      {(Object.keys(options) as Value[]).map((option) => (
        <label key={option}>
          <input
            type="radio"
            name={name}
            checked={option === value}
            onChange={() => onChange(option)}
          />
          {options[option]}
        </label>
      ))}
    </fieldset>
  );
}

/** Tabs over `children`, which are the chosen tab's content. */
export function Tabs<Value extends string>(props: OneOf<Value> & { children: ComponentChildren }) {
  const { label, options, value, onChange, children } = props;
  const id = useId();
  const values = Object.keys(options) as Value[];
  const at = values.indexOf(value);

  function onKeyDown(event: KeyboardEvent) {
    const moves: Record<string, number> = {
      ArrowLeft: at - 1,
      ArrowRight: at + 1,
      Home: 0,
      End: -1,
    };
    const index = moves[event.key];
    const next = index === undefined ? undefined : values.at(index % values.length);
    if (next === undefined) return;
    event.preventDefault();
    onChange(next);
    document.getElementById(`${id}-${values.indexOf(next)}`)?.focus();
  }

  return (
    <div class="stack">
      <div class="tabs" role="tablist" aria-label={label} onKeyDown={onKeyDown}>
        {values.map((option, index) => (
          <button
            key={option}
            id={`${id}-${index}`}
            type="button"
            role="tab"
            aria-selected={index === at}
            aria-controls={id}
            tabIndex={index === at ? 0 : -1}
            onClick={() => onChange(option)}
          >
            {options[option]}
          </button>
        ))}
      </div>
      <div id={id} class="stack" role="tabpanel" aria-labelledby={`${id}-${at}`}>
        {children}
      </div>
    </div>
  );
}
