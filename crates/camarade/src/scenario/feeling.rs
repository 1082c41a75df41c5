//! What is at stake in an action, and the urges that actions feed, as authored.

use alloc::collections::BTreeMap;
use alloc::string::String;

use serde::{Deserialize, Serialize};

use crate::time::Period;

/// What an action's outcome is worth, each from -1 to 1, at size 1. One that is not given follows
/// from what the action `means`.
///
/// Anyone else cares as far as she likes, or dislikes, the doer and the target.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Stakes {
    /// What success brings the doer.
    pub win: Option<f64>,
    /// What failure costs the doer.
    pub lose: Option<f64>,
    /// What success does to the target or, with no target, to each witness.
    pub target: Option<f64>,
    /// What success brings each of her group; where that is good, failure costs them as much.
    pub group: Option<f64>,
}

/// How an emotion at full intensity changes the way that an action is performed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Manner {
    /// How much longer each stage takes: 0.5 is half as long again, and -0.2 a fifth less.
    pub slower: f64,
    /// What it adds to the odds.
    pub odds: f64,
}

/// Names for the ranges of a value, each by its edge nearest to 0: `{ wary = -25, fond = 30 }`
/// names -25 and below, and 30 and above. A band at 0 names what lies between.
pub type BandsDef = BTreeMap<String, f64>;

/// A level that builds and fades, such as the urge to smile, or stress.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct UrgeDef {
    /// How long it takes an average character to lose half of it. If not given, it never fades.
    pub half_life: Option<Period>,
    /// Its highest level; 100 if not given.
    pub max: Option<f64>,
    /// It is fed by unpleasant things, and so builds faster in the neurotic, not slower.
    pub unpleasant: bool,
    /// Its thresholds.
    pub bands: BandsDef,
    /// Its thresholds while `model.gain` is `paper`, whose levels are on another scale.
    pub paper_bands: Option<BandsDef>,
    /// Its former key, from which a saved or running world carries its state over.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub was: Option<String>,
}
