"""JSON Schema, as far as the protocol uses it, reduced to a few plain shapes."""

from dataclasses import dataclass, replace
from typing import Any

Schema = dict[str, Any]


@dataclass(frozen=True)
class Field:
    key: str
    schema: Schema
    is_required: bool
    is_nullable: bool
    about: str

    @property
    def may_be_absent(self) -> bool:
        return self.is_nullable or not self.is_required


@dataclass(frozen=True)
class Form:
    """An object, or one member of a union of objects. Its tag is not among its fields."""

    tag: str
    fields: list[Field]
    about: str


def name_of(schema: Schema) -> str:
    return str(schema.get("$ref", "")).rpartition("/")[2]


def choices(schema: Schema) -> list[Schema]:
    return list(schema.get("oneOf") or schema.get("anyOf") or [])


def field(key: str, schema: Schema | bool, is_required: bool = True) -> Field:
    """A place for a value, with `null` taken out of its schema."""
    if isinstance(schema, bool):
        return Field(key, {}, is_required, False, "")
    bare = schema
    if {"type": "null"} in choices(schema):
        (bare,) = (choice for choice in choices(schema) if choice != {"type": "null"})
    elif isinstance(schema.get("type"), list) and "null" in schema["type"]:
        (kind,) = set(schema["type"]) - {"null"}
        bare = schema | {"type": kind}
    return Field(key, bare, is_required, bare is not schema, schema.get("description", ""))


def merged(forms: list[Form]) -> Form:
    """One form that holds any of these. A field that some of them lack is optional."""
    fields: dict[str, Field] = {}
    for key in dict.fromkeys(one.key for form in forms for one in form.fields):
        found = [one for form in forms for one in form.fields if one.key == key]
        fields[key] = replace(
            found[0],
            is_required=len(found) == len(forms) and all(one.is_required for one in found),
            is_nullable=any(one.is_nullable for one in found),
        )
    about = " ".join(dict.fromkeys(form.about for form in forms))
    return Form(forms[0].tag, list(fields.values()), about)


class Shapes:
    def __init__(self, definitions: dict[str, Schema]) -> None:
        self.definitions = definitions

    def forms(self, schema: Schema, ignored: str = "") -> list[Form]:
        """Each object that it can be, with the required fields first and in Rust's order."""
        required, tag, fields = schema.get("required", []), "", []
        for key in dict.fromkeys([*required, *schema.get("properties", {})]):
            value = schema["properties"][key]
            if isinstance(value, dict) and "const" in value:
                tag = value["const"]
            elif key != ignored:
                fields.append(field(key, value, key in required))
        about = schema.get("description", "")
        if "$ref" in schema:
            inner = self.forms(self.definitions[name_of(schema)], ignored)
            return [
                Form(tag or it.tag, fields + it.fields, about if tag else it.about) for it in inner
            ]
        if "oneOf" in schema or "anyOf" in schema:
            inner = [form for choice in choices(schema) for form in self.forms(choice, ignored)]
            return [Form(it.tag, fields + it.fields, it.about) for it in inner]
        return [Form(tag, fields, about)] if "properties" in schema else []

    def words(self, schema: Schema) -> dict[str, str]:
        """The strings that it can be, each with its description."""
        if "$ref" in schema:
            return self.words(self.definitions[name_of(schema)])
        if "const" in schema:
            return {schema["const"]: schema.get("description", "")}
        found = dict.fromkeys(schema.get("enum", []), "")
        for choice in choices(schema):
            found |= self.words(choice)
        return found
