//! Lengths of time as people write them.

use alloc::format;
use core::fmt;
use core::str::FromStr;
use core::time::Duration;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use crate::error::{Error, ErrorKind};

/// A length of simulated time in whole milliseconds, written `600ms`, `2.3s`, `10m` or `1h 30m`.
///
/// ```
/// use camarade::Millis;
/// assert_eq!("2.3s".parse(), Ok(Millis(2300)));
/// assert_eq!(Millis(90_000).to_string(), "90s");
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Millis(pub u64);

const UNITS: [(u64, &[&str]); 5] = [
    (86_400_000, &["d", "day", "days"]),
    (3_600_000, &["h", "hr", "hrs", "hour", "hours"]),
    (60_000, &["m", "min", "mins", "minute", "minutes"]),
    (1_000, &["s", "sec", "secs", "second", "seconds"]),
    (1, &["ms", "millisecond", "milliseconds"]),
];

impl Millis {
    /// The end of time, some 140,000 years on. JavaScript still counts it exactly.
    pub const MAX: Self = Self(1 << 52);
}

impl FromStr for Millis {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let refuse = |why: &str| {
            Error::new(ErrorKind::BadValue, format!("{text:?} is not a length of time: {why}"))
        };
        let unreadable = || refuse("write a number and a unit, such as 600ms, 2.5s, 10m or 2h");
        let mut rest = text.trim();
        if rest == "0" {
            return Ok(Self(0));
        }
        let mut total = 0.0;
        loop {
            let digits = rest.find(|c: char| !c.is_ascii_digit() && c != '.');
            let (number, after) = rest.split_at(digits.ok_or_else(unreadable)?);
            let after = after.trim_start();
            let letters = after.find(|c: char| !c.is_ascii_alphabetic()).unwrap_or(after.len());
            let (unit, after) = after.split_at(letters);
            let (length, _) = UNITS
                .iter()
                .find(|(_, names)| names.iter().any(|name| name.eq_ignore_ascii_case(unit)))
                .ok_or_else(unreadable)?;
            total += number.parse::<f64>().map_err(|_| unreadable())? * *length as f64;
            rest = after.trim_start();
            if rest.is_empty() {
                break;
            }
        }
        if total > Self::MAX.0 as f64 {
            return Err(refuse("it is too long"));
        }
        if total > 0.0 && total < 0.5 {
            return Err(refuse("the shortest is 1ms"));
        }
        Ok(Self(libm::round(total) as u64))
    }
}

impl fmt::Display for Millis {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match UNITS.iter().find(|(length, _)| self.0 > 0 && self.0.is_multiple_of(*length)) {
            Some((length, names)) => write!(f, "{}{}", self.0 / length, names[0]),
            None => f.write_str("0ms"),
        }
    }
}

impl From<Millis> for Duration {
    fn from(time: Millis) -> Self {
        Self::from_millis(time.0)
    }
}

impl From<Duration> for Millis {
    fn from(time: Duration) -> Self {
        Self(time.as_millis().min(Self::MAX.0.into()) as u64)
    }
}

impl Serialize for Millis {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for Millis {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        struct Text;

        impl de::Visitor<'_> for Text {
            type Value = Millis;

            fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.write_str(
                    "a length of time with its unit, in quotes, such as \"600ms\" or \"2s\"",
                )
            }

            fn visit_str<E: de::Error>(self, text: &str) -> Result<Millis, E> {
                text.parse().map_err(E::custom)
            }
        }

        deserializer.deserialize_str(Text)
    }
}
