//! What a student does, and what the coach tells of it.

use camarade_author::history::Day;
use serde::{Deserialize, Serialize};

use super::appraisal::Appraisal;
use super::diary::Answers;

/// What the student does outside a conversation. In one, she uses the usual [`Input`](crate::Input).
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(tag = "type", rename_all = "snake_case", deny_unknown_fields)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum CoachInput {
    /// Takes up a [diary](super::CoachView::diary), and any conversation that it was in; or, with
    /// none, a new one. Until the first input, a simulated student checks in.
    Open { diary: Option<String> },
    /// What the coaches should call her. It may be empty.
    SetName { name: String },
    /// Adds something to be done.
    AddTask { title: String },
    /// Ticks a task, or takes the tick away.
    Tick { id: u32, is_done: bool },
    /// Adds an exam.
    AddExam { title: String, date: Day },
    /// Removes a task or an exam.
    Remove { id: u32 },
    /// Says how a day went, perhaps on one task, and begins the conversation about it.
    CheckIn { date: Day, task: Option<u32>, answers: Answers },
    /// Takes back the latest check-in.
    Undo {},
    /// Lays a teacher's TOML over the bundled strategies; or, with none, goes back to those.
    UseStrategies { toml: Option<String> },
}

/// What happens in the Virtual Coach.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(tag = "type", rename_all = "snake_case")]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum CoachEvent {
    /// The student checked in. The conversation about it will play these Yarn `nodes`.
    #[non_exhaustive]
    CheckedIn { appraisal: Box<Appraisal>, nodes: Vec<String> },
}
