//! A scenario's script: commands at set times.

use alloc::string::String;
use alloc::vec::Vec;

use serde::{Deserialize, Serialize};

use crate::act::Act;
use crate::command::Command;
use crate::time::Period;

/// One command at a set time. Steps with the same time run in the order given.
///
/// A step has exactly one of `does`, `did`, `cancels`, `interrupted`, `joins`, `leaves`, `cues`,
/// `command` and `asserts`.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct ScriptStep {
    /// When, not counting any time that is skipped.
    pub at: Period,
    /// Whom it concerns.
    pub who: Option<String>,
    /// An action that she starts.
    pub does: Option<String>,
    /// A deed that is reported, and takes no time.
    pub did: Option<String>,
    /// The action's target.
    pub to: Option<String>,
    /// Her partners in it.
    pub with: Vec<String>,
    /// Exactly who sees it.
    pub witnesses: Option<Vec<String>>,
    /// Multiplies its size.
    pub size: Option<f64>,
    /// Settles how it comes out.
    pub success: Option<bool>,
    /// She cancels her action.
    pub cancels: bool,
    /// Her action is interrupted.
    pub interrupted: bool,
    /// A group that she joins.
    pub joins: Option<String>,
    /// A group that she leaves.
    pub leaves: Option<String>,
    /// One of the scenario's own cues, which she is given, with `to` as the `other`.
    pub cues: Option<String>,
    /// Comparisons, as in a rule of hers with `to` as the `other`, that must hold at this moment.
    pub asserts: Vec<String>,
    /// Any other command, written out.
    pub command: Option<Command>,
}

impl ScriptStep {
    /// `None` for a step that asserts.
    pub(crate) fn to_command(&self) -> Result<Option<Command>, &'static str> {
        let who = self.who.as_deref().unwrap_or_default();
        let mut commands = [
            self.does.as_ref().map(|action| self.detail(Command::start(who, action))),
            self.did.as_ref().map(|action| self.detail(Command::did(who, action))),
            self.cancels.then(|| Command::cancel(who)),
            self.interrupted.then(|| Command::interrupt(who)),
            self.joins.as_ref().map(|group| Command::join(who, group)),
            self.leaves.as_ref().map(|group| Command::leave(who, group)),
            self.cues.clone().map(|cue| Command::Cue {
                who: who.into(),
                cue,
                other: self.to.as_ref().map(Into::into),
            }),
            self.command.clone(),
        ]
        .into_iter()
        .flatten();
        let command = commands.next();
        if command.is_some() != self.asserts.is_empty() || commands.next().is_some() {
            return Err(
                "a step needs exactly one of does, did, cancels, interrupted, joins, leaves, cues, command and asserts",
            );
        }
        if self.who.is_none() && self.command.is_none() {
            return Err("a step needs `who`");
        }
        let takes_other = self.cues.is_some() || command.is_none();
        let has_details = self.to.is_some() && !takes_other
            || !self.with.is_empty()
            || self.witnesses.is_some()
            || self.size.is_some()
            || self.success.is_some();
        if has_details && self.does.is_none() && self.did.is_none() {
            return Err("to, with, witnesses, size and success go with `does` or `did`");
        }
        Ok(command)
    }

    fn detail(&self, act: Act) -> Command {
        Command::Act(Act {
            to: self.to.as_ref().map(Into::into),
            with: self.with.iter().map(Into::into).collect(),
            witnesses: self.witnesses.as_ref().map(|all| all.iter().map(Into::into).collect()),
            size: self.size,
            success: self.success,
            ..act
        })
    }
}
