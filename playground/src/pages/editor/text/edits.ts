// Changes to a scenario's text that leave its comments and layout alone.

import type { CharacterDef, GroupDef, Trait } from "camarade";
import { type AST, parseTOML } from "toml-eslint-parser";

export interface Edit {
  from: number;
  to: number;
  insert: string;
}

type Holder = AST.TOMLTopLevelTable | AST.TOMLTable | AST.TOMLInlineTable;

/** The top-level tables that a cast takes the place of. */
const PEOPLE = ["characters", "crowds", "groups", "bonds"];

const parse = (text: string) => parseTOML(text, { tomlVersion: "1.1" }).body[0];
const keysOf = ({ key }: AST.TOMLKeyValue | AST.TOMLTable) =>
  key.keys.map((part) => (part.type === "TOMLBare" ? part.name : part.value).normalize());
const pairsIn = ({ body }: Holder) => [...body].filter((node) => node.type === "TOMLKeyValue");
const spell = (key: string) => (/^[\w-]+$/.test(key) ? key : JSON.stringify(key));
const inline = (pairs: [string, unknown][]) =>
  `{ ${pairs.map(([key, value]) => `${spell(key)} = ${JSON.stringify(value)}`).join(", ")} }`;

const lineStart = (text: string, at: number) => (at > 0 ? text.lastIndexOf("\n", at - 1) + 1 : 0);

function lineEnd(text: string, at: number) {
  const end = text.indexOf("\n", at);
  return end < 0 ? text.length : end;
}

/** Every table, inline or not, with its whole path. */
function* holders(holder: Holder, path: string[]): Generator<[Holder, string[]]> {
  yield [holder, path];
  for (const node of holder.body) {
    if (node.type === "TOMLTable") yield* holders(node, keysOf(node));
    else if (node.value.type === "TOMLInlineTable") {
      yield* holders(node.value, [...path, ...keysOf(node)]);
    }
  }
}

function sharedLength(path: string[], other: string[]) {
  const parting = path.findIndex((key, index) => key !== other[index]);
  return parting < 0 ? path.length : parting;
}

/** Where a new pair can go: after `pair` in `holder`, which spell `depth` keys of its path already. */
interface Spot {
  holder: Holder;
  base: number;
  depth: number;
  pair: AST.TOMLKeyValue | undefined;
}

function insertion(text: string, { holder, pair }: Spot, words: string): Edit {
  if (holder.type === "TOMLInlineTable") {
    if (pair) return { from: pair.range[1], to: pair.range[1], insert: `, ${words}` };
    const [from, to] = [holder.range[0] + 1, holder.range[1] - 1];
    return { from, to: text.slice(from, to).trim() ? from : to, insert: ` ${words} ` };
  }
  const [start, end] = (pair ?? holder).range;
  const at = lineEnd(text, end);
  return { from: at, to: at, insert: `\n${text.slice(lineStart(text, start), start)}${words}` };
}

/** The smallest edit that gives a character that trait. It throws if the text is not TOML. */
export function traitEdit(text: string, who: string, trait: Trait, value: number): Edit {
  const target = ["characters", who, "personality", trait];
  let best: Spot | undefined;
  for (const [holder, path] of holders(parse(text), [])) {
    const base = path.length;
    if (sharedLength(path, target) < base) continue;
    const consider = (depth: number, pair: Spot["pair"]) => {
      if (depth >= (best?.depth ?? 0)) best = { holder, base, depth, pair };
    };
    consider(base, pairsIn(holder).at(-1));
    for (const pair of pairsIn(holder)) {
      const whole = [...path, ...keysOf(pair)];
      const depth = sharedLength(whole, target);
      const [from, to] = pair.value.range;
      if (depth === target.length) return { from, to, insert: String(value) };
      if (depth > base && depth < whole.length) consider(depth, pair);
    }
  }

  if (!best || (best.depth < 2 && best.holder.type !== "TOMLInlineTable")) {
    const table = `[characters.${spell(who)}]\npersonality = { ${trait} = ${value} }\n`;
    const gap = text.endsWith("\n") ? "\n" : "\n\n";
    return { from: text.length, to: text.length, insert: gap + table };
  }
  const key = target
    .slice(best.base, best.depth + 1)
    .map(spell)
    .join(".");
  const inner = target.slice(best.depth + 1).map(spell);
  const nested = inner.reduceRight((held, name) => `{ ${name} = ${held} }`, String(value));
  return insertion(text, best, `${key} = ${nested}`);
}

/** A definition's whole lines, with the comments just above it and the blank lines below. */
function extentOf(text: string, { range }: AST.TOMLNode, comments: Set<number>) {
  let from = lineStart(text, range[0]);
  while (from > 0 && comments.has(lineStart(text, from - 1))) from = lineStart(text, from - 1);
  let to = lineEnd(text, range[1]);
  while (text[to] === "\n") to += 1;
  return { from, to };
}

function castTables(characters: Record<string, CharacterDef>, groups: Record<string, GroupDef>) {
  const given = (table: object = {}) => Object.entries(table).filter(([, value]) => value !== null);
  const people = Object.entries(characters).map(([key, { name, personality, skills }]) => [
    `[characters.${spell(key)}]`,
    `name = ${JSON.stringify(name ?? key)}`,
    `personality = ${inline(given(personality))}`,
    ...(given(skills).length > 0 ? [`skills = ${inline(given(skills))}`] : []),
  ]);
  const teams = Object.entries(groups).map(([key, { members = [], task }]) => [
    `[groups.${spell(key)}]`,
    `members = [${members.map((member) => JSON.stringify(member)).join(", ")}]`,
    ...(task ? [`task = ${JSON.stringify(task)}`] : []),
  ]);
  return [...people, ...teams].map((lines) => `${lines.join("\n")}\n\n`).join("");
}

/** The text with these characters and groups in place of its own, and of their bonds. */
export function withCast(
  text: string,
  characters: Record<string, CharacterDef>,
  groups: Record<string, GroupDef>,
) {
  const top = parse(text);
  const comments = new Set(top.parent.comments.map(({ range }) => range[0]));
  let tables = castTables(characters, groups);
  let result = "";
  let at = 0;
  for (const node of top.body.filter((node) => PEOPLE.includes(keysOf(node)[0] ?? ""))) {
    const { from, to } = extentOf(text, node, comments);
    result += text.slice(at, from);
    at = to;
    // Any earlier, and the top-level keys that follow would fall into the last new table.
    if (node.type === "TOMLTable") [result, tables] = [result + tables, ""];
  }
  return `${result}${text.slice(at)}${tables && `\n\n${tables}`}`.replace(/\n+$/, "\n");
}
