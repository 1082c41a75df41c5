//! Rules and lines as authored.

use alloc::collections::BTreeMap;
use alloc::string::String;
use alloc::vec::Vec;

use serde::{Deserialize, Serialize};

use super::is_default;
use crate::time::{Millis, Period};

/// A reason for a character to do something.
///
/// When its cue comes and its comparisons hold, it adds its weight to an action on a target. She
/// takes the one with the highest total.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct RuleDef {
    /// The cue, such as `start`, `sees_intend` or one of the scenario's own.
    #[cfg_attr(feature = "schema", schemars(with = "crate::schema::CueName"))]
    pub on: String,
    /// Narrows the cue to one action, or whatever else the cue is about.
    pub about: Option<String>,
    /// The keys of those who follow the rule; everyone if empty.
    pub who: Vec<String>,
    /// Comparisons that must all hold, such as `attraction(other) > 20`.
    pub when: Vec<String>,
    /// The action.
    pub does: Option<String>,
    /// She backs out of her action instead, if it is still in `intend`.
    pub cancels: bool,
    /// The action's target: `other`, `target`, `someone` or a character's key.
    pub to: Option<String>,
    /// What it adds; 1 if not given. A negative weight argues against the action.
    pub weight: Option<f64>,
    /// A quantity that multiplies the weight, such as `sadness(someone)`.
    pub times: Option<String>,
    /// The weight counts for each `someone` who fits, not just once.
    pub for_each: bool,
    /// The chance that she thinks of it at all; 1 if not given.
    pub chance: Option<f64>,
    /// How long it rests for her after she has followed it.
    pub cooldown: Period,
    /// She follows it only once.
    pub once: bool,
    /// Its former key, from which a saved or running world carries its state over.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub was: Option<String>,
}

/// Words for a situation. Of the lines that fit and have the highest priority, one is drawn by weight.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct LineDef {
    /// The cue, as for a rule.
    #[cfg_attr(feature = "schema", schemars(with = "crate::schema::CueName"))]
    pub on: String,
    /// Narrows the cue, as for a rule.
    #[serde(skip_serializing_if = "is_default")]
    pub about: Option<String>,
    /// The keys of those who may say it; everyone if empty.
    #[serde(skip_serializing_if = "is_default")]
    pub who: Vec<String>,
    /// Comparisons that must all hold.
    #[serde(skip_serializing_if = "is_default")]
    pub when: Vec<String>,
    /// The key of a memory that she must have. Its people fill the slots `{by}` and `{to}`.
    #[serde(skip_serializing_if = "is_default")]
    pub recalls: Option<String>,
    /// The words, with slots such as `{other}`. The line's id is its key.
    #[serde(skip_serializing_if = "is_default")]
    pub text: Option<String>,
    /// Several wordings, each a line with the id `key.name`.
    #[serde(skip_serializing_if = "is_default")]
    pub texts: BTreeMap<String, String>,
    /// How likely each wording is beside the others that fit; 1 if not given.
    #[serde(skip_serializing_if = "is_default")]
    pub weight: Option<f64>,
    /// The chance that these wordings come to mind at all; 1 if not given.
    #[serde(skip_serializing_if = "is_default")]
    pub chance: Option<f64>,
    /// How long these wordings rest for her after she has said one.
    #[serde(skip_serializing_if = "is_default")]
    pub cooldown: Period,
    /// It is chosen over any line of lower priority, and cuts one off.
    #[serde(skip_serializing_if = "is_default")]
    pub priority: i32,
    /// She says each wording only once.
    #[serde(skip_serializing_if = "is_default")]
    pub once: bool,
    /// `once` and `cooldown` hold for everyone, whoever spoke.
    #[serde(skip_serializing_if = "is_default")]
    pub shared: bool,
    /// How long it takes to say; reckoned from its length if not given.
    #[serde(skip_serializing_if = "is_default")]
    pub lasts: Option<Millis>,
    /// How long it waits for another speaker to finish; the setting `speech.patience` if not given.
    #[serde(skip_serializing_if = "is_default")]
    pub waits: Option<Millis>,
    /// Its former key, from which a saved or running world carries its state over.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub was: Option<String>,
}
