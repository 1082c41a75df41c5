//! Deeds that are being talked about.

use alloc::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::activity::Order;
use crate::ids::CharacterId;

/// Counted from 1 in the order that they began, which must never reach the story.
pub(crate) type RumourId = core::num::NonZeroU64;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Rumours {
    pub begun: u64,
    pub all: BTreeMap<RumourId, Rumour>,
}

/// A deed, kept once however many know of it.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Rumour {
    pub order: Order,
    pub at: u64,
    /// How much it is worth telling.
    pub interest: f32,
    /// All who have counted it. It outlasts their own tales of it, so that none counts it twice.
    pub knowers: BTreeSet<CharacterId>,
    /// Each who has doubted it, and from whom. Another may yet convince her.
    pub doubters: BTreeSet<(CharacterId, CharacterId)>,
}

/// A rumour as one character has it.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Tale {
    pub rumour: RumourId,
    /// `None` if she saw it.
    pub from: Option<CharacterId>,
    pub belief: f32,
    pub retellings: u8,
    pub times_told: u8,
    /// How often she has looked for a listener in vain.
    pub times_tried: u8,
}

impl Rumour {
    pub fn is_news_to(&self, listener: CharacterId, teller: CharacterId) -> bool {
        !self.knowers.contains(&listener) && !self.doubters.contains(&(listener, teller))
    }
}
