//! A character's own state.

use alloc::boxed::Box;
use alloc::collections::BTreeMap;
use alloc::sync::Arc;
use alloc::vec::Vec;

use serde::{Deserialize, Serialize};
use smallvec::SmallVec;

use super::activity::Order;
use super::agenda::{Due, Timer};
use super::arena::Slot;
use super::bond::Bonds;
use crate::content::rules::ClauseId;
use crate::event::Occasion;
use crate::ids::{CharacterId, GroupId, LineId};
use crate::personality::Personality;
use crate::random::{Random, scramble};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Character {
    pub key: Arc<str>,
    pub name: Option<Arc<str>>,
    pub personality: Personality,
    pub is_player: bool,
    /// By the scenario's list of skills; those past the end are 0.
    pub skills: Vec<f64>,
    /// Sorted by the groups' keys.
    pub groups: SmallVec<[Place; 1]>,
    pub bonds: Bonds,
    pub dice: Dice,
    pub doing: Option<Slot>,
    pub reply: Option<Reply>,
    /// When the last percept that is on its way reaches her.
    pub last_percept_at: u64,
    pub extras: Option<Box<Extras>>,
}

/// What most characters in a crowd never need, and so do not pay for.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Extras {
    pub queued: Option<Order>,
    /// Rules and lines that are cooling down, and until when.
    pub resting: BTreeMap<ClauseId, u64>,
    pub next_rule_at: u64,
    pub last_line: Option<LineId>,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Place {
    pub group: GroupId,
    pub seat: u16,
}

/// A remark that she has made up her mind to make.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Reply {
    pub to: CharacterId,
    pub about: Option<CharacterId>,
    pub group: Option<GroupId>,
    pub is_kind: bool,
    pub occasion: Occasion,
    pub depth: u8,
}

/// A stream for each purpose, so that drawing more for one leaves the others as they were.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Dice {
    /// Stands in for her key wherever a tie must be broken.
    pub lot: u64,
    timers_set: u32,
    pub perception: Random,
    pub choice: Random,
    pub luck: Random,
    pub speech: Random,
}

impl Dice {
    pub fn new(seed: u64, key: &str) -> Self {
        let own = Random::new(seed).derive("character").derive(key);
        Self {
            lot: own.derive("lot").bits(),
            timers_set: 0,
            perception: own.derive("perception"),
            choice: own.derive("choice"),
            luck: own.derive("luck"),
            speech: own.derive("speech"),
        }
    }

    pub fn timer(&mut self, at: u64, due: Due) -> Timer {
        self.timers_set = self.timers_set.wrapping_add(1);
        Timer::new(at, scramble(self.lot.wrapping_add(at)), self.timers_set, due)
    }
}

impl Character {
    pub fn shown_name(&self) -> &Arc<str> {
        self.name.as_ref().unwrap_or(&self.key)
    }

    pub fn seat_in(&self, group: GroupId) -> Option<usize> {
        self.groups.iter().find(|place| place.group == group).map(|place| place.seat.into())
    }

    pub fn skill(&self, skill: usize) -> f64 {
        self.skills.get(skill).copied().unwrap_or(0.0)
    }

    pub fn extras_mut(&mut self) -> &mut Extras {
        self.extras.get_or_insert_default()
    }
}
