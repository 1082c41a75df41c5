//! Writes the manual's page of commands, events and queries, from the protocol's schema.

use std::collections::BTreeSet;

use serde_json::Value;

pub const PAGE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../docs/messages.md");

const OPENING: &str = "# Commands, events and queries

<!-- Generated: CAMARADE_BLESS=1 cargo test -p camarade-cli --test program published -->

Each goes by its `type` in [JSON](protocol.md) and in a script's `command`. A field with `?` may be left
out or null. [The schema](../schema/protocol.schema.json) has each field's kind of value, and
`cargo doc --open` the same things in Rust.
";

const SECTIONS: [(&str, &str); 8] = [
    ("Commands", "Command"),
    ("A player's input", "Input"),
    ("Requests", "Request"),
    ("Events", "Event"),
    ("Events of the bundled games and of conversations", "GameEvent"),
    ("Queries", "WorldQuery"),
    ("Queries of the bundled games and of conversations", "GameQuery"),
    ("Calls of the protocol", "Call"),
];

/// The definition that it refers to, or null.
fn referred<'a>(schema: &'a Value, node: &Value) -> &'a Value {
    node["$ref"].as_str().and_then(|path| schema.pointer(&path[1..])).unwrap_or(&Value::Null)
}

fn rows(schema: &Value, node: &Value) -> String {
    let parts = [node, referred(schema, node)];
    let Some(name) = node["properties"]["type"]["const"].as_str() else {
        let kinds = parts.iter().flat_map(|part| [&part["oneOf"], &part["anyOf"]]);
        return kinds
            .filter_map(Value::as_array)
            .flatten()
            .map(|kind| rows(schema, kind))
            .collect();
    };
    let required = parts.iter().filter_map(|part| part["required"].as_array()).flatten();
    let required = BTreeSet::from_iter(required.filter_map(Value::as_str));
    let fields = parts.iter().filter_map(|part| part["properties"].as_object()).flatten();
    let fields = fields.filter(|(field, _)| *field != "type").map(|(field, kind)| {
        let is_nullable = [&kind["type"], &kind["anyOf"]]
            .iter()
            .any(|kind| kind.to_string().contains("\"null\""));
        (is_nullable || !required.contains(&**field), field != "who", field)
    });
    let fields = BTreeSet::from_iter(fields).into_iter();
    let fields = fields
        .map(|(is_optional, _, field)| format!("`{field}{}`", if is_optional { "?" } else { "" }));
    let meaning = node["description"].as_str().unwrap_or_default();
    let meaning = Vec::from_iter(meaning.split_whitespace()).join(" ").replace('|', "\\|");
    format!("| `{name}` | {} | {meaning} |\n", Vec::from_iter(fields).join(", "))
}

pub fn page(schema: &Value) -> String {
    let section = |(title, definition): (&str, &str)| {
        let rows = rows(schema, &schema["$defs"][definition]);
        format!("\n## {title}\n\n| Type | Fields | Meaning |\n|---|---|---|\n{rows}")
    };
    String::from(OPENING) + &String::from_iter(SECTIONS.map(section))
}
