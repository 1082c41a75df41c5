//! Live reload: the running world takes each saved edit of its scenario.

use std::time::Duration;

use super::session::Session;
use crate::failure::Failure;
use crate::premise::Premise;
use crate::watch::{GLANCE, Watcher};
use crate::words::list;

pub struct Edits<'a> {
    premise: &'a Premise,
    watcher: Watcher,
    since_glance: Duration,
}

impl<'a> Edits<'a> {
    pub fn of(premise: &'a Premise) -> Self {
        let watcher = Watcher::new(|| premise.scenario_files());
        Self { premise, watcher, since_glance: Duration::ZERO }
    }

    /// Lets this much real time pass. What comes of an edit is told in the log.
    pub fn tick(&mut self, real: Duration, session: &mut Session) {
        self.since_glance += real;
        if self.since_glance < GLANCE {
            return;
        }
        self.since_glance = Duration::ZERO;
        let Some(file) = self.watcher.look().map(|path| path.display().to_string()) else { return };
        *self = Self::of(self.premise);
        let news = match self.premise.edited().and_then(|scenario| session.reload(&scenario)) {
            Ok(dropped) if dropped.is_empty() => format!("Reloaded {file}."),
            Ok(dropped) => {
                let named = dropped.iter().map(|lost| format!("the {} {:?}", lost.what, lost.key));
                format!("Reloaded {file}, and dropped {}.", list(&Vec::from_iter(named), 6))
            }
            Err(Failure::Input(why) | Failure::Other(why)) => format!("Not reloaded: {why}"),
            Err(Failure::PipeClosed) => return,
        };
        session.log.note(session.play.world().time_ms(), news);
    }
}
