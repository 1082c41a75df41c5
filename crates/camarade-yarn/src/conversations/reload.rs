//! Saving, loading, and moving onto edited Yarn.

use camarade::World;
use camarade::query::Dropped;

use super::Conversations;
use super::schedule::GAP_MS;
use crate::event::Ending;
use crate::script::{Compiled, Script};
use crate::state::{Pause, State, Talk};

impl Conversations {
    /// What to save, at the same instant as the world. Read the [events](Self::events) first.
    pub fn state(&self) -> &State {
        &self.state
    }

    /// Goes on from a saved state, in the world that was saved with it. Nothing is played again.
    /// If the script has changed since, this is a [`reload`](Self::reload).
    pub fn resume(script: &Script, state: State, world: &mut World) -> (Self, Vec<Dropped>) {
        let mut conversations = Self::with_state(script, state);
        let dropped = conversations.reload(script, world);
        (conversations, dropped)
    }

    /// Takes edited Yarn, and returns what it has lost.
    ///
    /// A conversation goes on from the line or the options that it had reached, wherever they now
    /// stand. If they are gone it ends as [`Ending::Broken`], and begins anew a second later.
    pub fn reload(&mut self, script: &Script, world: &mut World) -> Vec<Dropped> {
        self.script = script.clone();
        let (script, state, mut dropped) = (&*script.0, &mut self.state, Vec::new());
        state.memory.variables.retain(|name, value| {
            let is_kept = script.variables.get(name).is_some_and(|new| new.kind() == value.kind());
            dropped.extend((!is_kept).then(|| Dropped::new("variable", name)));
            is_kept
        });
        state.memory.visits.retain(|node, _| script.nodes.contains_key(node));
        state.appointments.retain(|_, key| script.conversations.contains_key(key));
        state.overdue.retain(|key| script.conversations.contains_key(key));
        if let Some(mut talk) = state.talk.take() {
            let before = talk.pause.clone();
            talk.to_come.retain(|node| script.nodes.contains_key(node));
            talk.set_aside.retain_mut(|pause| mend(script, pause).is_ok());
            match lost(script, &mut talk) {
                Some(lost) => {
                    dropped.push(lost);
                    self.break_off(world, talk);
                }
                None if talk.pause != before => self.go_on(world, talk),
                None => state.talk = Some(talk),
            }
        }
        let known = &script.conversations;
        self.state.memory.held.retain(|key, _| known.contains_key(key));
        self.make_appointments(world);

        dropped
    }

    fn break_off(&mut self, world: &mut World, talk: Talk) {
        let key = talk.key.clone();
        self.close(world, talk, Ending::Broken, None);
        if self.script.0.conversations.contains_key(&key) {
            self.appoint(world, &key, GAP_MS);
        }
    }
}

/// What the talk cannot go on without, if the script no longer has it.
fn lost(script: &Compiled, talk: &mut Talk) -> Option<Dropped> {
    if !script.conversations.contains_key(&talk.key) {
        return Some(Dropped::new("conversation", &talk.key));
    }
    let id = mend(script, &mut talk.pause).err()?;
    Some(match script.nodes.contains_key(&talk.node) {
        true => Dropped::new("line", &id),
        false => Dropped::new("node", &talk.node),
    })
}

/// Takes out the options that are gone. If nothing is left to go on from, gives an id that is gone.
pub(super) fn mend(script: &Compiled, pause: &mut Pause) -> Result<(), String> {
    match pause {
        Pause::Line(id) | Pause::Beat(id) if script.sequels.contains_key(id) => Ok(()),
        Pause::Line(id) | Pause::Beat(id) => Err(id.clone()),
        Pause::Choice(options) => {
            let first = options.first().map(|option| option.id.clone());
            options
                .retain(|option| script.lines.get(&option.id).is_some_and(|line| line.is_option));
            if options.is_empty() { Err(first.unwrap_or_default()) } else { Ok(()) }
        }
    }
}
