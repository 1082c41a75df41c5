//! What most characters in a crowd never need, and so do not pay for.

use alloc::boxed::Box;
use alloc::collections::BTreeMap;
use alloc::sync::Arc;
use alloc::vec::Vec;

use serde::{Deserialize, Serialize};

use super::activity::Order;
use super::affect::{Affect, remaining};
use super::dial::{Dial, DialState};
use super::rumour::Tale;
use super::society::{Mask, Roaming};
use super::speech::{Speaking, UsedLines};
use crate::expectation::{Attention, Expectation, Sensation, SignalDef};
use crate::ids::{CharacterId, GroupId, LineId, NameId};

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Extras {
    pub queued: Option<Box<Order>>,
    /// Rules that are cooling down, and until when.
    pub resting: BTreeMap<u32, u64>,
    /// When a rule may next choose an action that has no wind-up.
    pub next_sudden_at: u64,
    /// When her rules last chose anything, and how many times at that instant.
    pub choices_made: (u64, u8),
    pub whim_at: Option<u64>,
    pub last_line: Option<LineId>,
    pub used_lines: UsedLines,
    pub speaking: Option<Box<Speaking>>,
    /// When her mouth began to move, and when it stops.
    pub speech: Option<(u64, u64)>,
    pub senses: Senses,
    pub shown_late: Option<Box<Affect>>,
    /// ERiSA's emotion towards each other, and since when.
    pub emotions_towards: BTreeMap<CharacterId, (f64, u64)>,
    pub dials: BTreeMap<Dial, DialState>,
    pub memories: Vec<Memory>,
    pub whereabouts: Whereabouts,
    pub roaming: Option<Box<Roaming>>,
    pub mask: Mask,
    pub tales: Vec<Tale>,
    /// Her timer for telling one is set.
    pub will_gossip: bool,
    /// What she thinks of groups; the latest to change comes last.
    pub attitudes: Vec<(GroupId, f64)>,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Senses {
    pub table: Option<u32>,
    pub attention: Attention,
    pub priorities: BTreeMap<u32, f64>,
    pub watched: BTreeMap<u32, Watched>,
}

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Watched {
    pub expectation: Expectation,
    pub since: u64,
    pub value: f64,
    pub sensation: Option<Sensation>,
}

impl Watched {
    /// Lets the expectation drift back towards the signal's prior, up to `now`.
    pub fn relax_to(&mut self, now: u64, half_life: f32, signal: &SignalDef) {
        let left = remaining(now - core::mem::replace(&mut self.since, now), half_life);
        self.expectation.relax(signal, 1.0 - f64::from(left));
    }
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) enum Whereabouts {
    /// With her groups, wherever they are.
    #[default]
    Anywhere,
    Place(NameId),
    /// Only these are within her reach; sorted by their lots.
    Near(Vec<CharacterId>),
}

/// Someone remembered. The name stays when the id goes stale.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Known {
    pub id: CharacterId,
    pub name: Arc<str>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Memory {
    pub key: NameId,
    pub by: Option<Known>,
    pub to: Option<Known>,
    /// The last time that it happened.
    pub at: u64,
    pub count: u32,
    /// How it felt, from -1 to 1.
    pub feeling: f32,
    pub is_pinned: bool,
}

impl Memory {
    pub fn doer(&self) -> Option<CharacterId> {
        self.by.as_ref().map(|known| known.id)
    }

    pub fn target(&self) -> Option<CharacterId> {
        self.to.as_ref().map(|known| known.id)
    }
}
