//! The protocol and the scenario format, from their JSON Schemas: a line for each field and choice.

use std::collections::BTreeSet;

use anyhow::Result;
use serde_json::Value;
use xshell::Shell;

use super::Lines;

const BOUNDS: [&str; 6] = ["minimum", "maximum", "minItems", "maxItems", "pattern", "format"];

pub fn protocol(sh: &Shell) -> Result<Lines> {
    let root: Value = serde_json::from_str(&sh.read_file("schema/protocol.schema.json")?)?;
    let mut given = BTreeSet::from(["Call"]);
    follow(&root["$defs"]["Call"], &root["$defs"], &mut given);
    Ok(definitions(&root, |name| given.contains(name)))
}

pub fn scenario(sh: &Shell) -> Result<Lines> {
    let root: Value = serde_json::from_str(&sh.read_file("schema/scenario.schema.json")?)?;
    let mut lines = definitions(&root, |_| true);
    describe("(file)", &root, true, &mut lines);
    Ok(lines)
}

fn definitions(root: &Value, is_given: impl Fn(&str) -> bool) -> Lines {
    let mut lines = Lines::new();
    let all = root.get("$defs").or(root.get("definitions")).and_then(Value::as_object);
    for (name, schema) in all.into_iter().flatten() {
        describe(name, schema, is_given(name), &mut lines);
    }
    lines
}

fn referred(schema: &Value) -> Option<&str> {
    schema["$ref"].as_str()?.rsplit('/').next()
}

/// Gathers the names of the definitions that this one leads to.
fn follow<'a>(schema: &'a Value, all: &'a Value, reached: &mut BTreeSet<&'a str>) {
    if let Some(name) = referred(schema).filter(|name| reached.insert(name)) {
        follow(&all[name], all, reached);
    }
    let fields = schema.as_object().into_iter().flat_map(|fields| fields.values());
    fields.chain(listed(schema)).for_each(|part| follow(part, all, reached));
}

fn listed(value: &Value) -> impl Iterator<Item = &Value> {
    value.as_array().into_iter().flatten()
}

fn may_be_null(schema: &Value) -> bool {
    listed(&schema["type"]).chain([&schema["type"]]).any(|kind| kind == "null")
        || listed(&schema["anyOf"]).any(may_be_null)
}

/// In what a caller gives, the required fields share a line, since one more would break her.
fn describe(path: &str, schema: &Value, is_given: bool, lines: &mut Lines) {
    let fields = schema["properties"].as_object();
    let tag = fields.and_then(|all| all.get("type")).and_then(|tag| tag["const"].as_str());
    let path = &tag.map_or(path.into(), |tag| format!("{path}({tag})"));
    let required = BTreeSet::from_iter(listed(&schema["required"]).filter_map(Value::as_str));

    let mut kinds =
        Vec::from_iter(listed(&schema["enum"]).chain(schema.get("const")).map(Value::to_string));
    if kinds.is_empty() {
        let types = listed(&schema["type"]).chain([&schema["type"]]).filter_map(Value::as_str);
        kinds.extend(types.chain(referred(schema)).map(String::from));
    }
    kinds.extend((*schema == true).then(|| "any".into()));
    let bounds = BOUNDS.iter().filter_map(|it| Some(format!(", {it} {}", schema.get(it)?)));
    let mut bounds = String::from_iter(bounds);
    if is_given && !required.is_empty() {
        bounds += &format!(", needs {}", Vec::from_iter(required.iter().copied()).join(" "));
    }
    lines.extend(kinds.iter().map(|kind| format!("{path}: {kind}{bounds}")));

    for (name, field) in fields.into_iter().flatten() {
        // What a caller reads may not come to be missing or null.
        let is_sure = required.contains(name.as_str()) && !may_be_null(field);
        let mark = if is_given || is_sure { "" } else { "?" };
        if tag.is_none() || name != "type" {
            describe(&format!("{path}.{name}{mark}"), field, is_given, lines);
        }
    }
    for choice in ["oneOf", "anyOf", "allOf"].iter().flat_map(|key| listed(&schema[key])) {
        describe(path, choice, is_given, lines);
    }
    for (place, item) in listed(&schema["prefixItems"]).chain(listed(&schema["items"])).enumerate()
    {
        describe(&format!("{path}[{place}]"), item, is_given, lines);
    }
    for (pattern, field) in schema["patternProperties"].as_object().into_iter().flatten() {
        describe(&format!("{path}./{pattern}/"), field, is_given, lines);
    }
    for (key, suffix) in [("items", "[]"), ("additionalProperties", ".*")] {
        if schema[key].is_object() {
            describe(&format!("{path}{suffix}"), &schema[key], is_given, lines);
        }
    }
}
