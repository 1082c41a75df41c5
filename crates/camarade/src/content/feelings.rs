//! Signals, urges, emotion tables and facts, checked.

use alloc::vec::Vec;

use super::bands::Bands;
use super::words::Words;
use super::{Names, Problems};
use crate::error::{Error, within};
use crate::expectation::{BaseTable, EmotionTableDef, SignalDef};
use crate::ids::NameId;
use crate::limits;
use crate::scenario::Scenario;
use crate::time::Period;

/// The name of the 3motion thesis's table 3.1, which every scenario has.
const COACH_TABLE: &str = "coach";

/// Definitions in the order of their keys.
#[derive(Debug)]
pub(crate) struct Catalogue<T> {
    what: &'static str,
    pub names: Names,
    pub all: Vec<(NameId, T)>,
}

impl<T> Default for Catalogue<T> {
    fn default() -> Self {
        Self { what: "", names: Names::default(), all: Vec::new() }
    }
}

impl<T> Catalogue<T> {
    pub(super) fn compile<Def>(
        what: &'static str,
        defs: &alloc::collections::BTreeMap<alloc::string::String, Def>,
        words: &mut Words,
        mut compile: impl FnMut(&str, &Def, &mut Words) -> T,
    ) -> Self {
        let all =
            defs.iter().map(|(key, def)| (words.intern(key), compile(key, def, words))).collect();
        Self { what, names: Names::of(defs.keys()), all }
    }

    pub fn find(&self, name: &str) -> Result<u32, Error> {
        self.names.find(self.what, name).map(|index| index as u32)
    }

    pub fn get(&self, index: u32) -> &T {
        &self.all[index as usize].1
    }

    pub fn name(&self, index: u32) -> NameId {
        self.all[index as usize].0
    }
}

#[derive(Debug)]
pub(crate) struct Urge {
    pub half_life: Option<Period>,
    pub max: f64,
    pub is_unpleasant: bool,
    pub bands: Bands,
    pub paper_bands: Option<Bands>,
}

pub(super) fn signals(
    scenario: &Scenario,
    words: &mut Words,
    problems: &mut Problems,
) -> Catalogue<SignalDef> {
    Catalogue::compile("signal", &scenario.signals, words, |key, def, _| {
        def.check()
            .iter()
            .for_each(|(field, message)| problems.add(&["signals", key, field], message));
        *def
    })
}

pub(super) fn facts(
    scenario: &Scenario,
    words: &mut Words,
    problems: &mut Problems,
) -> Catalogue<f64> {
    Catalogue::compile("fact", &scenario.facts, words, |key, value, _| {
        problems
            .note(&["facts", key], within("the fact", *value, -limits::NUMBER..=limits::NUMBER));
        *value
    })
}

pub(super) fn emotion_tables(
    scenario: &Scenario,
    words: &mut Words,
    problems: &mut Problems,
) -> Catalogue<EmotionTableDef> {
    let mut defs = scenario.emotion_tables.clone();
    defs.entry(COACH_TABLE.into())
        .or_insert_with(|| EmotionTableDef { base: BaseTable::Coach, ..Default::default() });
    Catalogue::compile("emotion table", &defs, words, |key, def, _| {
        for (field, message) in def.check() {
            problems.add(
                &["emotion_tables", key].into_iter().chain(field.split('.')).collect::<Vec<_>>(),
                message,
            );
        }
        def.clone()
    })
}

pub(super) fn urges(
    scenario: &Scenario,
    words: &mut Words,
    problems: &mut Problems,
) -> Catalogue<Urge> {
    Catalogue::compile("urge", &scenario.urges, words, |key, def, words| {
        let max = def.max.unwrap_or(100.0);
        problems.note(&["urges", key, "max"], within("max", max, 1e-6..=limits::NUMBER));
        if def.half_life.is_some_and(|half_life| half_life == Period::default()) {
            problems.add(
                &["urges", key, "half_life"],
                "a half-life is longer than 0; leave it out for an urge that never fades",
            );
        }
        let mut bands =
            |field, def| Bands::compile(def, 0.0..=max, &["urges", key, field], words, problems);
        Urge {
            half_life: def.half_life,
            max,
            is_unpleasant: def.unpleasant,
            bands: bands("bands", &def.bands),
            paper_bands: def.paper_bands.as_ref().map(|def| bands("paper_bands", def)),
        }
    })
}
