// Does what src/main.rs does, with the WebAssembly module that the first argument names.
import { readFile } from "node:fs/promises";
import { buffer } from "node:stream/consumers";

const { instance } = await WebAssembly.instantiate(await readFile(process.argv[2]));
const { memory, resize, play } = instance.exports;

// The address first: resizing may replace `memory.buffer`.
function view(length) {
  const address = resize(length);
  return new Uint8Array(memory.buffer, address, length);
}

const saves = await buffer(process.stdin);
view(saves.length).set(saves);
process.stdout.write(view(play()).slice());
