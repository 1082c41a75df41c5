//! A day of the calendar.

use std::fmt;
use std::str::FromStr;

use jiff::SignedDuration;
use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use crate::table::text::{clean, excerpt};

/// A date in no time zone, from 1900 to 2999. It is written `2024-05-01`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(with = "String"))]
#[serde(try_from = "String", into = "String")]
pub struct Day(Date);

/// A text that is no [`Day`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("\"{0}\" is not a date. Write year-month-day, such as 2024-05-01")]
pub struct DayError(String);

impl Day {
    /// That day, if the calendar has it.
    pub fn new(year: u32, month: u32, day: u32) -> Option<Self> {
        let year = i16::try_from(year).ok().filter(|year| (1900..3000).contains(year))?;
        Date::new(year, month.try_into().ok()?, day.try_into().ok()?).ok().map(Self)
    }

    /// How many days after `earlier` it is; less than 0 if it comes before.
    pub fn since(self, earlier: Self) -> i32 {
        (self.0.duration_since(earlier.0).as_secs() / 86_400) as i32
    }

    /// So many days later, or earlier.
    pub fn plus(self, days: i32) -> Option<Self> {
        let date = self.0.checked_add(SignedDuration::from_hours(24 * i64::from(days))).ok()?;
        (1900..3000).contains(&date.year()).then_some(Self(date))
    }
}

impl fmt::Display for Day {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}-{:02}-{:02}", self.0.year(), self.0.month(), self.0.day())
    }
}

impl FromStr for Day {
    type Err = DayError;

    fn from_str(text: &str) -> Result<Self, DayError> {
        let mut parts = text.splitn(3, '-').map(|part| part.parse().ok());
        let mut read = || Self::new(parts.next()??, parts.next()??, parts.next()??);
        read().ok_or_else(|| DayError(excerpt(&clean(text))))
    }
}

impl TryFrom<String> for Day {
    type Error = DayError;

    fn try_from(text: String) -> Result<Self, DayError> {
        text.parse()
    }
}

impl From<Day> for String {
    fn from(day: Day) -> Self {
        day.to_string()
    }
}
