//! Looking at how groups hang together, and at what is said of people.

use alloc::vec::Vec;

use super::World;
use crate::error::Error;
use crate::ids::{CharacterId, GroupId};
use crate::query::{Attitude, Hearsay, Motion, Reputation, Role};

impl World {
    /// The members' mean attraction for each other, from -100 to 100.
    pub fn cohesion(&self, group: GroupId) -> Result<f64, Error> {
        self.group_state(group)?;
        Ok(self.read()?.ties(group).cohesion())
    }

    /// How well her group suits her, in points. Below the setting `movement.content` she is unhappy.
    pub fn contentment(&self, who: CharacterId, group: GroupId) -> Result<f64, Error> {
        let read = self.read()?;
        Ok(read
            .contentment(who, group, read.find_seat(who, group)?)
            .iter()
            .map(|(_, amount)| amount)
            .sum())
    }

    /// The roles that the group's members hold, the oldest first.
    pub fn roles(&self, group: GroupId) -> Result<Vec<Role>, Error> {
        self.group_state(group)?;
        let held = self.read()?.holdings(group).iter();
        Ok(held
            .map(|held| Role { who: held.who, role: held.role, is_assigned: held.is_assigned })
            .collect())
    }

    /// The group's open vote on whether someone is in or out.
    pub fn motion(&self, group: GroupId) -> Result<Option<Motion>, Error> {
        let society = self.group_state(group)?.society.as_ref();
        Ok(society.and_then(|society| society.motion.as_ref()).map(|motion| Motion {
            motion: motion.plan.kind,
            about: motion.plan.who,
            by: motion.by,
            time_left_ms: motion.closes_at - self.state.played(),
        }))
    }

    /// What she thinks of each group about which she thinks anything, in the order of their keys.
    pub fn attitudes(&self, who: CharacterId) -> Result<Vec<Attitude>, Error> {
        let known = self
            .read_about(who)?
            .attitudes(who)
            .iter()
            .filter(|(group, _)| self.state.groups.contains(*group));
        let mut all: Vec<_> =
            known.map(|&(group, attitude)| Attitude { group, attitude }).collect();
        all.sort_by_key(|one| &self.state.groups[one.group].key);
        Ok(all)
    }

    /// Her attraction for another or, if she knows nothing of them yet, what it will be when they meet.
    pub fn first_impression(&self, who: CharacterId, of: CharacterId) -> Result<f64, Error> {
        self.read_about(of)?;
        Ok(self.read_about(who)?.regard_for(who, of))
    }

    /// What a group's members, she aside, think of her.
    pub fn reputation(&self, who: CharacterId, among: GroupId) -> Result<Reputation, Error> {
        let (read, mut reputation) = (self.read_about(who)?, Reputation::default());
        let others: Vec<_> = self.members(among)?.filter(|other| *other != who).collect();
        for &other in &others {
            reputation.attraction += read.regard_for(other, who) / others.len() as f64;
            match read.bond(other, who) {
                Some(bond) if read.has_met(other, bond) => reputation.met += 1,
                Some(_) => reputation.heard_of += 1,
                None => {}
            }
        }
        Ok(reputation)
    }

    /// What she has seen or heard that is still news, the most worth telling first.
    pub fn rumours(&self, who: CharacterId) -> Result<Vec<Hearsay>, Error> {
        let is_there = |other: &CharacterId| self.exists(*other);
        let tales = self.read_about(who)?.tales(who).into_iter();
        let told = tales.map(|(tale, rumour)| Hearsay {
            by: rumour.order.who,
            to: rumour.order.target.filter(is_there),
            action: rumour.order.action,
            deed: rumour.order.deed.as_ref().map(|deed| deed.name),
            time_ms: rumour.at,
            from: tale.from.filter(is_there),
            belief: tale.belief.into(),
            retellings: tale.retellings.into(),
        });
        Ok(told.collect())
    }

    /// The time until the next thing is due, unless the world [is quiet](World::is_quiet). A game
    /// that shows only what happens can advance by this much at once.
    pub fn next_due_ms(&self) -> Option<u64> {
        let timer = self.state.agenda.next_time(crate::time::Millis::MAX.0);
        let fading = self.state.next_in_calendar().map(|at| at - self.state.skipped);
        let next = timer.into_iter().chain(fading).chain(self.next_script_step()).min();
        next.map(|at| at.saturating_sub(self.state.played()))
    }
}
