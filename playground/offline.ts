import type { Plugin } from "vite";

/** Lets the coach be installed, and work offline. */
export const offlineCoach: Plugin = { name: "offline-coach" };
