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

const HOUR: u64 = 3_600_000;
const DAY: u64 = 24 * HOUR;
const UNITS: [(u64, &[&str]); 5] = [
    (DAY, &["d", "day", "days"]),
    (HOUR, &["h", "hr", "hrs", "hour", "hours"]),
    (60_000, &["m", "min", "mins", "minute", "minutes"]),
    (1_000, &["s", "sec", "secs", "second", "seconds"]),
    (1, &["ms", "millisecond", "milliseconds"]),
];

impl Millis {
    /// The end of time, some 140,000 years on. JavaScript still counts it exactly.
    pub const MAX: Self = Self(1 << 52);
}

/// A length of time in which days and hours are the game's own, as the setting `time.day` makes
/// them, while minutes, seconds and milliseconds are the clock's. By default the two agree.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Period {
    /// The days and hours, as if a day had 24 hours.
    calendar: u64,
    clock: u64,
}

impl Period {
    /// So many of the game's days.
    pub const fn days(days: u32) -> Self {
        Self { calendar: days as u64 * DAY, clock: 0 }
    }

    /// So many twenty-fourths of the game's day.
    pub const fn hours(hours: u32) -> Self {
        Self { calendar: hours as u64 * HOUR, clock: 0 }
    }

    pub(crate) const fn of_clock(milliseconds: u64) -> Self {
        Self { calendar: 0, clock: milliseconds }
    }

    /// In milliseconds, where a day lasts `day`.
    pub(crate) fn within_day(self, day: Millis) -> u64 {
        if self.calendar == 0 {
            return self.clock;
        }
        let scaled = u128::from(self.calendar) * u128::from(day.0) / u128::from(DAY);
        (scaled + u128::from(self.clock)).clamp(1, Millis::MAX.0.into()) as u64
    }
}

impl From<Millis> for Period {
    fn from(time: Millis) -> Self {
        Self::of_clock(time.0.min(Millis::MAX.0))
    }
}

impl From<Duration> for Period {
    fn from(time: Duration) -> Self {
        Millis::from(time).into()
    }
}

impl FromStr for Period {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let refuse = |why: &str| {
            Error::new(ErrorKind::BadValue, format!("{text:?} is not a length of time: {why}"))
        };
        let unreadable = || refuse("write a number and a unit, such as 600ms, 2.5s, 10m or 2h");
        let mut rest = text.trim();
        if rest == "0" {
            return Ok(Self::default());
        }
        let (mut calendar, mut clock) = (0.0, 0.0);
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
            let part = if *length >= HOUR { &mut calendar } else { &mut clock };
            *part += number.parse::<f64>().map_err(|_| unreadable())? * *length as f64;
            rest = after.trim_start();
            if rest.is_empty() {
                break;
            }
        }
        let total = calendar + clock;
        if total > Millis::MAX.0 as f64 {
            return Err(refuse("it is too long"));
        }
        if total > 0.0 && total < 0.5 {
            return Err(refuse("the shortest is 1ms"));
        }
        Ok(Self { calendar: libm::round(calendar) as u64, clock: libm::round(clock) as u64 })
    }
}

impl FromStr for Millis {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        text.parse().map(|period: Period| Self(period.calendar + period.clock))
    }
}

/// In the largest of the units that gives a whole number.
fn write_whole(f: &mut fmt::Formatter<'_>, time: u64, units: &[(u64, &[&str])]) -> fmt::Result {
    match units.iter().find(|(length, _)| time > 0 && time.is_multiple_of(*length)) {
        Some((length, names)) => write!(f, "{}{}", time / length, names[0]),
        None => f.write_str("0ms"),
    }
}

impl fmt::Display for Period {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.calendar {
            0 => {}
            whole if whole.is_multiple_of(HOUR) => write_whole(f, whole, &UNITS)?,
            part => write!(f, "{}h", part as f64 / HOUR as f64)?,
        }
        match (self.calendar, self.clock) {
            (1.., 0) => Ok(()),
            (0, clock) => write_whole(f, clock, &UNITS[2..]),
            (_, clock) => f.write_str(" ").and_then(|()| write_whole(f, clock, &UNITS[2..])),
        }
    }
}

impl fmt::Display for Millis {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write_whole(f, self.0, &UNITS)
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

struct Text<T>(core::marker::PhantomData<T>);

impl<T: FromStr<Err = Error>> de::Visitor<'_> for Text<T> {
    type Value = T;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a length of time with its unit, in quotes, such as \"600ms\" or \"2s\"")
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<T, E> {
        text.parse().map_err(E::custom)
    }
}

macro_rules! stored_as_text {
    ($($time:ident)*) => {$(
        impl Serialize for $time {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.collect_str(self)
            }
        }

        impl<'de> Deserialize<'de> for $time {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                deserializer.deserialize_str(Text(core::marker::PhantomData))
            }
        }
    )*};
}

stored_as_text!(Millis Period);
