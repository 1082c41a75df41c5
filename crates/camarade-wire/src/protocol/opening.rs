//! From a call's scenario, cast and settings to a running host.

use std::collections::BTreeMap;

use base64::Engine;
use camarade::{Scenario, SettingValue, World};
use camarade_author::cast::Cast;
use serde::{Deserialize, Deserializer, de};
use serde_json::Value;

use super::Queries;
use super::read::bad_call;
use super::source::{Read, Source, Store};
use crate::error::{Diagnostic, Error, ErrorKind};
use crate::host::Host;

/// A host that a [`Session`](super::Session) can open and ask.
pub trait Served: Host {
    /// Its own queries, beside the world's. A host of your own gives [`Query`](super::Query).
    type Query: Queries<Self>;

    /// The names of the scenarios that it comes with.
    const BUNDLED: &'static [&'static str] = &[];

    /// The text of one of those, or of a file that one names.
    fn bundled_text(_name: &str) -> Option<&'static str> {
        None
    }

    /// Time 0, and any notes and warnings for the author.
    fn start(scenario: Scenario, start: &Start) -> Result<(Self, Vec<Diagnostic>), Error>;

    /// Speaks in the words of the string table in this file from now on, and gives any warnings.
    fn translate(
        &mut self,
        _file: &str,
        _table: &[u8],
        _language: &str,
    ) -> Result<Vec<Diagnostic>, Error> {
        Err(Error::new(ErrorKind::Unsupported, "`translate` needs a build that has the games"))
    }
}

impl Served for World {
    type Query = super::Query;

    fn start(scenario: Scenario, start: &Start) -> Result<(Self, Vec<Diagnostic>), Error> {
        if start.cast.is_some() || !start.endless {
            let why = "`cast` and `endless` need a build that has the games";
            return Err(Error::new(ErrorKind::Unsupported, why));
        }
        let create = if start.reasons { Self::with_reasons } else { Self::new };
        Ok((create(&scenario, start.seed)?, Vec::new()))
    }
}

/// How a scenario is to start.
#[derive(Debug)]
#[non_exhaustive]
pub struct Start {
    /// The luck.
    pub seed: u64,
    /// Whether to give reasons from the first instant.
    pub reasons: bool,
    /// Whether play goes on for as long as time is passed in.
    pub endless: bool,
    cast: Option<CastTable>,
}

impl Default for Start {
    fn default() -> Self {
        Self { seed: 1, reasons: false, endless: true, cast: None }
    }
}

impl Start {
    /// The characters who take the place of the scenario's, if a table was given.
    pub fn cast(&self) -> Result<Option<Cast>, Error> {
        self.cast.as_ref().map(CastTable::read).transpose()
    }
}

/// What to play, and how.
#[derive(Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub(super) struct Opening {
    scenario: Source,
    /// A named set of settings, over the scenario's own.
    preset: Option<String>,
    /// Settings by their dotted names, over the preset.
    #[serde(default)]
    settings: BTreeMap<String, SettingValue>,
    /// Characters from a table, in place of the scenario's.
    cast: Option<CastTable>,
    /// The luck; 1 by default.
    seed: Option<Seed>,
    /// Whether to give reasons from the first instant.
    #[serde(default)]
    reasons: bool,
    /// Whether play goes on for as long as time is passed in, as it does by default. If not, it
    /// ends where `camarade run` ends it.
    endless: Option<bool>,
}

impl Opening {
    pub fn start<H: Served>(self, store: Store) -> Result<(H, Vec<Diagnostic>), Error> {
        let Self { scenario, preset, settings, cast, seed, reasons, endless } = self;
        let (scenario, mut diagnostics) =
            Edition { scenario, preset, settings }.read::<H>(store)?;
        let (seed, endless) = (seed.map_or(1, |seed| seed.0), endless.unwrap_or(true));
        let (host, more) = H::start(scenario, &Start { seed, reasons, endless, cast })?;
        diagnostics.extend(more);
        Ok((host, diagnostics))
    }
}

/// A scenario with its settings.
#[derive(Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub(super) struct Edition {
    scenario: Source,
    /// A named set of settings, over the scenario's own.
    preset: Option<String>,
    /// Settings by their dotted names, over the preset.
    #[serde(default)]
    settings: BTreeMap<String, SettingValue>,
}

impl Edition {
    pub fn read<H: Served>(self, store: Store) -> Result<(Scenario, Vec<Diagnostic>), Error> {
        let Read { data: mut scenario, diagnostics, .. } = self.scenario.read::<H>(store)?;
        if let Some(preset) = &self.preset {
            scenario.apply_preset(preset)?;
        }
        for (key, value) in self.settings {
            scenario.set(&key, value)?;
        }
        Ok((scenario, diagnostics))
    }
}

/// A table with a row for each character: one of `text` and `base64`.
#[derive(Debug, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
struct CastTable {
    /// CSV or TSV.
    text: Option<String>,
    /// The bytes of a file in any encoding, or of a workbook.
    base64: Option<String>,
    /// That file's name, for diagnostics.
    file: Option<String>,
    /// The scale of its traits, such as `1..5`; `0..100` by default.
    scale: Option<String>,
}

impl CastTable {
    fn read(&self) -> Result<Cast, Error> {
        let bytes = match (&self.text, &self.base64) {
            (Some(text), None) => text.clone().into_bytes(),
            (None, Some(encoded)) => decode("the cast", encoded)?,
            _ => return Err(bad_call("give the cast one of `text` and `base64`")),
        };
        let scale = self.scale.as_deref().map(str::parse).transpose();
        let scale = scale.map_err(|error| bad_call(format!("scale: {error}")))?;
        Ok(Cast::read(self.file.as_deref().unwrap_or("cast"), &bytes, scale)?)
    }
}

pub(super) fn encode(bytes: &[u8]) -> String {
    base64::prelude::BASE64_STANDARD.encode(bytes)
}

pub(super) fn decode(what: &str, text: &str) -> Result<Vec<u8>, Error> {
    // The `base64` program breaks its lines.
    let packed: Vec<u8> = text.bytes().filter(|byte| !byte.is_ascii_whitespace()).collect();
    let bytes = base64::prelude::BASE64_STANDARD.decode(packed);
    bytes.map_err(|error| bad_call(format!("{what} is not Base64: {error}")))
}

/// Digits in a string, or a number that JavaScript holds exactly.
#[derive(Default)]
pub(super) struct Seed(pub u64);

impl Seed {
    pub const LARGEST_NUMBER: u64 = (1 << 53) - 1;
}

impl<'de> Deserialize<'de> for Seed {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        let seed = match Value::deserialize(from)? {
            Value::String(digits) => digits.parse().ok(),
            other => other.as_u64().filter(|seed| *seed <= Self::LARGEST_NUMBER),
        };
        seed.map(Self).ok_or_else(|| {
            de::Error::custom(format_args!(
                "a seed is a whole number from 0 to {}, in a string if it is over {}",
                u64::MAX,
                Self::LARGEST_NUMBER
            ))
        })
    }
}
