"""The protocol's unions in C#: a class for each that comes out, a method for each that goes in."""

from dataclasses import replace

from declarations import Declarations
from shapes import Form, Schema, field, merged, name_of
from spelling import block, camel, comment, pascal, signature, spaced

# `World` has these in another form, with no JSON or with more types.
BY_HAND = {"advance", "batch", "events", "hash", "input", "load", "query", "save", "submit"}
NEED_NO_WORLD = {"about", "check", "expression_of", "read"}


def received(types: Declarations, base: str, suffix: str, union: Schema) -> None:
    """A subclass for each tag, and the reader that chooses among them."""
    forms = types.shapes.forms(union)
    arms, file = [], f"{suffix}s"
    for tag in dict.fromkeys(form.tag for form in forms):
        form, name = merged([form for form in forms if form.tag == tag]), pascal(tag) + suffix
        if tag == "said":  # The schema has two, a world's and a conversation's.
            form = replace(form, about="She spoke a line: the scenario's, or a conversation's.")
        own = [one for one in form.fields if (base, one.key) != ("WorldEvent", "time_ms")]
        members = types.properties(name, own)
        members.append(["/// <inheritdoc/>", f'public override string Type => "{tag}";'])
        writes = [types.written(one, pascal(one.key), sent=False) for one in own]
        members.append(
            block("private protected override void WriteFields(JsonWriter json)", writes)
        )
        has_who = base == "WorldEvent" and any(one.key == "who" for one in own)
        head = f"public sealed class {name} : {base}" + ", ICharacterEvent" * has_who
        is_of_games = base == "WorldEvent" and tag not in tags_of_any_game(types)
        types.declare(file, name, comment(form.about) + block(head, spaced(members)), is_of_games)
        types.reader(name, form.fields)
        arms.append(f'"{tag}" => Read{name}(json),')
    types.wire[f"Read{base}"] = block(
        f"internal static {base} Read{base}(JsonReader json) => json.PeekType() switch",
        [*arms, f"_ => new Unknown{suffix}(json.Any()),"],
        "};",
    )


def tags_of_any_game(types: Declarations) -> set[str]:
    unions = [{"$ref": "Event"}, {"$ref": "ConversationEvent"}]
    return {form.tag for union in unions for form in types.shapes.forms(union)}


def method(types: Declarations, form: Form, start: str, finish: str) -> list[str]:
    """One that writes its arguments into `json`, and ends with `finish`."""
    fields = sorted(form.fields, key=lambda one: one.may_be_absent)
    lines = comment(form.about)
    for one in fields:
        lines += comment(one.about, f'param name="{camel(one.key).lstrip("@")}"')
    head = signature(f"public {start} {pascal(form.tag)}", list(map(types.parameter, fields)))
    writes = [types.written(one, camel(one.key), sent=True) for one in fields]
    return lines + block(head, [f'var json = JsonWriter.Tagged("{form.tag}");', *writes, finish])


def factories(types: Declarations, name: str, union: str) -> None:
    finish = f"return new {name}(json.EndObject().ToString());"
    forms = types.shapes.forms({"$ref": union})
    members = [method(types, form, f"static {name}", finish) for form in forms]
    types.declare(f"{name}s", name, block(f"public sealed partial class {name}", spaced(members)))


def changes(types: Declarations) -> None:
    """Its members have no tag: each is an object of one field."""
    members = []
    for (one,) in (form.fields for form in types.shapes.forms({"$ref": "Change"})):
        kind = types.type_of(one.schema, sent=True).name
        parameter = "params " * kind.endswith("[]") + f"{kind} value"
        body = ["var json = new JsonWriter().BeginObject();", types.written(one, "value", True)]
        body.append("return new Change(json.EndObject().ToString());")
        head = f"public static Change {pascal(one.key)}({parameter})"
        members.append(comment(one.about) + block(head, body))
    types.declare(
        "Commands", "Change", block("public sealed partial class Change", spaced(members))
    )


def world(types: Declarations) -> None:
    """A method for each call and each query."""
    members = []
    for union, results, send in (("Call", "Results", "Send"), ("Query", "Answers", "Ask")):
        for form in types.shapes.forms({"$ref": union}, ignored="id" if union == "Call" else ""):
            if union == "Call" and form.tag in BY_HAND:
                continue
            result = types.shapes.definitions[results]["properties"][form.tag]
            if name_of(result) == "Opened":
                types.type_of(result, sent=False)
                # The seed comes second, as in `FromFile`.
                fields = sorted(form.fields, key=lambda one: one.key not in ("scenario", "seed"))
                form = replace(form, fields=fields, about="Starts a scenario.")
                members.append(method(types, form, "static World", "return Begin(json);"))
            elif result.get("type") == "null":
                members.append(method(types, form, "void", f"{send}(json);"))
            else:
                kind = types.held(field("", result), sent=False)
                is_static = union == "Call" and form.tag in NEED_NO_WORLD
                sender = "SendAlone" if is_static else send
                finish = f"return {sender}<{kind.name}>(json, static json => {kind.read});"
                members.append(method(types, form, "static " * is_static + kind.name, finish))
    types.declare("Queries", "World", block("public sealed partial class World", spaced(members)))


def declare_all(types: Declarations) -> None:
    received(types, "WorldEvent", "Event", {"$ref": "Told"})
    received(types, "Request", "Request", {"$ref": "Request"})
    factories(types, "Command", "Command")
    factories(types, "GameInput", "Input")
    changes(types)
    world(types)
    # What the code that is written by hand needs.
    types.named("Advanced", sent=False)
    types.named("Refusal", sent=False)
    words = types.shapes.words({"$ref": "Basis"}) | {"rule": "One of the scenario's rules."}
    types.enum("BasisKind", types.shapes.definitions["Basis"].get("description", ""), words)
