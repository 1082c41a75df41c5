import { expect, test } from "@playwright/test";
import { readFaces } from "../src/senses/face/book";
import type { Point, Reading } from "../src/senses/face/reading";
import { followFace } from "../src/senses/face/tracker";
import { watchLooks } from "../src/senses/interpret";
import { bookInMemory } from "./senses-book";

/** A drawn face whose eyes span 100 pixels. */
function drawn({
  happiness = 0,
  gap = 0,
  brows = 0,
  pucker = 0,
  frown = 0,
  roll = 0,
} = {}): Reading {
  const points = Array<Point>(68).fill([50, 0]);
  const put = (x: number, y: number, ...indexes: number[]) => {
    const [cos, sin] = [Math.cos(roll), Math.sin(roll)];
    for (const index of indexes) points[index] = [x * cos - y * sin, x * sin + y * cos];
  };
  put(50, -25 - brows, 17, 18, 20, 21, 22, 23, 25, 26);
  put(0, 0, 36);
  put(100, 0, 45);
  put(50, -4, 37, 38, 43, 44);
  put(50, 4, 40, 41, 46, 47);
  put(22 + pucker, 75 + frown, 48);
  put(78 - pucker, 75 + frown, 54);
  put(50, 72, 51, 61, 62, 63);
  put(50, 73 + gap, 65, 66, 67);
  return {
    state: "face",
    box: { x: 0, y: 0, width: 1, height: 1 },
    landmarks: points,
    expressions: { happiness, sadness: 0, anger: 0, fear: 0, disgust: 0, surprise: 0 },
  };
}

const held = (reading: Reading, count = 5) => Array<Reading>(count).fill(reading);
const [CALM, GRIN] = [drawn(), drawn({ happiness: 0.9, gap: 8 })];

function sightsOf(readings: Reading[], isVoiceHeard = false) {
  const follow = followFace();
  return readings.map((reading, index) => follow(reading, index * 170, isVoiceHeard));
}

const everSmiles = (readings: Reading[], isVoiceHeard = false) =>
  sightsOf(readings, isVoiceHeard).some(({ face }) => face?.isSmiling);

test("a smile counts once it has lasted, and a flicker never does", () => {
  expect(everSmiles([...held(CALM), ...held(GRIN)])).toBe(true);
  expect(everSmiles([...held(CALM), GRIN, ...held(CALM)])).toBe(false);
});

test("a smile does not last through the dark, an empty picture or a second face", () => {
  for (const state of ["dark", "nobody", "several"] as const)
    expect(everSmiles([GRIN, GRIN, ...held({ state }), GRIN, GRIN]), state).toBe(false);
});

test("talking is not smiling, whether it is heard or only seen", () => {
  expect(everSmiles(held(GRIN, 20), true)).toBe(false);
  const chatter = [9, 1, 8, 8, 0, 10, 2, 9, 1, 1, 7].map((gap) => drawn({ happiness: 0.5, gap }));
  expect(everSmiles([...held(CALM), ...chatter])).toBe(false);
  expect(everSmiles([...chatter, ...held(GRIN, 15)])).toBe(true);
});

test("a faint smile counts on a grave face, and not on one that rests so", () => {
  const faint = held(drawn({ happiness: 0.05 }));
  expect(everSmiles([...held(CALM), ...faint])).toBe(true);
  expect(everSmiles([...faint, ...faint])).toBe(false);
  expect(everSmiles([...held(CALM), ...held({ state: "nobody" }, 8), ...faint])).toBe(false);
});

test("each funny face gives one intent, however long it is held", () => {
  const faces = {
    gape: { gap: 30 },
    brows: { brows: 8 },
    scowl: { brows: -7 },
    pucker: { pucker: 6 },
    pout: { frown: 8 },
    tilt: { roll: 0.5 },
  };
  for (const [face, shape] of Object.entries(faces)) {
    const sights = sightsOf([...held(CALM, 20), ...held(drawn(shape), 12)]);
    expect(sights.flatMap(watchLooks())).toMatchObject([{ kind: "funny_face", face }]);
  }
});

/** A descriptor at this distance from that of 0. */
const at = (distance: number) => [[distance, ...Array<number>(127).fill(0)]];

test("a face is kept only with consent, and forgetting leaves nothing", () => {
  const book = bookInMemory();
  expect(book.enrol("ada", at(0), { consent: false })).toBe(false);
  expect(book.ids()).toEqual([]);
  book.enrol("ada", at(0), { consent: true });
  book.enrol("bo", at(2), { consent: true });
  book.forget("ada");
  expect(book.ids()).toEqual(["bo"]);
  book.forgetAll();
  expect(book.ids()).toEqual([]);
});

test("a near face is known, a middling one or a look-alike is unsure, and a far one is not", () => {
  const book = bookInMemory();
  book.enrol("ada", at(0), { consent: true });
  const verdicts = [at(0.3), at(0.5), at(0.7), []].map((seen) => book.recognise(seen).is);
  expect(verdicts).toEqual(["known", "unsure", "stranger", "stranger"]);
  book.enrol("twin", at(0.62), { consent: true });
  expect(book.recognise(at(0.3))).toMatchObject({ is: "unsure", id: "ada" });
});

test("a book with one damaged face is refused whole, so that no save drops the rest", () => {
  const ada = { id: "ada", descriptors: at(0) };
  expect(readFaces([ada])).toEqual([ada]);
  expect(readFaces([ada, { id: "bo", descriptors: [[1]] }])).toBeUndefined();
});
