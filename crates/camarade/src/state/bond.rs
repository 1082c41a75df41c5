//! One character's tie to another.

use alloc::vec::Vec;

use serde::{Deserialize, Serialize};

use super::Few;
use super::arena::Handle;
use super::ledger::Ledger;
use super::views::Tie;
use crate::cloning::clone_by_field;
use crate::emotion::Emotion;
use crate::event::Stage;
use crate::ids::{ActionId, CharacterId};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Bond {
    pub towards: CharacterId,
    pub attraction: f64,
    pub influence: f64,
    pub familiarity: f64,
    pub wishes: Wishes,
    /// What she last saw the other doing.
    pub seen_doing: Option<(ActionId, Stage)>,
    pub seen_feeling: SeenFeeling,
    /// Her confidence in how the other's action will turn out or, below 0, her fear.
    pub prospect: f32,
    pub expects: Expects,
    pub ledger: Ledger,
    /// It began with something that she was told.
    pub is_hearsay: bool,
}

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub(crate) struct SeenFeeling {
    pub at: u64,
    pub intensity: f32,
    pub emotion: Emotion,
}

/// What she expects of the other, from -1 to 1, in each kind of conduct.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Expects {
    pub since: u64,
    pub conduct: [f32; 3],
}

/// The two social vessels: her wish to encourage the other, and to discourage them.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Wishes {
    pub since: u64,
    pub warm: f32,
    pub hostile: f32,
}

impl Wishes {
    pub fn leaked(self, now: u64, leak: f64) -> Self {
        let lost = (leak * (now - self.since) as f64) as f32;
        Self {
            since: now,
            warm: (self.warm - lost).max(0.0),
            hostile: (self.hostile - lost).max(0.0),
        }
    }
}

impl Bond {
    pub fn new(towards: CharacterId, attraction: f64) -> Self {
        Self {
            towards,
            attraction,
            influence: 0.0,
            familiarity: 0.0,
            wishes: Wishes::default(),
            seen_doing: None,
            seen_feeling: SeenFeeling::default(),
            prospect: 0.0,
            expects: Expects::default(),
            ledger: Ledger::default(),
            is_hearsay: false,
        }
    }

    pub fn tie(&self) -> Tie<f64> {
        Tie { attraction: self.attraction, influence: self.influence }
    }

    /// How much would be lost by forgetting it.
    pub fn importance(&self) -> f64 {
        self.attraction.abs() + 0.5 * self.influence.abs() + 50.0 * self.familiarity
    }
}

/// Sorted by id for look-up; that order must never reach the story. A bond towards someone who has
/// been removed may linger here, unreachable, until it is the first to be forgotten.
#[derive(Debug, Default, Deserialize)]
#[serde(from = "Vec<Bond>")]
pub(crate) struct Bonds {
    /// Each bond's `towards` again, so that a search reads no bond but the one it finds.
    keys: Few<CharacterId>,
    bonds: Vec<Bond>,
}

clone_by_field!(Bonds { keys, bonds });

impl From<Vec<Bond>> for Bonds {
    fn from(bonds: Vec<Bond>) -> Self {
        Self { keys: bonds.iter().map(|bond| bond.towards).collect(), bonds }
    }
}

impl Serialize for Bonds {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.bonds.serialize(serializer)
    }
}

impl Bonds {
    /// Where the bond is, or would go. Among few, counting beats searching: it has no branches.
    #[inline]
    fn place(&self, towards: CharacterId) -> usize {
        let is_before = |key: &CharacterId| key.bits() < towards.bits();
        if self.keys.len() <= 8 {
            self.keys.iter().filter(|key| is_before(key)).count()
        } else {
            self.keys.partition_point(is_before)
        }
    }

    #[inline]
    pub fn find(&self, towards: CharacterId) -> Option<usize> {
        Some(self.place(towards)).filter(|place| self.keys.get(*place) == Some(&towards))
    }

    #[inline]
    pub fn get(&self, towards: CharacterId) -> Option<&Bond> {
        self.bonds.get(self.find(towards)?)
    }

    pub fn at(&mut self, place: usize) -> &mut Bond {
        &mut self.bonds[place]
    }

    /// The bond towards that character, which is `new` if she had none.
    pub fn or_insert(&mut self, towards: CharacterId, new: impl FnOnce() -> Bond) -> &mut Bond {
        let place = self.place(towards);
        if self.keys.get(place) != Some(&towards) {
            self.keys.insert(place, towards);
            self.bonds.insert(place, new());
        }
        &mut self.bonds[place]
    }

    pub fn remove(&mut self, towards: CharacterId) {
        if let Some(place) = self.find(towards) {
            self.keys.remove(place);
            self.bonds.remove(place);
        }
    }

    pub fn all_mut(&mut self) -> &mut [Bond] {
        &mut self.bonds
    }

    pub fn all(&self) -> &[Bond] {
        &self.bonds
    }
}
