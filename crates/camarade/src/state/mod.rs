//! All that a world remembers: plain data, saved and hashed whole.
//!
//! The rules that change it are in `sim`. Changing a type here changes the save format.

pub(crate) mod activity;
pub(crate) mod agenda;
pub(crate) mod arena;
pub(crate) mod bond;
pub(crate) mod character;
pub(crate) mod group;
pub(crate) mod vessel;
pub(crate) mod views;

use alloc::collections::BTreeMap;
use alloc::sync::Arc;

use serde::{Deserialize, Serialize};
use smallvec::SmallVec;

use crate::ids::{CharacterId, GroupId, RequestId};
use activity::{Activity, Happening};
use agenda::Agenda;
use arena::{Arena, Slot};
use character::Character;
use group::Group;

/// A list that needs no allocation in a group of five.
pub(crate) type Few<T> = SmallVec<[T; 4]>;

/// A time that never comes.
pub(crate) const NEVER: u64 = u64::MAX;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct State {
    pub seed: u64,
    pub agenda: Agenda,
    pub characters: Arena<CharacterId, Character>,
    pub groups: Arena<GroupId, Group>,
    pub activities: Arena<Slot, Activity>,
    pub happenings: Arena<Slot, Happening>,
    pub requests: BTreeMap<RequestId, Asked>,
    pub requests_made: u64,
    pub alarms_set: u32,
    pub script_steps_run: u32,
    #[serde(skip)]
    pub character_keys: BTreeMap<Arc<str>, CharacterId>,
    #[serde(skip)]
    pub group_keys: BTreeMap<Arc<str>, GroupId>,
}

/// What an open request is for.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) enum Asked {
    Plan { who: CharacterId, group: GroupId, version: u32 },
    Outcome { activity: Slot, drawn: bool },
}

impl State {
    /// The world's clock.
    pub fn now(&self) -> u64 {
        self.agenda.now()
    }

    /// The clock that stages, votes and motivations run on.
    pub fn played(&self) -> u64 {
        self.agenda.now()
    }

    /// Rebuilds what a save leaves out.
    pub fn index_keys(&mut self) {
        self.character_keys = self.characters.iter().map(|(id, c)| (c.key.clone(), id)).collect();
        self.group_keys = self.groups.iter().map(|(id, group)| (group.key.clone(), id)).collect();
    }

    /// Her place in the group's list of members, if she exists and is one.
    pub fn seat(&self, who: CharacterId, group: GroupId) -> Option<usize> {
        self.characters.get(who)?.seat_in(group)
    }

    /// The first of her groups, by key, that the other is in too.
    pub fn shared_group(&self, who: CharacterId, other: CharacterId) -> Option<GroupId> {
        let other = self.characters.get(other)?;
        let mut groups = self.characters.get(who)?.groups.iter().map(|place| place.group);
        groups.find(|group| other.seat_in(*group).is_some())
    }
}
