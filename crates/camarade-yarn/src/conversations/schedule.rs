//! The conversations that characters open, and the alarms that bring them on.

use camarade::{Command, Millis, World};

use super::Conversations;
use crate::event::Event;

/// Between two conversations that were due at once.
pub(super) const GAP_MS: u64 = 1_000;

impl Conversations {
    /// An alarm cannot be cancelled, so each has a tag of its own, and an unwanted one finds nobody.
    pub(super) fn set_alarm(&mut self, world: &mut World, ms: u64) -> u32 {
        self.state.alarms_set = self.state.alarms_set.wrapping_add(1);
        let tag = Self::FIRST_ALARM | self.state.alarms_set;
        if let Err(why) = world.submit(Command::alarm(Millis(ms.max(1)), tag)) {
            self.events.push(Event::Fault { message: format!("cannot set an alarm: {why}") });
        }
        tag
    }

    pub(super) fn appoint(&mut self, world: &mut World, key: &str, ms: u64) {
        self.state.appointments.retain(|_, due| due != key);
        let tag = self.set_alarm(world, ms);
        self.state.appointments.insert(tag, key.into());
    }

    /// Arranges the first turn of each conversation that is new.
    pub(super) fn make_appointments(&mut self, world: &mut World) {
        let script = self.script.clone();
        let all = &script.0.conversations;
        let known = std::mem::replace(&mut self.state.known, all.keys().cloned().collect());
        for (key, def) in all.iter().filter(|(key, _)| !known.contains(*key)) {
            match def.at.map(|at| at.0.saturating_sub(world.played_ms())) {
                Some(0) => self.keep_appointment(world, key.clone()),
                Some(ms) => self.appoint(world, key, ms),
                None => self.wake_simulated(world),
            }
        }
    }

    pub(super) fn keep_appointment(&mut self, world: &mut World, key: String) {
        if self.state.outcome.is_some() {
            return;
        }
        if self.state.talk.is_some() {
            self.state.overdue.push(key);
        } else if self.begin(world, &key).is_err() {
            // One of the two is gone, so the next in line has its turn.
            self.call_next(world);
        }
    }

    /// After a conversation has ended.
    pub(super) fn look_ahead(&mut self, world: &mut World, ended: &str) {
        if self.state.outcome.is_some() {
            self.state.appointments.clear();
            return self.state.overdue.clear();
        }
        if let Some(again) = self.script.0.conversations.get(ended).and_then(|def| def.again) {
            self.appoint(world, ended, again.0);
        }
        self.call_next(world);
    }

    fn call_next(&mut self, world: &mut World) {
        if !self.state.overdue.is_empty() {
            let key = self.state.overdue.remove(0);
            self.appoint(world, &key, GAP_MS);
        }
        self.wake_simulated(world);
    }
}
