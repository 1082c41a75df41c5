import { openStore } from "../../ui";

/** What is in each field, by the item's index. */
export type Draft = Record<number, string | undefined>;

const isDraft = (data: unknown): data is Draft =>
  data instanceof Object && Object.values(data).every((field) => typeof field === "string");

/** Where a half-filled page waits through a reload. */
export const openDraft = (key: string, step: number) =>
  openStore({
    format: "study.draft",
    part: `${key}.${step}`,
    what: "what you had filled in",
    read: (data) => (isDraft(data) ? data : undefined),
    isForTab: true,
    isOptional: true,
  });
