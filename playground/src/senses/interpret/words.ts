import { consentIn, opinionIn } from "./answers";
import type { Intent, WordKind } from "./intents";
import { nameIn } from "./names";
import { clausesOf, denies, plain, tidy } from "./text";

const anyOf = (choices: string) => `\\b(?:${choices.replace(/\s*\n\s*/g, "")})\\b`;
const anywhere = (choices: string) => new RegExp(anyOf(choices));
const alone = (choices: string) => new RegExp(`^${anyOf(choices)}$`);
/** Said of the listener, or with no subject at all: not of the weather, or of oneself. */
const ofYou = (choices: string) =>
  new RegExp(
    `(?:(?<=\\b(?:you|your)\\b(?:(?! (?:i|my|it|he|she|they|weather) ).)*)
    |^(?:(?:what|such|so|how|an?|very|not|big) )*)${anyOf(choices)}`.replace(/\n\s*/g, ""),
  );

interface Rule {
  pattern: RegExp;
  means: WordKind | undefined;
  /** What it means after a negation. */
  denied?: WordKind;
}

/** Set phrases whose negation is no denial, or whose words mislead. Each is taken out once read. */
const IDIOMS: Rule[] = [
  { pattern: anywhere("not (?:so |really |too )?sure|do not know|no idea"), means: undefined },
  { pattern: anywhere("not (?:too |so )?bad|no wonder|no one|sorry to hear"), means: undefined },
  { pattern: anywhere("why (?:do not|not) (?:we |you )?(?=play)"), means: "yes" },
  {
    pattern: anywhere("why not|no problem|no worries|(?:do|would) not mind|can not wait"),
    means: "yes",
  },
  { pattern: anywhere("(?:would|could|can) (?:not|never) say no"), means: "yes" },
  {
    pattern:
      anywhere(`(?:absolutely|certainly|definitely|of course|rather|better|afraid|let us) not$
      |maybe later|(?:another|some other) time|(?:do not|not) think so|no way|no thanks?(?: you)?
      |not (?:now|today|really|yet|again|me|right now|interested|at all$)|i (?:will )?pass$`),
    means: "no",
  },
  { pattern: /^(?:no|nope|nah)\b(?= (?:i|let|you|we|it|that|my)\b|$)/, means: "no" },
];

const RULES: Rule[] = [
  {
    pattern: anywhere(`hello|hi|hiya|hey|howdy|greetings|good (?:morning|afternoon|evening|day)
      |^(?:morning|evening)|how are you|how do you do|what is up|(?:nice|good|pleased) to (?:meet|see) you`),
    means: "greeting",
  },
  {
    pattern: anywhere(`good ?bye|bye|farewell|good ?night|(?<!to |can |not |\\bi )see (?:you|ya)
      |(?<=^|\\b(?:i|we) (?:\\w+ ){0,2})(?:have to|got to|must|need to|should) (?:go|leave|run)(?! first)
      |i am (?:off|leaving)|^(?:i )?(?:quit|exit)$|until tomorrow|take care|so long$`),
    means: "goodbye",
  },
  {
    pattern: anywhere(`play(?:ing)?|rematch|(?:another|one more|a|new|more) (?:games?|rounds?)
      |another go|one more|^again|go again|bring it on|game on|challenge you|let us (?:start|begin)`),
    means: "play",
    denied: "no",
  },
  {
    pattern:
      anywhere(`ye+s+|yeah?|yep|yup|aye|sure|ok|okay|all ?right|of course|certainly|absolutely$
      |definitely|gladly|go (?:on|ahead)|let us (?:go|do it)|(?:love|like|want) to$|sounds (?:good|fun|great)
      |(?:that|it) is (?:me|right|correct)|correct|ready|i agree|please do|uh huh`),
    means: "yes",
    denied: "no",
  },
  {
    pattern:
      alone(`y|ya|k|i (?:do|am|will|have|would)|i (?:guess|suppose|think)(?: so)?|it is|please
      |fine|right|indeed|totally|obviously|you bet`),
    means: "yes",
  },
  {
    pattern:
      alone(`n|(?:oh |no )*no+|nope|na[hw]|never|wrong(?: person)?|stop(?: it)?|(?:that is )?enough
      |no more|(?:please |i |it |that )?(?:do|am|will|is|can|have|would) not(?: right| correct)?|that is wrong|i refuse`),
    means: "no",
  },
  { pattern: /^(?:that is |it is |i am )?not \S+$/, means: "no" },
  {
    pattern:
      ofYou(`stupid|idiot|moron|fool|dumb|ugly|boring|useless|loser|pathetic|stink|smelly?|suck
      |annoying|awful|terrible|horrible|hideous|worst|rubbish|oaf|lump|jerk|dull|clown|fat|lazy|coward
      |bitch|bastard|(?:ass|arse)hole|dickhead|prick|twat|wanker|cunt|fuck(?:er)?|shit|crap`),
    means: "insult",
  },
  {
    pattern: anywhere(`shut up|go away|get lost|hate you|out of my way|(?:screw|fuck|damn) you
      |(?:piss|fuck|buzz|sod) off`),
    means: "insult",
  },
  {
    pattern: ofYou(`lovely|beautiful|handsome|clever|smart|funny|brilliant|wonderful|amazing|awesome
      |cute|charming|splendid|magnificent|brave|noble|the best|(?<=(?:are|look|is) (?:\\w+ ){0,2})(?:great|nice|good|kind(?! of))`),
    means: "compliment",
    denied: "insult",
  },
  {
    pattern: anywhere(
      "(?<!would |look |looks )(?:like|likes|love|adore) your?|well (?:done|played)|nice (?:hat|helmet|hair|smile|one)",
    ),
    means: "compliment",
    denied: "insult",
  },
  { pattern: anywhere("sorry|apologi[sz]e|apologies|forgive me|my bad"), means: "apology" },
  {
    pattern: anywhere(
      "please|(?:can|could|may|would|will) (?:i|you|we)|let me|^(?:open|give|show|tell)",
    ),
    means: "request",
  },
];

/** A joke is known by its form. Whether it is funny is the game's affair. */
const JOKE =
  anywhere(`knock knock|why (?:did|do|does|was|are|can) (?:not )?(?!you|we|i |not)\\w+ \\w+
  |what do you (?:call (?:an?|the|two)|get (?:if|when))|what did (?:the|one) .+ say|walks? into a bar
  |what is the difference between|how many .+ does it take|did you hear about|doctor doctor
  |(?:here is|heard|got|have|know|tell you|hear) (?:a|this|another) (?:good )?(?:joke|pun|riddle)
  |just (?:kidding|joking)|ba dum`);

/** What matters most comes first: "Hello, idiot" is above all an insult. */
const ORDER: WordKind[] = [
  "joke",
  "insult",
  "apology",
  "goodbye",
  "play",
  "no",
  "yes",
  "compliment",
  "request",
  "greeting",
];

function kindsIn(clause: string) {
  const kinds: (WordKind | undefined)[] = [];
  let rest = clause;
  for (const { pattern, means } of IDIOMS) {
    if (!pattern.test(rest)) continue;
    kinds.push(means);
    rest = rest.replace(pattern, "_ ").trim().replace(/ +/g, " ");
  }
  for (const { pattern, means, denied } of RULES) {
    const found = pattern.exec(rest);
    if (!found) continue;
    const isDenied = denies(rest.slice(0, found.index)) || found[0].startsWith("not ");
    kinds.push(isDenied ? denied : means);
  }
  return kinds.filter((kind) => kind !== undefined);
}

/** The question that the words may answer. */
export type Asked = "name" | "consent" | "opinion";

/**
 * What English words mean, typed or heard, with the weightiest first. Words that fit nothing give
 * `other`, and no words give no intent. What she was `asked` changes what counts as an answer.
 */
export function intentsOf(words: string, { asked }: { asked?: Asked | undefined } = {}): Intent[] {
  const text = tidy(words)
    .replace(/^👍\S*$/u, "Yes")
    .replace(/^👎\S*$/u, "No");
  if (!plain(text)) return [];
  const said = clausesOf(text).flatMap(kindsIn);
  // "Yes... no" has changed its mind, and "Okay, let's not" never meant yes.
  const answer = said.findLast((kind) => kind === "yes" || kind === "no" || kind === "play");
  const kinds = new Set(said);
  for (const overruled of answer === "no" ? (["yes", "play"] as const) : (["no"] as const))
    kinds.delete(overruled);
  if (JOKE.test(plain(text))) kinds.add("joke");
  if (asked === "consent") {
    const consent = consentIn(text, said.includes("no"));
    if (consent) return [{ kind: consent, text }];
    kinds.delete("yes");
  } else if (asked === "opinion") {
    const opinion = said.findLast((kind) => kind === "yes" || kind === "no") ?? opinionIn(text);
    // "Not funny" is now about the thing, and no insult.
    const isPersonal = kinds.has("goodbye") || /\b(?:you|your|let us)\b/.test(plain(text));
    if (opinion && !isPersonal) return [{ kind: opinion, text }];
  }

  const intents: Intent[] = ORDER.filter((kind) => kinds.has(kind)).map((kind) => ({ kind, text }));
  const canBeBare = said.every((kind) => ["greeting", "yes", "no"].includes(kind));
  const name = nameIn(text, asked === "name", canBeBare);
  const isName = name !== undefined && kindsIn(plain(name)).length === 0;
  if (isName) intents.unshift({ kind: "name", text, name });
  return intents.length > 0 ? intents : [{ kind: "other", text }];
}
