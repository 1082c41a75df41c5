//! What a scenario has beside its cast, table by table.
//!
//! It goes by the scenario as it serialises, so that no table of the format is left out.

use std::collections::BTreeMap;
use std::io::{self, Write};

use camarade::Scenario;
use camarade::scenario::REAL_PEOPLE;
use serde_json::{Map, Value, json};

use crate::terminal::{clean, table};
use crate::words::{count, list};

const MOST_LISTED: usize = 24;
const SHOWN_ELSEWHERE: [&str; 5] = ["format", "title", "about", "characters", "groups"];

fn tables(scenario: &Scenario) -> impl Iterator<Item = (String, Value)> {
    let Value::Object(all) = json!(scenario) else { unreachable!("a scenario is a struct") };
    all.into_iter().filter(|(name, _)| !SHOWN_ELSEWHERE.contains(&&**name))
}

fn wordings(scenario: &Scenario) -> impl Iterator<Item = (&str, usize)> {
    let each = scenario.lines.values();
    each.map(|line| (&*line.on, line.texts.len() + usize::from(line.text.is_some())))
}

/// The keys of each table, and the number of what has none or has too many.
pub fn as_json(scenario: &Scenario) -> Map<String, Value> {
    let summed = |(name, value): (String, Value)| match (&*name, value) {
        ("rules", _) => (name, json!(scenario.rules.len())),
        ("lines", _) => (name, json!(wordings(scenario).map(|(_, n)| n).sum::<usize>())),
        ("bonds", _) => (name, json!(scenario.bonds.len())),
        ("script", _) => ("script_steps".into(), json!(scenario.script.len())),
        ("settings" | "facts" | "bands" | "death" | "crowds" | "was", whole) => (name, whole),
        (_, Value::Object(defs)) => (name, json!(Vec::from_iter(defs.keys()))),
        (_, other) => (name, other),
    };
    let head = [("title".into(), json!(scenario.title)), ("about".into(), json!(scenario.about))];
    head.into_iter().chain(tables(scenario).map(summed)).collect()
}

pub fn write(out: &mut impl Write, scenario: &Scenario) -> io::Result<()> {
    let row = |(name, value): (String, Value)| {
        let items = Vec::from_iter(items(scenario, &name, &value).iter().map(|item| clean(item)));
        let heading = name[..1].to_uppercase() + &name[1..].replace('_', " ") + ":";
        (!items.is_empty()).then(|| vec![heading, list(&items, MOST_LISTED) + "."])
    };
    let rows = Vec::from_iter(tables(scenario).filter_map(row));
    if rows.is_empty() { Ok(()) } else { writeln!(out, "It has\n{}", table(&rows)) }
}

pub fn amounts(scenario: &Scenario) -> [String; 4] {
    [
        count(scenario.actions.len(), "action"),
        count(scenario.rules.len(), "rule"),
        count(wordings(scenario).map(|(_, n)| n).sum::<usize>(), "line"),
        count(scenario.script.len(), "script step"),
    ]
}

fn items(scenario: &Scenario, name: &str, value: &Value) -> Vec<String> {
    match (name, value) {
        ("rules", _) => by_cue(scenario.rules.values().map(|rule| (&*rule.on, 1))),
        ("lines", _) => by_cue(wordings(scenario)),
        ("bonds", _) => Vec::from_iter(scenario.bonds.iter().map(|bond| {
            let attraction = bond.attraction.map(|amount| format!(" ({amount:+})"));
            format!("{} → {}{}", bond.from, bond.to, attraction.unwrap_or_default())
        })),
        ("crowds", _) => Vec::from_iter(scenario.crowds.iter().map(|(key, crowd)| {
            let archetype = crowd.archetype.as_deref().unwrap_or(REAL_PEOPLE);
            format!("{key} ({} like {archetype})", crowd.count)
        })),
        ("script", Value::Array(steps)) => Vec::from_iter(steps.iter().map(step)),
        (_, Value::Object(defs)) => {
            defs.iter().filter_map(|(key, def)| item(name, key, def)).collect()
        }
        (_, Value::Array(names)) => names.iter().map(plain).collect(),
        (_, Value::Null) => Vec::new(),
        (_, other) => vec![plain(other)],
    }
}

/// A definition by its key, with the one field that says most about it.
fn item(table: &str, key: &str, def: &Value) -> Option<String> {
    let telling = ["means", "archetype", "gauge", "file", "who"];
    let detail = match def {
        Value::Null => return None,
        Value::Object(bands) if matches!(table, "bands" | "was") => {
            Some(Vec::from_iter(bands.keys().cloned()).join(", ")).filter(|it| !it.is_empty())?
        }
        Value::Object(_) => match telling.iter().find_map(|field| def[field].as_str()) {
            Some(detail) => detail.into(),
            None => return Some(key.into()),
        },
        value => return Some(format!("{key} = {}", plain(value))),
    };
    Some(format!("{key} ({detail})"))
}

fn step(step: &Value) -> String {
    let is_given = |value: &Value| ![json!(null), json!(false), json!([])].contains(value);
    let verbs = ["does", "did", "cancels", "interrupted", "joins", "leaves", "cues", "asserts"];
    let verb = verbs.into_iter().find(|verb| is_given(&step[verb]));
    let object = verb.map_or(&step["command"]["type"], |verb| &step[verb]).as_str();
    let words = [step["at"].as_str(), step["who"].as_str(), verb, object];
    Vec::from_iter(words.into_iter().flatten()).join(" ")
}

fn by_cue<'a>(each: impl Iterator<Item = (&'a str, usize)>) -> Vec<String> {
    let mut sums = BTreeMap::<_, usize>::new();
    each.for_each(|(cue, number)| *sums.entry(cue).or_default() += number);
    sums.into_iter().map(|(cue, number)| format!("{number} on {cue}")).collect()
}

fn plain(value: &Value) -> String {
    let number = || value.as_f64().map(|number| number.to_string());
    value.as_str().map(String::from).or_else(number).unwrap_or_else(|| value.to_string())
}
