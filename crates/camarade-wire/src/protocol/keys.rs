//! Swaps the ids in a piece of JSON for the keys that they stand for.
//!
//! An id is a flat object whose first field is named for its kind. That text cannot stand inside a
//! string, where its quotes would be escaped.

use camarade::World;
use serde_json::from_str;

use super::to_json;

pub(crate) fn keyed(world: &World, json: &str) -> String {
    const END_OF_NAME: &str = "_id\":";
    let mut out = String::with_capacity(json.len());
    let mut rest = json;
    while let Some(found) = rest.find(END_OF_NAME) {
        let after = found + END_OF_NAME.len();
        let before = rest[..found].trim_end_matches(|letter: char| letter.is_ascii_lowercase());
        let id = before.strip_suffix("{\"").and_then(|head| {
            let end = after + rest[after..].find('}')? + 1;
            Some((head, key_for(world, &rest[before.len()..found], &rest[head.len()..end])?, end))
        });
        if let Some((head, key, end)) = id {
            out += head;
            out += &to_json(&key);
            rest = &rest[end..];
        } else {
            out += &rest[..after];
            rest = &rest[after..];
        }
    }
    out + rest
}

fn key_for<'a>(world: &'a World, kind: &str, id: &str) -> Option<&'a str> {
    Some(match kind {
        "character" => world.key(from_str(id).ok()?),
        "group" => world.group_key(from_str(id).ok()?),
        "action" => world.action_key(from_str(id).ok()?),
        "line" => world.line_key(from_str(id).ok()?),
        "name" => world.word(from_str(id).ok()?),
        "rule" => world.rule_key(from_str(id).ok()?),
        _ => return None,
    })
}
