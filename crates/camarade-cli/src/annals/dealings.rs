//! What each has done to each other, and what each has heard: the causes that a story can point to.

use std::collections::BTreeMap;

use camarade::{ActionId, CharacterId};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Deed {
    pub time_ms: u64,
    pub by: CharacterId,
    pub action: ActionId,
    pub to: Option<CharacterId>,
}

/// A deed, as it reached someone who did not see it.
#[derive(Clone, Copy, Debug)]
pub struct Tale {
    pub deed: Deed,
    pub time_ms: u64,
    pub hearer: CharacterId,
    pub teller: CharacterId,
    pub retellings: u32,
    /// How far it moved the hearer's attraction for the doer.
    pub effect: f64,
}

/// Kindnesses, or slights.
#[derive(Clone, Copy, Debug, Default)]
pub struct Account {
    pub times: u32,
    /// The first of the largest size, and that size. Words alone are only counted.
    pub greatest: Option<(Deed, f64)>,
}

/// One person's doings, as they have touched one other.
#[derive(Clone, Copy, Debug, Default)]
pub struct Record {
    pub kindnesses: Account,
    pub slights: Account,
    /// How far all that the other has heard has moved her attraction for the doer.
    pub hearsay: f64,
    pub worst_tale: Option<Tale>,
}

#[derive(Default)]
pub struct Dealings {
    /// By doer, then the other.
    records: BTreeMap<(CharacterId, CharacterId), Record>,
    /// When each thing that might be talked of was last done.
    last_done: BTreeMap<(CharacterId, ActionId, Option<CharacterId>), u64>,
}

impl Dealings {
    pub fn of(&self, doer: CharacterId, other: CharacterId) -> Record {
        self.records.get(&(doer, other)).copied().unwrap_or_default()
    }

    pub fn treat(&mut self, doer: CharacterId, other: CharacterId, is_kind: bool) -> &mut Account {
        let record = self.records.entry((doer, other)).or_default();
        let account = if is_kind { &mut record.kindnesses } else { &mut record.slights };
        account.times += 1;
        account
    }

    /// `is_kind` is `None` for what is neither a kindness nor a slight.
    pub fn note(&mut self, deed: Deed, is_kind: Option<bool>, size: f64) {
        self.last_done.insert((deed.by, deed.action, deed.to), deed.time_ms);
        if let Some((to, is_kind)) = deed.to.zip(is_kind) {
            let greatest = &mut self.treat(deed.by, to, is_kind).greatest;
            if greatest.is_none_or(|(_, greatest)| size > greatest) {
                *greatest = Some((deed, size));
            }
        }
    }

    /// The latest such deed, unless it was done before this run began.
    pub fn find(&self, by: CharacterId, action: ActionId, to: Option<CharacterId>) -> Option<Deed> {
        Some(Deed { time_ms: *self.last_done.get(&(by, action, to))?, by, action, to })
    }

    pub fn believe(&mut self, tale: Tale) {
        let record = self.records.entry((tale.deed.by, tale.hearer)).or_default();
        record.hearsay += tale.effect;
        if tale.effect < record.worst_tale.map_or(0.0, |worst| worst.effect) {
            record.worst_tale = Some(tale);
        }
    }
}
