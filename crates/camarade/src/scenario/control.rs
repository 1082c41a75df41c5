//! The game's own numbers, modifiers and bands, as authored.

use alloc::string::String;

use serde::{Deserialize, Serialize};

use super::BandsDef;
use crate::time::Period;

/// How much a character, or a group's members, do unbidden. The game's commands work at any level.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Autonomy {
    /// She sees nothing and does nothing.
    Away,
    /// She feels, votes and answers, but begins nothing.
    Reactive,
    /// She also proposes, and acts on whims.
    #[default]
    Free,
}

/// A number of the game's own, such as loyalty or romance. Only the game moves it; rules read it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct AxisDef {
    /// It belongs to a bond, not to a character.
    pub bond: bool,
    /// Its lowest and highest value; -100 and 100 if not given.
    pub range: Option<[f64; 2]>,
    /// What it is until it is set.
    pub start: f64,
    /// Names for its ranges.
    pub bands: BandsDef,
    /// Its former key, from which a saved or running world carries its state over.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub was: Option<String>,
}

/// A named amount that is added to a value, for a time or while something holds.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct ModifierDef {
    /// The value that it is added to, such as `attraction`, `mood` or an urge.
    pub gauge: String,
    /// What it adds.
    pub amount: f64,
    /// How long it lasts. If not given, until it is removed.
    pub lasts: Option<Period>,
    /// A tag that it comes and goes with: a bond's for a bond's value, else a character's.
    #[serde(rename = "while")]
    pub while_tag: Option<String>,
    /// How many count at once; 1 if not given. One more replaces the oldest.
    pub stacks: Option<u32>,
    /// What each further one counts beside the one before; 1 if not given.
    pub falloff: Option<f64>,
    /// Its former key, from which a saved or running world carries its state over.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub was: Option<String>,
}

/// Bands for the values that every character has.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct CommonBands {
    /// Each by its edge nearest to 0, from -100 to 100, as in `{ wary = -25, fond = 30 }`.
    pub attraction: BandsDef,
    /// Edges from -100 to 100.
    pub influence: BandsDef,
    /// Edges from 0 to 1.
    pub familiarity: BandsDef,
    /// Edges from -1 to 1.
    pub mood: BandsDef,
}

/// What a death leaves behind, beyond the first shock.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct DeathDef {
    /// A modifier for those who liked the dead, scaled by how much.
    pub grief: Option<String>,
    /// A modifier for those who disliked the dead, scaled by how much.
    pub gloat: Option<String>,
}
