import { openFaceBook, type readFaces } from "../src/senses/face/book";

export function bookInMemory() {
  let kept: ReturnType<typeof readFaces>;
  function save(entries?: typeof kept) {
    kept = entries;
    return true;
  }
  return openFaceBook({ load: () => kept, save, clear: save });
}
