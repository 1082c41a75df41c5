//! What waits to be read by the game. None of it bears on the story, and none of it is hashed.

use alloc::boxed::Box;
use alloc::collections::VecDeque;
use alloc::sync::Arc;
use alloc::vec::Vec;

use serde::{Deserialize, Serialize};

use super::rules::Vote;
use super::situation::Situation;
use crate::cloning::clone_by_field;
use crate::event::Event;
use crate::ids::{CharacterId, GroupId};
use crate::limits;
use crate::reason::Reason;
use crate::request::Request;
use crate::state::activity::Happening;
use crate::state::agenda::Timer;
use crate::state::speech::Speaking;

#[derive(Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Output {
    pub events: Vec<Event>,
    pub lost: u64,
    /// Requests that `advance` has yet to return.
    pub requests: VecDeque<Request>,
    pub former_characters: FormerNames<CharacterId>,
    pub former_groups: FormerNames<GroupId>,
    #[serde(skip)]
    pub gives_reasons: bool,
    #[serde(skip)]
    pub reasons: Vec<Reason>,
    /// While time is skipped, or the scene is set, nobody speaks or acts.
    #[serde(skip)]
    pub is_muted: bool,
    #[serde(skip)]
    pub scratch: Scratch,
}

clone_by_field!(Output {
    events,
    lost,
    requests,
    former_characters,
    former_groups,
    gives_reasons,
    reasons,
    is_muted,
    scratch
});

/// Buffers that mean nothing between calls, and are kept only so that frames need not allocate.
#[derive(Debug, Default)]
#[expect(clippy::vec_box, reason = "the boxes are what is being reused")]
pub(crate) struct Scratch {
    pub due: Vec<Timer>,
    pub situations: Vec<Situation>,
    pub votes: Vec<Vote>,
    pub witnesses: Vec<CharacterId>,
    pub spare_happenings: Vec<Box<Happening>>,
    pub spare_speakings: Vec<Box<Speaking>>,
}

/// A copy of a world keeps buffers of its own.
impl Clone for Scratch {
    fn clone(&self) -> Self {
        Self::default()
    }

    fn clone_from(&mut self, _: &Self) {}
}

impl Output {
    pub fn tell(&mut self, event: Event) {
        if self.events.len() < limits::UNREAD { self.events.push(event) } else { self.lost += 1 }
    }

    pub fn explain(&mut self, reason: Reason) {
        if self.reasons.len() < limits::UNREAD { self.reasons.push(reason) } else { self.lost += 1 }
    }
}

/// The keys and names of the latest to be removed, since events that mention them may still be unread.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct FormerNames<Id>(VecDeque<(Id, Arc<str>, Arc<str>)>);

impl<Id> Default for FormerNames<Id> {
    fn default() -> Self {
        Self(VecDeque::new())
    }
}

impl<Id: PartialEq> FormerNames<Id> {
    const KEPT: usize = 4_096;

    pub fn keep(&mut self, id: Id, key: Arc<str>, name: Arc<str>) {
        self.0.truncate(Self::KEPT - 1);
        self.0.push_front((id, key, name));
    }

    pub fn get(&self, id: Id) -> Option<&str> {
        self.0.iter().find(|(known, ..)| *known == id).map(|(.., name)| &**name)
    }

    pub fn key(&self, id: Id) -> Option<&str> {
        self.0.iter().find(|(known, ..)| *known == id).map(|(_, key, _)| &**key)
    }
}
