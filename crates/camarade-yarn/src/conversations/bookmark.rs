//! A place in a conversation, for a game that keeps its own records and not the world.

use std::collections::BTreeMap;

use camarade::ErrorKind::UnknownName;
use camarade::World;
use serde::{Deserialize, Serialize};

use super::reload::mend;
use super::{Conversations, refuse};
use crate::error::Error;
use crate::limits;
use crate::state::{Filled, Pause, Talk};
use crate::value::Value;

/// Where a conversation had got to, by names and ids alone. Keep it in a format such as JSON.
///
/// Unlike a [`State`](crate::State) it fits any world of the scenario, and holds no visits or decks.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Bookmark {
    conversation: String,
    pause: Pause,
    /// The line that was being spoken.
    line: Option<Filled>,
    set_aside: Vec<Pause>,
    to_come: Vec<String>,
    silences: u32,
    variables: BTreeMap<String, Value>,
}

impl Conversations {
    /// The place in the conversation under way, unless the player has walked away from it.
    pub fn bookmark(&self) -> Option<Bookmark> {
        let talk = self.state.talk.as_ref().filter(|talk| !talk.is_leaving)?;
        let spoken = talk.last_line.as_ref().filter(|_| self.is_speaking());
        Some(Bookmark {
            conversation: talk.key.clone(),
            pause: talk.pause.clone(),
            line: spoken.map(|spoken| spoken.line.clone()),
            set_aside: talk.set_aside.clone(),
            to_come: talk.to_come.clone(),
            silences: talk.silences,
            variables: self.state.memory.variables.clone(),
        })
    }

    /// Opens a conversation at a bookmark: its line is said again, or its options are offered again.
    /// If an edit has taken those away, it goes on with the [next node](Self::begin_through), and
    /// with none it is refused.
    pub fn take_up(&mut self, world: &mut World, bookmark: Bookmark) -> Result<(), Error> {
        let Bookmark { conversation, mut pause, line, mut set_aside, mut to_come, .. } = bookmark;
        let (roles, script) =
            (self.roles_in(world, &conversation, None, None)?, self.script.clone());
        to_come.retain(|node| script.0.nodes.contains_key(node));
        to_come.truncate(limits::NODES_IN_A_ROW);
        set_aside.retain_mut(|pause| mend(&script.0, pause).is_ok());
        let next = match mend(&script.0, &mut pause) {
            Ok(()) => None,
            Err(_) if !to_come.is_empty() => to_come.pop(),
            Err(id) => return refuse(UnknownName, format!("the Yarn no longer has {id}")),
        };
        for (name, value) in bookmark.variables {
            // One that is gone, or is now of another kind, is of no use to this Yarn.
            self.set_variable(&name, value).ok();
        }
        let talk = Talk { pause, to_come, ..self.announce(world, &conversation, roles) };
        if let Some(node) = next {
            self.play_node(world, talk, &node);
            return Ok(());
        }
        let talk = Talk { set_aside, silences: bookmark.silences, ..talk };
        match line.filter(|line| script.0.lines.contains_key(&line.id)) {
            Some(line) => self.speak(world, talk, line),
            None => self.go_on(world, talk),
        }
        Ok(())
    }
}
