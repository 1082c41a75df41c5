//! An audience: a few dozen cohorts, each of which stands for many spectators.

use alloc::collections::VecDeque;
use alloc::vec::Vec;

use serde::{Deserialize, Serialize};

use super::Few;
use crate::emotion::Emotion;
use crate::expectation::Expectation;
use crate::ids::{ActionId, CharacterId, NameId};
use crate::random::Random;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Audience {
    /// Stands for its key in every draw, and outlasts a change of key.
    pub lot: u64,
    pub dice: Random,
    pub cohorts: Vec<Cohort>,
    /// When the cohorts' pleasure and boredom, and the blows, were last brought up to date.
    pub since: u64,
    pub performers: Few<Performer>,
    /// How much has lately gone their side's way, and the other's.
    pub blows: [f64; 2],
    pub wish: Option<Wish>,
    pub last_wish: Option<NameId>,
    /// When its timer is due: for the wish to lapse, or for the next to be made.
    pub calls_at: Option<u64>,
    /// Someone has performed since the last wish was made.
    pub is_watching: bool,
}

/// What they have seen of one performer.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Performer {
    pub who: CharacterId,
    /// Her latest moves, the newest first.
    pub moves: VecDeque<ActionId>,
    /// Of how her moves come off for her, from 0 to 1.
    pub expectation: Expectation,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Cohort {
    pub pleasure: f64,
    pub boredom: f64,
    /// The newest first. The slowest spectators still show an earlier one.
    pub reactions: [Reaction; 4],
}

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Reaction {
    pub at: u64,
    pub emotion: Emotion,
    pub intensity: f32,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Wish {
    pub name: NameId,
    pub since: u64,
}
