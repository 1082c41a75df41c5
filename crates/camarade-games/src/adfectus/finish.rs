//! The meters, and the finishing window that a full one opens.

use camarade::{CharacterId, Command, World};

use super::duelist::{Duelist, rule, ticks};
use super::{Blow, DuelEvent, TICK_MS};
use crate::host::Host;

/// The key of the audience that favours her.
pub(super) fn claque(world: &World, who: CharacterId) -> Option<&str> {
    let mut all = world.scenario().audiences.iter();
    all.find(|(_, def)| def.favours.iter().any(|key| key == world.key(who))).map(|(key, _)| &**key)
}

/// The satisfaction that fills a meter. It sinks in a long match, as the crowd wants an ending.
fn full_mark(world: &World, tick: u64) -> f64 {
    let (restless, spent) = (ticks(world, "restless_after"), ticks(world, "spent_after"));
    let impatience = (tick.saturating_sub(restless) as f64
        / spent.saturating_sub(restless).max(1) as f64)
        .min(1.0);
    let full = rule(world, "full_meter");
    full + (rule(world, "spent_meter") - full) * impatience
}

impl Duelist {
    fn satisfaction(&self, world: &World) -> f64 {
        let audience = claque(world, self.who).and_then(|key| world.audience(key).ok());
        audience.map_or(self.points, |audience| audience.satisfaction)
    }

    /// From 0 to 1.
    pub fn meter(&self, world: &World, tick: u64) -> f64 {
        let (satisfaction, full) = (self.satisfaction(world), full_mark(world, tick));
        if self.finish_until.is_some() || satisfaction >= full { 1.0 } else { satisfaction / full }
    }

    fn set_meter(&mut self, host: &mut Host, meter: f64, tick: u64) {
        let satisfaction = (meter * full_mark(&host.world, tick)).clamp(0.0, 1.0);
        match claque(&host.world, self.who) {
            Some(key) => host.order(Command::set_satisfaction(key, satisfaction)),
            None => self.points = satisfaction,
        }
    }

    /// Opens her finishing window on a full meter, and closes it when it has run out.
    pub fn watch_meter(&mut self, host: &mut Host, tick: u64) {
        match self.finish_until {
            Some(until) if tick >= until => self.close_finish(host, false, tick),
            None if self.meter(&host.world, tick) >= 1.0 => {
                let length = ticks(&host.world, "finish_lasts");
                self.finish_until = Some(tick + length);
                host.tell_duel(DuelEvent::FinishOpened {
                    who: self.who,
                    duration_ms: length * TICK_MS,
                });
                host.order(Command::cue(self.who, "finish"));
            }
            _ => {}
        }
    }

    fn close_finish(&mut self, host: &mut Host, turned: bool, tick: u64) {
        self.finish_until = None;
        self.set_meter(
            host,
            rule(&host.world, if turned { "meter_when_turned" } else { "meter_when_lapsed" }),
            tick,
        );
        host.tell_duel(DuelEvent::FinishClosed { who: self.who, turned });
    }

    /// What her attack does to the match. Returns whether it has won it.
    pub fn score(
        &mut self,
        host: &mut Host,
        other: &mut Self,
        (blow, is_heavy): (Blow, bool),
        tick: u64,
    ) -> bool {
        match (blow, self.finish_until) {
            (Blow::Hit, Some(_)) => return true,
            (Blow::Hit, None) => {
                self.points += rule(&host.world, "points_a_hit") * if is_heavy { 2.0 } else { 1.0 }
            }
            (Blow::Blocked | Blow::Dodged, Some(_)) => {
                self.close_finish(host, true, tick);
                let meter = other.meter(&host.world, tick) + rule(&host.world, "meter_for_turning");
                other.set_meter(host, meter, tick);
                host.order(Command::cue_with(other.who, "turned", self.who));
            }
            _ => {}
        }
        false
    }
}
