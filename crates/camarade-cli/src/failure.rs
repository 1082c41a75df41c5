//! Why a command stopped, and the exit status that says so.

use std::fmt::Display;
use std::io;
use std::process::ExitCode;

use crate::terminal;

pub type Outcome<T = ()> = Result<T, Failure>;

#[derive(Debug)]
pub enum Failure {
    /// Bad input or usage: status 2.
    Input(String),
    /// Anything else that went wrong: status 1.
    Other(String),
    /// Whoever read standard output has seen enough, as `head` does: status 0.
    PipeClosed,
}

impl Failure {
    pub fn input(cause: impl Display) -> Self {
        Self::Input(cause.to_string())
    }

    pub fn other(cause: impl Display) -> Self {
        Self::Other(cause.to_string())
    }

    /// Says what went wrong on standard error.
    pub fn report(&self) -> ExitCode {
        let (cause, status) = match self {
            Self::Input(cause) => (cause, 2),
            Self::Other(cause) => (cause, 1),
            Self::PipeClosed => return ExitCode::SUCCESS,
        };
        // A reader's diagnostics come with their own heading.
        terminal::tell("error", cause.strip_prefix("error: ").unwrap_or(cause));
        ExitCode::from(status)
    }
}

/// For standard output only. An error about a file has to name it.
impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::BrokenPipe => Self::PipeClosed,
            _ => Self::other(format!("cannot write the output: {error}")),
        }
    }
}

impl From<camarade::Error> for Failure {
    fn from(error: camarade::Error) -> Self {
        match error.kind() {
            camarade::ErrorKind::Poisoned => Self::other(error),
            _ => Self::input(error),
        }
    }
}
