//! Yarn's three kinds of value.

use std::fmt;

use serde::{Deserialize, Serialize};

/// A variable's value, or an argument of a line, a function or a command.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "YarnValue"))]
#[serde(untagged)]
pub enum Value {
    /// True or false.
    Flag(bool),
    /// A finite number.
    Number(f64),
    /// A string.
    Text(String),
}

/// The kind of a [`Value`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// True or false.
    Flag,
    /// A number.
    Number,
    /// A string.
    Text,
}

impl Value {
    /// Its kind.
    pub fn kind(&self) -> Kind {
        match self {
            Self::Flag(_) => Kind::Flag,
            Self::Number(_) => Kind::Number,
            Self::Text(_) => Kind::Text,
        }
    }

    /// The same value as another kind, as Yarn's `number`, `bool` and `string` give it.
    pub(crate) fn to(&self, kind: Kind) -> Result<Self, String> {
        match (self, kind) {
            _ if self.kind() == kind => Ok(self.clone()),
            (_, Kind::Text) => Ok(self.to_string().into()),
            (Self::Flag(flag), _) => Ok(f64::from(u8::from(*flag)).into()),
            (Self::Number(number), _) => Ok((*number != 0.0).into()),
            (Self::Text(text), Kind::Flag) => (text.to_lowercase().parse().map(Self::Flag))
                .map_err(|_| format!("{text:?} is neither true nor false")),
            (Self::Text(text), _) => (text.trim().parse().ok())
                .filter(|number: &f64| number.is_finite())
                .map(Self::Number)
                .ok_or_else(|| format!("{text:?} is not a number")),
        }
    }

    pub(crate) fn is_true(&self) -> bool {
        self.to(Kind::Flag) == Ok(Self::Flag(true))
    }
}

/// A number has at most four decimals, as a line shows it.
impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Flag(flag) => flag.fmt(f),
            Self::Text(text) => text.fmt(f),
            Self::Number(number) => {
                let digits = format!("{number:.4}");
                let digits = digits.trim_end_matches('0').trim_end_matches('.');
                f.write_str(if digits == "-0" { "0" } else { digits })
            }
        }
    }
}

impl From<bool> for Value {
    fn from(flag: bool) -> Self {
        Self::Flag(flag)
    }
}

impl From<f64> for Value {
    fn from(number: f64) -> Self {
        Self::Number(number)
    }
}

impl From<String> for Value {
    fn from(text: String) -> Self {
        Self::Text(text)
    }
}

impl From<&str> for Value {
    fn from(text: &str) -> Self {
        Self::Text(text.into())
    }
}
