//! A scenario, checked and indexed for the engine's use.

pub(crate) mod actions;
pub(crate) mod audiences;
pub(crate) mod bands;
mod cast;
pub(crate) mod condition;
mod conversations;
mod crowds;
pub(crate) mod cue;
mod feelings;
mod former;
pub(crate) mod gauges;
pub(crate) mod renumbering;
pub(crate) mod rules;
mod satisfiable;
pub(crate) mod script;
mod sizes;
pub(crate) mod society;
pub(crate) mod stakes;
pub(crate) mod warnings;
pub(crate) mod words;

use alloc::collections::{BTreeMap, BTreeSet};
use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use crate::error::{Error, Problem};
use crate::expectation::{EmotionTableDef, SignalDef};
use crate::gather::Gather;
use crate::ids::{ActionId, NameId};
use crate::limits;
use crate::scenario::Scenario;
use crate::settings::{Preset, Settings};
use actions::{Action, TaskSteps};
pub(crate) use cast::{check_character, check_group, check_name};
use feelings::{Catalogue, Urge};
use gauges::{Axis, CommonBands, Modifier};
use rules::Rulebook;
use script::Step;
use words::Words;

#[derive(Debug, Default)]
pub(crate) struct Content {
    /// With its cast drawn.
    pub scenario: Scenario,
    pub settings: Settings,
    pub skills: Names,
    pub actions: Vec<Action>,
    pub action_ids: BTreeMap<String, ActionId>,
    pub task_names: Names,
    pub tasks: Vec<TaskSteps>,
    pub cues: Names,
    pub words: Words,
    pub facts: Catalogue<f64>,
    pub signals: Catalogue<SignalDef>,
    pub emotion_tables: Catalogue<EmotionTableDef>,
    pub urges: Catalogue<Urge>,
    pub axes: Catalogue<Axis>,
    pub modifiers: Catalogue<Modifier>,
    pub audiences: Catalogue<audiences::Audience>,
    pub roles: Catalogue<crate::scenario::RoleDef>,
    pub bands: CommonBands,
    /// The modifiers for grief and for gloating.
    pub mourning: [Option<u32>; 2],
    pub rulebook: Rulebook,
    pub script: Vec<Step>,
}

/// A sorted list of names. State refers to them by index.
#[derive(Debug, Default)]
pub(crate) struct Names(Vec<String>);

impl Names {
    fn of<'a>(names: impl IntoIterator<Item = &'a String>) -> Self {
        Self(names.into_iter().gather::<BTreeSet<_>>().into_iter().cloned().collect())
    }

    pub fn position(&self, name: &str) -> Option<usize> {
        self.0.binary_search_by(|known| known.as_str().cmp(name)).ok()
    }

    pub fn find(&self, what: &str, name: &str) -> Result<usize, Error> {
        self.position(name).ok_or_else(|| Error::unknown(what, name, self.iter()))
    }

    pub fn iter(&self) -> impl Iterator<Item = &str> {
        self.0.iter().map(String::as_str)
    }
}

/// Collects every mistake, so that an author sees them all at once.
#[derive(Default)]
pub(crate) struct Problems(Vec<Problem>);

impl Problems {
    fn add(&mut self, path: &[&str], message: impl core::fmt::Display) {
        self.0.push(Problem::new(path, message));
    }

    /// Each suggestion takes a search, so a scenario that is wrong throughout is not read to its end.
    fn are_enough(&self) -> bool {
        self.0.len() > 1_000
    }

    fn add_found(&mut self, path: &[&str], found: cast::Found) {
        for (inner, error) in found {
            let inner = inner.iter().map(String::as_str);
            self.add(&path.iter().copied().chain(inner).collect::<Vec<_>>(), error);
        }
    }

    fn note<T>(&mut self, path: &[&str], result: Result<T, Error>) -> Option<T> {
        result.map_err(|error| self.add(path, error)).ok()
    }
}

impl Content {
    /// The seed draws the cast, and has no bearing on the problems.
    pub fn compile(scenario: &Scenario, seed: u64) -> Result<Self, Vec<Problem>> {
        let mut problems = Problems::default();
        if scenario.format != Scenario::FORMAT {
            let (found, known) = (scenario.format, Scenario::FORMAT);
            problems.add(
                &["format"],
                format!("this is format {found}; this release reads format {known}"),
            );
            return Err(problems.0);
        }
        crowds::check_size(scenario, &mut problems);
        sizes::check(scenario, &mut problems);
        if !problems.0.is_empty() {
            return Err(problems.0);
        }
        let mut words = Words::default();
        gauges::COMMON
            .iter()
            .chain(&["death", "other"])
            .chain(&society::REASONS)
            .for_each(|word| _ = words.intern(word));
        let mut content = Self {
            facts: feelings::facts(scenario, &mut words, &mut problems),
            signals: feelings::signals(scenario, &mut words, &mut problems),
            emotion_tables: feelings::emotion_tables(scenario, &mut words, &mut problems),
            urges: feelings::urges(scenario, &mut words, &mut problems),
            axes: gauges::axes(scenario, &mut words, &mut problems),
            roles: society::roles(scenario, &mut words, &mut problems),
            bands: gauges::common_bands(scenario, &mut words, &mut problems),
            settings: compile_settings(scenario, &mut problems),
            skills: Names::of(sizes::skills(scenario)),
            task_names: Names::of(scenario.tasks.keys()),
            cues: Names::of(&scenario.cues),
            scenario: scenario.drawn(seed),
            ..Self::default()
        };
        content.modifiers = gauges::modifiers(&content, &mut words, &mut problems);
        content.mourning = gauges::mourning(&content, &mut problems);
        (content.actions, content.action_ids) =
            actions::compile(&content, &mut words, &mut problems);
        content.audiences = audiences::compile(&content, &mut words, &mut problems);
        cue::deeds_awaited(scenario).for_each(|deed| _ = words.intern(deed));
        if words.len() > limits::WORDS {
            problems.add(
                &[],
                format!(
                    "a scenario has at most {} names of actions, bands and the like",
                    limits::WORDS
                ),
            );
        }
        if problems.0.is_empty()
            && let Some(why) = words.iter().find_map(|word| check_name(word).err())
        {
            problems.add(&[], format!("a band or a deed is misnamed: {why}"));
        }
        content.words = words;
        content.tasks = actions::compile_tasks(&content, &mut problems);
        conversations::check(&content, &mut problems);
        crowds::check(&content, scenario, &mut problems);
        cast::check(&content, scenario, &mut problems);
        content.rulebook = Rulebook::compile(&content, &mut problems);
        content.script = script::compile(&content, &mut problems);
        former::check(&content, &mut problems);
        if problems.0.is_empty() { Ok(content) } else { Err(problems.0) }
    }

    /// One of the names that every scenario has.
    pub fn word(&self, word: &str) -> NameId {
        self.words.id(word).expect("it is interned by `compile`")
    }

    pub fn action(&self, id: ActionId) -> &Action {
        &self.actions[id.index()]
    }

    pub fn find_action(&self, key: &str) -> Result<ActionId, Error> {
        let known = || self.action_ids.keys().map(String::as_str);
        self.action_ids.get(key).copied().ok_or_else(|| Error::unknown("action", key, known()))
    }

    /// Refuses a key that is not of one of the scenario's own groups.
    pub fn find_group(&self, key: &str) -> Result<(), Error> {
        let groups = &self.scenario.groups;
        groups
            .get(key)
            .map(drop)
            .ok_or_else(|| Error::unknown("group", key, groups.keys().map(String::as_str)))
    }

    /// Refuses a key that is not in the scenario's own cast.
    fn find_in_cast(&self, key: &str) -> Result<(), Error> {
        let cast = &self.scenario.characters;
        let unknown = || {
            // Only so many are compared, so in a large cast its neighbours come first.
            let after = cast.range(String::from(key)..).take(100);
            let before = cast.range(..String::from(key)).rev().take(100);
            Error::unknown("character", key, after.chain(before).chain(cast).map(|(key, _)| &**key))
        };
        cast.get(key).map(drop).ok_or_else(unknown)
    }
}

fn compile_settings(scenario: &Scenario, problems: &mut Problems) -> Settings {
    let mut settings = Settings::default();
    let preset = scenario.preset.as_deref().map(Preset::named);
    let preset = preset.and_then(|preset| problems.note(&["preset"], preset));
    for (key, value) in preset.iter().flat_map(Preset::settings) {
        problems.note(&["preset"], settings.set(key, &value.into()));
    }
    for (key, value) in &scenario.settings {
        problems.note(&["settings", key], settings.set(key, value));
    }
    settings
}
