//! Refusals, and mistakes in Yarn with the place where they stand.

use std::fmt;

use camarade::ErrorKind;

/// A refusal, whose message names the cause. It has changed nothing.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// Every mistake that was found in the Yarn.
    #[error("{}", Listed(.0))]
    Unsound(Vec<Mistake>),
    /// The input names nothing that there is, or does not apply now.
    #[error("{1}")]
    Refused(ErrorKind, String),
}

impl From<camarade::Error> for Error {
    fn from(error: camarade::Error) -> Self {
        Self::Refused(error.kind(), error.to_string())
    }
}

/// Something wrong or doubtful in the Yarn.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub struct Mistake {
    /// The file's name or, for what stands in the scenario, its dotted key.
    pub file: String,
    /// The line, counted from 1; 0 if it is on no line.
    pub line: u32,
    /// The text of that line.
    pub excerpt: String,
    /// What is wrong.
    pub message: String,
}

impl Mistake {
    pub(crate) fn in_scenario(key: &str, field: &str, message: String) -> Self {
        let file = format!("conversations.{key}{}{field}", if field.is_empty() { "" } else { "." });
        Self { file, line: 0, excerpt: String::new(), message }
    }
}

impl fmt::Display for Mistake {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { file, line, excerpt, message } = self;
        if *line == 0 {
            return write!(f, "{message}\n  --> {file}");
        }
        let margin = " ".repeat(line.to_string().len());
        write!(f, "{message}\n{margin}--> {file}:{line}\n{margin} |\n{line} | {excerpt}")?;
        // The first name that the message quotes is the culprit.
        let culprit = message.split('"').nth(1).filter(|name| !name.is_empty());
        match culprit.and_then(|name| Some((excerpt.find(name)?, name))) {
            Some((at, name)) => {
                let gap = " ".repeat(excerpt[..at].chars().count());
                write!(f, "\n{margin} | {gap}{}", "^".repeat(name.chars().count()))
            }
            None => Ok(()),
        }
    }
}

struct Listed<'a>(&'a [Mistake]);

impl fmt::Display for Listed<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        const MOST_SHOWN: usize = 20;
        for (index, mistake) in self.0.iter().take(MOST_SHOWN).enumerate() {
            write!(f, "{}{mistake}", if index == 0 { "" } else { "\n\nerror: " })?;
        }
        match self.0.len().saturating_sub(MOST_SHOWN) {
            0 => Ok(()),
            more => write!(f, "\n\nand {more} more"),
        }
    }
}

/// Says that there is no `what` called `name`, and suggests the nearest that there is.
pub(crate) fn unknown<K: AsRef<str>>(
    what: &str,
    name: &str,
    known: impl IntoIterator<Item = K>,
) -> String {
    let hint = nearest(name, known).map(|near| format!("; did you mean {near:?}?"));
    format!("there is no {what} {name:?}{}", hint.unwrap_or_default())
}

pub(crate) fn nearest<K: AsRef<str>>(
    name: &str,
    known: impl IntoIterator<Item = K>,
) -> Option<String> {
    // A refusal must be quick in a script of any size.
    const MOST_COMPARED: usize = 500;
    const LONGEST: usize = 64;
    let typed = Some(name.to_lowercase()).filter(|_| name.len() <= LONGEST)?;
    let distance = |known: &K| strsim::osa_distance(&typed, &known.as_ref().to_lowercase());
    let ranked = known.into_iter().take(MOST_COMPARED).map(|known| (distance(&known), known));
    let (distance, known) = ranked.min_by_key(|(distance, _)| *distance)?;
    (distance <= name.len().div_ceil(3)).then(|| known.as_ref().into())
}
