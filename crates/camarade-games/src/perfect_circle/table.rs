//! One group's game: its puzzle, its score and its own luck.

use camarade::{CharacterId, Choice, Command, GroupId, Millis, Random, World};
use serde::{Deserialize, Serialize};

use super::board::Change;
use super::game::Deed;
use super::party::TASK;
use super::{
    Board, Planner, RESTOCK_MS, RESTOCK_POINTS, SELL, Skills, choose_sale, planning_depth,
    portal_points,
};
use crate::host::Host;
use crate::told::GameEventKind;

const PORTALS_PER_SIMULATION: u32 = 4;
/// How long the walk from one portal to the next takes.
const WALK_MS: u64 = 6_000;
/// The same, beyond the first simulation. A group that knows itself works about a fifth faster than
/// a new one, and this keeps a long run's pace, and so its cost, near that of a short one.
const LONG_WALK_MS: u64 = 45_000;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Phase {
    Working,
    /// For new gems or, if the portal is open, for the next one.
    Waiting {
        until_ms: u64,
    },
    Finished,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Table {
    pub group: GroupId,
    pub board: Board,
    pub score: i64,
    tag: u32,
    phase: Phase,
    dealt_ms: u64,
    /// Plans made since the last attempt at anything.
    idle_plans: u32,
    earnings: Vec<(CharacterId, u32)>,
    luck: Random,
    /// Picks who speaks, apart from `luck` so that words change nobody's fate.
    speakers: Random,
}

fn skills_of(world: &World, who: CharacterId) -> Skills {
    Skills::from_levels(|ability| world.skill(who, ability.name()).unwrap_or(0.0))
}

impl Table {
    pub fn begin(host: &mut Host, group: GroupId, key: &str, tag: u32) -> Self {
        let own = Random::new(host.world.seed()).derive("table").derive(key);
        let mut table = Self {
            group,
            board: Board::deal(host.world.seed(), 1),
            score: 0,
            tag,
            phase: Phase::Working,
            dealt_ms: 0,
            idle_plans: 0,
            earnings: Vec::new(),
            luck: own.derive("luck"),
            speakers: own.derive("speakers"),
        };
        table.announce_portal(host);
        table
    }

    pub fn is_finished(&self) -> bool {
        self.phase == Phase::Finished
    }

    pub fn earnings(&self, who: CharacterId) -> u32 {
        self.earnings.iter().find(|(seller, _)| *seller == who).map_or(0, |(_, coins)| *coins)
    }

    /// The steps that she has in mind, and the gem that she would sell.
    pub fn plan(&mut self, world: &World, who: CharacterId, care: f64) -> Vec<Choice> {
        let mut taste = Random::new(world.seed()).derive("taste").derive(world.key(who));
        // Once all have had their say in vain, they look at the board afresh. Otherwise a pair
        // whose favourite steps are all each other's could wait for ever.
        self.idle_plans = self.idle_plans.saturating_add(1);
        if self.idle_plans as usize > world.members(self.group).map_or(0, |all| all.len()) {
            taste = Random::new(self.luck.bits());
        }
        let steps =
            Planner::new(taste, planning_depth(care)).plan(&self.board, &skills_of(world, who));
        let steps = steps.into_iter().map(|planned| {
            Choice::new(planned.step.ability().name(), planned.step.subject()).valued(planned.value)
        });
        let seller = world.personality(who).unwrap_or_default();
        let sale = choose_sale(&self.board, &seller, &mut self.luck);
        steps
            .chain(sale.map(|gem| Choice::new(SELL, gem.subject()).sized(gem.sale_weight())))
            .collect()
    }

    /// Changes the board, unless the gems are not at hand.
    pub fn attempt(&mut self, deed: Deed, succeeds: bool) -> Option<Change> {
        self.idle_plans = 0;
        match deed {
            _ if self.phase != Phase::Working => None,
            Deed::Work(step) if succeeds => self.board.succeed(step),
            Deed::Work(step) => self.board.fail(step, &mut self.luck),
            Deed::Sale(gem) if succeeds => self.board.sell(gem),
            Deed::Sale(_) => None,
        }
    }

    /// Tells, pays and charges for what her deed did to the board.
    pub fn follow_up(&mut self, host: &mut Host, who: CharacterId, deed: Deed, change: Change) {
        let group = self.group;
        // The engine renews plans after its own steps, but not after one that the user started.
        host.order(Command::task_changed(group));
        if let Deed::Sale(gem) = deed {
            let coins = self.earnings(who).saturating_add(gem.price());
            self.earnings.retain(|(seller, _)| *seller != who);
            self.earnings.push((who, coins));
            host.tell(GameEventKind::GemSold { group, who, gem, price: gem.price() });
        }
        for (later, &gem) in change.placed.iter().rev().enumerate().rev() {
            let left = (self.board.needs().len() + later) as u32;
            host.tell(GameEventKind::GemPlaced { group, who, gem, left });
        }
        if let Some(gem) = change.shattered {
            host.tell(GameEventKind::GemShattered { group, who, gem });
            host.order(Command::cue(who, "shattered"));
        }
        if change.opened {
            self.open_portal(host, who);
        } else if !change.restocked.is_empty() {
            let (gems, points, wait_ms) = (change.restocked, RESTOCK_POINTS, RESTOCK_MS);
            self.score -= i64::from(points);
            host.tell(GameEventKind::Restocked { group, who, gems, points, wait_ms });
            self.cue_someone(host, "restocked", Some(who));
            self.wait(host, wait_ms);
        } else if !change.placed.is_empty() && self.board.needs().len() == 1 {
            self.cue_someone(host, "one_left", Some(who));
        }
    }

    fn open_portal(&mut self, host: &mut Host, who: CharacterId) {
        let (group, portal) = (self.group, self.board.portal());
        let took_ms = host.world.time_ms() - self.dealt_ms;
        let points = portal_points(portal, took_ms);
        self.score += i64::from(points);
        let score = self.score;
        host.tell(GameEventKind::PortalOpened { group, who, portal, points, score, took_ms });
        host.order(Command::cue(who, "portal_opened"));
        for member in self.members(&host.world) {
            let mut skills = skills_of(&host.world, member);
            skills.grow();
            for ability in skills.abilities() {
                host.order(Command::set_skill(member, ability.name(), skills.level(ability)));
            }
        }
        if host.is_endless || !portal.is_multiple_of(PORTALS_PER_SIMULATION) {
            let walk_ms = if portal < PORTALS_PER_SIMULATION { WALK_MS } else { LONG_WALK_MS };
            return self.wait(host, walk_ms);
        }
        self.phase = Phase::Finished;
        host.order(Command::set_task(group, None));
        self.cue_someone(host, "finished", Some(who));
    }

    fn wait(&mut self, host: &mut Host, ms: u64) {
        self.phase = Phase::Waiting { until_ms: host.world.time_ms() + ms };
        host.order(Command::set_task(self.group, None));
        host.order(Command::alarm(Millis(ms), self.tag));
    }

    /// Ends a wait. The user may set alarms too, so the time is checked as well as the tag.
    pub fn wake(&mut self, host: &mut Host) {
        match self.phase {
            Phase::Waiting { until_ms } if until_ms <= host.world.time_ms() => {
                if self.board.is_open() { self.deal_next(host) } else { self.work(host) }
            }
            _ => {}
        }
    }

    pub fn deal_next(&mut self, host: &mut Host) {
        self.board = Board::deal(host.world.seed(), self.board.portal() + 1);
        self.dealt_ms = host.world.time_ms();
        self.announce_portal(host);
        self.work(host);
    }

    fn work(&mut self, host: &mut Host) {
        self.phase = Phase::Working;
        host.order(Command::set_task(self.group, Some(TASK)));
    }

    fn announce_portal(&mut self, host: &mut Host) {
        let (needs, gems) = (self.board.needs().to_vec(), self.board.gems().to_vec());
        let (group, portal) = (self.group, self.board.portal());
        host.tell(GameEventKind::PortalDealt { group, portal, needs, gems });
        self.cue_someone(host, "portal_dealt", None);
    }

    fn members(&self, world: &World) -> Vec<CharacterId> {
        world.members(self.group).into_iter().flatten().collect()
    }

    /// Gives the cue to a member, by lot, who is neither `other` nor a player.
    fn cue_someone(&mut self, host: &mut Host, cue: &str, other: Option<CharacterId>) {
        let mut members = self.members(&host.world);
        members.retain(|who| Some(*who) != other && host.world.is_player(*who) == Ok(false));
        if let Some(&who) = members.get(self.speakers.below(members.len() as u32) as usize) {
            host.order(match other {
                Some(other) => Command::cue_with(who, cue, other),
                None => Command::cue(who, cue),
            });
        }
    }
}
