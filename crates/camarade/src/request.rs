//! What the engine asks of the game.

use serde::{Deserialize, Serialize};

use crate::ids::{ActionId, CharacterId, GroupId, Ref, RequestId};
use crate::society::Move;

/// Where [`World::advance`](crate::World::advance) stopped.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(tag = "stop", rename_all = "snake_case")]
#[non_exhaustive]
pub enum Stop {
    /// All the time has passed.
    Done,
    /// The engine needs the game. Answer if you can, then advance by zero: the rest is still owed.
    Request(Request),
    /// The budget of work ran out. The rest of the time is still owed.
    Budget,
    /// The world has failed internally, and does nothing more.
    Poisoned,
}

/// A question for the game. One that is left unanswered takes its default at `deadline_ms`.
///
/// Only a task named `"game"`, an action with `outcome = "game"`, a move that is set to `confirm`
/// and an alarm raise one.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(tag = "type", rename_all = "snake_case")]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum Request {
    /// What would she do next for this group? Answer with
    /// [`Command::options`](crate::Command::options). `care`, from 0 to 1, is how far ahead she
    /// thinks. The default is an empty plan.
    #[non_exhaustive]
    Options { id: RequestId, who: CharacterId, group: GroupId, care: f64, deadline_ms: u64 },
    /// How did her action come out? Answer with [`Command::outcome`](crate::Command::outcome).
    /// The default is `drawn`, which the engine drew from the odds.
    #[non_exhaustive]
    Outcome {
        id: RequestId,
        who: CharacterId,
        group: Option<GroupId>,
        action: ActionId,
        to: Option<CharacterId>,
        subject: u32,
        drawn: bool,
        deadline_ms: u64,
    },
    /// May this move be made? Answer with [`Command::permit`](crate::Command::permit). The default
    /// is no. `who` makes it or, in an expulsion, suffers it. `other_group` is the one that she would
    /// leave for this one, or join on leaving it. In a founding, `group` is the one that she has lost.
    #[non_exhaustive]
    Move {
        id: RequestId,
        change: Move,
        who: CharacterId,
        group: GroupId,
        other_group: Option<GroupId>,
        deadline_ms: u64,
    },
    /// An alarm that the game set has come due. It needs no answer.
    #[non_exhaustive]
    Alarm { tag: u32 },
}

impl Request {
    /// The id by which to answer it. An alarm has none.
    pub fn id(&self) -> Option<RequestId> {
        match self {
            Self::Options { id, .. } | Self::Outcome { id, .. } | Self::Move { id, .. } => {
                Some(*id)
            }
            Self::Alarm { .. } => None,
        }
    }
}

/// A step that a member could take.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
#[must_use]
pub struct Choice {
    pub(crate) action: Ref<ActionId>,
    #[serde(default)]
    pub(crate) subject: u32,
    #[serde(default = "one")]
    pub(crate) value: f64,
    #[serde(default = "one")]
    pub(crate) size: f64,
}

fn one() -> f64 {
    1.0
}

impl Choice {
    /// An action on a subject, which is the game's own number for a gem, a door or a route. Two
    /// choices are the same step when both agree.
    pub fn new(action: impl Into<Ref<ActionId>>, subject: u32) -> Self {
        Self { action: action.into(), subject, value: 1.0, size: 1.0 }
    }

    /// How much she favours it, from 0 to 1 (the default).
    pub fn valued(self, value: f64) -> Self {
        Self { value, ..self }
    }

    /// Multiplies the action's size.
    pub fn sized(self, size: f64) -> Self {
        Self { size, ..self }
    }
}
