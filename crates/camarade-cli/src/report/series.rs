//! Values over time, sampled at exact simulated times and in bounded memory.

use std::collections::BTreeMap;

use camarade::{CharacterId, GroupId, Millis, World};

use crate::story::{Focus, MOST_FEATURED};

/// When there are this many samples, every other one is dropped and the interval doubles.
const MOST_SAMPLES: usize = 400;
const SHORTEST_INTERVAL_MS: u64 = 25;
/// In a larger group, only the mean attraction for each member is kept.
pub const SMALL_GROUP: usize = 6;
/// The most members of one group who are sampled.
const MOST_MEMBERS: usize = 200;
/// The most urges that are plotted.
pub const MOST_URGES: usize = 6;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Measure {
    Position,
    /// The mean of the others' attraction for her.
    Regard,
    AttractionFor(CharacterId),
    Work,
    Selfish,
    Warmth,
    Hostility,
    Mood,
    /// By its place among the scenario's urges.
    Urge(usize),
}

type Key = (Option<GroupId>, CharacterId, Measure);

pub struct Series {
    groups: Vec<Option<GroupId>>,
    interval_ms: u64,
    next_ms: u64,
    times_ms: Vec<u64>,
    /// A value for each time, or NaN where she was not there.
    values: BTreeMap<Key, Vec<f64>>,
}

impl Series {
    pub fn new(world: &World, focus: &Focus, length: Option<Millis>) -> Self {
        let fitting = length.map_or(0, |length| length.0.div_ceil(MOST_SAMPLES as u64 - 1));
        Self {
            groups: focus.featured.iter().copied().take(MOST_FEATURED).collect(),
            interval_ms: fitting.max(SHORTEST_INTERVAL_MS),
            next_ms: world.time_ms(),
            times_ms: Vec::new(),
            values: BTreeMap::new(),
        }
    }

    /// When the next sample is due.
    pub fn next_ms(&self) -> u64 {
        self.next_ms
    }

    pub fn sample(&mut self, world: &World) {
        if self.times_ms.len() == MOST_SAMPLES {
            thin(&mut self.times_ms);
            self.values.values_mut().for_each(thin);
            self.interval_ms *= 2;
        }
        let earlier = self.times_ms.len();
        for &group in &self.groups {
            for (who, measure, value) in measure(world, group) {
                let values = self.values.entry((group, who, measure)).or_default();
                values.resize(earlier, f64::NAN);
                values.push(value);
            }
        }
        self.times_ms.push(world.time_ms());
        self.next_ms = world.time_ms() + self.interval_ms;
    }

    /// Makes the last sample the state in which the run ended.
    pub fn close(&mut self, world: &World) {
        if self.times_ms.last() != Some(&world.time_ms()) {
            self.sample(world);
        }
    }

    pub fn times_ms(&self) -> &[u64] {
        &self.times_ms
    }

    pub fn of(&self, group: Option<GroupId>, who: CharacterId, measure: Measure) -> &[f64] {
        self.values.get(&(group, who, measure)).map_or(&[], Vec::as_slice)
    }
}

fn thin<T: Copy>(values: &mut Vec<T>) {
    *values = values.iter().copied().step_by(2).collect();
}

fn measure(world: &World, group: Option<GroupId>) -> Vec<(CharacterId, Measure, f64)> {
    let mut members = Focus::members(world, group);
    members.truncate(MOST_MEMBERS);
    let positions = group.and_then(|group| world.positions(group).ok()).unwrap_or_default();
    let mut found: Vec<_> =
        positions.into_iter().map(|(who, position)| (who, Measure::Position, position)).collect();

    for &who in &members {
        let mut regard = 0.0;
        for &other in members.iter().filter(|other| **other != who) {
            let attraction = world.bond(other, who).map_or(0.0, |bond| bond.attraction);
            regard += attraction / (members.len() - 1) as f64;
            if members.len() <= SMALL_GROUP {
                found.push((other, Measure::AttractionFor(who), attraction));
            }
        }
        found.push((who, Measure::Regard, regard));
        found.extend(world.feeling(who).map(|feeling| (who, Measure::Mood, feeling.mood)));
        for (index, urge) in world.scenario().urges.keys().take(MOST_URGES).enumerate() {
            found.extend(world.urge(who, urge).map(|level| (who, Measure::Urge(index), level)));
        }
        if let Some(levels) = group.and_then(|group| world.motivations(who, group).ok()) {
            found.extend([
                (who, Measure::Work, levels.work),
                (who, Measure::Selfish, levels.selfish),
                (who, Measure::Warmth, levels.warmth),
                (who, Measure::Hostility, levels.hostility),
            ]);
        }
    }
    found
}
