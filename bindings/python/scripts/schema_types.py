"""JSON Schema, as far as the protocol uses it, to Python's types."""

import json
import keyword
import re
import textwrap
from collections.abc import Iterable
from typing import Any

Schema = dict[str, Any]

HEADER = '''"""The shape of everything that the engine takes and gives, as typed dictionaries.

A union's members are named after it and their tag: `EventFelt` is the `Event` of type `felt`.
"""

from __future__ import annotations

from typing import Any, Literal, NotRequired, TypeAlias, TypedDict
'''
WORD = re.compile(r'"[^"]*"|\w+')
SIMPLE = {"string": "str", "integer": "int", "number": "float", "boolean": "bool", "null": "None"}


def docstring(text: str | None) -> str:
    if not text:
        return ""
    text = text.replace("\\", "\\\\").replace('"""', "'''")
    end = "\n" if "\n" in text else " " if text.endswith('"') else ""
    return textwrap.indent(f'"""{text}{end}"""\n', "    ")


def exports(names: Iterable[str]) -> str:
    return "__all__ = [\n" + "".join(f'    "{name}",\n' for name in sorted(names)) + "]\n"


def camel_case(name: str) -> str:
    return "".join(word[:1].upper() + word[1:] for word in re.split(r"[\W_]+", name))


class Types:
    def __init__(self, definitions: dict[str, Schema]) -> None:
        self.definitions = definitions
        self.declared: dict[str, str] = {}
        self.aliases: dict[str, str] = {}
        for name, schema in definitions.items():
            if (text := self.annotation(schema, name, is_definition=True)) != name:
                self.aliases[name] = text

    def source(self) -> str:
        """Aliases are evaluated on import, so each comes after those that it names."""
        parts = [HEADER, exports(self.declared | self.aliases)]
        parts += (text for _, text in sorted(self.declared.items()))
        begun, done = set[str](), set[str]()

        def declare(name: str) -> str:
            if name in self.aliases and name not in begun:
                begun.add(name)
                text = WORD.sub(lambda word: declare(word[0]), self.aliases[name])
                about = textwrap.dedent(docstring(self.definitions[name].get("description")))
                parts.append(f"{name}: TypeAlias = {text}\n{about}")
                done.add(name)
            return f'"{name}"' if name in begun - done else name

        for name in self.aliases:
            declare(name)
        return "\n\n".join(parts)

    def outside(self, schema: Schema) -> str:
        """Its annotation in another module, which knows this one as `types`."""
        text = self.annotation(schema, "Argument")
        known = self.declared.keys() | self.aliases.keys()
        return WORD.sub(lambda word: "types." * (word[0] in known) + word[0], text)

    def resolved(self, schema: Schema) -> Schema:
        return self.definitions[schema["$ref"].rpartition("/")[2]]

    def variants(self, schema: Schema) -> list[Schema]:
        """Each plain form that it can take, with the fields that stand beside a choice."""
        parts = (
            [self.resolved(schema)]
            if "$ref" in schema
            else schema.get("oneOf") or schema.get("anyOf")
        )
        if not parts:
            return [schema]
        forms = [form for part in parts for form in self.variants(part)]
        if "properties" not in schema:
            return forms
        return [
            form
            | {"properties": schema["properties"] | form["properties"]}
            | {"required": schema.get("required", []) + form.get("required", [])}
            for form in forms
            if "properties" in form  # An enum with no variants has none.
        ]

    def annotation(self, schema: Schema | bool, name: str, is_definition: bool = False) -> str:
        """An object that has no name in the schema is declared under this one."""
        if isinstance(schema, bool):
            return "Any"
        choices = schema.get("oneOf") or schema.get("anyOf")
        if "properties" in schema and not choices and "$ref" not in schema:
            return self.record(schema, name, is_definition)
        if "properties" in schema:
            choices = self.variants(schema)
        elif "$ref" in schema:
            return str(schema["$ref"].rpartition("/")[2])
        if choices and len(choices) == 1 and name.endswith(self.tag(choices[0])):
            return self.annotation(choices[0], name)
        if choices:
            return self.union([self.annotation(one, name + self.tag(one)) for one in choices])
        if "const" in schema or "enum" in schema:
            values = schema.get("enum") or [schema["const"]]
            texts = [json.dumps(one) if isinstance(one, str) else repr(one) for one in values]
            return f"Literal[{', '.join(texts)}]"
        kinds = schema.get("type", [])
        kinds = [kinds] if isinstance(kinds, str) else kinds
        return self.union([self.of_kind(kind, schema, name) for kind in kinds]) or "Any"

    def of_kind(self, kind: str, schema: Schema, name: str) -> str:
        if kind == "array":
            return f"list[{self.annotation(schema.get('items', True), name + 'Item')}]"
        if kind == "object":
            values = schema.get("additionalProperties", True)
            return f"dict[str, {self.annotation(values, name + 'Value')}]"
        return SIMPLE[kind]

    @staticmethod
    def union(members: list[str]) -> str:
        found = {one: re.fullmatch(r"Literal\[([^\]]*)\]", one) for one in members}
        literals = ", ".join(match[1] for match in found.values() if match)
        others = [one for one, match in found.items() if not match]
        return " | ".join([f"Literal[{literals}]"] * bool(literals) + others)

    @staticmethod
    def tag(schema: Schema) -> str:
        fields = schema.get("properties", {})
        tags = [one["const"] for one in fields.values() if isinstance(one, dict) and "const" in one]
        required = [field for field in schema.get("required", []) if field != "id"]
        return camel_case("_".join(map(str, tags or required[:1])))

    def record(self, schema: Schema, name: str, is_definition: bool) -> str:
        fields, required = schema["properties"], schema.get("required", [])
        kinds = {key: self.annotation(one, name + camel_case(key)) for key, one in fields.items()}
        kinds = {
            key: one if key in required else f"NotRequired[{one}]" for key, one in kinds.items()
        }
        while True:
            text = self.declaration(schema, name, kinds)
            is_free = is_definition or name not in self.definitions
            if is_free and self.declared.setdefault(name, text) == text:
                return name
            name += "_"

    @staticmethod
    def declaration(schema: Schema, name: str, kinds: dict[str, str]) -> str:
        about = docstring(schema.get("description"))
        # In a class, a field such as `list` would hide the type of that name from the later ones.
        hiding = {"list", "dict", *SIMPLE.values()}
        if any(keyword.iskeyword(key) or not key.isidentifier() or key in hiding for key in kinds):
            fields = "".join(f"    {key!r}: {kind!r},\n" for key, kind in kinds.items())
            return f"{name} = TypedDict({name!r}, {{\n{fields}}})\n{textwrap.dedent(about)}"
        body = ""
        for key, kind in kinds.items():
            field = schema["properties"][key]
            body += f"    {key}: {kind}\n"
            body += docstring(field.get("description")) if isinstance(field, dict) else ""
        return f"class {name}(TypedDict):\n{about + body or '    pass' + chr(10)}"
