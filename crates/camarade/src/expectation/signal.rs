//! What a signal is: its range, which way is good, and how it is predicted.

use alloc::{format, string::String, vec::Vec};
use core::fmt;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

/// A number that a character watches, such as her health or a student's marks.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct SignalDef {
    /// The lowest and the highest value. Default `[0, 1]`.
    pub range: [f64; 2],
    /// Which way is good. Default up.
    pub good: Good,
    /// How the next value is predicted. Default weighted.
    pub predictor: Predictor,
    /// What is expected before any value came. Without it, the first value gives no reading.
    pub prior: Option<f64>,
}

impl Default for SignalDef {
    fn default() -> Self {
        Self::new(0.0, 1.0)
    }
}

impl SignalDef {
    /// A signal on that range, of which more is better.
    pub const fn new(low: f64, high: f64) -> Self {
        Self { range: [low, high], good: Good::Up, predictor: Predictor::Weighted, prior: None }
    }

    /// What is wrong with the definition, as (field, message). Empty if it is sound.
    pub fn check(&self) -> Vec<(String, String)> {
        let [low, high] = self.range;
        if !self.has_width() {
            let message = format!("must be two finite numbers, lower first, not [{low}, {high}]");
            return [("range".into(), message)].into();
        }
        let searched = if let Good::Towards(value) = self.good { Some(value) } else { None };
        [("good", searched), ("prior", self.prior)]
            .into_iter()
            .filter_map(|(field, value)| {
                let value = value.filter(|value| !(low..=high).contains(value))?;
                Some((field.into(), format!("{value} is outside the range, {low} to {high}")))
            })
            .collect()
    }

    /// Whether [`Expectation::sense`](super::Expectation::sense) would take this value.
    pub fn accepts(&self, value: f64) -> Result<(), SignalError> {
        let [low, high] = self.range;
        if !self.check().is_empty() {
            Err(SignalError::BadDefinition)
        } else if !value.is_finite() {
            Err(SignalError::NotFinite)
        } else if !(low..=high).contains(&value) {
            Err(SignalError::OutOfRange { value, low, high })
        } else {
            Ok(())
        }
    }

    fn has_width(&self) -> bool {
        self.width().is_finite() && self.width() > 0.0
    }

    pub(super) fn width(&self) -> f64 {
        self.range[1] - self.range[0]
    }

    /// Unlike `f64::clamp`, this does not panic on a range that nobody checked.
    pub(super) fn confine(&self, value: f64) -> f64 {
        value.max(self.range[0]).min(self.range[1])
    }

    fn best(&self) -> f64 {
        match self.good {
            Good::Up => self.range[1],
            Good::Down => self.range[0],
            Good::Towards(value) => value,
        }
    }

    /// How far a value is from the best one, as a share of the range.
    pub(super) fn shortfall(&self, value: f64) -> f64 {
        (value - self.best()).abs() / self.width()
    }

    /// The shortfall of the worst value.
    pub(super) fn worst_shortfall(&self) -> f64 {
        self.shortfall(self.range[0]).max(self.shortfall(self.range[1]))
    }
}

/// Why a value was refused.
#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum SignalError {
    /// It is NaN or infinite.
    #[error("a signal's value must be a finite number")]
    NotFinite,
    /// It lies outside the signal's range.
    #[error("{value} is outside the signal's range, {low} to {high}")]
    OutOfRange {
        /// The value.
        value: f64,
        /// The lowest that the signal takes.
        low: f64,
        /// The highest that the signal takes.
        high: f64,
    },
    /// [`SignalDef::check`] finds a problem.
    #[error("the signal's range is empty, or does not hold its prior and its searched value")]
    BadDefinition,
    /// The tolerance is not a share of the range.
    #[error("a tolerance must be a share of the signal's range, from 0 to 1")]
    BadTolerance,
}

/// How the next value is predicted.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Predictor {
    /// Expects a level to hold, and never overshoots. For frequent values.
    Simple,
    /// Expects a trend to hold (the 3motion thesis's equation 3.1). For scarce values.
    #[default]
    Weighted,
}

/// Which way is good. In a file: `"up"`, `"down"` or the searched value.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Good {
    /// More is better.
    #[default]
    Up,
    /// Less is better.
    Down,
    /// Closer to this value is better.
    Towards(f64),
}

/// [`Good`] in binary formats, which cannot tell a word from a number without a tag.
#[derive(Serialize, Deserialize)]
#[serde(remote = "Good")]
enum Tagged {
    Up,
    Down,
    Towards(f64),
}

impl Serialize for Good {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self {
            _ if !serializer.is_human_readable() => Tagged::serialize(self, serializer),
            Self::Up => serializer.serialize_str("up"),
            Self::Down => serializer.serialize_str("down"),
            Self::Towards(value) => serializer.serialize_f64(*value),
        }
    }
}

impl<'de> Deserialize<'de> for Good {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        if deserializer.is_human_readable() {
            deserializer.deserialize_any(WordOrNumber)
        } else {
            Tagged::deserialize(deserializer)
        }
    }
}

struct WordOrNumber;

impl de::Visitor<'_> for WordOrNumber {
    type Value = Good;

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(r#""up", "down" or the best value as a number"#)
    }

    fn visit_str<E: de::Error>(self, word: &str) -> Result<Good, E> {
        match word {
            "up" => Ok(Good::Up),
            "down" => Ok(Good::Down),
            _ => Err(E::invalid_value(de::Unexpected::Str(word), &self)),
        }
    }

    fn visit_f64<E>(self, value: f64) -> Result<Good, E> {
        Ok(Good::Towards(value))
    }

    fn visit_i64<E>(self, value: i64) -> Result<Good, E> {
        Ok(Good::Towards(value as f64))
    }

    fn visit_u64<E>(self, value: u64) -> Result<Good, E> {
        Ok(Good::Towards(value as f64))
    }
}
