//! The six things that a coach follows.

use std::ops::{Index, IndexMut};

use serde::{Deserialize, Serialize};

/// Something that is measured at a check-in (the 3motion thesis, §3.3.1).
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Metric {
    /// How well the work came out, such as a mark.
    Performance,
    /// The time spent on it.
    Effort,
    /// How often the student turns up.
    Engagement,
    /// How hard it felt.
    Challenge,
    /// How much the student liked it.
    Enjoyment,
    /// How much it matters to the student.
    Importance,
}

impl Metric {
    /// The six, in the order of their declaration.
    pub const ALL: [Self; 6] = [
        Self::Performance,
        Self::Effort,
        Self::Engagement,
        Self::Challenge,
        Self::Enjoyment,
        Self::Importance,
    ];

    /// Its name in files and output.
    pub fn name(self) -> &'static str {
        match self {
            Self::Performance => "performance",
            Self::Effort => "effort",
            Self::Engagement => "engagement",
            Self::Challenge => "challenge",
            Self::Enjoyment => "enjoyment",
            Self::Importance => "importance",
        }
    }
}

/// A value from 0 to 1 for any of the metrics. It serialises as those that it has.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default)]
pub struct Metrics {
    #[serde(skip_serializing_if = "Option::is_none")]
    performance: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    effort: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    engagement: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    challenge: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    enjoyment: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    importance: Option<f64>,
}

impl Metrics {
    /// The same, with this value for one metric.
    #[must_use]
    pub fn with(mut self, metric: Metric, value: impl Into<Option<f64>>) -> Self {
        self[metric] = value.into();
        self
    }

    /// Those that it has, in the order of [`Metric::ALL`].
    pub fn given(&self) -> impl Iterator<Item = (Metric, f64)> {
        Metric::ALL.into_iter().filter_map(|metric| Some((metric, self[metric]?)))
    }
}

impl Index<Metric> for Metrics {
    type Output = Option<f64>;

    fn index(&self, metric: Metric) -> &Option<f64> {
        match metric {
            Metric::Performance => &self.performance,
            Metric::Effort => &self.effort,
            Metric::Engagement => &self.engagement,
            Metric::Challenge => &self.challenge,
            Metric::Enjoyment => &self.enjoyment,
            Metric::Importance => &self.importance,
        }
    }
}

impl IndexMut<Metric> for Metrics {
    fn index_mut(&mut self, metric: Metric) -> &mut Option<f64> {
        match metric {
            Metric::Performance => &mut self.performance,
            Metric::Effort => &mut self.effort,
            Metric::Engagement => &mut self.engagement,
            Metric::Challenge => &mut self.challenge,
            Metric::Enjoyment => &mut self.enjoyment,
            Metric::Importance => &mut self.importance,
        }
    }
}
