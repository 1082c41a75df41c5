//! What a playthrough needs of a game.

use std::time::Duration;

use camarade::{ActionId, CharacterId, GroupId, Request, Said, Scenario, World};
use serde::{Deserialize, Serialize};

use crate::adfectus::{self, Adfectus};
use crate::coach::{self, Coach};
use crate::error::Error;
use crate::host::Host;
use crate::input::Input;
use crate::perfect_circle::{self, PerfectCircle};
use crate::smile_game::{self, SmileGame};
use crate::village::{self, Village};

const HOUR: Duration = Duration::from_secs(3_600);

/// A game is a value that acts only on requests, alarms and input, so that it plays alike at any
/// frame rate. The defaults are those of a scenario that has no game.
pub(crate) trait Rules {
    /// Acts on a request. One that is left alone takes its default.
    fn answer(&mut self, _host: &mut Host, _request: Request) {}

    /// Acts on an input that is the game's own. A refusal changes nothing.
    fn input(&mut self, _host: &mut Host, input: Input) -> Result<(), Error> {
        Err(input.misplaced())
    }

    /// Hears what has just happened in a conversation.
    fn overhear(&mut self, _host: &mut Host, _events: Vec<camarade_yarn::Event>) {}

    /// Takes up play again, if it had reached its usual end.
    fn go_on(&mut self, _host: &mut Host) {}

    /// Whether it has reached its usual end.
    fn has_ended(&self, world: &World) -> bool {
        world.is_quiet()
    }

    /// The time played before which it cannot end.
    fn earliest_end_ms(&self, _world: &World) -> u64 {
        0
    }

    /// How long to wait for that end.
    fn time_limit(&self, world: &World) -> Duration {
        let script_ends = world.scenario().script.iter().map(|step| world.ms(step.at)).max();
        Duration::from_millis(script_ends.unwrap_or(0)) + HOUR
    }

    fn games(&self, world: &World, group: GroupId) -> u32 {
        world.group_counts(group).map_or(0, |counts| counts.tasks)
    }

    fn winner(&self) -> Option<CharacterId> {
        None
    }

    fn score(&self, _group: GroupId) -> Option<i64> {
        None
    }

    /// A step in words that follow "Let me", where the action's label is not enough.
    fn step_text(&self, _world: &World, _action: ActionId, _subject: u32) -> Option<String> {
        None
    }

    /// The words for one of the game's own slots in a line.
    fn fill(&self, _world: &World, _said: &Said, _slot: &str) -> Option<String> {
        None
    }
}

/// Which game a scenario plays. Each is known by what the scenario declares, so that an edited copy
/// of a bundled file works.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum GameKind {
    /// None: the scenario runs by itself, or your own game drives it.
    Plain,
    /// Perfect Circle.
    PerfectCircle,
    /// The village.
    Village,
    /// Adfectus.
    Adfectus,
    /// The Smile Game.
    SmileGame,
    /// The Virtual Coach.
    Coach,
}

impl GameKind {
    /// The game that this scenario plays.
    pub fn of(scenario: &Scenario) -> Self {
        match scenario {
            _ if perfect_circle::is_played_in(scenario) => Self::PerfectCircle,
            _ if village::is_played_in(scenario) => Self::Village,
            _ if adfectus::is_played_in(scenario) => Self::Adfectus,
            _ if smile_game::is_played_in(scenario) => Self::SmileGame,
            _ if coach::is_played_in(scenario) => Self::Coach,
            _ => Self::Plain,
        }
    }

    pub(crate) fn begin(self, host: &mut Host) -> Result<Game, Error> {
        Ok(match self {
            Self::Plain => Game::Plain(Plain),
            Self::PerfectCircle => Game::PerfectCircle(PerfectCircle::begin(host)),
            Self::Village => Game::Village(Village::begin(host)),
            Self::Adfectus => Game::Adfectus(Box::new(Adfectus::begin(host)?)),
            Self::Coach => Game::Coach(Box::new(Coach::begin(host)?)),
            Self::SmileGame => Game::SmileGame(Box::new(SmileGame::begin(host)?)),
        })
    }
}

/// The state of whichever game is played. Saves hold the variant's name.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Game {
    Plain(Plain),
    PerfectCircle(PerfectCircle),
    Village(Village),
    Adfectus(Box<Adfectus>),
    Coach(Box<Coach>),
    #[allow(clippy::enum_variant_names, reason = "it is the name of the game")]
    SmileGame(Box<SmileGame>),
}

/// A scenario that runs by itself.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Plain;

impl Rules for Plain {}

impl Game {
    pub fn kind(&self) -> GameKind {
        match self {
            Self::Plain(_) => GameKind::Plain,
            Self::PerfectCircle(_) => GameKind::PerfectCircle,
            Self::Village(_) => GameKind::Village,
            Self::Adfectus(_) => GameKind::Adfectus,
            Self::Coach(_) => GameKind::Coach,
            Self::SmileGame(_) => GameKind::SmileGame,
        }
    }

    pub fn rules(&self) -> &dyn Rules {
        match self {
            Self::Plain(game) => game,
            Self::PerfectCircle(game) => game,
            Self::Village(game) => game,
            Self::Adfectus(game) => &**game,
            Self::Coach(game) => &**game,
            Self::SmileGame(game) => &**game,
        }
    }

    pub fn rules_mut(&mut self) -> &mut dyn Rules {
        match self {
            Self::Plain(game) => game,
            Self::PerfectCircle(game) => game,
            Self::Village(game) => game,
            Self::Adfectus(game) => &mut **game,
            Self::Coach(game) => &mut **game,
            Self::SmileGame(game) => &mut **game,
        }
    }
}
