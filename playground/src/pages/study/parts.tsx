import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Button } from "../../ui";

/** A researcher's text: paragraphs, `# ` headings and `- ` lists, and no other markup. */
export function Prose({ text }: { text: string }) {
  const blocks = text.match(/^# .*|(?:^- .*\n?)+|(?:^(?![#-] ).*\S.*\n?)+/gm) ?? [];
  return (
    <>
      {blocks.map((block, index) =>
        block.startsWith("# ") ? (
          <h2 key={index} dir="auto">
            {block.slice(2)}
          </h2>
        ) : block.startsWith("- ") ? (
          <ul key={index} dir="auto">
            {block
              .trim()
              .split("\n")
              .map((line, index) => (
                <li key={index}>{line.slice(2)}</li>
              ))}
          </ul>
        ) : (
          <p key={index} dir="auto">
            {block}
          </p>
        ),
      )}
    </>
  );
}

/** It takes the focus, so that a keyboard and a screen reader start each page at its top. */
export function Title({ children }: { children: string }) {
  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => {
    scrollTo(0, 0);
    heading.current?.focus({ preventScroll: true });
  }, [children]);
  return (
    <h1 ref={heading} tabIndex={-1} dir="auto">
      {children}
    </h1>
  );
}

export function Leaf({ title, children }: { title: string; children: ComponentChildren }) {
  return (
    <div class="study-leaf panel paper stack">
      <Title>{title}</Title>
      {children}
    </div>
  );
}

/** A code or a link to take away. */
export function Copyable({ label, text }: { label: string; text: string }) {
  const field = useRef<HTMLInputElement>(null);
  const [isCopied, setCopied] = useState(false);
  async function copy() {
    field.current?.select();
    try {
      await navigator.clipboard.writeText(text);
      setCopied(true);
    } catch {
      // There is no clipboard without HTTPS. The text is selected, for her own copying.
    }
  }
  return (
    <div class="study-copy" data-short={text.length <= 16}>
      <label>
        {label}
        <input ref={field} readOnly value={text} />
      </label>
      <Button aria-live="polite" onClick={() => void copy()}>
        {isCopied ? "Copied" : "Copy"}
      </Button>
    </div>
  );
}
