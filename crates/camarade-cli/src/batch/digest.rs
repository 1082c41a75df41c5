//! A condition's runs, summed up in constant space.

use camarade_games::sweep::{Condition, GroupResult, MemberResult, Run};

use super::eval::Totals;
use crate::terminal::clean;

/// A number that describes a group in one run.
pub struct Measure {
    pub key: &'static str,
    pub title: &'static str,
    pub about: &'static str,
    pub decimals: usize,
    of: fn(&GroupResult) -> Option<f64>,
}

#[rustfmt::skip]
pub const MEASURES: [Measure; 6] = [
    Measure { key: "performance", title: "Performance", decimals: 2, of: GroupResult::performance,
        about: "3600 / seconds + 5 × actions / proposals" },
    Measure { key: "games", title: "Games", decimals: 1, of: |group| Some(group.games.len() as f64),
        about: "Portals opened, or tasks finished" },
    Measure { key: "time_s", title: "Seconds", decimals: 0, of: |group| Some(group.seconds()),
        about: "Simulated time" },
    Measure { key: "proposals", title: "Proposals", decimals: 1, of: |group| Some(group.proposals.into()),
        about: "Steps put to the group" },
    Measure { key: "actions", title: "Actions", decimals: 1, of: |group| Some(group.actions.into()),
        about: "Steps that reached an outcome" },
    Measure { key: "attraction", title: "Attraction", decimals: 1, of: attraction,
        about: "The mean between members at the end, from -100 to 100" },
];

fn attraction(group: &GroupResult) -> Option<f64> {
    let all = Spread::from_iter(group.members.iter().filter_map(|member| member.attraction_given));
    (all.count > 0).then_some(all.mean)
}

type Conduct = (&'static str, fn(&MemberResult) -> Option<f64>);

/// What a member's traits are set against.
pub const CONDUCT: [Conduct; 8] = [
    ("Proposes", |her| Some(her.counts?.propose.into())),
    ("Joins in", |her| Some(her.counts?.join.into())),
    ("Disagrees", |her| Some(her.counts?.disagree.into())),
    ("Encourages", |her| Some(her.counts?.encourage.into())),
    ("Discourages", |her| Some(her.counts?.discourage.into())),
    ("Sells", |her| Some(her.counts?.selfish.into())),
    ("Is liked", |her| Some(her.standing?.attraction)),
    ("Position", |her| Some(her.standing?.position)),
];

/// A running mean and deviation, by Welford's method.
#[derive(Clone, Copy, Default)]
pub struct Spread {
    pub count: u64,
    pub mean: f64,
    pub least: f64,
    pub most: f64,
    squares: f64,
}

impl Spread {
    fn add(&mut self, value: f64) {
        if self.count == 0 {
            (self.least, self.most) = (value, value);
        }
        self.count += 1;
        let offset = value - self.mean;
        self.mean += offset / self.count as f64;
        self.squares += offset * (value - self.mean);
        (self.least, self.most) = (self.least.min(value), self.most.max(value));
    }

    /// Of a sample, with n - 1. It is 0 for a single value.
    pub fn deviation(&self) -> f64 {
        (self.squares / self.count.saturating_sub(1).max(1) as f64).sqrt()
    }
}

impl FromIterator<f64> for Spread {
    fn from_iter<I: IntoIterator<Item = f64>>(values: I) -> Self {
        let mut spread = Self::default();
        values.into_iter().for_each(|value| spread.add(value));
        spread
    }
}

/// How two numbers go together.
#[derive(Clone, Copy, Default)]
pub struct Link {
    x: Spread,
    y: Spread,
    products: f64,
}

impl Link {
    fn add(&mut self, x: f64, y: f64) {
        let offset = x - self.x.mean;
        self.x.add(x);
        self.y.add(y);
        self.products += offset * (y - self.y.mean);
    }

    /// Pearson's r, unless either number never varies.
    pub fn correlation(&self) -> Option<f64> {
        Some(self.products / (self.x.squares * self.y.squares).sqrt()).filter(|r| r.is_finite())
    }
}

/// A measure, less that of the same group on the same seed in another condition.
#[derive(Clone, Copy, Default)]
pub struct Difference {
    pub spread: Spread,
    pub higher: u64,
    pub lower: u64,
}

pub struct Digest<'a> {
    pub condition: Condition<'a>,
    /// Its `eval` tree, inside the batch's folder.
    pub tree: String,
    /// The first condition with the same cast, unless this is it.
    pub baseline: Option<usize>,
    pub measures: [Spread; MEASURES.len()],
    pub differences: [Difference; MEASURES.len()],
    /// By trait, in the order of OCEAN.
    pub links: [[Link; CONDUCT.len()]; 5],
    /// Runs that were stopped at the time limit.
    pub unfinished: u32,
    pub groups: Vec<Totals>,
}

impl<'a> Digest<'a> {
    pub fn new(condition: Condition<'a>, tree: String, baseline: Option<usize>) -> Self {
        let (measures, differences, links, unfinished, groups) = Default::default();
        Self { condition, tree, baseline, measures, differences, links, unfinished, groups }
    }

    pub fn add(&mut self, run: &Run) {
        self.unfinished += u32::from(!run.is_finished);
        for group in &run.groups {
            for (spread, measure) in self.measures.iter_mut().zip(&MEASURES) {
                (measure.of)(group).into_iter().for_each(|value| spread.add(value));
            }
            group.members.iter().for_each(|member| self.add_member(member));
        }
    }

    fn add_member(&mut self, member: &MemberResult) {
        for (links, level) in self.links.iter_mut().zip(member.traits.ocean()) {
            for (link, (_, of)) in links.iter_mut().zip(CONDUCT) {
                of(member).into_iter().for_each(|value| link.add(level, value));
            }
        }
    }

    pub fn compare(&mut self, run: &Run, baseline: &Run) {
        for group in &run.groups {
            let Some(twin) = baseline.groups.iter().find(|twin| twin.name == group.name) else {
                continue;
            };
            for (difference, measure) in self.differences.iter_mut().zip(&MEASURES) {
                if let Some((here, there)) = (measure.of)(group).zip((measure.of)(twin)) {
                    difference.spread.add(here - there);
                    difference.higher += u64::from(here > there);
                    difference.lower += u64::from(here < there);
                }
            }
        }
    }

    /// Such as `preset = c2, bond.step = 3`. The cast is named if it tells conditions apart.
    pub fn title(&self, all: &[Self]) -> String {
        let Condition { cast, settings, .. } = &self.condition;
        let cast = cast.filter(|_| all.iter().any(|other| other.condition.cast != *cast));
        let settings = settings.iter().map(|(key, value)| format!("{key} = {value}"));
        let parts: Vec<_> = settings.chain(cast.map(Into::into)).collect();
        if parts.is_empty() { "All runs".into() } else { clean(&parts.join(", ")) }
    }
}
