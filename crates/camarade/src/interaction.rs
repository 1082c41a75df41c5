//! The SGD model's ten categories of interaction.

use serde::{Deserialize, Serialize};

/// What an action means to those who see it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Interaction {
    /// Backs what another said or did.
    Agree,
    /// Opposes what another said or did.
    Disagree,
    /// Is kind to someone.
    Encourage,
    /// Is hostile to someone.
    Discourage,
    /// Is kind to the whole group.
    EncourageGroup,
    /// Is hostile to the whole group.
    DiscourageGroup,
    /// Brings the group's goal nearer.
    FacilitateProblem,
    /// Sets the group's goal back.
    ObstructProblem,
    /// Makes the doer more able.
    GainCompetence,
    /// Makes the doer less able.
    LoseCompetence,
}

impl Interaction {
    /// Whether it is about the task, and moves influence. The others move attraction.
    pub fn is_instrumental(self) -> bool {
        matches!(
            self,
            Self::FacilitateProblem
                | Self::ObstructProblem
                | Self::GainCompetence
                | Self::LoseCompetence
        )
    }

    /// Whether it is kind or helpful.
    pub fn is_positive(self) -> bool {
        matches!(
            self,
            Self::Agree
                | Self::Encourage
                | Self::EncourageGroup
                | Self::FacilitateProblem
                | Self::GainCompetence
        )
    }

    pub(crate) fn sign(self) -> f64 {
        if self.is_positive() { 1.0 } else { -1.0 }
    }

    pub(crate) fn is_opinion(self) -> bool {
        matches!(self, Self::Agree | Self::Disagree)
    }

    pub(crate) fn is_to_group(self) -> bool {
        matches!(self, Self::EncourageGroup | Self::DiscourageGroup)
    }

    /// What a failed attempt means, where the scenario does not say.
    pub(crate) fn when_failed(self) -> Option<Self> {
        (self == Self::FacilitateProblem).then_some(Self::ObstructProblem)
    }
}
