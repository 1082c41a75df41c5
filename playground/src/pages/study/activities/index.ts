import type { ComponentType } from "preact";
import type { ActivityProps } from "./props";

interface Entry {
  load: () => Promise<{ default: ComponentType<ActivityProps<never>> }>;
  /** Its last moment stays on the screen until she moves on. */
  lingers: boolean;
}

/** By the names in the server's `Activity`. */
export const ACTIVITIES: Record<string, Entry> = {
  "perfect-circle": { load: () => import("../../perfect-circle/Embedded"), lingers: true },
  scene: { load: () => import("../../scenes/Embedded"), lingers: false },
  faces: { load: () => import("./Faces"), lingers: false },
  adfectus: { load: () => import("./Adfectus"), lingers: true },
  smile: { load: () => import("./Smile"), lingers: true },
  coach: { load: () => import("./Coach"), lingers: true },
};
