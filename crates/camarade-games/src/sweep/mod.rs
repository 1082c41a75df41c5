//! Many runs, over seeds, casts and settings.
//!
//! A [`Sweep`] numbers its runs. Each depends on nothing but the sweep and its number, so they can
//! be played in any order, on any thread or machine.
//!
//! ```
//! use camarade_games::Setup;
//! use camarade_games::sweep::Sweep;
//!
//! let scenario = Setup::bundled("perfect-circle").unwrap().scenario().clone();
//! let sweep = Sweep::builder(scenario)
//!     .vary("start.attraction", ["0", "-60"])
//!     .simulations(3)
//!     .length(std::time::Duration::from_secs(60))
//!     .build()?;
//! assert_eq!(sweep.runs(), 6);
//! for number in 0..sweep.runs() {
//!     let rows = sweep.rows(&sweep.play(number)?);
//!     assert_eq!(rows[0].len(), sweep.columns().len());
//! }
//! # Ok::<(), camarade_games::Error>(())
//! ```

mod plan;
mod results;
mod rows;

use std::time::Duration;

use camarade::{Millis, Scenario};
use serde::{Deserialize, Serialize};

use crate::error::Error;
use crate::game::GameKind;
use crate::{Input, Playthrough, Setup, casting};
pub use plan::SweepBuilder;
use plan::{Plan, Troupe};
pub use results::{GameResult, GroupResult, MemberResult, Run, Standing, performance};

/// The most runs in a sweep.
pub const MAX_RUNS: u32 = 1_000_000;
/// The most combinations of a cast and settings.
pub const MAX_CONDITIONS: u32 = 1_000;
/// The name under which [`SweepBuilder::vary`] takes presets.
pub const PRESET: &str = "preset";

/// A scenario, and the casts, settings and seeds to play it with. It serialises whole.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "Plan")]
pub struct Sweep(Plan);

/// One cast, with one value of each setting that is varied.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Condition<'a> {
    /// The cast's name, unless the scenario's own characters play.
    pub cast: Option<&'a str>,
    /// Each setting that is varied, and its value.
    pub settings: Vec<(&'a str, &'a str)>,
    /// The numbers of its runs: a group's simulations in a row, and then the next group's.
    pub runs: std::ops::Range<u32>,
}

impl TryFrom<Plan> for Sweep {
    type Error = Error;

    /// Starts every condition once, so that a mistake shows before hours of work.
    fn try_from(plan: Plan) -> Result<Self, Error> {
        plan.check()?;
        let sweep = Self(plan);
        for condition in sweep.conditions() {
            sweep.start(condition.runs.start)?;
        }
        Ok(sweep)
    }
}

impl Sweep {
    /// One simulation of the scenario as it stands, with seed 1, until more is asked for.
    pub fn builder(scenario: Scenario) -> SweepBuilder {
        SweepBuilder::new(scenario)
    }

    /// The scenario, without its characters if casts take their place.
    pub fn scenario(&self) -> &Scenario {
        &self.0.scenario
    }

    /// How often each group plays in each condition.
    pub fn simulations(&self) -> u32 {
        self.0.simulations
    }

    /// The seed of each group's first simulation. The next has the next seed.
    pub fn seed(&self) -> u64 {
        self.0.seed
    }

    /// The simulated time of a run, unless each goes on to the scenario's end.
    pub fn length(&self) -> Option<Duration> {
        self.0.length_ms.map(Duration::from_millis)
    }

    /// How many runs there are. Each group of a cast is a run of its own; a scenario's own groups
    /// share one.
    pub fn runs(&self) -> u32 {
        self.0.combinations() as u32 * self.0.runs_of_a_combination() as u32
    }

    /// Every condition, in the order of their runs. The last setting that is varied changes fastest,
    /// and the cast faster still.
    pub fn conditions(&self) -> Vec<Condition<'_>> {
        let casts = self.0.casts.iter().map(|cast| (Some(&*cast.name), cast.groups.len() as u32));
        let casts: Vec<_> = casts.chain(self.0.casts.is_empty().then_some((None, 1))).collect();
        let (mut conditions, mut next) = (Vec::new(), 0);
        for combination in 0..self.0.combinations() as u32 {
            for &(cast, groups) in &casts {
                let runs = next..next + groups * self.0.simulations;
                next = runs.end;
                conditions.push(Condition { cast, settings: self.0.levels(combination), runs });
            }
        }
        conditions
    }

    /// Plays the run with this number, from 0.
    pub fn play(&self, number: u32) -> Result<Run, Error> {
        if number >= self.runs() {
            return Err(refuse(format!("there are {} runs, numbered from 0", self.runs())));
        }
        let mut play = self.start(number)?;
        let limit = self.0.length_ms.unwrap_or_else(|| Millis::from(play.time_limit()).0);
        let groups = results::observe(&mut play, limit, self.0.length_ms.is_none())?;
        let is_finished = self.0.length_ms.is_some() || play.is_over();
        Ok(Run { number, hash: format!("{:016x}", play.hash()), is_finished, groups })
    }

    /// Which of its group's simulations a run is, from 1.
    pub fn simulation_of(&self, number: u32) -> u32 {
        number % self.0.simulations + 1
    }

    fn seed_of(&self, number: u32) -> u64 {
        self.0.seed + u64::from(number % self.0.simulations)
    }

    fn levels_of(&self, number: u32) -> Vec<(&str, &str)> {
        self.0.levels(number / self.0.runs_of_a_combination() as u32)
    }

    /// The cast's name and the group that plays a run.
    fn troupe_of(&self, number: u32) -> Option<(&str, &Troupe)> {
        let within = number % self.0.runs_of_a_combination() as u32;
        let mut place = (within / self.0.simulations) as usize;
        self.0.casts.iter().find_map(|cast| {
            let found = cast.groups.get(place).map(|troupe| (&*cast.name, troupe));
            place = place.saturating_sub(cast.groups.len());
            found
        })
    }

    fn start(&self, number: u32) -> Result<Playthrough, Error> {
        let (mut scenario, seed) = (self.0.scenario.clone(), self.seed_of(number));
        let fixed = self.0.settings.iter().map(|(key, value)| (&**key, &**value));
        let mut settings: Vec<_> = fixed.chain(self.levels_of(number)).collect();
        settings.sort_by_key(|(key, _)| *key != PRESET);
        for (key, value) in settings {
            match key {
                PRESET => scenario.apply_preset(value)?,
                _ => scenario.set(key, value)?,
            }
        }
        if let Some((_, troupe)) = self.troupe_of(number) {
            scenario.characters.clone_from(&troupe.characters);
            scenario.groups.insert(troupe.name.clone(), troupe.group.clone());
            // Perfect Circle deals its own abilities.
            if GameKind::of(&scenario) != GameKind::PerfectCircle {
                casting::deal_skills(&mut scenario, seed);
            }
        }
        let setup = Setup::from_scenario(scenario).endless(self.0.length_ms.is_some());
        let mut play = setup.start(seed)?;
        if !play.world().scenario().conversations.is_empty() {
            play.input(Input::simulate(true))?;
        }
        Ok(play)
    }
}

fn refuse(why: String) -> Error {
    Error::Input(why)
}
