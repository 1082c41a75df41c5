//! The village's daily round: work in crews, an evening among neighbours, and a quiet night.
//!
//! All that people do is the scenario's and the engine's. This only says who is awake, and beside whom.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;
use std::time::Duration;

use camarade::scenario::Autonomy;
use camarade::{CharacterId, Command, GroupId, Millis, Random, Request, Scenario, World};
use camarade_wire::json::natural_order;
use serde::{Deserialize, Serialize};

use crate::error::Error;
use crate::game::Rules;
use crate::host::Host;

const HOUR_MS: f64 = 3_600_000.0;
const DAY_MS: u64 = 86_400_000;

/// The tags of its alarms.
const MORNING: u32 = 0;
const EVENING: u32 = 1;
const NIGHT: u32 = 2;

/// A number that the scenario gives among its facts.
struct Fact {
    key: &'static str,
    usual: f64,
    range: RangeInclusive<f64>,
}

const DAYS: Fact = Fact { key: "days", usual: 30.0, range: 1.0..=365.0 };
const WORK_HOURS: Fact = Fact { key: "work_hours", usual: 9.0, range: 1.0..=15.0 };
const EVENING_HOURS: Fact = Fact { key: "evening_hours", usual: 4.0, range: 1.0..=8.0 };
const WARD_SIZE: Fact = Fact { key: "ward_size", usual: 25.0, range: 2.0..=200.0 };
const GATHERING_SIZE: Fact = Fact { key: "gathering_size", usual: 6.0, range: 2.0..=50.0 };
const VISITING: Fact = Fact { key: "visiting", usual: 0.05, range: 0.0..=1.0 };

impl Fact {
    /// Held to its range, since a save may come from anywhere.
    fn of(&self, world: &World) -> f64 {
        let given = world.scenario().facts.get(self.key).copied().unwrap_or(self.usual);
        given.max(*self.range.start()).min(*self.range.end())
    }
}

pub(crate) fn is_played_in(scenario: &Scenario) -> bool {
    [WORK_HOURS, EVENING_HOURS].iter().all(|fact| scenario.facts.contains_key(fact.key))
}

/// Refuses a daily round that cannot be kept.
pub(crate) fn check(scenario: &Scenario) -> Result<(), Error> {
    let facts = [DAYS, WORK_HOURS, EVENING_HOURS, WARD_SIZE, GATHERING_SIZE, VISITING];
    for Fact { key, range, .. } in facts.iter().filter(|_| is_played_in(scenario)) {
        if let Some(given) = scenario.facts.get(*key).filter(|given| !range.contains(given)) {
            let (least, most) = (range.start(), range.end());
            return Err(Error::Village(format!(
                "facts.{key} is {given}, and must be from {least} to {most}"
            )));
        }
    }
    Ok(())
}

/// Wards are made of the crews with which the village began, in order. People never move house.
pub(crate) fn wards(world: &World) -> Vec<Vec<CharacterId>> {
    let size = WARD_SIZE.of(world) as usize;
    let mut crews = Vec::from_iter(&world.scenario().groups);
    crews.sort_by(|a, b| natural_order(a.0, b.0));
    let mut housed = BTreeSet::new();
    let mut households = Vec::new();
    for (_, crew) in crews {
        let mut keys = Vec::from_iter(&crew.members);
        keys.sort_unstable();
        let members = keys.into_iter().filter_map(|key| world.character(key).ok());
        households.push(Vec::from_iter(members.filter(|who| housed.insert(*who))));
    }
    let mut others = Vec::from_iter(world.characters().filter(|who| !housed.contains(who)));
    others.sort_by_key(|who| world.key(*who));
    households.extend(others.into_iter().map(|who| vec![who]));

    let mut wards: Vec<Vec<CharacterId>> = Vec::new();
    for household in households.into_iter().filter(|household| !household.is_empty()) {
        match wards.last_mut().filter(|ward| ward.len() < size) {
            Some(ward) => ward.extend(household),
            None => wards.push(household),
        }
    }
    wards
}

/// Time 0 is the start of the first day's work.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Village {
    is_at_work: bool,
}

impl Village {
    pub fn begin(host: &mut Host) -> Self {
        let mut village = Self { is_at_work: true };
        village.ring(host, MORNING);
        village
    }

    fn ring(&mut self, host: &mut Host, bell: u32) {
        let hours = |fact: Fact| (fact.of(&host.world) * HOUR_MS) as u64;
        let (length_ms, next) = match bell {
            MORNING => (hours(WORK_HOURS), EVENING),
            EVENING => (hours(EVENING_HOURS), NIGHT),
            NIGHT => (DAY_MS - host.world.played_ms() % DAY_MS, MORNING),
            _ => return,
        };
        self.is_at_work = bell == MORNING;
        host.order(Command::set_fact("evening", f64::from(bell == EVENING)));
        match bell {
            MORNING => go_to_work(host),
            EVENING => go_out(host),
            _ => set_everyone(host, Autonomy::Away),
        }
        host.order(Command::alarm(Millis(length_ms), next));
    }
}

/// By key, since ids must not reach the story.
fn crews(world: &World) -> Vec<GroupId> {
    let mut crews = Vec::from_iter(world.groups());
    crews.sort_by_key(|crew| world.group_key(*crew));
    crews
}

fn set_everyone(host: &mut Host, autonomy: Autonomy) {
    for crew in crews(&host.world) {
        host.order(Command::set_group_autonomy(crew, autonomy));
    }
    for who in wards(&host.world).concat() {
        host.order(Command::set_autonomy(who, autonomy));
    }
}

fn bring_together(host: &mut Host, people: &[CharacterId]) {
    for &who in people {
        host.order(Command::set_reach(who, people.iter().copied().filter(|other| *other != who)));
    }
}

fn muster(host: &mut Host, crew: GroupId) {
    let members = Vec::from_iter(host.world.members(crew).into_iter().flatten());
    bring_together(host, &members);
}

fn go_to_work(host: &mut Host) {
    for who in Vec::from_iter(host.world.characters()) {
        bring_together(host, &[who]);
    }
    set_everyone(host, Autonomy::Free);
    for crew in crews(&host.world) {
        muster(host, crew);
        // A crew that villagers have started takes up the scenario's first task.
        let scenario = host.world.scenario();
        let task = match scenario.groups.get(host.world.group_key(crew)) {
            Some(def) => def.task.clone(),
            None => scenario.tasks.keys().next().cloned(),
        };
        host.order(Command::set_task(crew, task.as_deref()));
    }
}

/// Each ward falls into a few gatherings, by lot. Some people go visiting in the next ward.
fn go_out(host: &mut Host) {
    for crew in crews(&host.world) {
        host.order(Command::set_task(crew, None));
    }
    let world = &host.world;
    let (homes, visiting, size) = (wards(world), VISITING.of(world), GATHERING_SIZE.of(world));
    let tonight = Random::new(world.seed()).derive("evening");
    let tonight = tonight.derive(&(world.played_ms() / DAY_MS).to_string());
    let mut out = vec![Vec::new(); homes.len()];
    for (ward, neighbours) in homes.iter().enumerate() {
        for &who in neighbours {
            let mut luck = tonight.derive(world.key(who));
            let ward = (ward + usize::from(luck.chance(visiting))) % homes.len();
            out[ward].push((luck.bits(), who));
        }
    }
    for mut people in out {
        people.sort_by_key(|(lot, _)| *lot);
        let gatherings = ((people.len() as f64 / size).round() as usize).max(1);
        for first in 0..gatherings {
            let there = people.iter().skip(first).step_by(gatherings).map(|(_, who)| *who);
            bring_together(host, &Vec::from_iter(there));
        }
    }
}

impl Rules for Village {
    fn answer(&mut self, host: &mut Host, request: Request) {
        match request {
            Request::Alarm { tag, .. } => self.ring(host, tag),
            // It never says no. It is asked so that it can walk her over to her new crew.
            Request::Move { id, who, other_group, .. } => {
                host.order(Command::permit(id, true));
                let hers = host.world.groups_of(who).into_iter().flatten();
                for crew in Vec::from_iter(hers.chain(other_group)) {
                    match self.is_at_work {
                        true => muster(host, crew),
                        // A crew that is started in the evening waits for the morning too.
                        false => host.order(Command::set_task(crew, None)),
                    }
                }
            }
            _ => {}
        }
    }

    fn has_ended(&self, world: &World) -> bool {
        world.played_ms() >= self.earliest_end_ms(world)
    }

    fn earliest_end_ms(&self, world: &World) -> u64 {
        DAYS.of(world) as u64 * DAY_MS
    }

    fn time_limit(&self, world: &World) -> Duration {
        Duration::from_millis(self.earliest_end_ms(world))
    }
}
