//! Named ranges of a value.

use alloc::format;
use alloc::vec::Vec;
use core::ops::RangeInclusive;

use super::Problems;
use super::words::Words;
use crate::error::within;
use crate::ids::NameId;
use crate::scenario::BandsDef;

const MOST_BANDS: usize = 100;

/// Bands are numbered outwards from 0, which is the one around neutral: 1, 2, … above it and
/// -1, -2, … below.
#[derive(Clone, Debug, Default)]
pub(crate) struct Bands {
    neutral: Option<NameId>,
    /// Distances from neutral, rising.
    above: Vec<(f64, NameId)>,
    below: Vec<(f64, NameId)>,
    width: f64,
}

impl Bands {
    pub(super) fn compile(
        def: &BandsDef,
        range: RangeInclusive<f64>,
        path: &[&str],
        words: &mut Words,
        problems: &mut Problems,
    ) -> Self {
        let mut bands = Self { width: range.end() - range.start(), ..Self::default() };
        if def.len() > MOST_BANDS {
            problems.add(path, format!("a value has at most {MOST_BANDS} bands"));
            return bands;
        }
        for (i, (name, edge)) in def.iter().enumerate() {
            let path = &[path, &[name.as_str()]].concat();
            problems.note(path, within("the edge", *edge, range.clone()));
            if def.values().take(i).any(|earlier| earlier == edge) {
                problems.add(path, "another band has the same edge");
            }
            let name = words.intern(name);
            match *edge {
                0.0 => bands.neutral = Some(name),
                edge if edge > 0.0 => bands.above.push((edge, name)),
                edge => bands.below.push((-edge, name)),
            }
        }
        bands.above.sort_by(|a, b| a.0.total_cmp(&b.0));
        bands.below.sort_by(|a, b| a.0.total_cmp(&b.0));
        bands
    }

    pub fn is_empty(&self) -> bool {
        self.neutral.is_none() && self.above.is_empty() && self.below.is_empty()
    }

    pub fn edge(&self, band: i8) -> Option<(f64, NameId)> {
        let side = if band > 0 { &self.above } else { &self.below };
        let (distance, name) = *side.get(usize::from(band.unsigned_abs()).checked_sub(1)?)?;
        Some((distance * f64::from(band.signum()), name))
    }

    pub fn name(&self, band: i8) -> Option<NameId> {
        if band == 0 { self.neutral } else { self.edge(band).map(|(_, name)| name) }
    }

    pub fn names(&self) -> impl Iterator<Item = NameId> + '_ {
        self.outer_names().chain(self.neutral)
    }

    /// All but the one around neutral.
    pub fn outer_names(&self) -> impl Iterator<Item = NameId> + '_ {
        self.above.iter().chain(&self.below).map(|band| band.1)
    }

    /// The band of a value that has no past.
    pub fn of(&self, value: f64) -> i8 {
        let reached = |side: &[(f64, NameId)], distance: f64| {
            side.partition_point(|band| band.0 <= distance) as i8
        };
        reached(&self.above, value) - reached(&self.below, -value)
    }

    /// The values at which a band is left, downwards and upwards. Outwards that is the next edge,
    /// exactly. Inwards it is a margin past its own edge, so that a value near it does not flicker.
    pub fn exits(&self, band: i8, margin: f64) -> [Option<f64>; 2] {
        [-1, 1].map(|direction| {
            if band * direction >= 0 {
                return self.edge(band + direction).map(|(edge, _)| edge);
            }
            let (edge, _) = self.edge(band)?;
            let slack = (margin * edge.abs().max(self.width / 10.0)).min(edge.abs() / 2.0);
            Some(edge + slack * f64::from(direction))
        })
    }

    /// The next band on the way from `band` to where `value` belongs, if it has left this one.
    pub fn step(&self, band: i8, value: f64, margin: f64) -> Option<i8> {
        let [down, up] = self.exits(band, margin);
        let is_past = |exit: Option<f64>, direction: i8| {
            let beyond = (value - exit?) * f64::from(direction);
            (beyond > 0.0 || beyond == 0.0 && band * direction >= 0).then_some(band + direction)
        };
        // A band that retuning has removed is left for the nearest that is still there.
        let gone = (band != 0 && self.edge(band).is_none()).then_some(band - band.signum());
        gone.or(is_past(down, -1)).or(is_past(up, 1))
    }
}
