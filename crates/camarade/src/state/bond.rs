//! One character's tie to another.

use alloc::vec::Vec;

use serde::{Deserialize, Serialize};

use super::ledger::Ledger;
use super::views::Tie;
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
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Bonds(Vec<Bond>);

impl Bonds {
    fn find(&self, towards: CharacterId) -> Result<usize, usize> {
        self.0.binary_search_by_key(&towards, |bond| bond.towards)
    }

    pub fn get(&self, towards: CharacterId) -> Option<&Bond> {
        self.find(towards).ok().map(|place| &self.0[place])
    }

    /// The bond towards that character, which is `new` if she had none.
    pub fn or_insert(&mut self, towards: CharacterId, new: impl FnOnce() -> Bond) -> &mut Bond {
        let place = self.find(towards).unwrap_or_else(|place| {
            self.0.insert(place, new());
            place
        });
        &mut self.0[place]
    }

    pub fn remove(&mut self, towards: CharacterId) {
        if let Ok(place) = self.find(towards) {
            self.0.remove(place);
        }
    }

    pub fn all(&self) -> &[Bond] {
        &self.0
    }
}
