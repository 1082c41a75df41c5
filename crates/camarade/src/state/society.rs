//! What groups and characters keep about roles, motions and moving between groups.

use alloc::sync::Arc;
use alloc::vec::Vec;

use serde::{Deserialize, Serialize};

use super::Few;
use crate::ids::{CharacterId, GroupId, NameId};
use crate::scenario::Moves;
use crate::society::Move;

/// Times here are on the world's clock, unless they are a timer's.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Society {
    pub charter: Charter,
    pub roles: Vec<Holding>,
    /// The attitudes that a newcomer takes on.
    pub stances: Vec<(GroupId, f64)>,
    pub motion: Option<Motion>,
    /// Who voted against the one whom the last motion was about.
    pub foes: Few<CharacterId>,
    /// When its timer is due.
    pub reviews_at: Option<u64>,
    /// What has been the case at each review since some time.
    pub brewing: Few<(Matter, u64)>,
    /// It expels nobody, and neither splits nor dissolves, before this.
    pub rests_until: u64,
    /// The leader's failures, less one for each of her successes.
    pub failures: u32,
    /// The last leader to be deposed, and until when she cannot lead.
    pub disgraced: Option<(CharacterId, u64)>,
}

/// What a group passes on to those that come of it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Charter {
    pub kind: Option<Arc<str>>,
    pub moves: Moves,
    pub most_members: Option<u32>,
    pub offshoot: Option<Arc<str>>,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Holding {
    pub who: CharacterId,
    pub role: NameId,
    pub is_assigned: bool,
    /// Copied from the content, since every position reads it.
    pub weight: f64,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Matter {
    /// A role should pass to her, or to nobody.
    Role(NameId, Option<CharacterId>),
    Expulsion(CharacterId),
    Rift,
    Collapse,
}

/// A vote on whether someone is in or out.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Motion {
    pub plan: Plan,
    pub by: CharacterId,
    /// When its timer is due.
    pub closes_at: u64,
    /// Those that the game has cast.
    pub ballots: Few<(CharacterId, bool)>,
    /// The game raised it, and so need not permit it.
    pub is_bidden: bool,
}

/// A move that is about to be made.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Plan {
    pub kind: Move,
    /// Who moves. In a split or a founding, who leads; in a dissolution, any member.
    pub who: CharacterId,
    /// In a founding, the group that she has lost, which may be gone.
    pub group: GroupId,
    /// The group that she leaves to join this one, or joins on leaving it.
    pub other: Option<GroupId>,
    /// Her fellow founder.
    pub with: Option<CharacterId>,
}

impl Plan {
    pub fn new(kind: Move, who: CharacterId, group: GroupId) -> Self {
        Self { kind, who, group, other: None, with: None }
    }
}

/// A character's thoughts of moving.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Roaming {
    /// When her timer is due.
    pub ponders_at: Option<u64>,
    /// The groups in which she is unhappy, and since when.
    pub unhappy: Few<(GroupId, u64)>,
    /// Since when another group has looked better.
    pub longing: Option<u64>,
    /// She makes no move before this.
    pub settled_until: u64,
    /// The groups that she will not ask, and until when.
    pub shunned: Few<(GroupId, u64)>,
    pub lost: Option<LostGroup>,
    pub groups_founded: u32,
}

/// A group that she has left and not replaced.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct LostGroup {
    pub id: GroupId,
    pub charter: Charter,
    /// By name, since the task may be gone by the time that she needs it.
    pub task: Option<Arc<str>>,
}

/// How much of what she feels she keeps off her face.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Mask {
    pub share: f32,
    before: f32,
    since: u64,
}

impl Mask {
    /// A face never jumps.
    const EASE_MS: f32 = 400.0;

    pub fn worn_from_the_start(share: f32) -> Self {
        Self { share, before: share, since: 0 }
    }

    pub fn worn(&self, now: u64) -> f32 {
        let progress = ((now - self.since) as f32 / Self::EASE_MS).min(1.0);
        self.before + (self.share - self.before) * progress
    }

    pub fn change(&mut self, now: u64, share: f32) {
        *self = Self { share, before: self.worn(now), since: now };
    }
}
