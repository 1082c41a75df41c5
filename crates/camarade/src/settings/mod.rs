//! Every weight, rate and threshold of the model, by name.

mod kinds;
mod presets;
mod table;

use alloc::string::String;
use alloc::vec::Vec;

use serde::{Deserialize, Serialize};

pub(crate) use kinds::{Curve, Gain, GroupModel, Staging, Temper, Weights};
pub use presets::Preset;
pub(crate) use table::Settings;

/// A value for a setting, as a file or a command gives it. Text is read as whatever the setting
/// needs, so `"0.5"`, `"off"` and `"2s"` all work.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(untagged, expecting = "a number, a word, true or false, or a list of [x, y] points")]
#[non_exhaustive]
pub enum SettingValue {
    /// On or off.
    Switch(bool),
    /// A number.
    Number(f64),
    /// A word, a length of time, or anything else written out.
    Text(String),
    /// A curve through these `[x, y]` points.
    Points(Vec<[f64; 2]>),
}

impl SettingValue {
    /// As text that reads back as the same value.
    pub(crate) fn written(&self) -> String {
        match self {
            Self::Text(text) => text.clone(),
            other => serde_json::to_string(other).unwrap_or_default(),
        }
    }
}

impl From<bool> for SettingValue {
    fn from(on: bool) -> Self {
        Self::Switch(on)
    }
}

impl From<f64> for SettingValue {
    fn from(number: f64) -> Self {
        Self::Number(number)
    }
}

impl From<&str> for SettingValue {
    fn from(text: &str) -> Self {
        Self::Text(text.into())
    }
}

/// One setting's entry in the reference.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Setting {
    /// Its name, such as `bond.step`.
    pub key: &'static str,
    /// What it does.
    pub about: &'static str,
    /// Its value, written as it would be set.
    pub value: String,
    /// The values that it takes.
    pub range: String,
    /// Its unit, if it has one.
    pub unit: &'static str,
    /// Where the rule comes from. The papers give directions; amounts are ours unless this says so.
    pub source: &'static str,
}

impl Setting {
    /// Every setting, with its default.
    pub fn defaults() -> Vec<Self> {
        Settings::default().describe()
    }
}
