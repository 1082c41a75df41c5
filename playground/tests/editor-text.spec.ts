// The edits that sliders and casts make, on every way of writing a character. No browser is needed.

import { expect, test } from "@playwright/test";
import { traitEdit, withCast } from "../src/pages/editor/text/edits";

// prettier-ignore
const LAYOUTS: Record<string, [string, string]> = {
  "a value that is there": ["[characters.a]\npersonality = { openness = 1.5 } # why", "[characters.a]\npersonality = { openness = 7 } # why"],
  "an inline personality": ["[characters.a]\npersonality = { neuroticism = 1 }", "[characters.a]\npersonality = { neuroticism = 1, openness = 7 }"],
  "an empty personality": ["[characters.a]\npersonality = {}", "[characters.a]\npersonality = { openness = 7 }"],
  "dotted traits": ["[characters.a]\n  personality.neuroticism = 1 # why\n  name = 'A'", "[characters.a]\n  personality.neuroticism = 1 # why\n  personality.openness = 7\n  name = 'A'"],
  "a table of traits": ["[characters.a]\n[characters.a.personality] # why\n", "[characters.a]\n[characters.a.personality] # why\nopenness = 7\n"],
  "no personality": ["[characters.'a']\n\n[characters.b]", "[characters.'a']\npersonality = { openness = 7 }\n\n[characters.b]"],
  "an inline character": ["[characters]\na = { name = 'A' }", "[characters]\na = { name = 'A', personality = { openness = 7 } }"],
  "a dotted character": ["characters.a.name = 'A'\n[groups.g]", "characters.a.name = 'A'\ncharacters.a.personality = { openness = 7 }\n[groups.g]"],
  "an inline cast that lacks her": ["characters = { b = {} }", "characters = { b = {}, a = { personality = { openness = 7 } } }"],
  "one of a crowd": ["about = '''\n[characters.a]\n'''\n", "about = '''\n[characters.a]\n'''\n\n[characters.a]\npersonality = { openness = 7 }\n"],
};

for (const [layout, [text, expected]] of Object.entries(LAYOUTS)) {
  test(`a slider keeps the layout of ${layout}`, () => {
    const { from, to, insert } = traitEdit(text, "a", "openness", 7);
    expect(text.slice(0, from) + insert + text.slice(to)).toBe(expected);
  });
}

test("a cast replaces characters, groups and bonds, and nothing else", () => {
  const text =
    "# top\nformat = 1\nbonds = []\ntitle = 'T'\n\n# her\n[characters.a]\n\n# kept\n[actions.x]\n\n[groups.g]\n";
  const characters = { 'g/"Z"': { name: '"Z"', personality: { openness: 7 } } };
  expect(withCast(text, characters, { g: { members: ['g/"Z"'] } })).toBe(String.raw`# top
format = 1
title = 'T'

[characters."g/\"Z\""]
name = "\"Z\""
personality = { openness = 7 }

[groups.g]
members = ["g/\"Z\""]

# kept
[actions.x]
`);
});
