//! One line of a story.

use camarade::{CharacterId, GroupId};

/// What sort of thing a line tells.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Kind {
    /// She urges another to take the next step.
    Prompt,
    Proposal,
    Assent,
    Objection,
    Carried,
    Rejected,
    /// An action starts, or ends early.
    Attempt,
    Success,
    Failure,
    Selfish,
    Kindness,
    /// A kind word in return for one.
    Thanks,
    Harshness,
    /// Words that go with no deed.
    Speech,
    /// What the player does in a conversation.
    Reply,
    /// A conversation's own prose; if empty, the gap before a conversation.
    Narration,
    Feeling,
    Bond,
    /// News from the game.
    News,
    /// A portal opens, or a task is done.
    Milestone,
    /// A new leader, a bond that turns, an arrival or a departure.
    Turn,
}

/// Its text is safe to print.
#[derive(Clone, Debug)]
pub struct Line {
    pub time_ms: u64,
    pub group: Option<GroupId>,
    pub kind: Kind,
    pub who: Option<CharacterId>,
    /// Her name; empty if the text is a sentence of its own.
    pub name: String,
    /// What follows her name: "snaps at Ema".
    pub text: String,
    pub speech: Option<String>,
    /// It answers the last outcome, even if another proposal has been made since.
    pub is_reaction: bool,
    /// It looks ahead to a selfish act, and makes no sense without it.
    pub is_foreboding: bool,
}

impl Line {
    /// A sentence about nobody in particular.
    pub fn plain(time_ms: u64, group: Option<GroupId>, kind: Kind, text: String) -> Self {
        let (who, name, speech) = (None, String::new(), None);
        Self {
            time_ms,
            group,
            kind,
            who,
            name,
            text,
            speech,
            is_reaction: false,
            is_foreboding: false,
        }
    }
}
