//! The situations that rules and lines wait on.

use alloc::format;

use super::Content;
use crate::error::{Error, ErrorKind};
use crate::event::{Occasion, Stage};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Cue {
    /// Goes with every other cue.
    Anything,
    Start,
    Free,
    Propose,
    Agree,
    Join,
    Disagree,
    Passed,
    Rejected,
    Encourage,
    Discourage,
    /// Her own action reaches a stage.
    Own(Moment),
    /// She sees another's action reach a stage.
    Sees(Moment),
    /// One of the scenario's own.
    Game(u32),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Moment {
    Intend,
    Commit,
    Success,
    Failure,
    Settle,
    Done,
    Cancelled,
    Interrupted,
}

impl Moment {
    pub fn of(stage: Stage, success: Option<bool>) -> Option<Self> {
        Some(match stage {
            Stage::Intend => Self::Intend,
            Stage::Commit => Self::Commit,
            Stage::Outcome if success == Some(false) => Self::Failure,
            Stage::Outcome => Self::Success,
            // It begins at the very instant of the outcome.
            Stage::Recover => return None,
            Stage::Settle => Self::Settle,
            Stage::Done => Self::Done,
            Stage::Cancelled => Self::Cancelled,
            Stage::Interrupted => Self::Interrupted,
        })
    }
}

const BUILT_IN: &[(&str, Cue)] = &[
    ("anything", Cue::Anything),
    ("start", Cue::Start),
    ("free", Cue::Free),
    ("propose", Cue::Propose),
    ("agree", Cue::Agree),
    ("join", Cue::Join),
    ("disagree", Cue::Disagree),
    ("passed", Cue::Passed),
    ("rejected", Cue::Rejected),
    ("encourage", Cue::Encourage),
    ("discourage", Cue::Discourage),
    ("intend", Cue::Own(Moment::Intend)),
    ("commit", Cue::Own(Moment::Commit)),
    ("success", Cue::Own(Moment::Success)),
    ("failure", Cue::Own(Moment::Failure)),
    ("settle", Cue::Own(Moment::Settle)),
    ("done", Cue::Own(Moment::Done)),
    ("cancelled", Cue::Own(Moment::Cancelled)),
    ("interrupted", Cue::Own(Moment::Interrupted)),
    ("sees_intend", Cue::Sees(Moment::Intend)),
    ("sees_commit", Cue::Sees(Moment::Commit)),
    ("sees_success", Cue::Sees(Moment::Success)),
    ("sees_failure", Cue::Sees(Moment::Failure)),
    ("sees_settle", Cue::Sees(Moment::Settle)),
    ("sees_done", Cue::Sees(Moment::Done)),
    ("sees_cancelled", Cue::Sees(Moment::Cancelled)),
    ("sees_interrupted", Cue::Sees(Moment::Interrupted)),
];

const OCCASIONS: [(&str, Occasion); 7] = [
    ("unprompted", Occasion::Unprompted),
    ("plan", Occasion::Plan),
    ("success", Occasion::Success),
    ("failure", Occasion::Failure),
    ("selfishness", Occasion::Selfishness),
    ("reply", Occasion::Reply),
    ("taking_sides", Occasion::TakingSides),
];

/// The value that goes with a word in a table.
pub(super) fn look_up<T: Copy>(what: &str, word: &str, table: &[(&str, T)]) -> Result<T, Error> {
    let found = table.iter().find(|(name, _)| *name == word).map(|(_, value)| *value);
    found.ok_or_else(|| Error::unknown(what, word, table.iter().map(|(name, _)| *name)))
}

impl Cue {
    pub fn is_built_in(name: &str) -> bool {
        BUILT_IN.iter().any(|(known, _)| *known == name)
    }

    pub fn find(content: &Content, name: &str) -> Result<Self, Error> {
        let own = content.cues.position(name).map(|index| Self::Game(index as u32));
        own.or_else(|| look_up("cue", name, BUILT_IN).ok()).ok_or_else(|| {
            Error::unknown(
                "cue",
                name,
                BUILT_IN.iter().map(|(name, _)| *name).chain(content.cues.iter()),
            )
        })
    }

    /// The number by which a situation says that it is about `name`.
    pub fn find_topic(self, content: &Content, name: &str) -> Result<u32, Error> {
        match self {
            Self::Anything | Self::Start | Self::Free | Self::Game(_) => Err(Error::new(
                ErrorKind::BadValue,
                format!("this cue cannot be about {name:?}, or anything"),
            )),
            Self::Encourage | Self::Discourage => Ok(look_up("occasion", name, &OCCASIONS)? as u32),
            _ => Ok(content.find_action(name)?.index() as u32),
        }
    }
}
