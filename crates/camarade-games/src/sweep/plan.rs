//! What a sweep is made of. These types are the format of a batch's manifest.

use std::collections::{BTreeMap, BTreeSet};
use std::time::Duration;

use camarade::scenario::{CharacterDef, GroupDef};
use camarade::{Millis, Scenario};
use camarade_author::cast::Cast;
use serde::{Deserialize, Serialize};

use super::{MAX_CONDITIONS, MAX_RUNS, Sweep, refuse};
use crate::Setup;
use crate::error::Error;

const LONGEST_RUN: Millis = Millis(365 * 86_400_000);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Plan {
    #[serde(with = "decimal")]
    pub seed: u64,
    pub simulations: u32,
    pub length_ms: Option<u64>,
    /// The same in every run, in the order in which they were given.
    pub settings: Vec<(String, String)>,
    pub varied: Vec<Factor>,
    pub casts: Vec<Company>,
    pub scenario: Scenario,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Factor {
    pub setting: String,
    pub values: Vec<String>,
}

/// A cast, as the scenario took it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Company {
    pub name: String,
    pub groups: Vec<Troupe>,
}

/// One of its groups.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Troupe {
    pub name: String,
    pub group: GroupDef,
    pub characters: BTreeMap<String, CharacterDef>,
}

impl Plan {
    pub fn combinations(&self) -> u64 {
        self.varied.iter().fold(1, |count, factor| count.saturating_mul(factor.values.len() as u64))
    }

    pub fn runs_of_a_combination(&self) -> u64 {
        let groups: usize = self.casts.iter().map(|cast| cast.groups.len()).sum();
        groups.max(1) as u64 * u64::from(self.simulations)
    }

    pub fn levels(&self, mut combination: u32) -> Vec<(&str, &str)> {
        let mut levels = Vec::new();
        for Factor { setting, values } in self.varied.iter().rev() {
            let count = values.len() as u32;
            levels.insert(0, (&**setting, &*values[(combination % count) as usize]));
            combination /= count;
        }
        levels
    }

    pub fn check(&self) -> Result<(), Error> {
        let conditions = self.combinations().saturating_mul(self.casts.len().max(1) as u64);
        let runs = self.combinations().saturating_mul(self.runs_of_a_combination());
        let why = if self.simulations == 0 {
            "a sweep needs at least one simulation".into()
        } else if self.seed.checked_add(u64::from(self.simulations) - 1).is_none() {
            format!("the seeds would pass {}; start lower", u64::MAX)
        } else if self.length_ms.is_some_and(|length| length > LONGEST_RUN.0) {
            format!("the longest run is {LONGEST_RUN}")
        } else if conditions > MAX_CONDITIONS.into() {
            format!("that makes {conditions} conditions, and the limit is {MAX_CONDITIONS}")
        } else if runs > MAX_RUNS.into() {
            format!("that makes {runs} runs, and the limit is {MAX_RUNS}")
        } else if let Some(name) = repeated(self.casts.iter().map(|cast| &cast.name)) {
            format!("two casts are named {name:?}")
        } else if let Some(cast) = self.casts.iter().find(|cast| cast.groups.is_empty()) {
            format!("the cast {:?} has no group", cast.name)
        } else if let Some(key) = repeated(self.varied.iter().map(|factor| &factor.setting)) {
            format!("{key} is varied twice; give all its values at once")
        } else {
            return self.varied.iter().try_for_each(|factor| self.check_factor(factor));
        };
        Err(refuse(why))
    }

    fn check_factor(&self, Factor { setting, values }: &Factor) -> Result<(), Error> {
        let spelt_one_way =
            |value: &String| value.parse().map_or(value.clone(), |n: f64| n.to_string());
        let why = if values.is_empty() {
            format!("{setting} is varied over no values")
        } else if let Some(value) = repeated(values.iter().map(spelt_one_way)) {
            format!("{setting} is given the value {value} twice")
        } else if self.settings.iter().any(|(key, _)| key == setting) {
            format!("{setting} is both set and varied")
        } else {
            return Ok(());
        };
        Err(refuse(why))
    }
}

fn repeated<T: Ord + Clone>(mut names: impl Iterator<Item = T>) -> Option<T> {
    let mut seen = BTreeSet::new();
    names.find(|name| !seen.insert(name.clone()))
}

/// Puts a [`Sweep`] together.
#[derive(Clone, Debug)]
#[must_use]
pub struct SweepBuilder {
    plan: Plan,
    warnings: Vec<String>,
    /// What is left of the scenario once a cast has taken the place of its characters.
    emptied: Option<Scenario>,
}

impl SweepBuilder {
    pub(super) fn new(scenario: Scenario) -> Self {
        let (settings, varied, casts) = Default::default();
        let plan =
            Plan { seed: 1, simulations: 1, length_ms: None, settings, varied, casts, scenario };
        Self { plan, warnings: Vec::new(), emptied: None }
    }

    /// Adds a cast, in place of the scenario's characters.
    pub fn cast(mut self, name: impl Into<String>, cast: &Cast) -> Result<Self, Error> {
        let mut setup = Setup::from_scenario(self.plan.scenario.clone()).with_cast(cast)?;
        self.warnings.extend_from_slice(setup.warnings());
        let scenario = setup.scenario_mut();
        let groups = cast.groups().iter().filter_map(|group| {
            let (name, group) = scenario.groups.remove_entry(group.name())?;
            let members = group.members.iter();
            let characters = members.filter_map(|key| scenario.characters.remove_entry(key));
            Some(Troupe { name, characters: characters.collect(), group })
        });
        self.plan.casts.push(Company { name: name.into(), groups: groups.collect() });
        self.emptied = Some(scenario.clone());
        Ok(self)
    }

    /// What the casts so far left out, to show the user.
    pub fn warnings(&self) -> &[String] {
        &self.warnings
    }

    /// Gives a setting, or [`PRESET`](super::PRESET), one value in every run. A preset is applied
    /// before any setting.
    pub fn set(mut self, setting: impl Into<String>, value: impl Into<String>) -> Self {
        self.plan.settings.push((setting.into(), value.into()));
        self
    }

    /// Tries each of these values of a setting, or of [`PRESET`](super::PRESET), with each value of
    /// the others. All are played on the same seeds, so they can be compared in pairs.
    pub fn vary(
        mut self,
        setting: impl Into<String>,
        values: impl IntoIterator<Item = impl Into<String>>,
    ) -> Self {
        let values = values.into_iter().map(Into::into).collect();
        self.plan.varied.push(Factor { setting: setting.into(), values });
        self
    }

    /// How often each group plays in each condition.
    pub fn simulations(mut self, count: u32) -> Self {
        self.plan.simulations = count;
        self
    }

    /// The seed of each group's first simulation.
    pub fn seed(mut self, seed: u64) -> Self {
        self.plan.seed = seed;
        self
    }

    /// Plays each run for this long, and not to the scenario's end.
    pub fn length(mut self, length: Duration) -> Self {
        self.plan.length_ms = Some(Millis::from(length).0);
        self
    }

    /// The sweep, if it is within the limits and each of its conditions can be played.
    pub fn build(self) -> Result<Sweep, Error> {
        let scenario = self.emptied.unwrap_or(self.plan.scenario);
        Plan { scenario, ..self.plan }.try_into()
    }
}

/// JavaScript would round a seed that was written as a number.
mod decimal {
    use serde::{Deserialize, Deserializer, Serializer, de};

    pub fn serialize<S: Serializer>(seed: &u64, to: S) -> Result<S::Ok, S::Error> {
        to.collect_str(seed)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(from: D) -> Result<u64, D::Error> {
        String::deserialize(from)?.parse().map_err(de::Error::custom)
    }
}
