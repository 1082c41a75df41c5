/** Longer input is cut, so that no pattern meets a whole pasted book. */
const LONGEST = 500;

/** One line, with plain apostrophes and no control characters. */
export const tidy = (text: string) =>
  text
    .slice(0, LONGEST)
    .normalize("NFKC")
    .replace(/[‘’`]/g, "'")
    .replace(/[\p{Cc}\p{Bidi_Control}\s]+/gu, " ")
    .trim();

const SPELLED_OUT: [RegExp, string][] = [
  [/\b(can'?t|cannot)\b/g, "can not"],
  [/\bwon'?t\b/g, "will not"],
  [/\b(do|does|did|is|are|ai|was|were|would|could|should|have|has)n'?t\b/g, "$1 not"],
  [/\bi'?m\b/g, "i am"],
  [/\b(you'?re|u r)\b/g, "you are"],
  [/\blet'?s\b/g, "let us"],
  [/\b(it|that|what|who|how|there|name)'s\b/g, "$1 is"],
  [/'ll\b/g, " will"],
  [/'ve\b/g, " have"],
  [/'d\b/g, " would"],
  [/\bwanna\b/g, "want to"],
  [/\bgotta\b/g, "got to"],
];

/** Lower case, with contractions spelled out and a single space for all punctuation. */
export const plain = (text: string) =>
  SPELLED_OUT.reduce((all, [short, long]) => all.replace(short, long), tidy(text).toLowerCase())
    .replace(/[^\p{L}\p{M}\p{N}]+/gu, " ")
    .trim();

/** A negation reaches to the end of its clause, and no further. */
export const clausesOf = (text: string) =>
  tidy(text)
    .split(/[.,;:!?—…]|\s-\s|\b(?:but|though|because)\b/i)
    .map(plain)
    .filter(Boolean);

/** Whether these words, which come before something in its clause, deny it. */
export const denies = (before: string) =>
  (before.match(/\b(not|never|no|nobody|hardly|stop|quit|enough|tired of|sick of)\b/g)?.length ??
    0) %
    2 ===
  1;
