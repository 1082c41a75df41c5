//! A character's own state.

use alloc::boxed::Box;

use alloc::sync::Arc;
use alloc::vec::Vec;

use serde::{Deserialize, Serialize};
use smallvec::SmallVec;

use super::affect::Affect;
use super::agenda::{Due, Timer};
use super::arena::Slot;
use super::bearing::Bearing;
use super::bond::Bonds;
use super::extras::Extras;
use super::ledger::Ledger;
use crate::cloning::clone_by_field;
use crate::event::Occasion;
use crate::ids::{ActionId, CharacterId, GroupId};
use crate::personality::Personality;
use crate::random::{Random, scramble};
use crate::scenario::Autonomy;

#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct Character {
    pub key: Arc<str>,
    pub name: Option<Arc<str>>,
    pub personality: Personality,
    pub is_player: bool,
    pub autonomy: Autonomy,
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
    pub affect: Affect,
    pub mood_ledger: Ledger,
    pub bearing: Bearing,
    /// Her confidence in how her own action will turn out or, below 0, her fear.
    pub prospect: f32,
    /// What others' faces have added to the odds that she gives it.
    pub heart: f32,
    pub hopes: SmallVec<[Hope; 1]>,
    pub extras: Option<Box<Extras>>,
}

clone_by_field!(Character {
    key,
    name,
    personality,
    is_player,
    autonomy,
    skills,
    groups,
    bonds,
    dice,
    doing,
    reply,
    last_percept_at,
    affect,
    mood_ledger,
    bearing,
    prospect,
    heart,
    hopes,
    extras
});

/// How much better than it looks an action has gone, of late.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Hope {
    pub action: ActionId,
    pub bias: f32,
    pub since: u64,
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
    /// After this, on the world's clock, the moment has passed.
    pub until: u64,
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
