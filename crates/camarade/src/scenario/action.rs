//! Actions and tasks as authored.

use alloc::collections::BTreeMap;
use alloc::string::String;
use alloc::vec::Vec;

use serde::{Deserialize, Serialize};

use super::{Manner, Stakes};
use crate::emotion::Emotion;
use crate::event::Stage;
use crate::interaction::Interaction;
use crate::time::Millis;

/// Something that a character can do.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct ActionDef {
    /// Words that complete "Let me …"; its key, with spaces for underscores, if not given.
    pub label: Option<String>,
    /// What it means to witnesses when it succeeds.
    pub means: Option<Interaction>,
    /// What it means when it fails. By default a failed `facilitate_problem` is an
    /// `obstruct_problem`, and anything else that fails means nothing.
    pub failure_means: Option<Interaction>,
    /// How much it weighs; 1 if not given.
    pub size: Option<f64>,
    /// How long each stage lasts. Without any, the action is instant.
    pub stages: Stages,
    /// The skill that it takes.
    pub skill: Option<String>,
    /// The chance that it succeeds for an average character of middling skill. If not given, it
    /// always does. At exactly 0 or 1, skill and traits change nothing.
    pub odds: Option<f64>,
    /// Who says how it came out.
    pub outcome: Resolver,
    /// It serves the doer at the group's cost, and is done without a vote.
    pub selfish: bool,
    /// The chance of success that it seems to have, to doer and witnesses; its real odds if not given.
    pub seems: Option<f64>,
    /// What its outcome is worth, from which feelings about it follow.
    pub stakes: Stakes,
    /// It fails if its target is then in the `commit` of one of these actions, such as a block.
    pub foiled_by: Vec<String>,
    /// Its success interrupts whatever the target is doing.
    pub interrupts: bool,
    /// A doer who chose it herself backs out if she turns afraid while still in `intend`.
    pub back_out: bool,
    /// How the doer's emotions change the way that she performs it.
    pub manner: BTreeMap<Emotion, Manner>,
    /// What its success adds to the target's urges or, with no target, to each witness's.
    pub urges: BTreeMap<String, f64>,
    /// How far it shows (up to 1) or offends (down to -1) the scenario's values.
    pub values: BTreeMap<String, f64>,
    /// Those to whom its success matters remember it.
    pub memorable: bool,
    /// Whether those who see it talk about it; by its size if not given.
    pub gossip: Option<bool>,
    /// Its former key, from which a saved or running world carries its state over.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub was: Option<String>,
}

impl ActionDef {
    /// An instant action with this meaning.
    pub fn meaning(means: Interaction) -> Self {
        Self { means: Some(means), ..Self::default() }
    }

    /// The same action, in stages of these lengths in milliseconds.
    #[must_use]
    pub fn staged(self, intend: u64, commit: u64, recover: u64, settle: u64) -> Self {
        let [intend, commit, recover, settle] = [intend, commit, recover, settle].map(Millis);
        Self { stages: Stages { intend, commit, recover, settle }, ..self }
    }
}

/// The lengths of an action's four stages. The outcome falls between `commit` and `recover`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
pub struct Stages {
    /// The wind-up, which can still be cancelled.
    pub intend: Millis,
    /// From the point of no return to the outcome.
    pub commit: Millis,
    /// The follow-through, which cannot be cancelled.
    pub recover: Millis,
    /// The return to rest, which a new action ends early.
    pub settle: Millis,
}

impl Stages {
    pub(crate) fn length(&self, stage: Stage) -> u64 {
        match stage {
            Stage::Intend => self.intend.0,
            Stage::Commit => self.commit.0,
            Stage::Recover => self.recover.0,
            Stage::Settle => self.settle.0,
            _ => 0,
        }
    }
}

/// Who says how an action came out.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Resolver {
    /// The engine draws it from the odds.
    #[default]
    Drawn,
    /// The engine asks the game, with [`Request::Outcome`](crate::Request::Outcome).
    Game,
}

/// Work on which a group proposes, votes and acts with no code.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct TaskDef {
    /// The actions that must each succeed, in order.
    pub steps: Vec<String>,
    /// How many of the next steps are open to choose from; 1 if not given.
    pub open_steps: Option<u32>,
    /// Selfish actions that the work puts within reach.
    pub temptations: Vec<String>,
    /// It starts again once it is done.
    pub repeat: bool,
    /// Its former key, from which a saved or running world carries its state over.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub was: Option<String>,
}
