//! Swaps the ids in a piece of JSON for the keys that they stand for.
//!
//! An id is a flat object whose first field is named for its kind. That text cannot stand inside a
//! string, where its quotes would be escaped.

use std::collections::BTreeMap;

use camarade::{EventKind, World};
use serde::Serialize;
use serde_json::from_str;
use serde_json::value::RawValue;

use crate::Host;
use crate::protocol::to_json;

/// Which ids become keys.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Spelling {
    Keys,
    AllButCharacters,
    /// Only those whose key would name the same thing in a command. That of someone who is gone
    /// would not, nor that of a remark which one of the scenario's actions has taken over.
    Commands,
}

pub(crate) fn spelt(world: &World, value: &impl Serialize, spelling: Spelling) -> Box<RawValue> {
    RawValue::from_string(swap(world, &to_json(value), spelling)).unwrap_or_default()
}

pub(crate) fn keyed(world: &World, json: &str) -> String {
    swap(world, json, Spelling::Keys)
}

/// Anything that holds ids, such as a request, as the protocol writes it: with keys in their place.
pub fn by_key(world: &World, value: &impl Serialize) -> String {
    keyed(world, &to_json(value))
}

/// An event as the protocol writes it: by key, and a `said` with its text and arguments.
pub fn told<H: Host>(host: &H, event: &H::Event) -> String {
    let json = by_key(host.world(), event);
    match (H::world_event(event).map(|event| event.kind), json.strip_suffix('}')) {
        (Some(EventKind::Said(said)), Some(open)) => {
            let text = to_json(&host.text(&said));
            let arguments = to_json(&BTreeMap::from_iter(host.arguments(&said)));
            format!("{open},\"text\":{text},\"arguments\":{arguments}}}")
        }
        _ => json,
    }
}

fn swap(world: &World, json: &str, spelling: Spelling) -> String {
    let (mut out, mut copied) = (Vec::with_capacity(json.len()), 0);
    for (start, _) in json.bytes().enumerate().filter(|(_, byte)| *byte == b'{') {
        let found = id_at(&json[start..]);
        if let Some((key, id)) =
            found.and_then(|(kind, id)| Some((key_for(world, kind, id, spelling)?, id)))
        {
            out.extend_from_slice(&json.as_bytes()[copied..start]);
            serde_json::to_writer(&mut out, key).expect("memory takes any text");
            copied = start + id.len();
        }
    }
    out.extend_from_slice(&json.as_bytes()[copied..]);
    String::from_utf8(out).expect("it was cut only beside braces")
}

/// If this starts with an id: its kind, and all of its text.
fn id_at(json: &str) -> Option<(&str, &str)> {
    let field = json.strip_prefix("{\"")?;
    let (kind, rest) = field.split_at(field.bytes().position(|byte| !byte.is_ascii_lowercase())?);
    let length =
        rest.starts_with("_id\":").then(|| json.bytes().position(|byte| byte == b'}'))??;
    Some((kind, &json[..=length]))
}

fn key_for<'a>(world: &'a World, kind: &str, id: &str, spelling: Spelling) -> Option<&'a str> {
    Some(match (kind, spelling) {
        ("character", Spelling::AllButCharacters) => return None,
        ("character", Spelling::Commands) => {
            world.key(from_str(id).ok().filter(|who| world.exists(*who))?)
        }
        ("action", Spelling::Commands) => {
            let action = from_str(id).ok()?;
            Some(world.action_key(action)).filter(|key| world.action(key) == Ok(action))?
        }
        ("character", _) => world.key(from_str(id).ok()?),
        ("group", _) => world.group_key(from_str(id).ok()?),
        ("action", _) => world.action_key(from_str(id).ok()?),
        ("line", _) => world.line_key(from_str(id).ok()?),
        ("name", _) => world.word(from_str(id).ok()?),
        ("rule", _) => world.rule_key(from_str(id).ok()?),
        _ => return None,
    })
}
