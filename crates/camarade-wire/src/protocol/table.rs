//! How queries are declared: one row each, from which the enum, the answer and the schema follow.

use camarade::{ActionId, CharacterId, Gauge, GroupId, Period, Ref, World};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

use super::read::{bad_call, typed};
use crate::error::Error;

/// The queries that a host `H` answers. `queries!` implements it.
pub trait Queries<H>: Sized {
    /// The names of the variants.
    const VARIANTS: &'static [&'static str];

    /// The query of that variant, from its fields.
    fn read(variant: &str, fields: &mut Fields<'_>) -> Result<Self, Error>;

    /// The answer as JSON, with ids still in it.
    fn answer(self, host: &H) -> Result<String, Error>;

    /// The schema of the query, and of each variant's answer.
    #[cfg(feature = "schema")]
    fn schemas(
        calls: &mut schemars::SchemaGenerator,
        results: &mut schemars::SchemaGenerator,
    ) -> (schemars::Schema, Vec<schemars::Schema>);
}

/// Declares an enum of queries. A row reads `Name { argument: Type } -> Answer = expression;`.
///
/// In the expression each [`Argument`] has been looked up, so a key has become an id, and `?` gives
/// a refusal. Ids in the answer go out as keys.
#[doc(hidden)]
#[macro_export]
macro_rules! queries {
    (
        $(#[$meta:meta])*
        $visibility:vis enum $name:ident for |$host:ident: $host_type:ty| {$(
            $(#[doc = $doc:literal])*
            $variant:ident { $($field:ident: $type:ty),* } -> $answer:ty = $body:expr;
        )*}
    ) => {
        $(#[$meta])*
        #[derive(Clone, Debug, PartialEq)]
        #[cfg_attr(
            feature = "schema",
            schemars(tag = "type", rename_all = "snake_case", deny_unknown_fields)
        )]
        #[non_exhaustive]
        #[allow(missing_docs)]
        $visibility enum $name {$(
            $(#[doc = $doc])*
            #[non_exhaustive]
            $variant { $($field: $type),* },
        )*}

        impl $crate::protocol::Queries<$host_type> for $name {
            const VARIANTS: &'static [&'static str] = &[$(stringify!($variant)),*];

            fn read(
                variant: &str,
                fields: &mut $crate::protocol::Fields<'_>,
            ) -> Result<Self, $crate::Error> {
                match variant {
                    $(stringify!($variant) => {
                        Ok(Self::$variant { $($field: fields.take(stringify!($field))?),* })
                    })*
                    _ => Err($crate::Error::new($crate::ErrorKind::BadCall, "no such query")),
                }
            }

            fn answer(self, $host: &$host_type) -> Result<String, $crate::Error> {
                match self {$(
                    Self::$variant { $($field),* } => {
                        $(let $field = $crate::protocol::Argument::look_up(
                            $field,
                            $crate::Host::world($host),
                        )?;)*
                        let answer: $answer = $body;
                        Ok($crate::protocol::to_json(&answer))
                    }
                )*}
            }

            $crate::query_schemas!($($answer),*);
        }
    };
}

#[cfg(feature = "schema")]
#[doc(hidden)]
#[macro_export]
macro_rules! query_schemas {
    ($($answer:ty),*) => {
        fn schemas(
            calls: &mut ::schemars::SchemaGenerator,
            results: &mut ::schemars::SchemaGenerator,
        ) -> (::schemars::Schema, Vec<::schemars::Schema>) {
            (calls.subschema_for::<Self>(), vec![$(results.subschema_for::<$answer>()),*])
        }
    };
}

#[cfg(not(feature = "schema"))]
#[doc(hidden)]
#[macro_export]
macro_rules! query_schemas {
    ($($answer:ty),*) => {};
}

/// The JSON of an answer.
///
/// # Panics
///
/// If it holds a map whose keys are not text.
pub fn to_json(answer: &impl Serialize) -> String {
    serde_json::to_string(answer).expect("an answer has no map whose keys are not text")
}

/// The fields of a query. Deriving `Deserialize` for every variant would do the same work with a
/// hundred kilobytes of WebAssembly.
pub struct Fields<'a> {
    given: &'a Value,
    taken: Vec<&'static str>,
}

impl Fields<'_> {
    /// The field of this name, which may be absent only if it is an `Option`.
    pub fn take<T: DeserializeOwned>(&mut self, name: &'static str) -> Result<T, Error> {
        self.taken.push(name);
        let given = self.given.get(name);
        typed(given.unwrap_or(&Value::Null)).map_err(|error| {
            bad_call(
                given.map_or(format!("missing field `{name}`"), |_| format!("{name}: {error}")),
            )
        })
    }
}

/// The query, if `Q` has one of this name.
pub(super) fn read<H, Q: Queries<H>>(name: &str, given: &Value) -> Result<Option<Q>, Error> {
    let letters = || name.bytes().filter(|byte| *byte != b'_');
    let is_named = |variant: &&&str| {
        letters().eq(variant.bytes().map(|byte| byte.to_ascii_lowercase()))
            && snake_case(variant) == name
    };
    let Some(variant) = Q::VARIANTS.iter().find(is_named) else { return Ok(None) };
    let mut fields = Fields { given, taken: vec!["type"] };
    let query = Q::read(variant, &mut fields)?;
    let mut keys = given.as_object().into_iter().flat_map(|all| all.keys());
    match keys.find(|key| !fields.taken.contains(&key.as_str())) {
        Some(key) => Err(bad_call(format!(
            "unknown field `{key}`; the query `{name}` has {}",
            fields.taken.join(", ")
        ))),
        None => Ok(Some(query)),
    }
}

/// What a query takes.
pub trait Argument {
    /// What it stands for in a world.
    type Found;

    /// Refuses a key that names nothing.
    fn look_up(self, world: &World) -> Result<Self::Found, camarade::Error>;
}

macro_rules! looked_up {
    ($($id:ident $find:ident,)*) => {$(
        impl Argument for Ref<$id> {
            type Found = $id;

            fn look_up(self, world: &World) -> Result<$id, camarade::Error> {
                match self {
                    Self::Key(key) => world.$find(&key),
                    Self::Id(id) => Ok(id),
                }
            }
        }
    )*};
}

looked_up!(CharacterId character, GroupId group, ActionId action,);

macro_rules! taken_as_given {
    ($($type:ty),*) => {$(
        impl Argument for $type {
            type Found = Self;

            fn look_up(self, _: &World) -> Result<Self, camarade::Error> {
                Ok(self)
            }
        }
    )*};
}

taken_as_given!(bool, u32, u64, f64, String, Gauge, Period, camarade::Emotion);

impl<T: Argument> Argument for Option<T> {
    type Found = Option<T::Found>;

    fn look_up(self, world: &World) -> Result<Self::Found, camarade::Error> {
        self.map(|given| given.look_up(world)).transpose()
    }
}

/// A variant's name on the wire.
pub(super) fn snake_case(variant: &str) -> String {
    let mut name = String::new();
    for letter in variant.chars() {
        if letter.is_ascii_uppercase() && !name.is_empty() {
            name.push('_');
        }
        name.push(letter.to_ascii_lowercase());
    }
    name
}
