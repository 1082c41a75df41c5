// Completion of keys and of named values, from the scenario's JSON Schema.

import type { Completion, CompletionContext } from "@codemirror/autocomplete";

interface Schema {
  $ref?: string;
  allOf?: Schema[];
  anyOf?: Schema[];
  oneOf?: Schema[];
  items?: Schema;
  properties?: Record<string, Schema>;
  additionalProperties?: Schema | boolean;
  definitions?: Record<string, Schema>;
  description?: string;
  enum?: unknown[];
}

let loading: Promise<Schema> | undefined;
const loadSchema = () =>
  (loading ??= import("../../../../../schema/scenario.schema.json?raw").then(
    (file) => JSON.parse(file.default) as Schema,
  ));

/** All the forms that a value may take. A list stands for its items. */
function forms(schema: Schema, root: Schema): Schema[] {
  const named = root.definitions?.[schema.$ref?.split("/").at(-1) ?? ""];
  const inner = [named, schema.items, schema.allOf, schema.anyOf, schema.oneOf].flat();
  return [schema, ...inner.flatMap((form) => (form ? forms(form, root) : []))];
}

function formsAt(path: string[], root: Schema) {
  const child = ({ properties = {}, additionalProperties: other }: Schema, key: string) => {
    const found = Object.hasOwn(properties, key) ? properties[key] : other;
    return typeof found === "object" ? forms(found, root) : [];
  };
  return path.reduce((here, key) => here.flatMap((form) => child(form, key)), [root]);
}

const TOKENS = /"(?:[^"\\]|\\.)*"|'[^']*'|[\w-]+|\S/g;

/** Where the start of a line leaves off: the keys so far, and whether a value is due. */
function placeAfter(words: string) {
  const outer: string[][] = [];
  let keys: string[] = [];
  let isValue = false;
  let lists = 0;
  for (const token of words.match(TOKENS) ?? []) {
    if (token === "#") return undefined;
    if (token === "=") isValue = true;
    else if (token === "[" && isValue) lists += 1;
    else if (token === "]" && isValue) lists -= 1;
    else if (token === "{") {
      outer.push(keys);
      [keys, isValue, lists] = [[], false, 0];
    } else if (token === "}") [keys, isValue] = [outer.pop() ?? [], true];
    else if (token === "," && lists <= 0) [keys, isValue] = [[], false];
    else if (!isValue && /^[\w"'-]/.test(token)) keys.push(token.replace(/^["']|["']$/g, ""));
  }
  return { path: [...outer.flat(), ...keys], isValue };
}

const isHeader = (line: string) => /^\s*\[/.test(line);

export async function completeFromSchema(context: CompletionContext) {
  const word = context.matchBefore(/[\w-]*/);
  if (!word || (word.text === "" && !context.explicit)) return null;
  const { doc } = context.state;
  const line = doc.lineAt(context.pos);
  const before = doc.sliceString(line.from, word.from);
  const place = placeAfter(before);
  if (!place || (place.isValue && !/["']$/.test(before))) return null;

  let above = isHeader(line.text) ? 0 : line.number;
  while (above > 0 && !isHeader(doc.line(above).text)) above -= 1;
  const table = above > 0 ? placeAfter(doc.line(above).text.replace(/\][^\]]*$/, "")) : undefined;

  const here = formsAt([...(table?.path ?? []), ...place.path], await loadSchema());
  const options = here.flatMap((form): Completion[] =>
    place.isValue
      ? (form.enum ?? []).map((value) => ({ label: String(value) }))
      : Object.entries(form.properties ?? {}).map(([label, { description }]) => ({
          label,
          info: description,
        })),
  );
  return { from: word.from, options, validFor: /^[\w-]*$/ };
}
