//! Camarade for other programs: the JSON protocol, and output in formats that they read.

#[cfg(feature = "xml")]
pub mod bml;
#[cfg(feature = "xml")]
pub mod emotionml;
mod error;
mod host;
pub mod json;
#[cfg(feature = "live")]
pub mod live;
pub mod protocol;
pub mod record;
pub mod why;
#[cfg(feature = "xml")]
mod xml;

pub use error::{Diagnostic, Error, ErrorKind, Severity};
pub use host::{Host, NoInput};
