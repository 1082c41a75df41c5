import { tidy } from "./text";

const LONGEST_NAME = 40;

/** Words that follow "I am", or answer a question, and are nobody's name. */
const NOT_NAMES = new Set(
  `a an the and but or so not no nope nah yes yeah yep ok okay sure fine good great well bad sorry
  just very really quite too still only also here there back ready new done off in on at to from of
  for with i i'm me my you your it it's its is am are was this that what what's who why how when
  where please thanks thank hello hi hey bye goodbye um uh er hmm oh never none nobody nothing
  don't won't can't let's rather maybe again later happy sad tired bored hungry afraid glad going
  leaving playing trying looking doing secret private actually now play morning evening
  nice pleased confused lost scared dunno idk guess help skip whatever`.split(/\s+/),
);

/** With a capital, these are names after all. */
const ALSO_NAMES = new Set(["An", "My", "Happy"]);
const MOST_WORDS = 6;
/** Persian and Indic names have joiners in them. */
const WORD = /^\p{L}(?:[\p{L}\p{M}\p{N}'_-]|\p{Join_Control})*\.?$|^(?:\p{L}\.)+$|^\d{1,4}$/u;
/** A full stop ends a clause, unless it follows an initial or a title. */
const CLAUSE_END = /[,;:!?—…。]|(?<!(?:^|[ .])(?:\p{Lu}|[Dd]r|[Mm]rs?|[Mm]s))\./u;
const PARTICLES = /^(?:de[lr]?|la|d[aiou]s?|v[ao]n|bint?|ibn|[ae]l|y)$/;

const INTRODUCED =
  /(?:\bmy name(?:'s| is)|\bname's|\bcall me|\bi(?:'m| am) called|\bi go by) (.+)/i;
const IMPLIED = /\b(?:i'?m|i am|it'?s|it is|this is) (.+)/i;
const OPENING = /^(?:(?:hello|hi|hey|oh|um|uh|well|yes|no|okay|ok|sure|just)(?: |$))+/i;

/** The name that these words begin with, and whether it is all of them. */
function leadingName(text: string) {
  const words = text.split(" ").filter(Boolean);
  const end = words.findIndex(
    (word) => (NOT_NAMES.has(word.toLowerCase()) && !ALSO_NAMES.has(word)) || !WORD.test(word),
  );
  const run = end < 0 ? words : words.slice(0, end);
  // More than three words are a name only if they are written like one.
  const isWritten = run.every((word) => /^\P{Ll}/u.test(word) || PARTICLES.test(word));
  const own = run.slice(0, isWritten ? MOST_WORDS : 3);
  const name = own.join(" ");
  // "My turn" and "An apple" begin with no name.
  const isArticle = ALSO_NAMES.has(own[0] ?? "") && !isWritten;
  if (isArticle || !/^\p{L}/u.test(name) || name.length > LONGEST_NAME) return undefined;
  const isLower = name === name.toLowerCase();
  return {
    name: isLower ? name.replace(/(?<=^|[ -])\p{L}/gu, (letter) => letter.toUpperCase()) : name,
    isCapital: /^\P{Ll}/u.test(name),
    isAll: own.length === words.length,
  };
}

/**
 * The name that the player gives for herself. If she was asked for it, then "i'm ada" will do; and
 * so will "ada", where it `canBeBare`.
 */
export function nameIn(text: string, wasAsked: boolean, canBeBare: boolean) {
  const clauses = tidy(text)
    .replace(/\p{Extended_Pictographic}\S*/gu, "")
    .split(CLAUSE_END)
    .map((clause) => clause.trim().replace(OPENING, ""))
    .filter(Boolean);
  for (const clause of clauses) {
    if (/(?:n't|\bnot|\bnever) call me/i.test(clause)) continue;
    const introduced = leadingName(INTRODUCED.exec(clause)?.[1] ?? "");
    if (introduced) return introduced.name;
    const implied = leadingName(IMPLIED.exec(clause)?.[1] ?? "");
    // Unasked, "It's Monday" introduces nobody.
    if (implied && (wasAsked || (implied.isCapital && /\bi(?:'m| am) /i.test(clause))))
      return implied.name;
  }
  const bare =
    wasAsked && canBeBare ? leadingName(clauses[0]?.replace(/ here$/i, "") ?? "") : undefined;
  return bare?.isAll ? bare.name : undefined;
}
