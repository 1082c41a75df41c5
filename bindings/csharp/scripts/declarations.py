"""The protocol's data as C# types, with a reader and a writer for each."""

from collections import defaultdict
from dataclasses import dataclass, replace

from shapes import Field, Form, Schema, Shapes, choices, field, merged, name_of
from spelling import block, camel, comment, pascal, signature, spaced

# The schema's name is one of UnityEngine's, or of one of its own fields, or says too little alone.
RENAMED = {
    "Attitude": "GroupAttitude",
    "Motion": "GroupMotion",
    "Pose": "ExpressionPose",
    "Position": "MemberPosition",
    "RefusalKind": "ErrorKind",
    "Role": "HeldRole",
    "Row": "ExplanationRow",
    "Source": "ScenarioSource",
}
# One type serves for both.
SAME_AS = {"ErrorKind": "RefusalKind", "GivenPersonality": "Traits"}
# Values of several kinds, a whole scenario, and the bundled games' own data.
AS_JSON = {"SettingValue", "Spread", "YarnValue", "Scenario"}
AS_JSON |= {"Arena", "Board", "Gem", "Step", "StepOnOffer", "CoachAppraisal", "CoachInput"}
AS_JSON |= {"CoachView", "SmileInput", "SmileLearned", "SmileView"}
AS_WEIGHTS = {"ActionUnits", "Blendshapes"}
# They are read in every frame, which must make no garbage.
STRUCTS = {"Advanced", "Bond", "Feeling", "Gaze", "Posture"}
# Words such as these would crowd a game's own, so they have a namespace apart.
OF_GAMES = {"Blow", "Button", "Controller", "Pad", "Weapon"}
OF_GAMES |= {"Smile", "SmileReaction", "SmileSight"}
NUMBERS = {"uint8": "int", "int8": "int", "int32": "int", "uint32": "uint", "int64": "long"}
NUMBERS |= {"uint64": "ulong", "float": "float", "double": "double"}


@dataclass(frozen=True)
class Type:
    name: str
    is_value: bool
    # Code that reads one from `json`, and the call on a writer that writes the one at `{}`.
    read: str = ""
    write: str = "Value({})"

    def nullable(self) -> "Type":
        return replace(self, name=f"{self.name}?", read=f"json.TakeNull() ? null : {self.read}")


JSON = Type("Json", True, "json.Any()")
# These are declared elsewhere: by hand, or as unions.
KNOWN = {
    "Basis": Type("Basis", True, "Basis.Read(json)"),
    "Change": Type("Change", False, write="Raw({}?.ToString())"),
    "Millis": Type("Duration", True),
    "Period": Type("Duration", True),
    "Request": Type("Request", False, "Wire.ReadRequest(json)"),
    "Seed": Type("ulong", True, write="Digits({})"),
    "Told": Type("WorldEvent", False, "Wire.ReadWorldEvent(json)"),
}


class Declarations:
    """Declares each type when it is first asked for. `sent` is whether C# writes it or reads it."""

    def __init__(self, definitions: dict[str, Schema]) -> None:
        self.shapes = Shapes(definitions)
        # Each declaration, by its file, its namespace and its name.
        self.files: dict[str, dict[tuple[str, str], list[str]]] = defaultdict(dict)
        # The members of the class `Wire`, by name.
        self.wire: dict[str, list[str]] = {}
        self.records_sent: dict[str, bool] = {}

    def declare(self, file: str, name: str, lines: list[str], is_of_games: bool = False) -> None:
        namespace = "Camarade.Games" if is_of_games or name in OF_GAMES else "Camarade"
        self.files[file][namespace, name] = lines

    def type_of(self, schema: Schema, sent: bool) -> Type:
        if name := name_of(schema):
            return self.named(SAME_AS.get(name, name), sent)
        match schema.get("type"):
            case "string":
                return Type("string", False, "json.Text()")
            case "boolean":
                return Type("bool", True, "json.Bool()")
            case "integer" | "number":
                number = NUMBERS[schema.get("format", "double")]
                return Type(number, True, f"json.{number.title()}()")
            case "array":
                item = self.held(field("", schema.get("items", True)), sent)
                is_open = sent and "minItems" not in schema
                return collection(
                    "List", f"IEnumerable<{item.name}>" if is_open else f"{item.name}[]", item
                )
            case "object":
                item = self.held(field("", schema.get("additionalProperties", True)), sent)
                return collection("Map", f"IReadOnlyDictionary<string, {item.name}>", item)
        if set(schema) - {"description"}:
            raise SystemExit(f"C# has no type for {schema}")
        return JSON

    def held(self, place: Field, sent: bool) -> Type:
        kind = self.type_of(place.schema, sent)
        return kind.nullable() if place.may_be_absent else kind

    def named(self, name: str, sent: bool) -> Type:
        schema = self.shapes.definitions[name]
        if name in KNOWN or name in AS_JSON:
            return KNOWN.get(name, JSON)
        if name in AS_WEIGHTS:
            weight = {"type": "number", "format": "float"}
            return self.type_of({"type": "object", "additionalProperties": weight}, sent)
        name, about = RENAMED.get(name, name), schema.get("description", "")
        if words := self.shapes.words(schema):
            return self.enum(name, about, words)
        if "properties" not in schema:
            return self.type_of(schema, sent)
        if name not in self.records_sent:
            self.records_sent[name] = sent
            self.record(name, replace(self.flattened(name, schema), about=about), sent)
        if self.records_sent[name] != sent:
            raise SystemExit(f"{name} is both sent and received, and C# declares it one way")
        return Type(name, name in STRUCTS, f"Wire.Read{name}(json)")

    def flattened(self, name: str, schema: Schema) -> Form:
        """An object that has variants gets all their fields, and an enum that says which it is."""
        forms = self.shapes.forms(schema)
        if len(forms) == 1:
            return forms[0]
        variant = choices(schema)[0]["properties"]
        (key,) = (key for key, value in variant.items() if "const" in value)
        tags = [{"const": form.tag, "description": form.about} for form in forms]
        self.shapes.definitions[name + pascal(key)] = {"oneOf": tags}
        tag = field(key, {"$ref": name + pascal(key)})
        return Form("", [tag, *merged(forms).fields], "")

    def enum(self, name: str, about: str, words: dict[str, str]) -> Type:
        members = [[*comment("One that only a later release knows."), "Unknown,"]]
        members += [[*comment(text), f"{pascal(word)},"] for word, text in words.items()]
        body = [line for member in members for line in member]
        self.declare("Enums", name, comment(about) + block(f"public enum {name}", body))
        reads = [f'"{word}" => {name}.{pascal(word)},' for word in words]
        writes = [f'{name}.{pascal(word)} => "{word}",' for word in words]
        self.wire[f"Read{name}"] = block(
            f"internal static {name} Read{name}(JsonReader json) => json.Word() switch",
            [*reads, f"_ => {name}.Unknown,"],
            "};",
        )
        self.wire[f"Write{name}"] = block(
            f"internal static JsonWriter Value(this JsonWriter json, {name} it) => "
            "json.Value(it switch",
            [*writes, '_ => "unknown",'],
            "});",
        )
        return Type(name, True, f"Wire.Read{name}(json)")

    def record(self, name: str, form: Form, sent: bool) -> None:
        members = self.settable(name, form) if sent else self.properties(name, form.fields)
        members.append([*comment("It as JSON."), shown("Value(this)")])
        head = f"public struct {name}" if name in STRUCTS else f"public sealed class {name}"
        if name == "Refusal":  # A game meets it as a `CamaradeException`.
            head = head.replace("public", "internal")
        self.declare("Records", name, comment(form.about) + block(head, spaced(members)))
        if not sent:
            self.reader(name, form.fields)
        self.writer(name, form.fields, sent)

    def properties(self, name: str, fields: list[Field]) -> list[list[str]]:
        """The members of a type that only the library makes."""
        members = [] if name in STRUCTS else [[f"internal {name}() {{ }}"]]
        for one in fields:
            kind = self.held(one, sent=False)
            start = "" if kind.is_value or one.may_be_absent else " = null!;"
            line = f"public {kind.name} {pascal(one.key)} {{ get; internal set; }}{start}"
            members.append([*comment(one.about), line])
        return members

    def settable(self, name: str, form: Form) -> list[list[str]]:
        """The members of a type that a game makes. Its collections start empty, to be added to."""
        members = []
        if required := [one for one in form.fields if one.is_required]:
            head = signature(f"public {name}", [self.parameter(one) for one in required])
            members.append(block(head, [f"{pascal(it.key)} = {camel(it.key)};" for it in required]))
        for one in form.fields:
            kind, start = self.held(one, sent=True).name, ""
            if self.starts_empty(one):
                kind = kind.replace("IEnumerable", "List").replace("IReadOnly", "")
                kind, start = kind.removesuffix("?"), " = new();"
            line = f"public {kind} {pascal(one.key)} {{ get; set; }}{start}"
            members.append([*comment(one.about), line])
        return members

    def starts_empty(self, one: Field) -> bool:
        is_collection = one.schema.get("type") in ("array", "object")
        return is_collection and not one.is_nullable and "minItems" not in one.schema

    def parameter(self, one: Field) -> str:
        return f"{self.held(one, sent=True).name} {camel(one.key)}" + " = null" * one.may_be_absent

    def written(self, one: Field, value: str, sent: bool, condition: str = "!= null") -> str:
        """The statement that writes a field, if it is there."""
        kind = self.type_of(one.schema, sent)
        bare = f"{value}.Value" if one.may_be_absent and kind.is_value else value
        statement = f'json.Name("{one.key}").{kind.write.format(bare)};'
        return f"if ({value} {condition}) {statement}" if one.may_be_absent else statement

    def reader(self, name: str, fields: list[Field]) -> None:
        cases = [
            f'case "{one.key}": it.{pascal(one.key)} = {self.held(one, sent=False).read}; break;'
            for one in fields
        ]
        switch = block("switch (name)", [*cases, "default: json.Skip(); break;"])
        loop = block(
            "for (var name = json.FirstField(); name != null; name = json.NextField())", switch
        )
        self.wire[f"Read{name}"] = block(
            f"internal static {name} Read{name}(JsonReader json)",
            [f"var it = new {name}();", *loop, "return it;"],
        )

    def writer(self, name: str, fields: list[Field], sent: bool) -> None:
        body = [] if name in STRUCTS else ["if (it == null) return json.Missing();"]
        body.append("json.BeginObject();")
        for one in fields:
            condition = "is { Count: > 0 }" if sent and self.starts_empty(one) else "!= null"
            body.append(self.written(one, f"it.{pascal(one.key)}", sent, condition))
        self.wire[f"Write{name}"] = block(
            f"internal static JsonWriter Value(this JsonWriter json, {name} it)",
            [*body, "return json.EndObject();"],
        )


def collection(method: str, name: str, item: Type) -> Type:
    write = f"{method}({{}}, static (json, item) => json.{item.write.format('item')})"
    return Type(name, False, f"json.{method}<{item.name}>(static json => {item.read})", write)


def shown(call: str) -> str:
    return f"public override string ToString() => JsonWriter.ForDisplay().{call}.ToString();"
