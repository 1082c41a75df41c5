//! What each member believes about the bonds in her group.

use alloc::vec;
use alloc::vec::Vec;

use serde::{Deserialize, Serialize};

use crate::cloning::clone_by_field;

/// A bond's two numbers that bear on positions.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Tie<T> {
    pub attraction: T,
    pub influence: T,
}

/// Members go by seat. Where views are not personal, there is one, and it is the truth.
#[derive(Debug, Default, Serialize, Deserialize)]
pub(crate) struct Views {
    size: u32,
    /// By viewer, from, to; empty unless views are personal. A viewer's own bonds are kept with
    /// her, so her own row here is unused.
    beliefs: Vec<Tie<f32>>,
    /// By viewer and member: the attraction that the member receives and the influence that she
    /// has, summed. A last entry sums all members. They make a position a matter of two look-ups.
    sums: Vec<Tie<f64>>,
}

clone_by_field!(Views { size, beliefs, sums });

impl Views {
    /// `known(viewer, from, to)` gives each belief, and `known(from, from, to)` the bond itself.
    pub fn build(
        size: usize,
        personal: bool,
        known: impl Fn(usize, usize, usize) -> Tie<f64>,
    ) -> Self {
        let viewers = if personal { size } else { 1 };
        let mut views = Self {
            size: size as u32,
            beliefs: vec![Tie::default(); if personal { size * size * size } else { 0 }],
            sums: vec![Tie::default(); viewers * (size + 1)],
        };
        for viewer in 0..viewers {
            for (from, to) in (0..size).flat_map(|from| (0..size).map(move |to| (from, to))) {
                if from == to {
                } else if personal && viewer != from {
                    views.believe(viewer, from, to, known(viewer, from, to));
                } else {
                    views.own_bond_moved(from, to, known(from, from, to));
                }
            }
        }
        views
    }

    pub fn are_personal(&self) -> bool {
        !self.beliefs.is_empty()
    }

    /// `None` where the viewer knows the bond as it is.
    pub fn belief(&self, viewer: usize, from: usize, to: usize) -> Option<Tie<f64>> {
        let tie = self.beliefs.get(self.place(viewer, from, to)).filter(|_| viewer != from)?;
        Some(Tie { attraction: tie.attraction.into(), influence: tie.influence.into() })
    }

    pub fn believe(&mut self, viewer: usize, from: usize, to: usize, tie: Tie<f64>) {
        let place = self.place(viewer, from, to);
        let new = Tie { attraction: tie.attraction as f32, influence: tie.influence as f32 };
        let old = core::mem::replace(&mut self.beliefs[place], new);
        let change = Tie {
            attraction: f64::from(new.attraction) - f64::from(old.attraction),
            influence: f64::from(new.influence) - f64::from(old.influence),
        };
        self.add_to_sums(viewer, from, to, change);
    }

    pub fn own_bond_moved(&mut self, from: usize, to: usize, change: Tie<f64>) {
        self.add_to_sums(from, from, to, change);
    }

    /// How far the member is above the group's mean in being liked and in influence, as the viewer
    /// sees it. 1 is 100 points from, or over, every other member.
    pub fn standing(&self, viewer: usize, member: usize) -> Tie<f64> {
        let (row, size) = (self.row(viewer), f64::from(self.size));
        let (own, all) = (self.sums[row + member], self.sums[row + self.size as usize]);
        let scale = 1.0 / (100.0 * size * (size - 1.0).max(1.0));
        Tie {
            attraction: (own.attraction * size - all.attraction) * scale,
            influence: (own.influence * size - all.influence) * scale,
        }
    }

    fn add_to_sums(&mut self, viewer: usize, from: usize, to: usize, change: Tie<f64>) {
        let row = self.row(viewer);
        self.sums[row + to].attraction += change.attraction;
        self.sums[row + from].influence += change.influence;
        let all = &mut self.sums[row + self.size as usize];
        all.attraction += change.attraction;
        all.influence += change.influence;
    }

    fn row(&self, viewer: usize) -> usize {
        if self.are_personal() { viewer * (self.size as usize + 1) } else { 0 }
    }

    fn place(&self, viewer: usize, from: usize, to: usize) -> usize {
        (viewer * self.size as usize + from) * self.size as usize + to
    }
}
