//! Choosing among readings that compete for attention.

use alloc::vec::Vec;

use serde::{Deserialize, Serialize};

use super::{Reading, Tolerance};

/// How a character chooses among readings that arrive together.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Attention {
    /// The most salient one alone.
    #[default]
    WinnerTakesAll,
    /// All of them, the most salient first.
    Ordering,
    /// Those that are further off than that signal usually is, the most salient first.
    MetaAnticipation,
}

impl Attention {
    /// The tolerance that goes with it: learned under meta-anticipation, else the default.
    pub fn tolerance(self) -> Tolerance {
        match self {
            Self::MetaAnticipation => Tolerance::Learned,
            Self::WinnerTakesAll | Self::Ordering => Tolerance::default(),
        }
    }

    /// The readings that she attends to, each with its key, the most pressing first.
    ///
    /// `priority` multiplies a signal's salience: 1 is ordinary, and 0 ignores the signal. Under
    /// meta-anticipation it also lowers the bar that an error must pass. Ties keep the given order.
    pub fn choose<K>(
        self,
        readings: impl IntoIterator<Item = (K, Reading)>,
        priority: impl Fn(&K) -> f64,
    ) -> Vec<(K, Reading)> {
        let mut ranked: Vec<_> = readings
            .into_iter()
            .filter_map(|(key, reading)| {
                let priority = priority(&key);
                let usual = reading.expected_error * reading.expected_error;
                let noticed =
                    self != Self::MetaAnticipation || priority * reading.exogenous > usual;
                (priority > 0.0 && noticed)
                    .then(|| (priority.min(f64::MAX) * reading.salience, key, reading))
            })
            .collect();
        ranked.sort_by(|a, b| b.0.total_cmp(&a.0));
        if self == Self::WinnerTakesAll {
            ranked.truncate(1);
        }
        ranked.into_iter().map(|(_, key, reading)| (key, reading)).collect()
    }
}
