//! The protocol's JSON Schema, from the types that the dispatcher reads and writes.

use std::borrow::Cow;

use camarade::expression::Expression;
use camarade::{Reason, Scenario, World};
use schemars::generate::SchemaSettings;
use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde_json::{Map, Value, json};

use super::call::Call;
use super::inspect::{Recorded, Sought};
use super::opening::Seed;
use super::results::{About, Advanced, Checked, Opened, Reloaded};
use super::table::snake_case;
use super::{Queries, Query, Served};
use crate::error::Error;
use crate::json::Summary;

type Definitions = Map<String, Value>;

/// The schema of every line of a [`Session`](super::Session) on `H`, as the text of a file.
///
/// Among its definitions, `Results` has the result of each type of call, and `Answers` the answer
/// to each type of query.
pub fn schema<H>() -> String
where
    H: Served<Event: JsonSchema, Input: JsonSchema>,
{
    let calls = &mut SchemaSettings::draft2020_12().for_deserialize().into_generator();
    let results = &mut SchemaSettings::draft2020_12().for_serialize().into_generator();
    calls.subschema_for::<Call>();
    calls.subschema_for::<H::Input>();
    calls.subschema_for::<Scenario>();
    results.subschema_for::<Error>();

    let (of_world, mut answers) = <Query as Queries<World>>::schemas(calls, results);
    let (of_game, more) = H::Query::schemas(calls, results);
    answers.extend(more);
    let queries = [<Query as Queries<World>>::VARIANTS, H::Query::VARIANTS].concat();
    let answers = queries.into_iter().map(snake_case).zip(answers);
    let by_call = result_of_each_call::<H>(results);

    let mut all = merge(calls.take_definitions(true), results.take_definitions(true));
    let mut define = |name: &str, schema: Value| {
        assert!(all.insert(name.into(), schema).is_none(), "a type has taken the name {name}");
    };
    define("Query", json!({ "description": "A question.", "oneOf": [of_world, of_game] }));
    define("Answers", table("The answer to each type of query.", answers));
    define("Results", table("The result of each type of call.", by_call));
    define("Id", json!({ "description": "A call's id.", "type": ["number", "string", "null"] }));
    define("Reply", outcome("One line from Camarade.", json!({ "id": named("Id") })));
    define("BatchReply", outcome("What came of one query in a batch.", json!({})));
    for call in all["Call"]["oneOf"].as_array_mut().into_iter().flatten() {
        call["properties"]["id"] = named("Id").into();
    }
    add_words(&mut all["Said"]);
    // schemars leaves out the tag of a struct.
    add_field(&mut all["Summary"], "type", json!({ "type": "string", "const": "summary" }));

    let mut root = json!({
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": "Camarade's protocol",
        "description": format!("A line of version {} of the protocol.", super::VERSION),
        "anyOf": [named("Call"), named("Reply")],
        "$defs": all,
    });
    tidy(&mut root);
    format!("{root:#}\n")
}

fn result_of_each_call<H: Served<Event: JsonSchema>>(
    results: &mut SchemaGenerator,
) -> Vec<(String, Schema)> {
    let (nothing, text) = (results.subschema_for::<()>(), results.subschema_for::<String>());
    let each = [
        ("about", results.subschema_for::<About>()),
        ("open", results.subschema_for::<Opened>()),
        ("check", results.subschema_for::<Checked>()),
        ("read", results.subschema_for::<super::source::Read>()),
        ("translate", results.subschema_for::<Vec<crate::Diagnostic>>()),
        ("poison", nothing.clone()),
        ("submit", nothing.clone()),
        ("input", nothing.clone()),
        ("advance", results.subschema_for::<Advanced>()),
        ("events", results.subschema_for::<Vec<H::Event>>()),
        ("reasons", results.subschema_for::<Vec<Reason>>()),
        ("give_reasons", nothing.clone()),
        ("record", nothing.clone()),
        ("take_recording", text.clone()),
        ("open_recording", results.subschema_for::<Recorded>()),
        ("extend_recording", results.subschema_for::<Recorded>()),
        ("seek", results.subschema_for::<Sought>()),
        ("recorded_events", results.subschema_for::<Vec<H::Event>>()),
        ("recorded_reasons", results.subschema_for::<Vec<crate::record::Reason>>()),
        ("replay", results.subschema_for::<crate::record::Replay>()),
        ("journal", nothing),
        ("why", results.subschema_for::<crate::why::Answer>()),
        ("query", json_schema!({ "description": "As `Answers` gives it." })),
        ("batch", json_schema!({ "type": "array", "items": named("BatchReply") })),
        ("summary", results.subschema_for::<Summary>()),
        ("hash", text.clone()),
        ("save", text),
        ("load", results.subschema_for::<Opened>()),
        ("reload", results.subschema_for::<Reloaded>()),
        ("expression_of", results.subschema_for::<Expression>()),
    ];
    each.map(|(call, schema)| (call.into(), schema)).into()
}

/// A type that goes both ways has the schema by which it is read, which holds for writing too. The
/// one that is read is renamed where two types share a name, and for a personality, since callers
/// should be able to count on its being written whole.
fn merge(mut read: Definitions, written: Definitions) -> Definitions {
    for (name, schema) in &written {
        let is_other = |given: &Value| given["description"] != schema["description"];
        if read.get(name).is_some_and(|given| name == "Personality" || is_other(given)) {
            let given = read.remove(name).unwrap_or_default();
            read.insert(format!("Given{name}"), given);
            let [old, new] = ["", "Given"].map(|prefix| format!("$defs/{prefix}{name}\""));
            let renamed = Value::Object(read).to_string().replace(&old, &new);
            read = serde_json::from_str(&renamed).expect("a new name leaves JSON whole");
        }
    }
    written.into_iter().chain(read).collect()
}

/// The dispatcher adds these to the engine's event.
fn add_words(said: &mut Value) {
    add_field(said, "text", json!({ "description": "The words.", "type": "string" }));
    let arguments = json!({
        "description": "What filled each of the line's slots, for the game's own translations.",
        "type": "object",
        "additionalProperties": { "type": "string" },
    });
    add_field(said, "arguments", arguments);
}

fn add_field(object: &mut Value, name: &str, schema: Value) {
    object["properties"][name] = schema;
    if let Some(required) = object["required"].as_array_mut() {
        required.push(name.into());
    }
}

fn table(about: &str, rows: impl IntoIterator<Item = (String, Schema)>) -> Value {
    let rows: Definitions = rows.into_iter().map(|(name, schema)| (name, schema.into())).collect();
    let names = Vec::from_iter(rows.keys());
    json!({ "description": about, "type": "object", "required": names, "properties": rows })
}

/// An object with these fields, and either a result or an error.
fn outcome(about: &str, fields: Value) -> Value {
    let with = |name: &str, schema: Value| {
        let mut fields = fields.clone();
        fields[name] = schema;
        let names = Vec::from_iter(fields.as_object().into_iter().flat_map(Map::keys));
        json!({
            "type": "object",
            "required": names,
            "properties": fields,
            "additionalProperties": false,
        })
    };
    let either = [with("result", json!({})), with("error", named("Refusal").into())];
    json!({ "description": about, "oneOf": either })
}

/// Cuts each description down to what a reader with no Rust can use: no examples, no links to
/// items, and no breaks within a paragraph.
pub fn tidy(schema: &mut Value) {
    match schema {
        Value::Array(items) => items.iter_mut().for_each(tidy),
        Value::Object(fields) => {
            if let Some(Value::String(about)) = fields.get_mut("description") {
                *about = plain(about);
            }
            fields.values_mut().for_each(tidy);
        }
        _ => {}
    }
}

fn plain(about: &str) -> String {
    let prose = about.split("```").next().unwrap_or_default();
    let paragraphs = prose.trim().split("\n\n").filter(|paragraph| !paragraph.ends_with(':'));
    let text =
        Vec::from_iter(paragraphs.map(|paragraph| paragraph.replace('\n', " "))).join("\n\n");
    let (mut rest, mut out) = (text.as_str(), String::new());
    while let Some((before, after)) = rest.split_once('[') {
        let Some((words, after)) = after.split_once(']') else { break };
        let past_target = after.strip_prefix('(').and_then(|after| Some(after.split_once(')')?.1));
        let is_link = past_target.is_some() || words.starts_with('`');
        out.extend(if is_link { [before, "", words, ""] } else { [before, "[", words, "]"] });
        rest = past_target.unwrap_or(after);
    }
    out + rest
}

fn named(definition: &str) -> Schema {
    Schema::new_ref(format!("#/$defs/{definition}"))
}

pub(super) fn input(_: &mut SchemaGenerator) -> Schema {
    named("Input")
}

pub(super) fn query(_: &mut SchemaGenerator) -> Schema {
    named("Query")
}

pub(super) fn queries(_: &mut SchemaGenerator) -> Schema {
    json_schema!({ "type": "array", "items": named("Query"), "maxItems": super::MAX_BATCH })
}

impl JsonSchema for Seed {
    fn schema_name() -> Cow<'static, str> {
        "Seed".into()
    }

    fn json_schema(_: &mut SchemaGenerator) -> Schema {
        json_schema!({
            "description": "Up to 64 bits as digits in a string, or up to 53 as a number.",
            "anyOf": [
                { "type": "string", "pattern": "^[0-9]{1,20}$" },
                { "type": "integer", "minimum": 0, "maximum": Self::LARGEST_NUMBER },
            ],
        })
    }
}
