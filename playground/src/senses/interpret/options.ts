import { plain } from "./text";

/** Words that say nothing of which option is meant. */
const FILLER = new Set(
  `a an the i you your me my we us it is am are was be do does did have has to of in on at for and or
  but that this so if with would will could can not no yes`.split(/\s+/),
);

const ORDINALS = ["1 one first", "2 two second", "3 three third", "4 four fourth", "5 five fifth"];

const stemsOf = (text: string) =>
  new Set(
    plain(text)
      .split(" ")
      .filter((word) => word && !FILLER.has(word))
      .map((word) => word.replace(/(?<=...)(?:ing|ed|s)$/, "")),
  );

const isNegative = (text: string) => /\b(?:not|never|no)\b/.test(plain(text));

/**
 * The option that the words repeat, in whole or in good part, or name by its number. It is
 * `undefined` if none fits, or if two fit alike.
 */
export function optionFor<Option extends { text: string }>(
  words: string,
  options: readonly Option[],
): Option | undefined {
  const number = /^(?:number |option |the )?(\w+)(?: one)?$/.exec(plain(words))?.[1] ?? "";
  const counted = options[ORDINALS.findIndex((names) => names.split(" ").includes(number))];
  const exact = options.find((option) => plain(option.text) === plain(words));
  if (exact ?? counted) return exact ?? counted;

  const said = stemsOf(words);
  const [best, next] = options
    // "I am not sorry" must not pick "I am sorry".
    .filter((option) => !isNegative(words) || isNegative(option.text))
    .map((option) => {
      const own = stemsOf(option.text);
      const shared = [...said].filter((stem) => own.has(stem)).length;
      const isEnough = shared >= 2 || shared === said.size;
      return { option, fit: isEnough ? shared / Math.max(said.size, 1) : 0 };
    })
    .sort((a, b) => b.fit - a.fit);
  return best && best.fit >= 0.5 && best.fit > (next?.fit ?? 0) ? best.option : undefined;
}
