//! From JSON to a Variant. Godot's own parser would make every whole number a float.

use std::fmt;

use camarade_wire::{Error, ErrorKind};
use godot::prelude::*;
use serde::de::{self, Deserialize, Deserializer, MapAccess, SeqAccess, Visitor};

pub fn from_json(json: &str) -> Result<Variant, Error> {
    let parsed = serde_json::from_str(json).map(|Parsed(value)| value);
    parsed.map_err(|error| Error::new(ErrorKind::BadCall, format!("that is not JSON: {error}")))
}

struct Parsed(Variant);

impl<'de> Deserialize<'de> for Parsed {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        from.deserialize_any(Builder).map(Self)
    }
}

struct Builder;

impl<'de> Visitor<'de> for Builder {
    type Value = Variant;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("any value")
    }

    fn visit_unit<E: de::Error>(self) -> Result<Variant, E> {
        Ok(Variant::nil())
    }

    fn visit_bool<E: de::Error>(self, value: bool) -> Result<Variant, E> {
        Ok(value.to_variant())
    }

    fn visit_i64<E: de::Error>(self, value: i64) -> Result<Variant, E> {
        Ok(value.to_variant())
    }

    /// Digits in a string, if an `int` cannot hold it.
    fn visit_u64<E: de::Error>(self, value: u64) -> Result<Variant, E> {
        i64::try_from(value)
            .map_or_else(|_| self.visit_str(&value.to_string()), |small| Ok(small.to_variant()))
    }

    fn visit_f64<E: de::Error>(self, value: f64) -> Result<Variant, E> {
        Ok(value.to_variant())
    }

    fn visit_str<E: de::Error>(self, value: &str) -> Result<Variant, E> {
        if !value.starts_with('\u{feff}') && !value.contains('\0') {
            return Ok(GString::from(value).to_variant());
        }
        // From UTF-8, Godot drops a leading byte order mark and ends at a NUL, which it cannot hold.
        let letters = Vec::from_iter(value.replace('\0', "\u{fffd}").chars());
        Ok(GString::from(letters.as_slice()).to_variant())
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<Variant, A::Error> {
        let mut array = VarArray::new();
        while let Some(Parsed(item)) = items.next_element()? {
            array.push(&item);
        }
        Ok(array.to_variant())
    }

    fn visit_map<A: MapAccess<'de>>(self, mut fields: A) -> Result<Variant, A::Error> {
        let mut dictionary = VarDictionary::new();
        while let Some((Parsed(key), Parsed(value))) = fields.next_entry()? {
            dictionary.set(&key, &value);
        }
        Ok(dictionary.to_variant())
    }
}
