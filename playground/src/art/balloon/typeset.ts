import { clamp } from "../maths";

/** A balloon shows no more; a page's own log can hold the rest. */
const MOST_LETTERS = 200;
const FONT = '800 100px "Nunito", sans-serif';
/** Scripts that read from the right, or whose letters change shape when they are set apart. */
const JOINED =
  /[^\p{sc=Latin}\p{sc=Greek}\p{sc=Cyrillic}\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{sc=Common}\p{sc=Inherited}]/u;

const segmenter = new Intl.Segmenter();
const lettersOf = (text: string) => Array.from(segmenter.segment(text), (part) => part.segment);
const ruler = document.createElement("canvas").getContext("2d");

function wrap(letters: string[], longest: number) {
  const rest = [...letters];
  const rows: string[][] = [];
  while (rest.length > 0) {
    const space = rest.length <= longest ? rest.length : rest.lastIndexOf(" ", longest);
    rows.push(rest.splice(0, space > 0 ? space : longest));
    if (rest[0] === " ") rest.shift();
  }
  return rows;
}

/** Breaks text into rows of pieces that can move apart, and gives the widest row's width in ems. */
export function typeset(text: string) {
  const all = lettersOf(text.trim().replace(/\s+/g, " "));
  const letters = all.length > MOST_LETTERS ? [...all.slice(0, MOST_LETTERS), "…"] : all;
  let longest = Math.round(clamp(Math.sqrt(letters.length * 11), 14, 32));
  // As narrow as it can be with no more rows, so that no word is left alone on the last.
  const count = wrap(letters, longest).length;
  const longestWord = Math.max(
    ...letters
      .join("")
      .split(" ")
      .map((word) => word.length),
  );
  while (longest > Math.max(1, longestWord) && wrap(letters, longest - 1).length === count)
    longest--;
  const rows = wrap(letters, longest);
  if (ruler) ruler.font = FONT;
  const widths = rows.map(
    (row) => (ruler?.measureText(row.join("")).width ?? row.length * 55) / 100,
  );
  return {
    rows: JOINED.test(text) ? rows.map((row) => [row.join("")]) : rows,
    width: Math.max(1, ...widths),
  };
}
