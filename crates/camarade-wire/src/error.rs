//! Refusals and diagnostics, as data.

pub use camarade_author::cast::Severity;
use camarade_author::cast::{CastError, Remark};
use camarade_author::scenario::{self, ScenarioError};
use serde::Serialize;

/// A refusal. Whatever was open is as it was before the call.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "Refusal"))]
#[error("{message}")]
pub struct Error {
    /// What kind of refusal this is.
    kind: ErrorKind,
    /// The cause, for people to read.
    message: String,
    /// Each mistake, where a file was refused.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    diagnostics: Vec<Diagnostic>,
}

/// The kind of a refusal, for a program to act on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "RefusalKind"))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum ErrorKind {
    /// The line is not a call that the protocol has.
    BadCall,
    /// Nothing has been opened or loaded yet.
    NothingOpen,
    /// This build, or the game that is open, cannot do that.
    Unsupported,
    /// The table has mistakes, or its cast cannot play the scenario.
    BadCast,
    /// The bytes are not a whole recording that this release reads.
    BadRecording,
    /// The engine refused.
    #[serde(untagged)]
    Engine(camarade::ErrorKind),
}

impl From<camarade::ErrorKind> for ErrorKind {
    fn from(kind: camarade::ErrorKind) -> Self {
        Self::Engine(kind)
    }
}

impl Error {
    /// A refusal whose message names the cause.
    pub fn new(kind: impl Into<ErrorKind>, message: impl Into<String>) -> Self {
        Self { kind: kind.into(), message: message.into(), diagnostics: Vec::new() }
    }

    /// What kind of refusal this is.
    pub fn kind(&self) -> ErrorKind {
        self.kind
    }

    /// Each mistake, where a file was refused.
    pub fn diagnostics(&self) -> &[Diagnostic] {
        &self.diagnostics
    }

    /// The same refusal, with the mistakes behind it.
    #[must_use]
    pub fn with_diagnostics(self, diagnostics: Vec<Diagnostic>) -> Self {
        Self { diagnostics, ..self }
    }
}

impl From<ScenarioError> for Error {
    fn from(error: ScenarioError) -> Self {
        let diagnostics = error.mistakes().iter().map(Diagnostic::from).collect();
        Self { diagnostics, ..Self::new(camarade::ErrorKind::BadScenario, error.to_string()) }
    }
}

impl From<camarade::Error> for Error {
    fn from(error: camarade::Error) -> Self {
        Self::new(error.kind(), error.to_string())
    }
}

impl From<CastError> for Error {
    fn from(error: CastError) -> Self {
        let diagnostics = error.mistakes().iter().map(Diagnostic::from).collect();
        Self { diagnostics, ..Self::new(ErrorKind::BadCast, error.to_string()) }
    }
}

/// Something to tell the author of a scenario or a table.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Diagnostic {
    /// How much it matters.
    pub severity: Severity,
    /// What was found, on one line.
    pub message: String,
    /// The name that the file was given.
    pub file: Option<String>,
    /// The line or row, from 1.
    pub line: Option<u32>,
    /// The column, from 1: in characters, or in a table's cells.
    pub column: Option<u32>,
    /// The line on which the text that it is about ends.
    pub end_line: Option<u32>,
    /// The column just past that text.
    pub end_column: Option<u32>,
    /// What to do about it, on one line.
    pub help: Option<String>,
    /// For a likely slip of the pen, what to put in that text's place.
    pub replacement: Option<String>,
}

impl Diagnostic {
    /// One that has no place in a file.
    pub fn new(severity: Severity, message: impl Into<String>) -> Self {
        Self {
            severity,
            message: message.into(),
            file: None,
            line: None,
            column: None,
            end_line: None,
            end_column: None,
            help: None,
            replacement: None,
        }
    }
}

impl From<&Remark> for Diagnostic {
    fn from(remark: &Remark) -> Self {
        let (file, line, column) = (Some(remark.file.clone()), remark.line, remark.column);
        Self { file, line, column, ..Self::new(remark.severity, &remark.message) }
    }
}

impl From<&scenario::Diagnostic> for Diagnostic {
    fn from(found: &scenario::Diagnostic) -> Self {
        Self {
            severity: found.severity(),
            message: found.message().into(),
            file: Some(found.file().into()),
            line: Some(found.start().line),
            column: Some(found.start().column),
            end_line: Some(found.end().line),
            end_column: Some(found.end().column),
            help: found.help().map(Into::into),
            replacement: found.replacement().map(Into::into),
        }
    }
}
