//! The one way from text to the engine's types, for TOML and JSON alike.
//!
//! Serde compiles a type's reader again for each format. For a scenario that is hundreds of
//! kilobytes of WebAssembly a time, so every format is first made into this tree.

mod reader;

use alloc::borrow::Cow;
use alloc::boxed::Box;
use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::fmt;
use core::ops::Range;

use serde::de::{self, DeserializeOwned, MapAccess, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer};

/// A value, and its bytes in a file.
#[derive(Clone, Debug)]
pub struct Tree<'a> {
    pub shape: Shape<'a>,
    pub span: Range<usize>,
}

#[derive(Clone, Debug)]
pub enum Shape<'a> {
    Null,
    Switch(bool),
    Signed(i64),
    Unsigned(u64),
    Float(f64),
    Text(Cow<'a, str>),
    List(Vec<Tree<'a>>),
    Table(Vec<(Tree<'a>, Tree<'a>)>),
    /// Something that no type takes, such as a date.
    Other(&'static str),
}

impl Tree<'_> {
    pub fn read<T: DeserializeOwned>(&self) -> Result<T, Fault> {
        T::deserialize(self)
    }
}

pub fn from_json<T: DeserializeOwned>(text: &str) -> Result<T, Fault> {
    parse_json(text)?.read()
}

fn parse_json(text: &str) -> Result<Tree<'_>, Fault> {
    serde_json::from_str(text).map_err(de::Error::custom)
}

/// Why a tree is not of a type. It is boxed, since every reader returns one.
#[derive(Debug, thiserror::Error)]
#[error("{}", self.0.0)]
pub struct Fault(Box<(String, Option<Range<usize>>)>);

impl Fault {
    /// That of the innermost value or key at fault.
    pub fn span(&self) -> Range<usize> {
        self.0.1.clone().unwrap_or_default()
    }

    fn within(mut self, tree: &Tree<'_>) -> Self {
        self.0.1.get_or_insert_with(|| tree.span.clone());
        self
    }
}

impl de::Error for Fault {
    fn custom<T: fmt::Display>(message: T) -> Self {
        Self(Box::new((message.to_string(), None)))
    }
}

impl<'de> Deserialize<'de> for Tree<'de> {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        from.deserialize_any(Grower).map(|shape| Self { shape, span: 0..0 })
    }
}

struct Grower;

macro_rules! leaves {
    ($($visit:ident($($leaf:ident: $type:ty)?) $shape:expr;)*) => {$(
        fn $visit<E>(self $(, $leaf: $type)?) -> Result<Shape<'de>, E> {
            Ok($shape)
        }
    )*};
}

impl<'de> Visitor<'de> for Grower {
    type Value = Shape<'de>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a value")
    }

    leaves! {
        visit_unit() Shape::Null;
        visit_bool(on: bool) Shape::Switch(on);
        visit_i64(number: i64) Shape::Signed(number);
        visit_u64(number: u64) Shape::Unsigned(number);
        visit_f64(number: f64) Shape::Float(number);
        visit_borrowed_str(text: &'de str) Shape::Text(text.into());
        visit_str(text: &str) Shape::Text(String::from(text).into());
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut from: A) -> Result<Shape<'de>, A::Error> {
        let mut items = Vec::new();
        while let Some(item) = from.next_element()? {
            items.push(item);
        }
        Ok(Shape::List(items))
    }

    fn visit_map<A: MapAccess<'de>>(self, mut from: A) -> Result<Shape<'de>, A::Error> {
        let mut entries = Vec::new();
        while let Some(entry) = from.next_entry()? {
            entries.push(entry);
        }
        Ok(Shape::Table(entries))
    }
}
