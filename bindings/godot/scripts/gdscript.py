"""JSON Schema, as far as the protocol uses it, to GDScript's types and documentation."""

import re
import textwrap
from typing import Any

Schema = dict[str, Any]

WIDTH, TAB = 100, 4
SIMPLE = {
    "string": "String",
    "integer": "int",
    "number": "float",
    "boolean": "bool",
    "object": "Dictionary",
}
ARRAYS = {"String": "PackedStringArray", "Dictionary": "Array[Dictionary]"}
# Beyond this, a list of names is no help in a tooltip.
MOST_NAMES = 24


def markup(text: str) -> str:
    """From Markdown to the BBCode of Godot's help."""
    parts = " ".join(text.split()).split("`")
    parts[::2] = [part.replace("[", "[lb]") for part in parts[::2]]
    parts[1::2] = [f"[code]{part}[/code]" for part in parts[1::2]]
    return "".join(parts)


def comment(text: str) -> str:
    # Godot reads a tag only if it is on one line.
    text = re.sub(r"\[param ", "[param\0", text)
    lines = textwrap.wrap(text, WIDTH - 3, break_long_words=False, break_on_hyphens=False)
    return "".join(f"## {line}\n" for line in lines).replace("\0", " ")


def wrapped(start: str, items: list[str], end: str, depth: int) -> str:
    """On one line if that fits, or else with a line for each item."""
    tabs, line = "\t" * depth, start + ", ".join(items) + end
    if depth * TAB + len(line) <= WIDTH:
        return f"{tabs}{line}\n"
    return f"{tabs}{start}\n" + "".join(f"{tabs}\t{item},\n" for item in items) + f"{tabs}{end}\n"


def listed(start: str, names: list[str]) -> str:
    is_useful = 0 < len(names) <= MOST_NAMES
    return f"{start} {', '.join(f'`{name}`' for name in names)}." if is_useful else ""


class Types:
    def __init__(self, definitions: dict[str, Schema]) -> None:
        self.definitions = definitions

    def resolved(self, schema: Schema) -> Schema:
        return self.definitions[schema["$ref"].rpartition("/")[2]] if "$ref" in schema else schema

    def forms(self, schema: Schema | bool) -> list[Schema]:
        """Each plain form that it can take, with one `type` at most."""
        if isinstance(schema, bool):
            return [{}]
        schema = self.resolved(schema)
        if choices := schema.get("oneOf") or schema.get("anyOf"):
            return [form for choice in choices for form in self.forms(choice)]
        if isinstance(schema.get("type"), list):
            return [schema | {"type": kind} for kind in schema["type"]]
        return self.forms(schema) if "$ref" in schema else [schema]

    def name(self, schema: Schema, optional_number: str = "Variant") -> str:
        """A missing text or dictionary is an empty one, but 0 is no missing number."""
        names = {self.name_of_form(form) for form in self.forms(schema)}
        if "null" in names and names & {"int", "float", "bool"} and optional_number:
            return optional_number
        names.discard("null")
        return names.pop() if len(names) == 1 else "Variant"

    def name_of_form(self, form: Schema) -> str:
        if form.get("type") == "array":
            return ARRAYS.get(self.name(form.get("items", {})), "Array")
        return "null" if form.get("type") == "null" else SIMPLE.get(form.get("type", ""), "Variant")

    def note(self, schema: Schema) -> str:
        """What its type does not say: its meaning, its words or its fields."""
        forms = [form for form in self.forms(schema) if form.get("type") != "null"]
        is_list = len(forms) == 1 and forms[0].get("type") == "array"
        if is_list:
            forms = self.forms(forms[0].get("items", {}))
        about = schema.get("description", "")
        if len(forms) == 1 and "pattern" in forms[0]:
            about += " " + forms[0].get("description", "")
        words = [word for form in forms for word in form.get("enum", [form.get("const")]) if word]
        fields = list(dict.fromkeys(name for form in forms for name in form.get("properties", {})))
        has = "Each has the fields" if is_list else "It has the fields"
        parts = [about, listed("One of", words), listed(has, fields)]
        return markup(" ".join(parts))
