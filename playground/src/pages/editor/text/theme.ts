import { HighlightStyle, syntaxHighlighting } from "@codemirror/language";
import { EditorView } from "@codemirror/view";
import { tags } from "@lezer/highlight";

const underline = (style: string, colour: string) => ({
  backgroundImage: "none",
  textDecoration: `underline ${style} ${colour} 2px`,
  textDecorationSkipInk: "none",
  textUnderlineOffset: "3px",
});

/** Custom properties reach into a shadow root, so it shares the site's colours. */
const frame = EditorView.theme(
  {
    "&": { height: "100%", background: "var(--sunken)", fontSize: "0.84rem" },
    "&.cm-focused": { outline: "none" },
    ".cm-scroller": { fontFamily: "var(--font-code)", lineHeight: "1.55" },
    ".cm-content": { caretColor: "var(--gold)", padding: "8px 0" },
    ".cm-gutters": { background: "var(--night)", color: "#a596c6", border: "none" },
    ".cm-activeLine": { background: "#f6bf4f1c" },
    ".cm-activeLineGutter": { background: "none", color: "var(--gold)" },
    ".cm-gutter-lint": { width: "1.1em" },
    ".cm-gutter-lint .cm-gutterElement": { padding: "0" },
    // CodeMirror's own marks are data: images, which the security policy refuses.
    ".cm-lint-marker": { content: "normal", fontWeight: "900", textAlign: "center" },
    ".cm-lint-marker-error::before": { content: '"✕"', color: "var(--rose)" },
    ".cm-lint-marker-warning::before": { content: '"!"', color: "var(--gold)" },
    ".cm-lint-marker-info::before": { content: '"i"', color: "var(--magic)" },
    ".cm-lintRange-error": underline("wavy", "var(--rose)"),
    ".cm-lintRange-warning": underline("dashed", "var(--gold)"),
    ".cm-lintRange-info": underline("dotted", "var(--magic)"),
    ".cm-tooltip": {
      background: "var(--dusk)",
      border: "2px solid var(--edge)",
      borderRadius: "8px",
    },
    ".cm-tooltip-lint, .cm-completionInfo": { fontFamily: "var(--font-text)", maxWidth: "22rem" },
    ".cm-tooltip.cm-tooltip-autocomplete > ul > li[aria-selected]": {
      background: "var(--gold)",
      color: "var(--ink)",
    },
  },
  { dark: true },
);

const colours = HighlightStyle.define([
  { tag: tags.comment, color: "#b3a4d3", fontStyle: "italic" },
  { tag: tags.atom, color: "var(--gold)", fontWeight: "700" },
  { tag: tags.string, color: "var(--magic)" },
  { tag: tags.number, color: "var(--rose)", fontWeight: "700" },
]);

export const theme = [frame, syntaxHighlighting(colours)];
