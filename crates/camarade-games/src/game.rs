//! What a playthrough needs of a game.

use std::time::Duration;

use camarade::{ActionId, CharacterId, GroupId, Request, Said, World};
use serde::{Deserialize, Serialize};

use crate::adfectus::Adfectus;
use crate::host::Host;
use crate::perfect_circle::PerfectCircle;
use crate::village::Village;

const HOUR: Duration = Duration::from_secs(3_600);

/// A game is a value that acts only on requests, alarms and input, so that it plays alike at any
/// frame rate. The defaults are those of a scenario that has no game.
pub(crate) trait Rules {
    /// Acts on a request. One that is left alone takes its default.
    fn answer(&mut self, _host: &mut Host, _request: Request) {}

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

/// The state of whichever game is played. Saves hold the variant's name.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Game {
    Plain(Plain),
    PerfectCircle(PerfectCircle),
    Village(Village),
    Adfectus(Box<Adfectus>),
}

/// A scenario that runs by itself.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Plain;

impl Rules for Plain {}

impl Game {
    pub fn rules(&self) -> &dyn Rules {
        match self {
            Self::Plain(game) => game,
            Self::PerfectCircle(game) => game,
            Self::Village(game) => game,
            Self::Adfectus(game) => &**game,
        }
    }

    pub fn rules_mut(&mut self) -> &mut dyn Rules {
        match self {
            Self::Plain(game) => game,
            Self::PerfectCircle(game) => game,
            Self::Village(game) => game,
            Self::Adfectus(game) => &mut **game,
        }
    }
}
