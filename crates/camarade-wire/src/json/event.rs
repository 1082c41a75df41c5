//! One event as a line of JSON. Nothing here knows the kinds of event: an id is recognised by the
//! name of its first field, wherever it stands.
//!
//! A long run has millions of events, so their text is cut up and copied, and never parsed twice.

use std::io::{self, Write};

use camarade::{CharacterId, World};
use serde::Serialize;
use serde_json::{from_slice, to_writer};

use super::Roster;

/// Room for nearly any event, so that it is allocated once.
const USUAL_BYTES: usize = 512;
const FIRST_KEYS: [&[u8]; 2] = [b"\"type\":", b"\"time_ms\":"];

/// Writes an event of the world, or of a game, and a line break.
///
/// `type` and `time_ms` come first, ids become names or keys, and nulls are left out. An event with
/// a `who` and no `group` gets her group from the roster. `text` is added if given: pass the words
/// of a `said` event.
pub fn write_event(
    out: &mut impl Write,
    world: &World,
    roster: &Roster,
    event: &impl Serialize,
    text: Option<&str>,
) -> io::Result<()> {
    let mut plain = Vec::with_capacity(USUAL_BYTES);
    to_writer(&mut plain, event)?;
    out.write_all(&line(world, roster, &plain, text)?)
}

fn line(world: &World, roster: &Roster, plain: &[u8], text: Option<&str>) -> io::Result<Vec<u8>> {
    if !plain.starts_with(b"{") {
        return Err(io::Error::new(io::ErrorKind::InvalidData, "an event must be an object"));
    }
    let mut all = Vec::with_capacity(16);
    all.extend(fields(plain));
    for first in FIRST_KEYS.into_iter().rev() {
        if let Some(index) = all.iter().position(|(key, _)| *key == first) {
            all[..=index].rotate_right(1);
        }
    }
    let value = |wanted: &[u8]| all.iter().find(|(key, _)| *key == wanted).map(|(_, value)| *value);
    let character = |key| from_slice::<CharacterId>(value(key)?).ok();
    let group = match value(b"\"group\":") {
        Some(_) => None,
        None => character(b"\"who\":").and_then(|who| {
            let has_choice = roster.groups_of(who).len() > 1;
            roster.group_of(who, has_choice.then(|| character(b"\"towards\":")).flatten())
        }),
    };
    let mut out = Vec::with_capacity(USUAL_BYTES);
    write_fields(&mut out, world, all.iter().copied())?;
    if let Some(group) = group {
        out.extend(b",\"group\":");
        to_writer(&mut out, world.group_name(group))?;
    }
    if let Some(text) = text {
        out.extend(b",\"text\":");
        to_writer(&mut out, text)?;
    }
    out.extend(b"}\n");
    Ok(out)
}

/// A key, with its quotes and its colon, and a value.
type Field<'a> = (&'a [u8], &'a [u8]);

/// Leaves the object open.
fn write_fields<'a>(
    out: &mut Vec<u8>,
    world: &World,
    fields: impl Iterator<Item = Field<'a>>,
) -> io::Result<()> {
    out.push(b'{');
    for (index, (key, value)) in fields.enumerate() {
        if index > 0 {
            out.push(b',');
        }
        out.extend(key);
        write_value(out, world, value)?;
    }
    Ok(())
}

/// Plain values are copied as text, so no number is ever rounded.
fn write_value(out: &mut Vec<u8>, world: &World, json: &[u8]) -> io::Result<()> {
    if let Some(name) = name_for(world, json) {
        to_writer(out, name)?;
    } else if json.starts_with(b"{") {
        write_fields(out, world, fields(json))?;
        out.push(b'}');
    } else if json.starts_with(b"[") {
        out.push(b'[');
        for (index, item) in items(json).enumerate() {
            if index > 0 {
                out.push(b',');
            }
            write_value(out, world, item)?;
        }
        out.push(b']');
    } else {
        out.extend(json);
    }
    Ok(())
}

fn name_for<'a>(world: &'a World, json: &[u8]) -> Option<&'a str> {
    let first_key = json.strip_prefix(b"{\"")?.split(|byte| *byte == b'"').next()?;
    Some(match first_key {
        b"character_id" => world.name(from_slice(json).ok()?),
        b"group_id" => world.group_name(from_slice(json).ok()?),
        b"action_id" => world.action_key(from_slice(json).ok()?),
        b"line_id" => world.line_key(from_slice(json).ok()?),
        b"name_id" => world.word(from_slice(json).ok()?),
        b"rule_id" => world.rule_key(from_slice(json).ok()?),
        _ => return None,
    })
}

/// The fields of an object that are not null, in their order.
fn fields(object: &[u8]) -> impl Iterator<Item = Field<'_>> {
    let all = items(object).filter_map(|item| item.split_at_checked(string_length(item) + 1));
    all.filter(|(_, value)| *value != b"null")
}

/// What stands between the commas of an object or a list, as serde_json writes it.
fn items(json: &[u8]) -> impl Iterator<Item = &[u8]> {
    let mut rest = json.get(1..json.len() - 1).unwrap_or_default();
    std::iter::from_fn(move || {
        let (mut end, mut depth) = (0, 0);
        while let Some(byte) = rest.get(end) {
            match byte {
                b'"' => end += string_length(&rest[end..]) - 1,
                b'{' | b'[' => depth += 1,
                b'}' | b']' => depth -= 1,
                b',' if depth == 0 => break,
                _ => {}
            }
            end += 1;
        }
        let item = rest.get(..end).filter(|item| !item.is_empty())?;
        rest = rest.get(end + 1..).unwrap_or_default();
        Some(item)
    })
}

/// The length of the string with which this starts, quotes included.
fn string_length(json: &[u8]) -> usize {
    let mut end = 1;
    while let Some(byte) = json.get(end).filter(|byte| **byte != b'"') {
        end += 1 + usize::from(*byte == b'\\');
    }
    end + 1
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn punctuation_inside_strings_and_nested_values_cuts_nothing() {
        let object = br#"{"a\":":"x,\"}\\","b":null,"c":[{"d":1,"e":[]},2]}"#;
        let expected: [Field; 2] =
            [(br#""a\":":"#, br#""x,\"}\\""#), (br#""c":"#, br#"[{"d":1,"e":[]},2]"#)];
        assert_eq!(Vec::from_iter(fields(object)), expected);
        assert_eq!([b"{}", b"[]"].map(|empty| items(empty).count()), [0, 0]);
    }
}
