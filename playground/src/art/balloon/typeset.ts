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

/** Breaks text into rows of pieces that can move apart, and gives the widest row's width in ems. */
export function typeset(text: string) {
  const all = lettersOf(text.trim().replace(/\s+/g, " "));
  const letters = all.length > MOST_LETTERS ? [...all.slice(0, MOST_LETTERS), "…"] : all;
  const longest = Math.round(clamp(Math.sqrt(letters.length * 9), 13, 30));
  const rows: string[][] = [];
  while (letters.length > 0) {
    const space = letters.length <= longest ? letters.length : letters.lastIndexOf(" ", longest);
    rows.push(letters.splice(0, space > 0 ? space : longest));
    if (letters[0] === " ") letters.shift();
  }
  if (ruler) ruler.font = FONT;
  const widths = rows.map(
    (row) => (ruler?.measureText(row.join("")).width ?? row.length * 55) / 100,
  );
  return {
    rows: JOINED.test(text) ? rows.map((row) => [row.join("")]) : rows,
    width: Math.max(1, ...widths),
  };
}
