//! Audiences as authored.

use alloc::collections::BTreeMap;
use alloc::string::String;
use alloc::vec::Vec;

use serde::{Deserialize, Serialize};

/// Many spectators, who watch some characters perform and are not a group.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct AudienceDef {
    /// How many spectators there are; 100 if not given. It changes nothing but how many can be looked at.
    pub size: Option<u32>,
    /// The performers for whom they feel.
    pub favours: Vec<String>,
    /// The performers against whom they feel.
    pub against: Vec<String>,
    /// The tastes that they share, from -1 to 1, for actions or for the values that actions show.
    pub tastes: BTreeMap<String, f64>,
    /// How far a spectator's own tastes stray from those, from 0 to 1; 0.4 if not given.
    pub spread: Option<f64>,
    /// The actions and values that they may call out for.
    pub wishes: Vec<String>,
    /// How satisfied they are at first, from 0 to 1.
    pub satisfaction: f64,
    /// Its former key, from which a saved or running world carries its state over.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub was: Option<String>,
}
