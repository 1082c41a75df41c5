//! The attraction between all of a group's members as it really is, and the shapes in it.

use alloc::vec::Vec;

use super::mean;
use crate::ids::{CharacterId, GroupId};
use crate::sim::reading::Reading;

/// Members go by seat.
pub(crate) struct Ties {
    pub members: Vec<CharacterId>,
    lots: Vec<u64>,
    attraction: Vec<f64>,
}

/// A group's two camps.
pub(super) struct Rift {
    /// Which camp each seat is in.
    pub sides: Vec<bool>,
    pub within: f64,
    pub across: f64,
}

impl Reading<'_> {
    pub fn ties(&self, group: GroupId) -> Ties {
        let members: Vec<_> =
            self.state.groups[group].members.iter().map(|member| member.who).collect();
        let row = |from: &CharacterId| {
            let from = *from;
            members.iter().map(move |to| if from == *to { 0.0 } else { self.attraction(from, *to) })
        };
        Ties {
            attraction: members.iter().flat_map(row).collect(),
            lots: members.iter().map(|who| self.state.characters[*who].dice.lot).collect(),
            members,
        }
    }
}

impl Ties {
    pub(super) fn seats(&self) -> core::ops::Range<usize> {
        0..self.members.len()
    }

    pub(super) fn of(&self, from: usize, to: usize) -> f64 {
        self.attraction[from * self.members.len() + to]
    }

    fn mutual(&self, (a, b): (usize, usize)) -> f64 {
        (self.of(a, b) + self.of(b, a)) / 2.0
    }

    fn pairs(&self) -> impl Iterator<Item = (usize, usize)> + '_ {
        self.seats().flat_map(|a| (0..a).map(move |b| (a, b)))
    }

    pub fn cohesion(&self) -> f64 {
        mean(self.pairs().map(|pair| self.mutual(pair)))
    }

    /// The mean of the others' attraction for her.
    pub(super) fn received(&self, seat: usize) -> f64 {
        mean(self.seats().filter(|from| *from != seat).map(|from| self.of(from, seat)))
    }

    /// The seat with the highest score, of those that have one.
    pub(super) fn best(&self, score: impl Fn(usize) -> Option<f64>) -> Option<(usize, f64)> {
        let scored = self.seats().filter_map(|seat| Some((seat, score(seat)?)));
        scored.max_by(|a, b| a.1.total_cmp(&b.1).then(self.lots[a.0].cmp(&self.lots[b.0])))
    }

    /// The pairs who dislike each other by more than `least`, the worst first.
    pub(super) fn quarrels(&self, least: f64) -> Vec<(usize, usize)> {
        let mut found: Vec<_> = self.pairs().filter(|pair| self.mutual(*pair) < -least).collect();
        let lot = |(a, b): &(usize, usize)| self.lots[*a] ^ self.lots[*b];
        found.sort_by(|a, b| self.mutual(*a).total_cmp(&self.mutual(*b)).then(lot(a).cmp(&lot(b))));
        found
    }

    /// The camps that form round the worst quarrel, if each has at least two members.
    pub(super) fn rift(&self) -> Option<Rift> {
        let &(a, b) = self.quarrels(0.0).first()?;
        let side = |seat| seat == a || seat != b && self.mutual((seat, a)) > self.mutual((seat, b));
        let sides: Vec<bool> = self.seats().map(side).collect();
        let between = |is_within: bool| {
            let pairs = self.pairs().filter(|(a, b)| (sides[*a] == sides[*b]) == is_within);
            mean(pairs.map(|pair| self.mutual(pair)))
        };
        let (within, across) = (between(true), between(false));
        let count = sides.iter().filter(|side| **side).count();
        (count.min(sides.len() - count) >= 2).then_some(Rift { sides, within, across })
    }
}
