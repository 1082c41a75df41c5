//! Lines that are being spoken, are waiting for their turn, or are used up.

use alloc::collections::{BTreeMap, BTreeSet};
use alloc::vec::Vec;

use serde::{Deserialize, Serialize};

use crate::event::Said;
use crate::ids::LineId;

/// What may not be said again, or not yet: by one speaker, or by anyone.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct UsedLines {
    /// Wordings that are said only once.
    pub spent: BTreeSet<LineId>,
    /// Sets of wordings that are cooling down, and until when.
    pub resting: BTreeMap<u32, u64>,
}

/// She has the word.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Speaking {
    /// `None` for words of the game's own.
    pub line: Option<LineId>,
    pub priority: i32,
    /// On the world's clock.
    pub until: u64,
    /// Those who wait for her to finish, the next first.
    pub queue: Vec<Utterance>,
    /// A timer has been set for its end, which is done only once someone waits.
    pub is_awaited: bool,
}

/// A line that has been chosen.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Utterance {
    pub said: Said,
    /// After this, on the world's clock, the moment for it has passed.
    pub stale_at: u64,
}
