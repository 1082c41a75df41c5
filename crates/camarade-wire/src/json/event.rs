//! One event as a line of JSON. Nothing here knows the kinds of event: an id is recognised by the
//! name of its first field, wherever it stands.

use std::borrow::Cow;
use std::fmt;
use std::io::{self, Write};

use camarade::{CharacterId, World};
use serde::de::{MapAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize};
use serde_json::value::RawValue;
use serde_json::{from_str, to_writer};

use super::Roster;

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
    let plain = serde_json::to_string(event)?;
    let Fields(mut fields) = from_str(&plain)?;
    fields.sort_by_key(|(Key(key), _)| (key != "type", key != "time_ms"));
    let character = |name: &str| -> Option<CharacterId> {
        from_str(fields.iter().find(|(Key(key), _)| key == name)?.1.get()).ok()
    };
    let has_group = fields.iter().any(|(Key(key), _)| key == "group");
    let group = if has_group {
        None
    } else {
        character("who").and_then(|who| roster.group_of(who, character("towards")))
    };
    write_fields(out, world, &fields)?;
    if let Some(group) = group {
        out.write_all(b",\"group\":")?;
        to_writer(&mut *out, world.group_name(group))?;
    }
    if let Some(text) = text {
        out.write_all(b",\"text\":")?;
        to_writer(&mut *out, text)?;
    }
    out.write_all(b"}\n")
}

/// Leaves the object open.
fn write_fields(out: &mut impl Write, world: &World, fields: &[Field]) -> io::Result<()> {
    out.write_all(b"{")?;
    for (index, (Key(key), value)) in fields.iter().enumerate() {
        if index > 0 {
            out.write_all(b",")?;
        }
        to_writer(&mut *out, key)?;
        out.write_all(b":")?;
        write_value(out, world, value.get())?;
    }
    Ok(())
}

/// Plain values are copied as text, so no number is ever rounded.
fn write_value(out: &mut impl Write, world: &World, json: &str) -> io::Result<()> {
    if let Some(name) = name_for(world, json) {
        Ok(to_writer(out, name)?)
    } else if json.starts_with('{') {
        write_fields(out, world, &from_str::<Fields>(json)?.0)?;
        out.write_all(b"}")
    } else if json.starts_with('[') {
        out.write_all(b"[")?;
        for (index, item) in from_str::<Vec<&RawValue>>(json)?.into_iter().enumerate() {
            if index > 0 {
                out.write_all(b",")?;
            }
            write_value(out, world, item.get())?;
        }
        out.write_all(b"]")
    } else {
        out.write_all(json.as_bytes())
    }
}

fn name_for<'a>(world: &'a World, json: &str) -> Option<&'a str> {
    let (first_key, _) = json.strip_prefix("{\"")?.split_once('"')?;
    Some(match first_key {
        "character_id" => world.name(from_str(json).ok()?),
        "group_id" => world.group_name(from_str(json).ok()?),
        "action_id" => world.action_key(from_str(json).ok()?),
        "line_id" => world.line_key(from_str(json).ok()?),
        "name_id" => world.word(from_str(json).ok()?),
        "rule_id" => world.rule_key(from_str(json).ok()?),
        _ => return None,
    })
}

#[derive(Deserialize)]
struct Key<'a>(#[serde(borrow)] Cow<'a, str>);

type Field<'a> = (Key<'a>, &'a RawValue);

/// The fields of an object that are not null, in their order.
struct Fields<'a>(Vec<Field<'a>>);

impl<'de> Deserialize<'de> for Fields<'de> {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        from.deserialize_map(Self(Vec::with_capacity(12)))
    }
}

impl<'de> Visitor<'de> for Fields<'de> {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("an object")
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut map: A) -> Result<Self, A::Error> {
        while let Some((key, value)) = map.next_entry::<Key, &RawValue>()? {
            if value.get() != "null" {
                self.0.push((key, value));
            }
        }
        Ok(self)
    }
}
