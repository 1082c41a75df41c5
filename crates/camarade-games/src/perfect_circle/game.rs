//! The game as a world's host: a table for each group.

use std::time::Duration;

use camarade::{ActionId, CharacterId, Command, GroupId, Request, Said, World};
use serde::{Deserialize, Serialize};

use super::table::Table;
use super::{Ability, Board, Gem, SELL, Step};
use crate::game::Rules;
use crate::host::Host;

/// How long the last group's last words may take.
const CURTAIN_MS: u64 = 4_000;
const TIME_LIMIT: Duration = Duration::from_secs(24 * 3_600);

/// What one of the game's actions and its subject stand for.
#[derive(Clone, Copy)]
pub(super) enum Deed {
    Work(Step),
    Sale(Gem),
}

impl Deed {
    fn of(world: &World, action: ActionId, subject: u32) -> Option<Self> {
        match world.action_key(action) {
            SELL => Gem::from_subject(subject).map(Self::Sale),
            key => Step::from_subject(Ability::from_name(key)?, subject).map(Self::Work),
        }
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct PerfectCircle {
    /// In the order of their groups' ids. A table's index is the tag of its alarms.
    tables: Vec<Table>,
    /// How many of them have not finished.
    playing: u32,
    ends_ms: u64,
}

impl PerfectCircle {
    /// Deals the first portal to every group whose task is the game.
    pub fn begin(host: &mut Host) -> Self {
        let world = &host.world;
        let groups = world.scenario().groups.iter();
        let mut groups: Vec<_> = groups
            .filter(|(_, def)| def.task.as_deref() == Some(super::party::TASK))
            .filter_map(|(key, _)| Some((world.group(key).ok()?, key.clone())))
            .collect();
        groups.sort_unstable();
        let tables: Vec<_> = (0..)
            .zip(groups)
            .map(|(tag, (group, key))| Table::begin(host, group, &key, tag))
            .collect();
        Self { playing: tables.len() as u32, tables, ends_ms: 0 }
    }

    fn index(&self, group: GroupId) -> Option<usize> {
        self.tables.binary_search_by_key(&group, |table| table.group).ok()
    }

    fn table(&self, group: GroupId) -> Option<&Table> {
        self.index(group).map(|index| &self.tables[index])
    }

    pub fn board(&self, group: GroupId) -> Option<&Board> {
        self.table(group).map(|table| &table.board)
    }

    pub fn earnings(&self, who: CharacterId, group: GroupId) -> Option<u32> {
        self.table(group).map(|table| table.earnings(who))
    }
}

impl Rules for PerfectCircle {
    fn answer(&mut self, host: &mut Host, request: Request) {
        match request {
            Request::Options { id, who, group, care, .. } => {
                let table = self.index(group).map(|index| &mut self.tables[index]);
                let plan = table.map(|table| table.plan(&host.world, who, care));
                host.order(Command::options(id, plan.unwrap_or_default()));
            }
            Request::Outcome { id, who, group: Some(group), action, subject, drawn, .. } => {
                let deed = Deed::of(&host.world, action, subject);
                let Some((index, deed)) = self.index(group).zip(deed) else { return };
                let table = &mut self.tables[index];
                let change = table.attempt(deed, drawn);
                host.order(Command::outcome(id, drawn && change.is_some()));
                let Some(change) = change else { return };
                table.follow_up(host, who, deed, change);
                if table.is_finished() {
                    self.playing -= 1;
                    self.ends_ms = host.world.time_ms() + CURTAIN_MS;
                }
            }
            Request::Alarm { tag, .. } => {
                if let Some(table) = self.tables.get_mut(tag as usize) {
                    table.wake(host);
                }
            }
            _ => {}
        }
    }

    fn go_on(&mut self, host: &mut Host) {
        for table in self.tables.iter_mut().filter(|table| table.is_finished()) {
            table.deal_next(host);
        }
        (self.playing, self.ends_ms) = (self.tables.len() as u32, 0);
    }

    fn has_ended(&self, world: &World) -> bool {
        self.playing == 0 && world.time_ms() >= self.ends_ms
    }

    fn time_limit(&self, _: &World) -> Duration {
        TIME_LIMIT
    }

    fn games(&self, _: &World, group: GroupId) -> u32 {
        self.board(group).map_or(0, |board| board.portal() - u32::from(!board.is_open()))
    }

    fn score(&self, group: GroupId) -> Option<i64> {
        self.table(group).map(|table| table.score)
    }

    fn step_text(&self, world: &World, action: ActionId, subject: u32) -> Option<String> {
        Some(match Deed::of(world, action, subject)? {
            Deed::Work(step) => step.to_string(),
            Deed::Sale(gem) => format!("sell the {gem}"),
        })
    }

    fn fill(&self, world: &World, said: &Said, slot: &str) -> Option<String> {
        match (slot, Deed::of(world, said.action?, said.subject)?) {
            ("gem", Deed::Work(step)) => Some(step.noun()),
            ("gem", Deed::Sale(gem)) => Some(format!("the {}", gem.essence().name())),
            ("price", Deed::Sale(gem)) => Some(gem.price().to_string()),
            _ => None,
        }
    }
}
