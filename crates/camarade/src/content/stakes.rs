//! What an action is worth to those concerned, where the scenario does not say.

use crate::interaction::Interaction;
use crate::scenario::ActionDef;

/// [`Stakes`](crate::scenario::Stakes), with every part filled in.
#[derive(Clone, Copy, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
pub(crate) struct Worth {
    pub win: f64,
    pub lose: f64,
    pub target: f64,
    pub group: f64,
}

impl Worth {
    pub fn of(def: &ActionDef) -> Self {
        let usual = match def.means {
            _ if def.selfish => Self { win: 0.3, lose: 0.1, target: 0.0, group: -0.25 },
            means => Self::usual(means),
        };
        Self {
            win: def.stakes.win.unwrap_or(usual.win),
            lose: def.stakes.lose.unwrap_or(usual.lose),
            target: def.stakes.target.unwrap_or(usual.target),
            group: def.stakes.group.unwrap_or(usual.group),
        }
    }

    pub fn usual(means: Option<Interaction>) -> Self {
        let (win, lose, target, group) = match means {
            None => (0.0, 0.0, 0.0, 0.0),
            Some(Interaction::FacilitateProblem) => (0.15, 0.25, 0.0, 0.15),
            Some(Interaction::ObstructProblem) => (0.0, 0.0, 0.0, -0.25),
            Some(Interaction::GainCompetence) => (0.4, 0.1, 0.0, 0.05),
            Some(Interaction::LoseCompetence) => (-0.4, 0.0, 0.0, -0.05),
            Some(means) if means.is_opinion() => (0.0, 0.0, 0.25 * means.sign(), 0.0),
            Some(means) => (0.0, 0.0, 0.5 * means.sign(), 0.0),
        };
        Self { win, lose, target, group }
    }
}
