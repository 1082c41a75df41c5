// CodeMirror, set up for scenarios.

import { autocompletion } from "@codemirror/autocomplete";
import { defaultKeymap, history, historyKeymap } from "@codemirror/commands";
import { StreamLanguage } from "@codemirror/language";
import { toml } from "@codemirror/legacy-modes/mode/toml";
import { lintGutter, setDiagnostics } from "@codemirror/lint";
import { Annotation, type Text } from "@codemirror/state";
import {
  EditorView,
  highlightActiveLine,
  highlightActiveLineGutter,
  keymap,
  lineNumbers,
} from "@codemirror/view";
import type { Diagnostic } from "camarade";
import { completeFromSchema } from "./complete";
import type { Edit } from "./edits";
import { theme } from "./theme";

/** What made a change, where it was not typing. */
const cause = Annotation.define<string>();
const FROM_OUTSIDE = "outside";

/** The engine counts columns in characters, and CodeMirror in UTF-16 units. */
function offsetOf(doc: Text, line: number, column: number) {
  const { from, to, text } = doc.line(Math.min(Math.max(line, 1), doc.lines));
  let at = 0;
  for (let left = column - 1; left > 0 && at < text.length; left--) {
    at += (text.codePointAt(at) ?? 0) > 0xffff ? 2 : 1;
  }
  return Math.min(from + at, to);
}

function rangeOf(doc: Text, { line, column, end_line, end_column }: Diagnostic) {
  const from = offsetOf(doc, line ?? 1, column ?? 1);
  return { from, to: end_line ? Math.max(from, offsetOf(doc, end_line, end_column ?? 1)) : from };
}

/** Chromium would carry a selection's colours over as inline styles, which the policy refuses. */
function typeOver({ inputType, data }: InputEvent, view: EditorView) {
  if (inputType !== "insertText" || data === null || view.state.selection.main.empty) return false;
  view.dispatch(view.state.replaceSelection(data), {
    userEvent: "input.type",
    scrollIntoView: true,
  });
  return true;
}

/** It goes in a shadow root, where its styles pass the content security policy. Tab leaves it. */
export function openSheet(
  host: HTMLElement,
  text: string,
  onChange: (text: string, cause?: string) => void,
) {
  const root = host.shadowRoot ?? host.attachShadow({ mode: "open" });
  let known = text;
  const view = new EditorView({
    root,
    parent: root,
    doc: text,
    extensions: [
      lineNumbers(),
      lintGutter(),
      highlightActiveLine(),
      highlightActiveLineGutter(),
      history(),
      keymap.of([...defaultKeymap, ...historyKeymap]),
      StreamLanguage.define(toml),
      autocompletion({ override: [completeFromSchema], icons: false }),
      theme,
      EditorView.lineWrapping,
      EditorView.contentAttributes.of({ "aria-label": "Scenario", tabindex: "0" }),
      EditorView.domEventHandlers({
        // A dropped file is the page's to read; CodeMirror would paste it in.
        drop: (event) => Boolean(event.dataTransfer?.files.length),
        beforeinput: typeOver,
      }),
      EditorView.updateListener.of(({ docChanged, state, transactions }) => {
        if (!docChanged) return;
        known = state.doc.toString();
        const why = transactions[0]?.annotation(cause);
        if (why !== FROM_OUTSIDE) onChange(known, why);
      }),
    ],
  });

  function replace(insert: string, why: string) {
    const changes = { from: 0, to: view.state.doc.length, insert };
    view.dispatch({ changes, annotations: cause.of(why) });
  }

  /** Makes an edit, and brings it into view without scrolling the page. */
  function edit(changes: Edit, why: string) {
    const anchor = changes.from + changes.insert.length;
    view.dispatch({ changes, selection: { anchor }, annotations: cause.of(why) });
    const { top, bottom } = view.lineBlockAt(anchor);
    const { scrollTop, clientHeight } = view.scrollDOM;
    if (top < scrollTop || bottom > scrollTop + clientHeight - 16) {
      view.scrollDOM.scrollTop = top - clientHeight / 2;
    }
  }

  return {
    edit,
    replace,
    text: () => known,
    free: () => view.destroy(),

    /** Takes up a text that changed elsewhere, without reporting it back. */
    follow(text: string) {
      if (text !== known) replace(text, FROM_OUTSIDE);
    },

    mark(diagnostics: Diagnostic[]) {
      const marks = diagnostics.map((found) => ({
        ...rangeOf(view.state.doc, found),
        severity: found.severity === "note" ? ("info" as const) : found.severity,
        message: wordsOf(found),
      }));
      view.dispatch(setDiagnostics(view.state, marks));
    },

    goTo(found: Diagnostic) {
      const { from, to } = rangeOf(view.state.doc, found);
      view.dispatch({ selection: { anchor: from, head: to }, scrollIntoView: true });
      view.focus();
    },

    mend(found: Diagnostic) {
      edit({ ...rangeOf(view.state.doc, found), insert: found.replacement ?? "" }, "mend");
      view.focus();
    },
  };
}

export type Sheet = ReturnType<typeof openSheet>;

export const wordsOf = ({ message, help }: Diagnostic) =>
  help && !message.includes(help) ? `${message}; ${help}` : message;
