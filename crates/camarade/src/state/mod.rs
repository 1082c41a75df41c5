//! All that a world remembers: plain data, saved and hashed whole.
//!
//! The rules that change it are in `sim`. Changing a type here changes the save format.

pub(crate) mod activity;
pub(crate) mod affect;
pub(crate) mod agenda;
pub(crate) mod arena;
pub(crate) mod audience;
pub(crate) mod bearing;
pub(crate) mod bond;
pub(crate) mod character;
pub(crate) mod dial;
pub(crate) mod extras;
pub(crate) mod group;
pub(crate) mod ledger;
mod renumber;
pub(crate) mod rumour;
pub(crate) mod society;
pub(crate) mod speech;
pub(crate) mod vessel;
pub(crate) mod views;

use alloc::boxed::Box;
use alloc::collections::BTreeMap;
use alloc::sync::Arc;
use alloc::vec::Vec;

use serde::{Deserialize, Serialize};
use smallvec::SmallVec;

use crate::cloning::clone_by_field;
use crate::content::words::Words;
use crate::gather::Gather;
use crate::ids::{CharacterId, GroupId, NameId, RequestId};
use activity::{Activity, Happening};
use agenda::{Agenda, Timer};
use arena::{Arena, Slot};
use character::Character;
use dial::Dial;
use group::Group;

/// A list that needs no allocation in a group of five.
pub(crate) type Few<T> = SmallVec<[T; 4]>;

/// A time that never comes.
pub(crate) const NEVER: u64 = u64::MAX;

#[derive(Debug, Default, Serialize, Deserialize)]
pub(crate) struct State {
    pub seed: u64,
    /// Runs on the time that has been played, and so stands still during a skip.
    pub agenda: Agenda,
    /// The time that has been skipped.
    pub skipped: u64,
    /// Runs on the world's clock: when values leave their bands, and modifiers run out.
    pub calendar: BTreeMap<Timer, Dial>,
    pub characters: Arena<CharacterId, Character>,
    pub groups: Arena<GroupId, Group>,
    pub activities: Arena<Slot, Activity>,
    /// Boxed, since each is lent out once for every witness.
    pub happenings: Arena<Slot, Box<Happening>>,
    pub requests: BTreeMap<RequestId, Asked>,
    pub requests_made: u64,
    pub alarms_set: u32,
    pub script_steps_run: u32,
    pub facts: Vec<f64>,
    pub rumours: rumour::Rumours,
    pub audiences: BTreeMap<NameId, audience::Audience>,
    /// Of the lines that all speakers share.
    pub used_lines: speech::UsedLines,
    /// Names that the game has made up. Their ids follow the scenario's.
    pub words: Words,
    /// Settings that commands have changed, written out.
    pub settings: BTreeMap<alloc::string::String, alloc::string::String>,
    /// Who is in each place, by their lots.
    pub places: BTreeMap<(NameId, u64), CharacterId>,
    /// Until the game puts someone somewhere or sends someone away, nobody's reach is checked.
    pub tracks_presence: bool,
    #[serde(skip)]
    pub character_keys: BTreeMap<Arc<str>, CharacterId>,
    #[serde(skip)]
    pub group_keys: BTreeMap<Arc<str>, GroupId>,
}

clone_by_field!(State {
    seed,
    agenda,
    skipped,
    calendar,
    characters,
    groups,
    activities,
    happenings,
    requests,
    requests_made,
    alarms_set,
    script_steps_run,
    facts,
    rumours,
    audiences,
    used_lines,
    words,
    settings,
    places,
    tracks_presence,
    character_keys,
    group_keys
});

/// What an open request is for.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) enum Asked {
    Plan { who: CharacterId, group: GroupId, version: u32 },
    Outcome { activity: Slot, drawn: bool },
    Move(society::Plan),
}

impl State {
    /// The world's clock.
    pub fn now(&self) -> u64 {
        self.agenda.now() + self.skipped
    }

    pub fn next_in_calendar(&self) -> Option<u64> {
        self.calendar.first_key_value().map(|(timer, _)| timer.at)
    }

    /// The clock that stages, votes and motivations run on.
    pub fn played(&self) -> u64 {
        self.agenda.now()
    }

    /// Rebuilds what a save leaves out.
    pub fn index_keys(&mut self) {
        self.character_keys = self.characters.iter().map(|(id, c)| (c.key.clone(), id)).gather();
        self.group_keys = self.groups.iter().map(|(id, group)| (group.key.clone(), id)).gather();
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
