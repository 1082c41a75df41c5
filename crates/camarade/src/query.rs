//! What queries return: copies of parts of a world, as they are now.

use serde::{Deserialize, Serialize};

use crate::event::Stage;
use crate::ids::{ActionId, CharacterId};

/// One character's tie to another.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Bond {
    /// How much she likes the other, from -100 to 100.
    pub attraction: f64,
    /// Her influence over the other, from -100 to 100.
    pub influence: f64,
    /// How well she knows the other, from 0 to 1.
    pub familiarity: f64,
}

/// How full a member's motivations are, each from 0 to 1.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Motivations {
    /// To work for the group. In the `classic` model, this is its one motivation.
    pub work: f64,
    /// To act for herself.
    pub selfish: f64,
    /// To encourage: the fullest of her vessels for the other members.
    pub warmth: f64,
    /// To discourage: the fullest of her vessels for the other members.
    pub hostility: f64,
}

/// What a member has done in a group.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Counts {
    /// Proposals made.
    pub propose: u32,
    /// Agreements, not counting joins.
    pub agree: u32,
    /// Offers to join in.
    pub join: u32,
    /// Disagreements.
    pub disagree: u32,
    /// Encouragements, in word or deed.
    pub encourage: u32,
    /// Discouragements, in word or deed.
    pub discourage: u32,
    /// Steps that she took part in, and that succeeded.
    pub success: u32,
    /// Steps that she took part in, and that failed.
    pub failure: u32,
    /// Selfish acts.
    pub selfish: u32,
}

/// What a group has done.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct GroupCounts {
    /// Proposals made.
    pub proposals: u32,
    /// Steps that reached an outcome.
    pub actions: u32,
    /// Times that it finished one of the scenario's tasks.
    pub tasks: u32,
}

/// An action under way.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Doing {
    /// The action.
    pub action: ActionId,
    /// Its stage.
    pub stage: Stage,
    /// Who leads it, which may be she herself.
    pub led_by: CharacterId,
    /// Its target.
    pub to: Option<CharacterId>,
    /// The game's number for what it is done on.
    pub subject: u32,
    /// How much of the stage has gone by, from 0 to 1.
    pub progress: f64,
    /// The chance that it succeeds.
    pub odds: f64,
}

/// A step that is being voted on.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Proposal {
    /// Who proposed it.
    pub by: CharacterId,
    /// The action.
    pub action: ActionId,
    /// The game's number for what it would be done on.
    pub subject: u32,
    /// How much longer the proposer will wait for answers.
    pub time_left_ms: u64,
}
