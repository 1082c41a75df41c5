//! A scenario as a call gives it.

use std::collections::BTreeMap;
use std::{fmt, io};

use camarade::Scenario;
use camarade_author::scenario::{Files, Loaded, Loader, MAX_DEFINITIONS, Memory};
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use super::opening::{Served, Start, decode};
use super::read::{bad_call, from_value};
use crate::error::{Diagnostic, Error, ErrorKind, Severity};

/// Where a session reads the paths that a call gives, if it reads any.
#[derive(Clone, Copy, Default)]
pub(super) struct Store(pub Option<&'static (dyn Files + Sync)>);

impl fmt::Debug for Store {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(if self.0.is_some() { "files" } else { "no files" })
    }
}

pub(super) fn no_files() -> Error {
    Error::new(ErrorKind::Unsupported, "nothing here reads a `path`; give the file's contents")
}

/// A scenario: exactly one of `toml`, `path`, `bundled` and `data`.
#[derive(Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub(super) struct Source {
    /// The text of a scenario file.
    toml: Option<String>,
    /// That file's path, for diagnostics and for the files that it names.
    file: Option<String>,
    /// A scenario file's path, where the binding reads files.
    path: Option<String>,
    /// The name of a bundled scenario.
    bundled: Option<String>,
    /// A scenario as the call `read` and the query `scenario` give it.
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
    /// Folders into which any file that is read may reach. Otherwise each reaches only into its own.
    #[serde(default)]
    allow: Vec<String>,
}

/// A scenario that needs none of its files any more.
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "ScenarioRead"))]
pub(super) struct Read {
    /// The scenario, as `open` takes it in `data`.
    pub data: Scenario,
    /// Notes and warnings for the author.
    pub diagnostics: Vec<Diagnostic>,
    /// The paths of the files that it came from: those to watch for changes.
    pub files: Vec<String>,
}

/// The files that a call has handed over, and behind them those that the session can read.
struct Overlay(Memory, &'static (dyn Files + Sync));

impl Files for Overlay {
    fn read(&self, path: &str, most: usize) -> io::Result<Vec<u8>> {
        self.0.read(path, most).or_else(|_| self.1.read(path, most))
    }

    fn identity(&self, path: &str) -> String {
        self.1.identity(path)
    }
}

impl Source {
    pub fn read<H: Served>(self, store: Store) -> Result<Read, Error> {
        let mut given = Memory::from_iter(self.files);
        for (path, encoded) in &self.base64_files {
            given = given.with(path, decode(path, encoded)?);
        }
        // A file that has a bundled scenario's name is still a file.
        let as_file = |path: String| match H::bundled_text(&path) {
            Some(_) => format!("./{path}"),
            None => path,
        };
        // A text with no `file` is nowhere, and so has no neighbours to read.
        let store = store.0.filter(|_| self.toml.is_none() || self.file.is_some());
        let path = match (self.toml, self.path, self.bundled, self.data) {
            (Some(text), None, None, None) => {
                let path = as_file(self.file.unwrap_or_else(|| "scenario.toml".into()));
                given = given.with(&path, text);
                path
            }
            (None, Some(path), None, None) => store.map(|_| as_file(path)).ok_or_else(no_files)?,
            (None, None, Some(name), None) if H::BUNDLED.contains(&name.as_str()) => name,
            (None, None, Some(name), None) => return Err(not_bundled(&name, H::BUNDLED)),
            (None, None, None, Some(data)) if self.layers.is_empty() => return from_data(&data),
            (None, None, None, Some(_)) => return Err(bad_call("layers cannot go over `data`")),
            _ => {
                let why = "give the scenario one of `toml`, `path`, `bundled` and `data`";
                return Err(bad_call(why));
            }
        };
        let loader = match store {
            Some(store) => Loader::new(Overlay(given, store)),
            // The caller has handed over every file, so any of them may name any other.
            None => Loader::new(given).allow(""),
        };
        let loader = self.layers.into_iter().fold(loader, Loader::layer);
        let mut loader = self.allow.into_iter().fold(loader, Loader::allow);
        if self.skip_bad_layers {
            loader = loader.skip_bad_layers().judged_by(|scenario| {
                let started = H::start(scenario.clone(), &Start::default());
                started.map(drop).map_err(|error| error.to_string())
            });
        }
        Ok(loader.with_built_in(H::bundled_text).load(&path)?.into())
    }
}

impl From<Loaded> for Read {
    fn from(loaded: Loaded) -> Self {
        let mut diagnostics: Vec<_> = loaded.warnings.iter().map(Diagnostic::from).collect();
        for skipped in &loaded.skipped {
            diagnostics.extend(skipped.error.mistakes().iter().map(|mistake| Diagnostic {
                severity: Severity::Warning,
                message: format!("the layer {} is skipped: {}", skipped.file, mistake.message()),
                ..mistake.into()
            }));
        }
        Self { data: loaded.scenario, diagnostics, files: loaded.files }
    }
}

fn from_data(data: &Value) -> Result<Read, Error> {
    let kinds = data.as_object().into_iter().flat_map(Map::values);
    if kinds.filter_map(Value::as_object).map(Map::len).sum::<usize>() > MAX_DEFINITIONS {
        let why = format!("a scenario has at most {MAX_DEFINITIONS} definitions");
        return Err(Error::new(camarade::ErrorKind::Limit, why));
    }
    let data = from_value(data)
        .map_err(|fault| Error::new(camarade::ErrorKind::BadScenario, fault.to_string()))?;
    Ok(Read { data, diagnostics: Vec::new(), files: Vec::new() })
}

fn not_bundled(name: &str, bundled: &[&str]) -> Error {
    if bundled.is_empty() {
        return Error::new(ErrorKind::Unsupported, "this build has no bundled scenarios");
    }
    let why = format!("the bundled scenarios are {}, not {name:?}", bundled.join(", "));
    Error::new(camarade::ErrorKind::UnknownName, why)
}
