//! Moving a running world onto a changed scenario.

use alloc::sync::Arc;
use alloc::vec::Vec;

use super::{World, compile, poisoned};
use crate::content::Content;
use crate::content::renumbering::Renumbering;
use crate::error::{Error, ErrorKind};
use crate::limits;
use crate::query::Dropped;
use crate::reason::Topic;
use crate::request::Request;
use crate::scenario::Scenario;
use crate::sim::reload::Edition;

impl World {
    /// Takes a changed scenario and keeps its state. Returns what the new one has lost.
    ///
    /// What the author has edited takes its new value, what is new starts as authored, and what is
    /// gone ends cleanly. A thing with `was = "old"` takes over from the one that had that key.
    /// Characters and groups keep their ids; look up actions again. Read the events first, since
    /// they hold the old scenario's ids.
    pub fn reload(&mut self, scenario: &Scenario) -> Result<Vec<Dropped>, Error> {
        self.read()?;
        let new = compile(scenario, self.state.seed)?;
        if new.scenario == self.content.scenario {
            return Ok(Vec::new());
        }
        if !self.out.events.is_empty() || !self.out.reasons.is_empty() {
            return Err(Error::new(
                ErrorKind::NotNow,
                "read the world's events and reasons before a reload",
            ));
        }
        // On a copy, so that a refusal half way through changes nothing.
        let mut moved = self.clone();
        let dropped =
            moved.guarded(|world| world.move_onto(new)).unwrap_or_else(|| Err(poisoned()))?;
        *self = moved;
        Ok(dropped)
    }

    fn move_onto(&mut self, new: Arc<Content>) -> Result<Vec<Dropped>, Error> {
        let old = self.content.clone();
        let numbers = Renumbering::new(&old, &new, &self.state.words);
        if new.words.len() + numbers.made_up_words.len() > limits::WORDS {
            return Err(Error::new(
                ErrorKind::Limit,
                "the two scenarios have too many names between them",
            ));
        }
        let edition = Edition::new(&old.scenario, &new.scenario);
        let mut dropped = self.sim().let_go(&edition, &numbers, &new);

        self.state.renumber(&numbers, new.facts.all.iter().map(|(_, value)| *value).collect());
        for request in &mut self.out.requests {
            if let Request::Outcome { action, .. } = request {
                *action = numbers.action(*action).unwrap_or(*action);
            }
        }
        self.settings = new.settings.changed_by(&self.state.settings)?.into();
        self.content = new.clone();

        self.out.events.clear();
        let mut reasons = core::mem::take(&mut self.out.reasons);
        reasons.retain_mut(|reason| {
            let renamed = match &mut reason.topic {
                Topic::Urge { urge: name } | Topic::Axis { axis: name, .. } => Some(name),
                _ => None,
            };
            for name in renamed.into_iter().chain(&mut reason.name) {
                *name = numbers.word(*name);
            }
            reason.action = reason.action.and_then(|action| numbers.action(action));
            // No decision is made while the old scenario is let go, so none names a rule.
            self.state.characters.contains(reason.who)
        });
        self.out.reasons = reasons;
        self.sim().take_up(&edition, &numbers, &old)?;
        dropped.extend(numbers.dropped);
        Ok(dropped)
    }
}
