//! The few summed rows from which a tooltip explains a value.

use serde::{Deserialize, Serialize};

use crate::ids::NameId;

const ROWS: usize = 5;

/// What the rows leave unexplained is shown as "earlier", so a row can be dropped at any time.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Ledger {
    keys: [u16; ROWS],
    /// 0 for a row that is free.
    counts: [u16; ROWS],
    amounts: [f32; ROWS],
}

impl Ledger {
    /// A new key takes the place of the smallest row: the latest change is always there to see.
    pub fn enter(&mut self, key: NameId, amount: f64) {
        let key = key.index() as u16;
        let known = (0..ROWS).find(|row| self.keys[*row] == key && self.counts[*row] > 0);
        let row = known.unwrap_or_else(|| {
            let size =
                |row: &usize| if self.counts[*row] == 0 { -1.0 } else { self.amounts[*row].abs() };
            let row = (0..ROWS).min_by(|a, b| size(a).total_cmp(&size(b))).unwrap_or(0);
            (self.keys[row], self.counts[row], self.amounts[row]) = (key, 0, 0.0);
            row
        });
        self.counts[row] = self.counts[row].saturating_add(1);
        self.amounts[row] += amount as f32;
    }

    /// The rows fade with the value. One that has faded to nothing is freed.
    pub fn fade(&mut self, share: f32) {
        for (amount, count) in self.amounts.iter_mut().zip(&mut self.counts) {
            *amount *= share;
            if amount.abs() < 1e-4 && share < 1.0 {
                (*amount, *count) = (0.0, 0);
            }
        }
    }

    pub fn rename(&mut self, renamed: impl Fn(NameId) -> NameId) {
        self.keys = self.keys.map(|key| renamed(NameId::at(key.into())).index() as u16);
    }

    pub fn rows(&self) -> impl Iterator<Item = (NameId, u32, f64)> + '_ {
        let used = (0..ROWS).filter(|row| self.counts[*row] > 0);
        used.map(|row| {
            (NameId::at(self.keys[row].into()), self.counts[row].into(), self.amounts[row].into())
        })
    }
}
