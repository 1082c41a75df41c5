import type { Question } from "camarade";

/** What was chosen on the page, as one question or as a few sides of one. */
export interface Asked {
  title: string;
  /** What the page knows of it, beside the engine's answers. */
  lead?: string | undefined;
  at_ms: number;
  sides: [label: string, question: Question][];
}

/** Without `at_ms`, it is about the moment on show. */
export type Ask = (asked: Omit<Asked, "at_ms"> & { at_ms?: number }) => void;

export const about = (title: string, question: Question) => ({
  title,
  sides: [[title, question]] as Asked["sides"],
});

/** Her attraction for another: the true one, or what a third believes it to be. */
export function aboutLiking(
  name: (who: string) => string,
  who: string,
  towards: string,
  viewer?: string,
) {
  const title = `${name(who)} → ${name(towards)}`;
  return viewer && viewer !== who
    ? about(`${title}, as ${name(viewer)} sees it`, {
        of: viewer,
        about: "belief",
        whose: who,
        towards,
      })
    : about(title, { of: who, towards });
}
