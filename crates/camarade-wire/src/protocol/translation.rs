//! A string table as a call gives it.

use serde::Deserialize;

use super::opening::{Served, decode};
use super::read::bad_call;
use super::source::{Store, no_files};
use crate::error::{Diagnostic, Error};

/// A little over a table's limit, which its reader then reports.
const MOST_BYTES: usize = camarade_author::table::MAX_FILE_BYTES + 1;

/// A string table: one of `text`, `base64` and `path`.
#[derive(Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub(super) struct Translation {
    /// The language, such as `pl`, which picks Yarn's plural forms.
    language: String,
    /// CSV or TSV.
    text: Option<String>,
    /// The bytes of a file in any encoding, or of a workbook.
    base64: Option<String>,
    /// A file's path, where the binding reads files.
    path: Option<String>,
}

impl Translation {
    pub fn apply<H: Served>(self, host: &mut H, store: Store) -> Result<Vec<Diagnostic>, Error> {
        let table = match (self.text, &self.base64, &self.path) {
            (Some(text), None, None) => text.into_bytes(),
            (None, Some(encoded), None) => decode("the table", encoded)?,
            (None, None, Some(path)) => {
                store.0.ok_or_else(no_files)?.read(path, MOST_BYTES).map_err(|error| {
                    let why = format!("cannot read {path}: {error}");
                    Error::new(camarade::ErrorKind::BadValue, why)
                })?
            }
            _ => return Err(bad_call("give the table one of `text`, `base64` and `path`")),
        };
        host.translate(self.path.as_deref().unwrap_or("strings"), &table, &self.language)
    }
}
