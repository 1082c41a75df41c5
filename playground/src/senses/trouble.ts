import type { Device, Failure, Sight, Status } from "./types";

/** A failure whose cause is known. Its message, if it has one, adds detail for the player. */
export class Trouble extends Error {
  constructor(
    readonly failure: Failure,
    detail = "",
  ) {
    super(detail);
  }
}

/** By the name of the error that `getUserMedia` gives. */
const CAUSES: Partial<Record<string, Failure>> = {
  NotFoundError: "missing",
  OverconstrainedError: "missing",
  NotAllowedError: "refused",
  SecurityError: "refused",
  NotReadableError: "busy",
  AbortError: "busy",
  NotSupportedError: "unsupported",
};

export function failureOf(device: Device, error: unknown): Status {
  const named = error instanceof DOMException ? CAUSES[error.name] : undefined;
  const cause = error instanceof Trouble ? error.failure : (named ?? "broken");
  const what = {
    missing: `No ${device} was found.`,
    refused: `This page is not allowed to use the ${device}. You can change that beside the address bar.`,
    busy: `The ${device} would not start. Another program may be using it.`,
    download: `The models for the ${device} could not be fetched.`,
    unsupported: `This browser offers no ${device} here. It needs an https address, or localhost.`,
    broken: `The models for the ${device} could not run.`,
  }[cause];
  if (cause === "broken") console.warn(error);
  const detail = error instanceof Trouble ? error.message : "";
  const message = [what, detail, "Typing and buttons still work."].filter(Boolean).join(" ");
  return { state: "failed", cause, message };
}

/** What is wrong with the picture, for the player; or `undefined` if it shows one face. */
export const sightWords = ({ state }: Sight) =>
  ({
    dark: "It is too dark to see you.",
    nobody: "No face is in view.",
    several: "More than one face is in view.",
    face: undefined,
  })[state];
