//! Actions under way, and what witnesses are about to see of them.

use alloc::vec::Vec;

use serde::{Deserialize, Serialize};

use super::Few;
use crate::event::{Ballot, Occasion, Stage};
use crate::ids::{ActionId, CharacterId, GroupId, RequestId};

/// Who does what to whom.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Order {
    pub who: CharacterId,
    pub action: ActionId,
    pub target: Option<CharacterId>,
    pub partners: Few<CharacterId>,
    pub supporters: Few<CharacterId>,
    pub group: Option<GroupId>,
    pub witnesses: Option<Vec<CharacterId>>,
    pub subject: u32,
    /// Multiplies the action's size.
    pub size: f64,
    /// Known from the outcome on, or sooner if the game has settled it.
    pub success: Option<bool>,
    pub source: Source,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Source {
    Game,
    /// It passed a vote, and holds the group's floor.
    Vote,
    /// Her selfish motivation filled. It holds the floor too.
    Selfishness,
    Rule {
        score: f64,
    },
    /// `depth` counts the replies that led to it.
    Remark {
        occasion: Occasion,
        depth: u8,
    },
}

impl Order {
    pub fn new(who: CharacterId, action: ActionId, source: Source) -> Self {
        Self {
            who,
            action,
            target: None,
            partners: Few::new(),
            supporters: Few::new(),
            group: None,
            witnesses: None,
            subject: 0,
            size: 1.0,
            success: None,
            source,
        }
    }

    pub fn performers(&self) -> impl Iterator<Item = CharacterId> + '_ {
        core::iter::once(self.who).chain(self.partners.iter().copied())
    }

    pub fn is_performer(&self, who: CharacterId) -> bool {
        self.who == who || self.partners.contains(&who)
    }

    pub fn depth(&self) -> u8 {
        match self.source {
            Source::Remark { depth, .. } => depth,
            _ => 0,
        }
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Activity {
    pub order: Order,
    pub stage: Stage,
    pub since: u64,
    pub until: u64,
    pub odds: f64,
    /// Set while the game is being asked for the outcome.
    pub request: Option<RequestId>,
}

/// Something seen, stored once for all its witnesses until the last has taken it in.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Happening {
    pub sight: Sight,
    pub order: Order,
    /// Its strength in the order's group, where all members see that alike.
    pub shared_strength: Option<f64>,
    pub witnesses_left: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Sight {
    Stage(Stage),
    Proposal { number: u32 },
    Ballot { number: u32, ballot: Ballot },
}
