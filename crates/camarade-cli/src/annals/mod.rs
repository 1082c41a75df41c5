//! The village's history, kept from its events: who moved and why, day by day, and the stories in it.

mod census;
mod dealings;
mod entry;
mod scribe;
mod sifter;
mod text;
mod wording;

use std::collections::VecDeque;

use camarade::{CharacterId, Event, GroupId, World};
use camarade_games::Playthrough;

pub use census::{Census, Portrait, Seat, Standing};
use entry::Entry;
use scribe::Scribe;
pub use sifter::Story;
pub use wording::DAY_MS;

/// Past this, the oldest entries are forgotten.
const MOST_ENTRIES: usize = 200_000;
/// How far through the run each portrait is taken. The early days change fastest.
const PORTRAITS_AT: [f64; 4] = [0.0, 0.15, 0.33, 0.66];

pub struct Annals {
    scribe: Scribe,
    entries: VecDeque<Entry>,
    /// The one crew whose history is told, if not everyone's.
    followed: Option<GroupId>,
    wards: Vec<Vec<CharacterId>>,
    /// At the start, at the end of each day, and at the end of the run.
    pub censuses: Vec<Census>,
    pub portraits: Vec<Portrait>,
    /// The times of the portraits still to take, the next one last.
    sittings_ms: Vec<u64>,
}

impl Annals {
    /// `None` unless it is a village. `length_ms` is how long the run will be.
    pub fn new(play: &Playthrough, followed: Option<GroupId>, length_ms: u64) -> Option<Self> {
        let (world, wards) = (play.world(), play.wards());
        wards.first()?;
        let sitting = |share: f64| world.time_ms() + (length_ms as f64 * share) as u64;
        Some(Self {
            scribe: Scribe::new(world),
            entries: VecDeque::new(),
            followed,
            wards,
            censuses: vec![Census::of(world, Default::default())],
            portraits: Vec::new(),
            sittings_ms: PORTRAITS_AT.into_iter().rev().map(sitting).collect(),
        })
    }

    pub fn hear(&mut self, play: &Playthrough, event: &Event) {
        self.scribe.hear(play, event, &mut self.entries);
        if self.entries.len() > MOST_ENTRIES {
            self.entries.pop_front();
        }
    }

    fn last_census_ms(&self) -> u64 {
        self.censuses.last().map_or(0, |census| census.time_ms)
    }

    /// When the day ends.
    pub fn next_ms(&self) -> u64 {
        (self.last_census_ms() / DAY_MS + 1) * DAY_MS
    }

    /// Looks at the world after a beat's events.
    pub fn look(&mut self, world: &World) {
        if world.time_ms() >= self.next_ms() {
            self.censuses.push(Census::of(world, self.scribe.take_tally()));
            if self.sittings_ms.last().is_some_and(|at| *at <= world.time_ms()) {
                self.sittings_ms.retain(|at| *at > world.time_ms());
                self.portraits.push(Portrait::of(world, &self.wards));
            }
        }
    }

    /// Makes the last census and portrait those of the end of the run.
    pub fn close(&mut self, world: &World) {
        if self.last_census_ms() < world.time_ms() {
            self.censuses.push(Census::of(world, self.scribe.take_tally()));
        }
        if self.portraits.last().is_none_or(|portrait| portrait.time_ms < world.time_ms()) {
            self.portraits.push(Portrait::of(world, &self.wards));
        }
    }

    pub fn ward_count(&self) -> usize {
        self.wards.len()
    }

    /// The three best, each of another kind and about other people.
    pub fn stories(&self, world: &World) -> Vec<Story> {
        sifter::sift(world, &Vec::from_iter(&self.entries), self.followed)
    }
}
