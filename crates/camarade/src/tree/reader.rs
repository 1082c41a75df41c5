//! Reading a type from a tree. Each method offers a visitor only the shape that it asked for, so
//! that the visitor's other methods are never compiled.

use serde::Deserializer;
use serde::de::{
    DeserializeSeed, EnumAccess, Error, Expected, MapAccess, SeqAccess, Unexpected, VariantAccess,
    Visitor,
};

use super::{Fault, Shape, Tree};

type Entry<'t> = (Tree<'t>, Tree<'t>);

impl<'t> Tree<'t> {
    fn is_not(&self, expected: &dyn Expected) -> Fault {
        let found = match &self.shape {
            Shape::Null => Unexpected::Other("null"),
            Shape::Switch(on) => Unexpected::Bool(*on),
            Shape::Signed(number) => Unexpected::Signed(*number),
            Shape::Unsigned(number) => Unexpected::Unsigned(*number),
            Shape::Float(number) => Unexpected::Float(*number),
            Shape::Text(text) => Unexpected::Str(text),
            Shape::List(_) => Unexpected::Seq,
            Shape::Table(_) => Unexpected::Map,
            Shape::Other(what) => Unexpected::Other(what),
        };
        Fault::invalid_type(found, expected).within(self)
    }

    fn blame<T>(&self, result: Result<T, Fault>) -> Result<T, Fault> {
        result.map_err(|fault| fault.within(self))
    }

    fn variant(&'t self) -> Result<Variant<'t>, Fault> {
        match &self.shape {
            Shape::Text(_) => Ok(Variant(self, None)),
            Shape::Table(entries) if entries.len() == 1 => {
                Ok(Variant(&entries[0].0, Some(&entries[0].1)))
            }
            _ => Err(Fault::custom("wanted a string, or a table with one key").within(self)),
        }
    }
}

macro_rules! as_another {
    ($($method:ident($($unused:ty),*) $other:ident;)*) => {$(
        fn $method<V: Visitor<'t>>(self, $(_: $unused,)* visitor: V) -> Result<V::Value, Fault> {
            self.$other(visitor)
        }
    )*};
}

impl<'t> Deserializer<'t> for &'t Tree<'t> {
    type Error = Fault;

    fn deserialize_any<V: Visitor<'t>>(self, visitor: V) -> Result<V::Value, Fault> {
        self.blame(match &self.shape {
            Shape::Null => visitor.visit_unit(),
            Shape::Switch(on) => visitor.visit_bool(*on),
            Shape::Signed(number) => visitor.visit_i64(*number),
            Shape::Unsigned(number) => visitor.visit_u64(*number),
            Shape::Float(number) => visitor.visit_f64(*number),
            Shape::Text(text) => visitor.visit_borrowed_str(text),
            Shape::List(_) => self.deserialize_seq(visitor),
            Shape::Table(_) => self.deserialize_map(visitor),
            Shape::Other(_) => Err(self.is_not(&visitor)),
        })
    }

    fn deserialize_str<V: Visitor<'t>>(self, visitor: V) -> Result<V::Value, Fault> {
        let Shape::Text(text) = &self.shape else { return Err(self.is_not(&visitor)) };
        self.blame(visitor.visit_borrowed_str(text))
    }

    fn deserialize_seq<V: Visitor<'t>>(self, visitor: V) -> Result<V::Value, Fault> {
        let Shape::List(all) = &self.shape else { return Err(self.is_not(&visitor)) };
        let mut items = Items(all.iter());
        let read = self.blame(visitor.visit_seq(&mut items))?;
        match items.0.len() {
            0 => Ok(read),
            _ => Err(Fault::custom("this list has too many items").within(self)),
        }
    }

    fn deserialize_map<V: Visitor<'t>>(self, visitor: V) -> Result<V::Value, Fault> {
        let Shape::Table(all) = &self.shape else { return Err(self.is_not(&visitor)) };
        self.blame(visitor.visit_map(Entries { left: all.iter(), value: self }))
    }

    fn deserialize_option<V: Visitor<'t>>(self, visitor: V) -> Result<V::Value, Fault> {
        match self.shape {
            Shape::Null => visitor.visit_none(),
            _ => visitor.visit_some(self),
        }
    }

    fn deserialize_newtype_struct<V: Visitor<'t>>(
        self,
        _: &'static str,
        visitor: V,
    ) -> Result<V::Value, Fault> {
        visitor.visit_newtype_struct(self)
    }

    fn deserialize_enum<V: Visitor<'t>>(
        self,
        _: &'static str,
        _: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, Fault> {
        self.blame(visitor.visit_enum(self.variant()?))
    }

    fn deserialize_ignored_any<V: Visitor<'t>>(self, visitor: V) -> Result<V::Value, Fault> {
        visitor.visit_unit()
    }

    as_another! {
        deserialize_string() deserialize_str;
        deserialize_identifier() deserialize_str;
        deserialize_tuple(usize) deserialize_seq;
        deserialize_tuple_struct(&'static str, usize) deserialize_seq;
        deserialize_struct(&'static str, &'static [&'static str]) deserialize_map;
    }

    serde::forward_to_deserialize_any! {
        <V: Visitor<'t>>
        bool i8 i16 i32 i64 u8 u16 u32 u64 f32 f64 char bytes byte_buf unit unit_struct
    }
}

struct Items<'t>(core::slice::Iter<'t, Tree<'t>>);

impl<'t> SeqAccess<'t> for Items<'t> {
    type Error = Fault;

    fn next_element_seed<S: DeserializeSeed<'t>>(
        &mut self,
        seed: S,
    ) -> Result<Option<S::Value>, Fault> {
        self.0.next().map(|item| item.blame(seed.deserialize(item))).transpose()
    }
}

struct Entries<'t> {
    left: core::slice::Iter<'t, Entry<'t>>,
    /// That of the last key given.
    value: &'t Tree<'t>,
}

impl<'t> MapAccess<'t> for Entries<'t> {
    type Error = Fault;

    fn next_key_seed<S: DeserializeSeed<'t>>(
        &mut self,
        seed: S,
    ) -> Result<Option<S::Value>, Fault> {
        let Some((key, value)) = self.left.next() else { return Ok(None) };
        self.value = value;
        seed.deserialize(key).map(Some)
    }

    fn next_value_seed<S: DeserializeSeed<'t>>(&mut self, seed: S) -> Result<S::Value, Fault> {
        self.value.blame(seed.deserialize(self.value))
    }
}

/// Its name, and what it holds.
struct Variant<'t>(&'t Tree<'t>, Option<&'t Tree<'t>>);

impl<'t> Variant<'t> {
    fn held(self) -> Result<&'t Tree<'t>, Fault> {
        self.1.ok_or_else(|| self.0.is_not(&"a map"))
    }
}

impl<'t> EnumAccess<'t> for Variant<'t> {
    type Error = Fault;
    type Variant = Self;

    fn variant_seed<S: DeserializeSeed<'t>>(self, seed: S) -> Result<(S::Value, Self), Fault> {
        Ok((seed.deserialize(self.0)?, self))
    }
}

impl<'t> VariantAccess<'t> for Variant<'t> {
    type Error = Fault;

    fn unit_variant(self) -> Result<(), Fault> {
        self.1.map_or(Ok(()), |_| Err(Fault::custom("wanted a string")))
    }

    fn newtype_variant_seed<S: DeserializeSeed<'t>>(self, seed: S) -> Result<S::Value, Fault> {
        seed.deserialize(self.held()?)
    }

    fn tuple_variant<V: Visitor<'t>>(self, _: usize, visitor: V) -> Result<V::Value, Fault> {
        self.held()?.deserialize_seq(visitor)
    }

    fn struct_variant<V: Visitor<'t>>(
        self,
        _: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, Fault> {
        self.held()?.deserialize_map(visitor)
    }
}
