export { type FaceBook, type Recognition, openFaceBook } from "./face/book";
export * from "./interpret";
export * from "./types";
