//! What came, set against what was expected.

use serde::{Deserialize, Serialize};

/// Whether a reward or a punishment was expected, and how the value compared with the prediction.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Sensation {
    /// She expected it to go badly, and it went worse.
    PunishmentWorse,
    /// It went as badly as she expected.
    PunishmentExpected,
    /// It went less badly than she expected.
    PunishmentBetter,
    /// It went less well than she expected.
    RewardWorse,
    /// It went as well as she expected.
    RewardExpected,
    /// She expected it to go well, and it went better.
    RewardBetter,
}

impl Sensation {
    /// The six, in the order of their declaration.
    pub const ALL: [Self; 6] = [
        Self::PunishmentWorse,
        Self::PunishmentExpected,
        Self::PunishmentBetter,
        Self::RewardWorse,
        Self::RewardExpected,
        Self::RewardBetter,
    ];

    pub(super) fn new(reward: bool, gain: f64, tolerance: f64) -> Self {
        match (reward, gain.abs() <= tolerance, gain > 0.0) {
            (false, true, _) => Self::PunishmentExpected,
            (false, false, false) => Self::PunishmentWorse,
            (false, false, true) => Self::PunishmentBetter,
            (true, true, _) => Self::RewardExpected,
            (true, false, false) => Self::RewardWorse,
            (true, false, true) => Self::RewardBetter,
        }
    }

    /// Its name in files and output.
    pub fn name(self) -> &'static str {
        match self {
            Self::PunishmentWorse => "punishment_worse",
            Self::PunishmentExpected => "punishment_expected",
            Self::PunishmentBetter => "punishment_better",
            Self::RewardWorse => "reward_worse",
            Self::RewardExpected => "reward_expected",
            Self::RewardBetter => "reward_better",
        }
    }

    /// Whether a reward was expected.
    pub fn is_reward(self) -> bool {
        matches!(self, Self::RewardWorse | Self::RewardExpected | Self::RewardBetter)
    }

    /// 1 for good news and -1 for bad: the valence that a surprise takes from its cause.
    pub fn valence(self) -> f64 {
        match self {
            Self::PunishmentBetter | Self::RewardExpected | Self::RewardBetter => 1.0,
            Self::PunishmentWorse | Self::PunishmentExpected | Self::RewardWorse => -1.0,
        }
    }
}

/// One value of a signal, appraised.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Reading {
    /// What came, in the signal's unit.
    pub value: f64,
    /// What was predicted, in the signal's unit.
    pub expected: f64,
    /// How it felt.
    pub sensation: Sensation,
    /// How unexpected it was, 0 to 1: the square of the error, as a share of the range.
    pub exogenous: f64,
    /// How much closer to the best value it came than predicted, as a share of the range: -1 to 1.
    pub endogenous: f64,
    /// Its claim on attention, 0 to 1: the mean of `exogenous` and the square of `endogenous`.
    pub salience: f64,
    /// The error that the meta-predictor expected, as a share of the range.
    pub expected_error: f64,
}
