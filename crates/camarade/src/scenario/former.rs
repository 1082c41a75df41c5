//! Former keys, for the things that have no `was` of their own.

use alloc::collections::BTreeMap;
use alloc::string::String;

use serde::{Deserialize, Serialize};

/// For each thing that has been renamed, its former key by its present one, as in
/// `was.facts.alert = "alarm"`. A saved or running world carries its state over.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct FormerKeys {
    /// Facts.
    pub facts: BTreeMap<String, String>,
    /// Signals.
    pub signals: BTreeMap<String, String>,
    /// Emotion tables.
    pub emotion_tables: BTreeMap<String, String>,
    /// Skills.
    pub skills: BTreeMap<String, String>,
    /// Tags, of characters and of bonds.
    pub tags: BTreeMap<String, String>,
    /// Values.
    pub values: BTreeMap<String, String>,
    /// Single wordings, by their ids: `"greet.warm" = "greet.a"`.
    pub wordings: BTreeMap<String, String>,
    /// The names that the game gives to deeds, memories, reasons and places.
    pub names: BTreeMap<String, String>,
}
