//! Scenarios from TOML, with every mistake shown where it stands.
//!
//! ```
//! use camarade_author::scenario;
//! let party = scenario::read("party.toml", "format = 1\n[characters.mara]\n")?;
//! assert!(party.characters.contains_key("mara"));
//!
//! let error = scenario::read("party.toml", "format = 1\n[charcters.mara]\n").unwrap_err();
//! let mistake = &error.mistakes()[0];
//! assert_eq!((mistake.line(), mistake.column()), (2, 2));
//! assert!(mistake.message().ends_with("did you mean \"characters\"?"));
//! # Ok::<(), scenario::ScenarioError>(())
//! ```

mod error;
mod shape;
mod syntax;
mod tree;
mod wording;

use camarade::Scenario;
use toml::de::DeValue;
use unicode_normalization::UnicodeNormalization;

use crate::table::decode::decode;
use error::Finding;
pub use error::{Mistake, ScenarioError};
use tree::Node;

/// The largest scenario that is read.
pub const MAX_FILE_BYTES: usize = 8 << 20;
/// How deep one header, key or value may nest, counting its dots and brackets.
pub const MAX_NESTING: usize = 32;
/// The most mistakes that are listed at once.
pub const MAX_MISTAKES: usize = 50;

/// Reads a scenario and checks it, so that a world can be made from it. `file_name` appears only in
/// messages.
///
/// Line ends, a byte order mark and the way in which accents are encoded make no difference.
pub fn read(file_name: &str, text: &str) -> Result<Scenario, ScenarioError> {
    check_size(file_name, text.len())?;
    let text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n");
    let text = if text.is_ascii() { text } else { text.nfc().collect() };
    understand(&text).map_err(|findings| ScenarioError::new(file_name, &text, findings))
}

/// As [`read`], from a file in UTF-8 or UTF-16. A line that is neither is taken for Windows-1252.
pub fn read_bytes(file_name: &str, bytes: &[u8]) -> Result<Scenario, ScenarioError> {
    check_size(file_name, bytes.len())?;
    let not_text = "this is not a text file. A scenario is TOML, saved as plain text";
    let (text, _) = decode(bytes).map_err(|_| ScenarioError::of_file(file_name, not_text))?;
    read(file_name, &text)
}

fn check_size(file_name: &str, bytes: usize) -> Result<(), ScenarioError> {
    if bytes <= MAX_FILE_BYTES {
        return Ok(());
    }
    let limit = MAX_FILE_BYTES >> 20;
    let message = format!("the file is over the limit of {limit} MiB. Put a large cast in a table");
    Err(ScenarioError::of_file(file_name, &message))
}

fn understand(text: &str) -> Result<Scenario, Vec<Finding>> {
    let mut root = syntax::parse(text)?;
    let mut findings = Vec::new();
    match root.get_ref().get("format") {
        None => {
            let known = Scenario::FORMAT;
            let message = format!(
                "the format is not given. Put `format = {known}` at the top, before any [table]"
            );
            findings.push(Finding::new(0..0, message));
        }
        Some(format) => refuse_other_format(format)?,
    }
    let reading = shape::read(text, &mut root, &mut findings);
    if let Some(reading) = &reading {
        let problems = reading.scenario.check().into_iter().filter_map(|problem| {
            let span = tree::span_at(&root, &problem.path, &problem.message);
            reading.is_sound_at(&root, &problem.path).then(|| Finding::new(span, problem.message))
        });
        findings.extend(problems);
    }
    reading.filter(|_| findings.is_empty()).map(|reading| reading.scenario).ok_or(findings)
}

/// Another format has other keys, and to list them as mistakes would hide the cause.
fn refuse_other_format(format: &Node<'_>) -> Result<(), Vec<Finding>> {
    let known = Scenario::FORMAT;
    let message = match format.get_ref() {
        DeValue::Integer(number) => match u64::from_str_radix(number.as_str(), number.radix()) {
            Ok(found) if found == u64::from(known) => return Ok(()),
            Ok(found) if found > u64::from(known) => format!(
                "this is format {found}, from a newer release; this one reads format {known}. \
                 Update Camarade"
            ),
            _ => format!("there is no such format. Write `format = {known}`"),
        },
        _ => format!("the format is a whole number without quotes. Write `format = {known}`"),
    };
    Err(vec![Finding::new(format.span(), message)])
}
