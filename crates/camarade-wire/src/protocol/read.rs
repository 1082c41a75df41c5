//! From a line of bytes to a call, or to a refusal that names the cause.

use std::fmt;

use camarade::tree::{Fault, Tree};
use serde::de::{DeserializeOwned, IgnoredAny, MapAccess, Visitor};
use serde::{Deserialize, Deserializer};
use serde_json::Value;

use super::{MAX_CALL_BYTES, MAX_CALL_VALUES};
use crate::error::{Error, ErrorKind};

/// How far into a bad line its id is looked for, and the longest call in which a bad field is.
const SEARCHED_BYTES: usize = 1 << 16;
const LONGEST_ID: usize = 1_024;
const LONGEST_MESSAGE: usize = 2_000;
const MOST_FIELDS: usize = 32;

pub(super) fn bad_call(why: impl Into<String>) -> Error {
    let mut why = why.into();
    // A message may quote what it was given.
    if why.len() > LONGEST_MESSAGE {
        why.truncate(why.floor_char_boundary(LONGEST_MESSAGE));
        why.push('…');
    }
    Error::new(ErrorKind::BadCall, why)
}

/// The line's id, which is null if none can be found, and the rest of it.
pub(super) fn split(line: &[u8]) -> (Value, Result<Value, Error>) {
    let line = line.strip_prefix("\u{feff}".as_bytes()).unwrap_or(line);
    let mut call = match parse(line) {
        Ok(call) => call,
        Err(error) => return (salvage_id(line), Err(error)),
    };
    match call.as_object_mut().and_then(|fields| fields.remove("id")) {
        Some(id) if !is_id(&id) => {
            let why = format!("an `id` is a number, or a string of up to {LONGEST_ID} bytes");
            (Value::Null, Err(bad_call(why)))
        }
        id => (id.unwrap_or_default(), Ok(call)),
    }
}

fn is_id(id: &Value) -> bool {
    id.is_null() || id.is_number() || id.as_str().is_some_and(|text| text.len() <= LONGEST_ID)
}

fn parse(line: &[u8]) -> Result<Value, Error> {
    if line.len() > MAX_CALL_BYTES {
        let why = format!("the call is over the limit of {} MiB", MAX_CALL_BYTES >> 20);
        return Err(Error::new(camarade::ErrorKind::Limit, why));
    }
    // A value takes two bytes or more, so a short line needs no counting.
    if line.len() > 2 * MAX_CALL_VALUES && count_values(line) > MAX_CALL_VALUES {
        let why = format!("the call is over the limit of {MAX_CALL_VALUES} values");
        return Err(Error::new(camarade::ErrorKind::Limit, why));
    }
    let text = str::from_utf8(line).map_err(|error| {
        bad_call(format!("the call is not UTF-8, from byte {}", error.valid_up_to() + 1))
    })?;
    serde_json::from_str(text).map_err(|error| match cause(&error).as_str() {
        "recursion limit exceeded" => {
            Error::new(camarade::ErrorKind::Limit, "the call nests more than 127 deep")
        }
        cause => bad_call(format!("the call is not JSON: {cause}, at byte {}", error.column())),
    })
}

/// Each value follows a comma or an opening bracket. Parsed, it takes up to 300 times its bytes.
fn count_values(line: &[u8]) -> usize {
    let (mut count, mut is_quoted, mut bytes) = (0, false, line.iter());
    while let Some(byte) = bytes.next() {
        match byte {
            b'"' => is_quoted = !is_quoted,
            b'\\' => _ = bytes.next(),
            b',' | b'[' | b'{' if !is_quoted => count += 1,
            _ => {}
        }
    }
    count
}

/// What went wrong, without the place.
fn cause(error: &serde_json::Error) -> String {
    let message = error.to_string();
    let place = format!(" at line {} column {}", error.line(), error.column());
    message.strip_suffix(&place).unwrap_or(&message).into()
}

/// The id of a line that cannot be read whole, if it stands before the fault or the fault can be
/// stepped over.
fn salvage_id(line: &[u8]) -> Value {
    struct Search<'a>(&'a mut Value);

    impl<'de> Visitor<'de> for Search<'_> {
        type Value = ();

        fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
            f.write_str("an object")
        }

        fn visit_map<A: MapAccess<'de>>(self, mut fields: A) -> Result<(), A::Error> {
            while let Some(key) = fields.next_key::<String>()? {
                if key == "id" {
                    return fields.next_value().map(|id| *self.0 = id);
                }
                fields.next_value::<IgnoredAny>()?;
            }
            Ok(())
        }
    }

    let start = String::from_utf8_lossy(&line[..line.len().min(SEARCHED_BYTES)]);
    let mut id = Value::Null;
    serde_json::Deserializer::from_str(&start).deserialize_map(Search(&mut id)).ok();
    if is_id(&id) { id } else { Value::Null }
}

/// The `type` of a call, a query or an input.
pub(super) fn type_of<'a>(what: &str, value: &'a Value) -> Result<&'a str, Error> {
    let name = value.get("type").and_then(Value::as_str);
    name.ok_or_else(|| bad_call(format!("{what} is an object with a `type`, which is a string")))
}

pub(super) fn from_value<T: DeserializeOwned>(value: &Value) -> Result<T, Fault> {
    Tree::deserialize(value).map_err(serde::de::Error::custom).and_then(|tree| tree.read())
}

pub(super) fn typed<T: DeserializeOwned>(value: &Value) -> Result<T, Error> {
    from_value(value).map_err(|error| {
        let fault = |value: &Value| from_value::<T>(value).err().map(|error| error.to_string());
        bad_call(explain(value, &error.to_string(), &fault))
    })
}

fn explain(value: &Value, message: &str, fault: &dyn Fn(&Value) -> Option<String>) -> String {
    let plain = match message.starts_with("data did not match") {
        true => "expected a key, as a string".into(),
        false => message.replace("f64", "a number").replace("f32", "a number"),
    };
    let plain = plain.replace("u32", "a whole number from 0 to 4294967295");
    let plain = plain.replace("u64", "a whole number");
    let is_named = ["missing field", "unknown field"].iter().any(|kind| message.starts_with(kind));
    if is_named || value.to_string().len() > SEARCHED_BYTES {
        return plain;
    }
    // serde cannot say where a fault stands inside a tagged enum. It is in the field whose removal
    // changes the message.
    let mut path = String::new();
    while let Some(fields) = value.pointer(&path).and_then(Value::as_object) {
        let is_at_fault = |key: &&String| {
            let mut without = value.clone();
            without.pointer_mut(&path).and_then(Value::as_object_mut).map(|all| all.remove(*key));
            fault(&without).is_none_or(|other| other != message)
        };
        let mut keys = fields.keys().filter(|key| *key != "type").take(MOST_FIELDS);
        let Some(key) = keys.find(is_at_fault) else { break };
        path = format!("{path}/{key}");
    }
    match path.strip_prefix('/') {
        Some(path) => format!("{}: {plain}", path.replace('/', ".")),
        None => plain,
    }
}
