//! Why the engine refused something.

use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::fmt;
use core::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

/// A refusal. The world is as it was before the call.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[error("{message}")]
pub struct Error {
    kind: ErrorKind,
    message: String,
}

/// The kind of an [`Error`], for a program to act on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum ErrorKind {
    /// Nothing has that key.
    #[error("it names something that does not exist")]
    UnknownName,
    /// The id is of something that has been removed, or of another world.
    #[error("it names something that has been removed")]
    StaleId,
    /// The key is taken, or she is a member already.
    #[error("it would add something that is already there")]
    Duplicate,
    /// A number is out of range or not finite, or the arguments do not fit together.
    #[error("a value is not allowed")]
    BadValue,
    /// She is in `commit` or `recover`, which cannot be cancelled.
    #[error("it is too late to stop the action under way")]
    TooLate,
    /// The command does not apply now: no action to cancel, no proposal to vote on.
    #[error("there is nothing for it to act on just now")]
    NotNow,
    /// She is not in that group.
    #[error("the character is not in that group")]
    NotMember,
    /// It would pass one of the stated limits.
    #[error("it would pass a limit")]
    Limit,
    /// The scenario has mistakes; [`Scenario::check`](crate::Scenario::check) lists them.
    #[error("the scenario has mistakes")]
    BadScenario,
    /// The bytes are not a whole, undamaged save.
    #[error("the save is damaged")]
    BadSave,
    /// The save is from a later release.
    #[error("the save is from a later release")]
    NewerSave,
    /// An internal failure has made this world unusable. Other worlds are unharmed.
    #[error("the world has failed")]
    Poisoned,
}

impl Error {
    pub(crate) fn new(kind: ErrorKind, message: impl Into<String>) -> Self {
        Self { kind, message: message.into() }
    }

    /// What kind of refusal this is.
    pub fn kind(&self) -> ErrorKind {
        self.kind
    }

    /// There is no `what` called `name`; suggests the nearest of those that there are.
    pub(crate) fn unknown<'a>(
        what: &str,
        name: &str,
        known: impl IntoIterator<Item = &'a str>,
    ) -> Self {
        let hint = nearest(name, known).map(|near| format!("; did you mean {near:?}?"));
        let message = format!("there is no {what} {name:?}{}", hint.unwrap_or_default());
        Self::new(ErrorKind::UnknownName, message)
    }
}

/// Refuses NaN and anything else outside `range`.
pub(crate) fn within(what: &str, value: f64, range: RangeInclusive<f64>) -> Result<f64, Error> {
    if range.contains(&value) {
        return Ok(value);
    }
    let (low, high) = range.into_inner();
    Err(Error::new(
        ErrorKind::BadValue,
        format!("{what} is {value}; it must be from {low} to {high}"),
    ))
}

/// The known name that `name` is most likely a slip for.
pub fn nearest<'a>(name: &str, known: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    // A refusal must be quick in a world of any size.
    const MOST_COMPARED: usize = 500;
    const LONGEST: usize = 64;
    if name.len() > LONGEST {
        return None;
    }
    let typed: Vec<char> = name.to_lowercase().chars().collect();
    let allowed = (typed.len() / 3).max(1) + usize::from(typed.len() > 3);
    known
        .into_iter()
        .take(MOST_COMPARED)
        .filter(|candidate| {
            candidate.len() <= LONGEST && candidate.len().abs_diff(name.len()) <= 2 * allowed
        })
        .map(|candidate| (edit_distance(&typed, &candidate.to_lowercase()), candidate))
        .filter(|(distance, _)| *distance <= allowed)
        .min()
        .map(|(_, candidate)| candidate)
}

pub(crate) fn edit_distance(from: &[char], to: &str) -> usize {
    let mut row: Vec<usize> = (0..=from.len()).collect();
    for letter in to.chars() {
        let mut diagonal = row[0];
        row[0] += 1;
        for (i, typed) in from.iter().enumerate() {
            let replace = diagonal + usize::from(*typed != letter);
            diagonal = row[i + 1];
            row[i + 1] = replace.min(row[i] + 1).min(diagonal + 1);
        }
    }
    row[from.len()]
}

/// One mistake in a scenario, and where it stands.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Problem {
    /// The keys and list positions (from 0) that lead to it, such as `groups`, `party`, `members`, `1`.
    pub path: Vec<String>,
    /// What is wrong.
    pub message: String,
}

impl Problem {
    pub(crate) fn new(path: &[&str], message: impl fmt::Display) -> Self {
        Self { path: path.iter().map(ToString::to_string).collect(), message: message.to_string() }
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: {}", self.path.join(".").escape_debug(), self.message)
    }
}
