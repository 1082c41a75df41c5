//! The match as a world's host: one alarm a tick.

use std::time::Duration;

use camarade::{CharacterId, Command, Millis, Random, Request, Scenario, Stage, World};
use serde::{Deserialize, Serialize};

use super::bot::Bot;
use super::controls::{Controller, Pad};
use super::duelist::{Duelist, doing, rule, ticks};
use super::floor::{BODY, Point, RADIUS, Weapon};
use super::{Blow, DuelEvent, TICK_MS};
use crate::error::Error;
use crate::game::Rules;
use crate::host::Host;
use crate::input::Input;

const GROUP: &str = "duelists";
const TICK_ALARM: u32 = 0;
const START: Point = Point([-3.0, 0.0]);
/// How long the winner has the floor before the playthrough is over.
const CURTAIN_MS: u64 = 3_000;
/// More than a last bell's worth of ticks, so that a whole match can be sent ahead.
const MOST_PADS: usize = 100_000;

/// A scenario is played as Adfectus if it has two `duelists`, and the sword's attacks.
pub(crate) fn is_played_in(scenario: &Scenario) -> bool {
    scenario.groups.get(GROUP).is_some_and(|group| group.members.len() == 2)
        && [false, true]
            .iter()
            .all(|is_heavy| scenario.actions.contains_key(Weapon::Sword.attack(*is_heavy)))
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Adfectus {
    /// The last tick that has been played.
    pub(super) tick: u64,
    pub(super) duelists: [Duelist; 2],
    /// Settles who goes first in each tick, so that neither side gains by it.
    toss: Random,
    /// The winner, and when she won.
    pub(super) won: Option<(CharacterId, u64)>,
}

impl Adfectus {
    /// The first of the `duelists` starts on the left. The computer plays any who is no `player`.
    pub fn begin(host: &mut Host) -> Result<Self, Error> {
        let world = &host.world;
        let enter = |seat: usize, at: Point| -> Result<Duelist, Error> {
            let who = world.character(&world.scenario().groups[GROUP].members[seat])?;
            let controller =
                if world.is_player(who)? { Controller::Player } else { Controller::Computer };
            Ok(Duelist::new(who, at, Bot::new(world, who, controller)))
        };
        let duelists = [enter(0, START)?, enter(1, START * -1.0)?];
        let toss = Random::new(world.seed()).derive("toss");
        host.order(Command::alarm(Millis(TICK_MS), TICK_ALARM));
        Ok(Self { tick: 0, duelists, toss, won: None })
    }

    fn duelist(&mut self, world: &World, key: &str) -> Result<&mut Duelist, Error> {
        let who = world.character(key)?;
        let found = self.duelists.iter_mut().find(|duelist| duelist.who == who);
        found.ok_or_else(|| Error::Input(format!("{key:?} is not one of the duelists")))
    }

    fn control(&mut self, world: &World, key: &str, controller: Controller) -> Result<(), Error> {
        let duelist = self.duelist(world, key)?;
        (duelist.bot, duelist.pad) = (Bot::new(world, duelist.who, controller), Pad::default());
        duelist.pads.clear();
        Ok(())
    }

    /// A pad that comes too late for its tick counts at the next.
    fn take_pad(&mut self, world: &World, key: &str, tick: u64, pad: Pad) -> Result<(), Error> {
        let tick = tick.max(self.tick + 1);
        let duelist = self.duelist(world, key)?;
        if duelist.bot.is_some() {
            return Err(Error::Input(format!(
                "the computer plays {key:?}; hand her to a player first"
            )));
        }
        if duelist.pads.len() >= MOST_PADS {
            return Err(Error::Input(format!("at most {MOST_PADS} pads can wait for their ticks")));
        }
        duelist.pads.insert(duelist.pads.partition_point(|(at, _)| *at <= tick), (tick, pad));
        Ok(())
    }

    fn play_tick(&mut self, host: &mut Host) {
        self.tick += 1;
        let (tick, first) = (self.tick, self.toss.below(2) as usize);
        let order = [first, 1 - first];
        // Both decide on what stood before either moved.
        let pads = [0, 1].map(|seat| self.next_pad(&host.world, seat));
        let places = self.duelists.each_ref().map(|duelist| (duelist.who, duelist.at));
        for seat in order {
            self.duelists[seat].obey(host, pads[seat], places[1 - seat], tick);
        }
        self.walk(&host.world);
        for seat in order {
            if self.won.is_none() && self.land_blow(host, seat) {
                self.end(host, seat, false);
            }
        }
        if self.won.is_none() {
            for seat in order {
                self.duelists[seat].judge_guard(host);
                self.duelists[seat].watch_meter(host, tick);
            }
        }
        if self.won.is_none() && tick >= ticks(&host.world, "last_bell") {
            let [own, other] = order.map(|seat| self.duelists[seat].meter(&host.world, tick));
            self.end(host, if own >= other { first } else { 1 - first }, true);
        }
    }

    fn next_pad(&mut self, world: &World, seat: usize) -> Option<Pad> {
        if let Some(mut bot) = self.duelists[seat].bot.take() {
            let pad = bot.think(world, &self.duelists[seat], &self.duelists[1 - seat], self.tick);
            self.duelists[seat].bot = Some(bot);
            return Some(pad);
        }
        // Of several for one tick the last holds the stick, and no press is lost to one without.
        let (pads, mut latest) = (&mut self.duelists[seat].pads, None::<Pad>);
        while let Some((_, pad)) = pads.pop_front_if(|(at, _)| *at <= self.tick) {
            latest = Some(Pad { press: pad.press.or(latest.and_then(|pad| pad.press)), ..pad });
        }
        latest
    }

    fn walk(&mut self, world: &World) {
        let [a, b] = &self.duelists;
        let mut places =
            [a.at + a.stride(world, b.at, self.tick), b.at + b.stride(world, a.at, self.tick)];
        let gap = places[1] - places[0];
        if gap.length() < BODY {
            let push = gap.direction().unwrap_or(Point([1.0, 0.0])) * ((BODY - gap.length()) / 2.0);
            places = [places[0] - push, places[1] + push];
        }
        for (duelist, place) in self.duelists.iter_mut().zip(places) {
            (duelist.before, duelist.at) = (duelist.at, place.at_most(RADIUS));
        }
    }

    /// Ends an attack whose outcome would fall before the next tick. Returns whether it has won.
    fn land_blow(&mut self, host: &mut Host, seat: usize) -> bool {
        let [a, b] = &mut self.duelists;
        let (own, other, world) = if seat == 0 { (a, b, &host.world) } else { (b, a, &host.world) };
        let attack = doing(world, own.who)
            .filter(|doing| doing.stage == Stage::Commit && doing.left_ms <= TICK_MS as f64);
        let Some((key, (weapon, heavy))) =
            attack.and_then(|doing| Some((doing.key, Weapon::of_attack(doing.key)?)))
        else {
            return false;
        };
        let foils = |defence: &str| {
            world.scenario().actions[key].foiled_by.iter().any(|foil| foil == defence)
        };
        let defence = doing(world, other.who)
            .filter(|doing| doing.stage == Stage::Commit && foils(doing.key));
        let (gap, reach) = (other.at - own.at, rule(world, weapon.reach_fact()));
        let result = match defence.map(|doing| doing.key) {
            // The dodge itself has carried her out of reach.
            Some("dodge") if gap.length() <= 2.0 * reach => Blow::Dodged,
            _ if gap.length() > reach => Blow::Missed,
            Some(_) => Blow::Blocked,
            None => Blow::Hit,
        };
        other.has_foiled |= matches!(result, Blow::Blocked | Blow::Dodged);
        if result == Blow::Hit {
            other.reeling_until = self.tick + ticks(world, "reels_for") * if heavy { 2 } else { 1 };
            other.carried = gap.direction().unwrap_or_default();
        }
        host.tell_duel(DuelEvent::Attacked { who: own.who, to: other.who, weapon, heavy, result });
        // Left to the engine, a defence foils it, and the crowd gives the defender her due.
        host.order(if result == Blow::Missed {
            Command::end_commit(own.who, false)
        } else {
            Command::end_stage(own.who)
        });
        own.score(host, other, (result, heavy), self.tick)
    }

    fn end(&mut self, host: &mut Host, seat: usize, on_points: bool) {
        let [who, loser] = [seat, 1 - seat].map(|seat| self.duelists[seat].who);
        self.won = Some((who, host.world.time_ms()));
        for duelist in &mut self.duelists {
            (duelist.before, duelist.finish_until) = (duelist.at, None);
        }
        host.tell_duel(DuelEvent::Won { who, on_points });
        host.order(Command::start(loser, "fall").forced());
        host.order(Command::start(who, "triumph").to(loser).or_queue());
    }
}

impl Rules for Adfectus {
    fn input(&mut self, host: &mut Host, input: Input) -> Result<(), Error> {
        match input {
            Input::Control { who, by } => self.control(&host.world, &who, by),
            Input::Pad { who, tick, pad } => self.take_pad(&host.world, &who, tick, pad),
            other => Err(other.misplaced()),
        }
    }

    fn answer(&mut self, host: &mut Host, request: Request) {
        let are_there = self.duelists.iter().all(|duelist| host.world.exists(duelist.who));
        if matches!(request, Request::Alarm { tag: TICK_ALARM, .. })
            && self.won.is_none()
            && are_there
        {
            self.play_tick(host);
            host.order(Command::alarm(Millis(TICK_MS), TICK_ALARM));
        }
    }

    fn has_ended(&self, world: &World) -> bool {
        match self.won {
            Some((_, at)) => world.time_ms() >= at + CURTAIN_MS,
            None => self.duelists.iter().any(|duelist| !world.exists(duelist.who)),
        }
    }

    fn time_limit(&self, world: &World) -> Duration {
        Duration::from_millis(
            ticks(world, "last_bell").saturating_mul(TICK_MS).saturating_add(2 * CURTAIN_MS),
        )
    }

    fn winner(&self) -> Option<CharacterId> {
        self.won.map(|(who, _)| who)
    }
}
