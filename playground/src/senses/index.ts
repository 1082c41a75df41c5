export { type Recognition, mayBeSameFace, openFaceBook, readFaces } from "./face/book";
export * from "./interpret";
export { CameraView } from "./parts/CameraView";
export { useSense, useSenses } from "./parts/hooks";
export { SensesPanel } from "./parts/SensesPanel";
export { createSenses } from "./senses";
export { sightWords } from "./trouble";
export * from "./types";
