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
    const END_OF_NAME: &str = "_id\":";
    let mut out = String::with_capacity(json.len());
    let mut rest = json;
    while let Some(found) = rest.find(END_OF_NAME) {
        let after = found + END_OF_NAME.len();
        let before = rest[..found].trim_end_matches(|letter: char| letter.is_ascii_lowercase());
        let id = before.strip_suffix("{\"").and_then(|head| {
            let end = after + rest[after..].find('}')? + 1;
            let key = key_for(world, &rest[before.len()..found], &rest[head.len()..end], spelling)?;
            Some((head, serde_json::to_string(key).ok()?, end))
        });
        if let Some((head, key, end)) = id {
            out.extend([head, &key]);
            rest = &rest[end..];
        } else {
            out += &rest[..after];
            rest = &rest[after..];
        }
    }
    out + rest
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
