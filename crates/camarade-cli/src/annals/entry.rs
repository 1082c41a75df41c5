//! One thing worth remembering, with what lay behind it at the time.

use camarade::{ActionId, CharacterId, GroupId};

use super::dealings::{Account, Tale};

#[derive(Clone, Debug)]
pub struct Entry {
    pub time_ms: u64,
    pub who: CharacterId,
    pub crew: GroupId,
    pub what: What,
    /// What she said at that moment.
    pub words: Option<String>,
}

#[derive(Clone, Debug)]
pub enum What {
    Unhappy,
    Outcast,
    Leader,
    Peacemaker,
    Deposed {
        heir: Option<CharacterId>,
        step: Option<ActionId>,
    },
    Defied(ActionId),
    Quit(Discord),
    Expelled(Vote, Discord),
    Spared(Vote),
    Refused(Vote),
    Joined {
        from: Option<(GroupId, Discord)>,
        friend: Option<Tie>,
    },
    Founded {
        with: Option<Tie>,
    },
    Split(Box<Split>),
    /// `who` is one of the last members.
    Dissolved {
        members: usize,
    },
}

/// Her dealings with one other.
#[derive(Clone, Copy, Debug)]
pub struct Tie {
    pub other: CharacterId,
    /// The mean of each one's attraction for the other.
    pub mutual: f64,
    pub given: Account,
    pub taken: Account,
}

/// How she stood with her crew.
#[derive(Clone, Copy, Debug)]
pub struct Discord {
    /// The others' mean attraction for her.
    pub regard: f64,
    /// The one with whom she got on worst, if they disliked each other.
    pub foe: Option<Tie>,
}

#[derive(Clone, Debug, Default)]
pub struct Vote {
    pub mover: Option<CharacterId>,
    pub friends: usize,
    pub foes: usize,
    /// For each foe whose dislike was mostly hearsay, the worst that she had heard.
    pub swayed_by: Vec<Tale>,
}

#[derive(Clone, Debug)]
pub struct Split {
    pub offshoot: GroupId,
    pub leavers: Vec<CharacterId>,
    pub stayers: Vec<CharacterId>,
    /// The leaver who was most at odds with a stayer.
    pub feud: Option<(CharacterId, Tie)>,
}

impl Entry {
    pub fn concerns(&self, crew: GroupId) -> bool {
        self.crew == crew || self.crew_left().is_some_and(|(left, _)| left == crew)
    }

    /// The crew that she left by this, and how she stood with it.
    pub fn crew_left(&self) -> Option<(GroupId, Discord)> {
        match self.what {
            What::Quit(discord) | What::Expelled(_, discord) => Some((self.crew, discord)),
            What::Joined { from, .. } => from,
            _ => None,
        }
    }

    /// Whether anyone's crew changed.
    pub fn is_move(&self) -> bool {
        use What::{Dissolved, Expelled, Founded, Joined, Quit, Split};
        matches!(
            self.what,
            Quit(_) | Expelled(..) | Joined { .. } | Founded { .. } | Split(_) | Dissolved { .. }
        )
    }

    /// How much a chronicle would miss it.
    pub fn weight(&self) -> f64 {
        match &self.what {
            What::Split(_) => 9.0,
            What::Expelled(_, discord) => 7.0 - discord.regard / 100.0,
            What::Founded { .. } => 6.0,
            What::Dissolved { .. } => 5.5,
            What::Deposed { .. } | What::Spared(_) => 4.5,
            What::Quit(discord) => 4.0 - discord.regard / 100.0,
            What::Joined { friend, .. } => 3.5 + friend.map_or(0.0, |tie| tie.mutual / 100.0),
            What::Refused(vote) => 2.5 + vote.swayed_by.len() as f64 / 2.0,
            What::Outcast => 2.5,
            What::Peacemaker | What::Leader => 2.0,
            What::Defied(_) => 1.5,
            What::Unhappy => 1.0,
        }
    }
}
