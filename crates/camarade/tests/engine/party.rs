//! Scenes in which the game takes charge, and ways to read their gauges.

use camarade::{EventKind, Gauge, Scenario, Trait, World};

use crate::scene::*;

pub const DAY: u64 = 86_400_000;

impl Scene {
    /// Adds all of `party.toml`.
    pub fn with_gauges(self) -> Self {
        let mut ours: Scenario = toml::from_str(include_str!("party.toml")).unwrap();
        let mut scenario = self.0;
        scenario.urges.append(&mut ours.urges);
        (scenario.values, scenario.tags, scenario.bond_tags) =
            (ours.values, ours.tags, ours.bond_tags);
        (scenario.axes, scenario.modifiers) = (ours.axes, ours.modifiers);
        (scenario.bands, scenario.death) = (ours.bands, ours.death);
        Self(scenario)
    }

    pub fn holds(mut self, who: &str, value: &str, level: f64) -> Self {
        self.character(who).values.insert(value.into(), level);
        self
    }
}

/// Five who do not answer back.
pub fn party() -> Scene {
    Scene::still(FIVE).with_gauges()
}

/// Ann's attraction for Bo.
pub fn liking() -> Gauge {
    Gauge::attraction("ann", "bo")
}

/// One gauge of every kind but a tag, with its range.
pub fn gauges(who: &str, towards: &str) -> Vec<(Gauge, [f64; 2])> {
    let own = [
        ("mood", [-1.0, 1.0]),
        ("stress", [0.0, 100.0]),
        ("loyalty", [-100.0, 100.0]),
        ("mercy", [-1.0, 1.0]),
    ];
    let traits = Trait::ALL.map(|which| (which.name(), [0.0, 100.0]));
    let of_bonds = [
        ("attraction", [-100.0, 100.0]),
        ("influence", [-100.0, 100.0]),
        ("familiarity", [0.0, 1.0]),
        ("romance", [0.0, 100.0]),
    ];
    let own = own.into_iter().chain(traits).map(|(name, range)| (Gauge::of(who, name), range));
    own.chain(of_bonds.map(|(name, range)| (Gauge::between(who, towards, name), range))).collect()
}

#[track_caller]
pub fn assert_adds_up(world: &World, gauge: &Gauge) {
    let why = world.explain(gauge).unwrap();
    let sum: f64 = why.rows.iter().map(|row| row.amount).sum();
    assert!((sum - why.value).abs() < 1e-6, "{gauge:?}: {why:?}");
    assert_eq!(why.value, world.value(gauge).unwrap());
}

impl Play {
    pub fn value(&self, gauge: &Gauge) -> f64 {
        self.world.value(gauge).unwrap()
    }

    /// A tooltip's keys, counts and amounts, having checked that they add up.
    #[track_caller]
    pub fn rows(&self, gauge: &Gauge) -> Vec<(&str, u32, f64)> {
        assert_adds_up(&self.world, gauge);
        let rows = self.world.explain(gauge).unwrap().rows;
        rows.iter().map(|row| (row.key, row.count, row.amount)).collect()
    }

    /// The bands that one kind of gauge has entered, with "" for one that has no name.
    pub fn crossings(&self, of: &str) -> Vec<&str> {
        self.pick(|kind| match kind {
            EventKind::BandChanged { gauge, band, .. } if self.world.word(gauge) == of => {
                Some(band.map_or("", |band| self.world.word(band)))
            }
            _ => None,
        })
    }

    pub fn memory_keys(&self, who: &str) -> Vec<&str> {
        self.world.memories(self.id(who)).unwrap().iter().map(|memory| memory.key).collect()
    }

    pub fn spoken(&self) -> Vec<String> {
        self.pick(|kind| match kind {
            EventKind::Said(said) => Some(self.world.text(&said)),
            _ => None,
        })
    }
}
