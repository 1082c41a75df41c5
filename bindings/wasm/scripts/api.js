// Lists what each entry point of the built package exports, for `cargo xtask api`.

import fs from "node:fs";
import { fileURLToPath } from "node:url";

import ts from "typescript";

const inPackage = (path) => fileURLToPath(new URL(`../pkg/${path}`, import.meta.url));
const { exports } = JSON.parse(fs.readFileSync(inPackage("package.json"), "utf8"));
const entries = Object.entries(exports).filter(([, conditions]) => conditions.types);
const program = ts.createProgram(
  entries.map(([, { types }]) => inPackage(types)),
  { module: ts.ModuleKind.NodeNext, target: ts.ScriptTarget.ESNext, strict: true, types: [] },
);
const checker = program.getTypeChecker();
const printer = ts.createPrinter({ removeComments: true });

const text = (node) =>
  printer
    .printNode(ts.EmitHint.Unspecified, node, node.getSourceFile())
    .replace(/^(export |declare )+|;$/g, "")
    .replace(/\s+/g, " ");

const isHidden = (node) =>
  ts.getCombinedModifierFlags(node) & ts.ModifierFlags.NonPublicAccessibilityModifier ||
  node.name?.getText().startsWith("#");

/** The protocol's snapshot has the fields of the types that are generated from it. */
const isFromSchema = (symbol, node) =>
  !(symbol.flags & ts.SymbolFlags.Value) && node.getSourceFile().fileName.includes("/generated/");

/** Each export is described once, under the first entry point that has it. */
const described = new Set();

function describe(path, symbol) {
  const [node] = symbol.declarations;
  console.log(path);
  if (described.has(symbol) || isFromSchema(symbol, node)) return;
  described.add(symbol);
  const members = (type) =>
    checker.getPropertiesOfType(type).flatMap((it) => it.declarations ?? []);
  const isOurs = (member) => !program.isSourceFileDefaultLibrary(member.getSourceFile());
  let parts = symbol.declarations;
  if (symbol.flags & (ts.SymbolFlags.Class | ts.SymbolFlags.Interface)) {
    parts = members(checker.getDeclaredTypeOfSymbol(symbol));
    parts.push(...node.members.filter(ts.isConstructorDeclaration));
    if (symbol.flags & ts.SymbolFlags.Class)
      parts.push(...members(checker.getTypeOfSymbol(symbol)));
  } else if (ts.isVariableDeclaration(node) && node.type && ts.isTypeLiteralNode(node.type)) {
    parts = node.type.members;
  }
  for (const part of parts.filter((it) => isOurs(it) && !isHidden(it))) {
    console.log(`${path}: ${text(part)}`);
  }
}

for (const path of Object.keys(exports)) console.log(`camarade${path.slice(1)}`);
for (const [path, { types }] of entries) {
  const module = checker.getSymbolAtLocation(program.getSourceFile(inPackage(types)));
  for (const symbol of checker.getExportsOfModule(module)) {
    const target = symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol;
    describe(`camarade${path.slice(1)} ${symbol.name}`, target);
  }
}
