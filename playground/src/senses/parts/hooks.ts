import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { createSenses } from "../senses";
import type { Events, Senses } from "../types";

/** Calls the latest `listener` on each such event, for as long as the component is there. */
export function useSense<Name extends keyof Events>(
  senses: Senses,
  name: Name,
  listener: (event: Events[Name]) => void,
) {
  const latest = useRef(listener);
  useLayoutEffect(() => {
    latest.current = listener;
  });
  useLayoutEffect(() => senses.on(name, (event) => latest.current(event)), [senses, name]);
}

/** Renders the component again whenever a device's status changes. */
export function useStatuses(senses: Senses) {
  const [, setLatest] = useState<Events["status"]>();
  useSense(senses, "status", setLatest);
  return { camera: senses.status("camera"), microphone: senses.status("microphone") };
}

/** Senses that are switched off when the component goes. It renders again on each `status`. */
export function useSenses() {
  const [senses] = useState(createSenses);
  useStatuses(senses);
  useEffect(() => () => senses.free(), [senses]);
  return senses;
}
