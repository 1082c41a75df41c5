//! A scenario as a call gives it.

use std::collections::BTreeMap;

use camarade::Scenario;
use camarade_author::scenario::{Loader, Memory};
use serde::Deserialize;
use serde_json::Value;

use super::opening::{Served, decode};
use super::read::{bad_call, from_value};
use crate::error::{Diagnostic, Error, ErrorKind, Severity};

/// A scenario: exactly one of `toml`, `bundled` and `data`.
#[derive(Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub(super) struct Source {
    /// The text of a scenario file.
    toml: Option<String>,
    /// That file's path, for diagnostics and for the files that it names.
    file: Option<String>,
    /// The name of a bundled scenario.
    bundled: Option<String>,
    /// A scenario as the query `scenario` gives it.
    #[cfg_attr(feature = "schema", schemars(with = "Option<Scenario>"))]
    data: Option<Value>,
    /// The text of other files, by path: those that the scenario names, and layers.
    #[serde(default)]
    files: BTreeMap<String, String>,
    /// More of them, in Base64: workbooks, and text in other encodings.
    #[serde(default)]
    base64_files: BTreeMap<String, String>,
    /// The paths of the files that override single fields, in order.
    #[serde(default)]
    layers: Vec<String>,
    /// Whether a layer that has mistakes is left out, with warnings.
    #[serde(default)]
    skip_bad_layers: bool,
}

impl Source {
    pub fn read<H: Served>(self) -> Result<(Scenario, Vec<Diagnostic>), Error> {
        let mut files = Memory::from_iter(self.files);
        for (path, encoded) in &self.base64_files {
            files = files.with(path, decode(path, encoded)?);
        }
        let path = match (self.toml, self.bundled, self.data) {
            (Some(text), None, None) => {
                let mut path = self.file.unwrap_or_else(|| "scenario.toml".into());
                if H::bundled_text(&path).is_some() {
                    path.insert_str(0, "./");
                }
                files = files.with(&path, text);
                path
            }
            (None, Some(name), None) if H::BUNDLED.contains(&name.as_str()) => name,
            (None, Some(name), None) => return Err(not_bundled(&name, H::BUNDLED)),
            (None, None, Some(data)) if self.layers.is_empty() => {
                return Ok((from_data(&data)?, Vec::new()));
            }
            (None, None, Some(_)) => return Err(bad_call("layers cannot go over `data`")),
            _ => return Err(bad_call("give the scenario one of `toml`, `bundled` and `data`")),
        };
        // The caller has handed over every file, so any of them may name any other.
        let loader = Loader::new(files).with_built_in(H::bundled_text).allow("");
        let loader = self.layers.into_iter().fold(loader, Loader::layer);
        let loader = if self.skip_bad_layers { loader.skip_bad_layers() } else { loader };
        let loaded = loader.load(&path)?;

        let mut diagnostics: Vec<_> = loaded.warnings.iter().map(Diagnostic::from).collect();
        for skipped in &loaded.skipped {
            diagnostics.extend(skipped.error.mistakes().iter().map(|mistake| Diagnostic {
                severity: Severity::Warning,
                message: format!("the layer {} is skipped: {}", skipped.file, mistake.message()),
                ..mistake.into()
            }));
        }
        Ok((loaded.scenario, diagnostics))
    }
}

fn from_data(data: &Value) -> Result<Scenario, Error> {
    from_value(data)
        .map_err(|fault| Error::new(camarade::ErrorKind::BadScenario, fault.to_string()))
}

fn not_bundled(name: &str, bundled: &[&str]) -> Error {
    if bundled.is_empty() {
        return Error::new(ErrorKind::Unsupported, "this build has no bundled scenarios");
    }
    let why = format!("the bundled scenarios are {}, not {name:?}", bundled.join(", "));
    Error::new(camarade::ErrorKind::UnknownName, why)
}
