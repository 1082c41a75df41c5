import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Button } from "./controls";

export const messageOf = (error: unknown) =>
  error instanceof Error ? error.message : String(error);

export function Loading({ label = "Lighting the lanterns…" }: { label?: string }) {
  return (
    <div class="loading" role="status">
      <svg viewBox="-30 -30 60 60" fill="none" stroke-width="6" aria-hidden>
        <circle r="24" stroke="var(--gold)" pathLength="8" stroke-dasharray="0.8 0.2" />
        <path d="M0,-13Q0,0 13,0Q0,0 0,13Q0,0 -13,0Q0,0 0,-13Z" fill="var(--magic)" />
      </svg>
      {label}
    </div>
  );
}

interface ProblemProps {
  title: string;
  detail: string;
  /** What to do about it. The default is a button that reloads the page. */
  children?: ComponentChildren;
}

export function Problem({ title, detail, children }: ProblemProps) {
  return (
    <div class="problem panel paper stack" role="alert">
      <h2>{title}</h2>
      <p>{detail}</p>
      <div class="row">
        {children ?? (
          <Button kind="primary" icon="replay" onClick={() => location.reload()}>
            Reload
          </Button>
        )}
      </div>
    </div>
  );
}

interface AwaitProps<T> {
  /** Called once. Give the component a new `key` to call it again. */
  load: () => Promise<T>;
  label?: string;
  children: (value: T) => ComponentChildren;
}

/** Shows that something is loading, and then either it or why it failed. */
export function Await<T>({ load, label, children }: AwaitProps<T>) {
  const [promise] = useState(load);
  const [result, setResult] = useState<{ value: T } | { error: unknown }>();
  useEffect(() => {
    promise.then(
      (value) => setResult({ value }),
      (error: unknown) => setResult({ error }),
    );
  }, [promise]);
  if (!result) return <Loading label={label} />;
  if ("error" in result)
    return <Problem title="This could not be loaded" detail={messageOf(result.error)} />;
  return <>{children(result.value)}</>;
}
