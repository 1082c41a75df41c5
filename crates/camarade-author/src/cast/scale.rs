//! The scale of a table's traits.

use std::fmt;
use std::str::FromStr;

use crate::table::Number;
use crate::table::text::{clean, excerpt};

/// The range of a table's trait values, written `1..5` or `-1..1`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Scale {
    low: f64,
    high: f64,
}

/// A scale that is not two numbers, the lower one first.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("\"{0}\" is not a scale. Write LOW..HIGH, the lower number first, such as 1..5 or -1..1")]
pub struct ScaleError(String);

impl Scale {
    /// The engine's own scale, 0..100.
    pub const PERCENT: Self = Self { low: 0.0, high: 100.0 };

    pub(crate) const UNIT: Self = Self { low: 0.0, high: 1.0 };

    /// From its ends, which are finite, the lower one first.
    pub fn new(low: f64, high: f64) -> Result<Self, ScaleError> {
        if low < high && (high - low).is_finite() {
            Ok(Self { low, high })
        } else {
            Err(ScaleError(format!("{low}..{high}")))
        }
    }

    /// Its lowest value.
    pub fn low(self) -> f64 {
        self.low
    }

    /// Its highest value.
    pub fn high(self) -> f64 {
        self.high
    }

    /// A value of this scale on 0..1, unless it lies outside.
    pub(crate) fn to_share(self, value: f64) -> Option<f64> {
        let rescaled = || tidy((value - self.low) / (self.high - self.low));
        (self.low..=self.high).contains(&value).then(rescaled)
    }

    /// A value of this scale on 0..100, unless it lies outside.
    pub fn to_percent(self, value: f64) -> Option<f64> {
        let rescaled = || tidy((value - self.low) / (self.high - self.low) * 100.0);
        let within = (self.low..=self.high).contains(&value);
        within.then(|| if self == Self::PERCENT { value } else { rescaled() })
    }
}

/// Rounds away the noise of binary arithmetic, so that 4.2 on 1..5 is the 80 that one would type.
pub(super) fn tidy(value: f64) -> f64 {
    (value * 1e10).round() / 1e10
}

impl FromStr for Scale {
    type Err = ScaleError;

    fn from_str(text: &str) -> Result<Self, ScaleError> {
        let end = |text| Number::parse(text).filter(|end| !end.percent).map(|end| end.value);
        // "0...5" could end at 5 or at .5.
        let ends = text.split_once("..").filter(|_| !text.contains("..."));
        ends.and_then(|(low, high)| Self::new(end(low)?, end(high)?).ok())
            .ok_or_else(|| ScaleError(excerpt(&clean(text))))
    }
}

impl fmt::Display for Scale {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}..{}", self.low, self.high)
    }
}
