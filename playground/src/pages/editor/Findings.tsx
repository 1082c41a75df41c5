import type { Diagnostic } from "camarade";
import { Button } from "../../ui";
import { type Sheet, wordsOf } from "./text/sheet";
import { counted } from "./words";

const SEVERITIES = { error: "✕ Mistake", warning: "! Warning", note: "i Note" };

export function tally(diagnostics: Diagnostic[]) {
  const count = (severity: string) =>
    diagnostics.filter((found) => found.severity === severity).length;
  const mistakes = count("error") > 0 ? counted(count("error"), "mistake") : "No mistakes";
  return count("warning") > 0 ? `${mistakes}, ${counted(count("warning"), "warning")}` : mistakes;
}

interface Props {
  diagnostics: Diagnostic[];
  /** Those in this file link to their places in `sheet`. */
  file?: string;
  sheet?: Sheet | undefined;
  /** The text has changed since, so their places may be wrong. */
  isStale?: boolean;
}

export function Findings({ diagnostics, file, sheet, isStale }: Props) {
  if (diagnostics.length === 0) return null;
  return (
    <ul class="editor-findings" aria-label="Mistakes and warnings" tabIndex={0}>
      {diagnostics.map((found, index) => {
        const isHere = sheet && found.file === file && found.line !== null;
        const place = [found.file, found.line && `line ${found.line}`].filter(Boolean).join(", ");
        return (
          <li key={index} class={found.severity}>
            <b>{SEVERITIES[found.severity]}</b>{" "}
            {isHere ? (
              <button type="button" class="editor-link" onClick={() => sheet.goTo(found)}>
                Line {found.line}
              </button>
            ) : (
              place && <i>{place}:</i>
            )}{" "}
            {wordsOf(found)}{" "}
            {isHere && found.replacement !== null && (
              <Button kind="quiet" disabled={isStale} onClick={() => sheet.mend(found)}>
                {found.replacement ? `Use ${found.replacement}` : "Remove it"}
              </Button>
            )}
          </li>
        );
      })}
    </ul>
  );
}
