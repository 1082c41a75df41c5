//! Why a scenario was refused.

use std::fmt;

use super::Diagnostic;

/// Why a scenario cannot be used. It displays each mistake with its place and its line, and is
/// safe to print to a terminal.
#[derive(Clone, PartialEq, Eq)]
pub struct ScenarioError {
    pub(super) mistakes: Vec<Diagnostic>,
    pub(super) has_more: bool,
    pub(super) files: Vec<String>,
}

impl ScenarioError {
    /// The mistakes in the order of files and lines: at least one, and at most
    /// [`MAX_MISTAKES`](super::MAX_MISTAKES). One that may only follow from another is left out.
    pub fn mistakes(&self) -> &[Diagnostic] {
        &self.mistakes
    }

    /// The files that were read, or were missing: a change to one of them may put it right.
    pub fn files(&self) -> &[String] {
        &self.files
    }
}

impl fmt::Display for ScenarioError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&Vec::from_iter(self.mistakes.iter().map(Diagnostic::to_string)).join("\n\n"))?;
        match self.mistakes.len() {
            1 => Ok(()),
            count if self.has_more => write!(f, "\n\n{count} mistakes so far; there may be more."),
            count => write!(f, "\n\n{count} mistakes in all."),
        }
    }
}

/// As it displays, since this is what `unwrap`, and `?` in `main`, put before the author.
impl fmt::Debug for ScenarioError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl std::error::Error for ScenarioError {}
