//! Scenarios from TOML, with every mistake shown where it stands.
//!
//! [`read`] takes one text. A [`Loader`] takes a file with those that it names, and layers.
//!
//! ```
//! use camarade_author::scenario;
//! let party = scenario::read("party.toml", "format = 1\n[characters.mara]\n")?;
//! assert!(party.characters.contains_key("mara"));
//!
//! let error = scenario::read("party.toml", "format = 1\n[charcters.mara]\n").unwrap_err();
//! let mistake = &error.mistakes()[0];
//! assert_eq!((mistake.line(), mistake.column()), (2, 2));
//! assert_eq!(mistake.help(), Some("did you mean \"characters\"?"));
//! # Ok::<(), scenario::ScenarioError>(())
//! ```

mod cast_table;
mod diagnostic;
mod directives;
mod error;
mod files;
mod findings;
mod loader;
mod merge;
mod removal;
#[cfg(feature = "schema")]
mod schema;
mod shape;
mod size;
mod slips;
mod stack;
mod syntax;
mod tree;
mod wording;

use camarade::Scenario;

pub use crate::cast::Severity;
pub use diagnostic::{Diagnostic, Position};
pub use error::ScenarioError;
pub use files::{Disk, Files, Memory};
pub use loader::{Loaded, Loader, SkippedLayer};
#[cfg(feature = "schema")]
pub use schema::schema;

/// The largest TOML or Yarn file that is read.
pub const MAX_FILE_BYTES: usize = 8 << 20;
/// The most that is read for one scenario, over all its files.
pub const MAX_TOTAL_BYTES: usize = 64 << 20;
/// The most files that are read for one scenario.
pub const MAX_FILES: usize = 4_096;
/// The longest chain of files that build on each other.
pub const MAX_DEPTH: usize = 16;
/// How deep one header, key or value may nest, counting its dots and brackets.
pub const MAX_NESTING: usize = 32;
/// The most keys and values in all of a scenario's files, counting each part between dots.
pub const MAX_VALUES: usize = 500_000;
/// The most definitions in all of a scenario's files: characters, bonds, lines and the rest.
pub const MAX_DEFINITIONS: usize = 100_000;
/// The most definitions of one kind, except characters, groups, bonds, rules, lines and script steps.
pub const MAX_OF_A_KIND: usize = 20_000;
/// The most mistakes, and the most warnings, that are listed at once.
pub const MAX_MISTAKES: usize = 200;

/// Reads a scenario that names no other file, and checks it, so that a world can be made from it.
/// `file_name` appears only in messages.
///
/// Line ends, a byte order mark and the way in which accents are encoded make no difference.
pub fn read(file_name: &str, text: &str) -> Result<Scenario, ScenarioError> {
    read_bytes(file_name, text.as_bytes())
}

/// As [`read`], from a file in UTF-8 or UTF-16. A line that is neither is taken for Windows-1252.
pub fn read_bytes(file_name: &str, bytes: &[u8]) -> Result<Scenario, ScenarioError> {
    let loaded = Loader::new(files::NoFiles).holding(file_name, bytes).load(file_name)?;
    Ok(loaded.scenario)
}
