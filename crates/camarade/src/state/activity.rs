//! Actions under way, and what witnesses are about to see of them.

use alloc::boxed::Box;
use alloc::vec::Vec;

use serde::{Deserialize, Serialize};

use super::Few;
use super::extras::Known;
use crate::content::stakes::Worth;
use crate::emotion::Emotion;
use crate::event::{Occasion, Stage};
use crate::ids::{ActionId, CharacterId, GroupId, NameId, RequestId};
use crate::interaction::Interaction;

/// Who does what to whom.
#[derive(Debug, Serialize, Deserialize)]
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
    /// The chance of success that it appears to have.
    pub seems: f32,
    /// It has stages to be seen, and was not merely reported.
    pub is_staged: bool,
    /// It failed because its target stopped it.
    pub is_foiled: bool,
    /// Witnesses take it in with no delay.
    pub is_immediate: bool,
    pub deed: Option<Box<Improvised>>,
}

// One is copied for every sight, and `SmallVec`'s own `clone` goes item by item.
impl Clone for Order {
    #[inline]
    fn clone(&self) -> Self {
        let copy = |all: &[_]| if all.is_empty() { Few::new() } else { Few::from_slice(all) };
        Self {
            partners: copy(&self.partners),
            supporters: copy(&self.supporters),
            witnesses: self.witnesses.clone(),
            deed: self.deed.clone(),
            ..*self
        }
    }
}

/// What a deed made on the spot has in place of an action's definition.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Improvised {
    pub name: NameId,
    pub means: Option<Interaction>,
    pub worth: Worth,
    pub values: Vec<(u32, f64)>,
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
            seems: 1.0,
            is_staged: false,
            is_foiled: false,
            is_immediate: false,
            deed: None,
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
    pub rumour: Option<super::rumour::RumourId>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) enum Sight {
    Stage(Stage),
    Proposal {
        number: u32,
    },
    Ballot {
        number: u32,
    },
    Feeling {
        emotion: Emotion,
        intensity: f32,
        is_catching: bool,
    },
    /// A face that says how much she likes `about`, and how clearly, from 0 to 1.
    Regard {
        about: CharacterId,
        regard: f32,
        clarity: f32,
    },
    /// A deed with no doer. The order's `who` is its one witness.
    Incident,
    /// The order's `who` is the one who learns of it.
    Death(Box<Loss>),
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Loss {
    pub dead: Known,
    pub killer: Option<Known>,
    /// What the dead meant to her, from -1 to 1.
    pub fondness: f64,
}
