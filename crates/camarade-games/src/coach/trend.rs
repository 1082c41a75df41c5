//! A metric's recent values: what is usual, and whether it is sliding.

use camarade::expectation::{Good, SignalDef};
use camarade_author::history::Metric;

/// The usual value is the mean of this many.
const USUAL: usize = 5;
/// A slide is judged on up to this many of the latest, against the usual before them.
const LATELY: usize = 3;
const SLIDE: f64 = 0.12;
const DROP: f64 = 0.25;
/// Further than this from the best value is low.
pub(super) const LOW: f64 = 0.6;

/// A reason for a teacher to look in. Values are on 0..1.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum Concern {
    /// It has lately been well worse than it was, more than once, and has not come back.
    Sliding { metric: Metric, from: f64, to: f64 },
    /// The latest mark alone is low, and far below those before it.
    Dropped { metric: Metric, from: f64, to: f64 },
    /// Each of the latest values is far from the best one.
    Low { metric: Metric, at: f64 },
}

/// How far a value is from the best one, where 1 is as far as it can be.
pub(super) fn shortfall(signal: &SignalDef, value: f64) -> f64 {
    match signal.good {
        Good::Up => 1.0 - value,
        Good::Down => value,
        Good::Towards(best) => (value - best).abs() / best.max(1.0 - best),
    }
}

fn mean(values: &[f64]) -> f64 {
    values.iter().sum::<f64>() / values.len() as f64
}

#[derive(Clone, Debug, Default)]
pub(super) struct Trend {
    /// Newest first.
    recent: Vec<f64>,
    highest: f64,
}

impl Trend {
    pub fn add(&mut self, value: f64) {
        self.recent.truncate(USUAL + LATELY - 1);
        self.recent.insert(0, value);
        self.highest = self.highest.max(value);
    }

    pub fn last(&self) -> Option<f64> {
        self.recent.first().copied()
    }

    /// One value makes no habit.
    pub fn usual(&self) -> Option<f64> {
        (self.recent.len() >= 2).then(|| mean(&self.recent[..self.recent.len().min(USUAL)]))
    }

    /// Whether this would be the highest yet, of enough for that to mean something.
    pub fn is_record(&self, value: f64) -> bool {
        self.recent.len() >= 3 && value > self.highest + 0.005
    }

    pub fn concern(&self, metric: Metric, signal: &SignalDef) -> Option<Concern> {
        let count = if self.recent.len() > LATELY + 1 { LATELY } else { 2 };
        let (lately, before) = self.recent.split_at_checked(count)?;
        let short = |value: &f64| shortfall(signal, *value);
        // Marks are scarce, so one is enough to fall from. A rating wanders too much for that.
        let is_mark = metric == Metric::Performance;
        if before.len() >= if is_mark { 1 } else { 2 } {
            let (from, to) = (mean(before), mean(lately));
            let loss = |value: &f64| short(value) - short(&from);
            let bad_days = lately.iter().filter(|value| loss(value) > SLIDE / 2.0).count();
            if loss(&to) >= SLIDE && loss(&lately[0]) >= SLIDE && bad_days >= 2 {
                return Some(Concern::Sliding { metric, from, to });
            }
        }
        // A short day is no failing, if it is what the student can give.
        let is_low = metric != Metric::Effort && lately.iter().all(|value| short(value) > LOW);
        let (from, to) = (mean(&self.recent[1..]), lately[0]);
        let has_dropped = is_mark && short(&to) > LOW && short(&to) - short(&from) >= DROP;
        (is_low.then(|| Concern::Low { metric, at: mean(lately) }))
            .or(has_dropped.then_some(Concern::Dropped { metric, from, to }))
    }
}
