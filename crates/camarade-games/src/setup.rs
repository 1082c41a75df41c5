//! A scenario, its cast and its game, before play begins.

use std::sync::Arc;

use camarade::{Scenario, World};
use camarade_author::cast::Cast;
use camarade_author::scenario::{Loader, Memory};
use camarade_author::strings::StringTable;

use crate::error::Error;
use crate::game::GameKind;
use crate::host::Host;
use crate::perfect_circle;
use crate::playthrough::Playthrough;
use crate::village;
use crate::{casting, coach, smile_game};

/// The names of the scenarios that [`Setup::bundled`] knows.
pub const BUNDLED: &[&str] = &[
    "perfect-circle",
    "bridge",
    "duel",
    "smile-simulation",
    "adfectus",
    "smile-game",
    #[cfg(feature = "yarn")]
    "coach",
    #[cfg(feature = "yarn")]
    "maximus",
    "village",
];

/// All that a [`Playthrough`] starts from, but for the seed.
#[derive(Clone, Debug)]
pub struct Setup {
    scenario: Scenario,
    is_endless: bool,
    gives_reasons: bool,
    is_recast: bool,
    warnings: Vec<String>,
    /// With its language.
    strings: Option<(Arc<StringTable>, String)>,
}

impl Setup {
    /// The scenario with this name, if it is one of [`BUNDLED`].
    pub fn bundled(name: &str) -> Option<Self> {
        let loader = Loader::new(Memory::default()).with_built_in(Self::bundled_text);
        let loaded = BUNDLED.contains(&name).then(|| loader.load(name))?;
        Some(Self::from_scenario(loaded.expect("a test reads every bundled scenario").scenario))
    }

    /// The text of a bundled scenario, or of a file that one names: what a [`Loader`] needs to lay
    /// other files over it.
    pub fn bundled_text(name: &str) -> Option<&'static str> {
        Some(match name {
            "perfect-circle" => include_str!("../scenarios/perfect-circle.toml"),
            "bridge" => include_str!("../scenarios/bridge.toml"),
            "duel" => include_str!("../scenarios/duel.toml"),
            "adfectus" => include_str!("../scenarios/adfectus.toml"),
            "smile-simulation" => include_str!("../scenarios/smile-simulation.toml"),
            #[cfg(feature = "yarn")]
            "maximus" => include_str!("../scenarios/maximus.toml"),
            #[cfg(feature = "yarn")]
            "maximus.yarn" => include_str!("../scenarios/maximus.yarn"),
            "village" => include_str!("../scenarios/village.toml"),
            _ => return smile_game::bundled_text(name).or_else(|| coach::bundled_text(name)),
        })
    }

    /// Any scenario. A game is known by what its scenario declares, such as Perfect Circle's five
    /// actions, so an edited copy of a bundled file plays that game. Others have no game.
    pub fn from_scenario(scenario: Scenario) -> Self {
        Self {
            scenario,
            is_endless: false,
            gives_reasons: false,
            is_recast: false,
            warnings: Vec::new(),
            strings: None,
        }
    }

    /// The scenario.
    pub fn scenario(&self) -> &Scenario {
        &self.scenario
    }

    /// The scenario, for presets and settings.
    pub fn scenario_mut(&mut self) -> &mut Scenario {
        &mut self.scenario
    }

    /// Puts a table's characters in place of the scenario's. Each of the table's groups takes the
    /// task of the scenario's one group, and those who bring no skills are dealt some.
    ///
    /// A member's key is `group/name`, with `%25` for any `%` and `%2F` for any `/` in either.
    pub fn with_cast(mut self, cast: &Cast) -> Result<Self, Error> {
        self.warnings = casting::recast(&mut self.scenario, cast)?;
        self.is_recast = true;
        if perfect_circle::is_played_in(&self.scenario) {
            perfect_circle::check_abilities(&self.scenario)?;
        }
        Ok(self)
    }

    /// What [`with_cast`](Self::with_cast) left out, to show the user.
    pub fn warnings(&self) -> &[String] {
        &self.warnings
    }

    /// Whether play goes on for as long as time is passed in. If not, which is the default, each
    /// group in Perfect Circle stops after four portals, and a scenario with no game stops as soon
    /// as it is quiet.
    #[must_use]
    pub fn endless(self, is_endless: bool) -> Self {
        Self { is_endless, ..self }
    }

    /// Gives [reasons](Playthrough::reasons) from the very first instant.
    #[must_use]
    pub fn with_reasons(self) -> Self {
        Self { gives_reasons: true, ..self }
    }

    /// As [`Playthrough::use_strings`], from the very first line.
    #[must_use]
    pub fn with_strings(self, table: StringTable, language: &str) -> Self {
        Self { strings: Some((table.into(), language.into())), ..self }
    }

    /// Time 0, with the luck of this seed.
    pub fn start(&self, seed: u64) -> Result<Playthrough, Error> {
        let mut scenario = self.scenario.drawn(seed);
        let kind = GameKind::of(&scenario);
        if kind == GameKind::PerfectCircle {
            perfect_circle::check_abilities(&scenario)?;
            perfect_circle::deal_abilities(&mut scenario, seed);
        } else if self.is_recast {
            casting::deal_skills(&mut scenario, seed);
        }
        village::check(&scenario)?;
        let create = if self.gives_reasons { World::with_reasons } else { World::new };
        let world = create(&scenario, seed)?;
        let mut host = Host::new(world, &crate::talk::compile(&scenario)?, self.is_endless);
        let game = kind.begin(&mut host)?;
        let mut play = Playthrough::unsettled(host, game);
        if let Some((table, language)) = &self.strings {
            play.use_strings(table.clone(), language)?;
        }
        Ok(play.settled())
    }
}
