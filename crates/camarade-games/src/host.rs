//! A game's hold on its world.

use camarade::{Command, World, limits};
use camarade_yarn::{Conversations, Script};

use crate::smile;
use crate::told::{GameEvent, GameEventKind, Told};

/// A world, and the one stream in which its events and the game's are told.
#[derive(Clone, Debug)]
pub(crate) struct Host {
    pub world: World,
    pub talk: Conversations,
    pub unread: Vec<Told>,
    /// What the game has yet to hear of the conversations. It is empty between two calls.
    pub overheard: Vec<camarade_yarn::Event>,
    /// Whether the game goes on past its usual end.
    pub is_endless: bool,
}

impl Host {
    pub fn new(mut world: World, script: &Script, is_endless: bool) -> Self {
        let talk = Conversations::new(script, &mut world);
        let mut host = Self { world, talk, unread: Vec::new(), overheard: Vec::new(), is_endless };
        host.tell_talk();
        host
    }

    /// Submits one of the game's own commands. A refusal changes nothing, and means that the user
    /// has removed what it names (a member, a cue), so the game goes on without it.
    pub fn order(&mut self, command: impl Into<Command>) {
        self.world.submit(command).ok();
    }

    /// Tells an event of the game, after all that the world has told so far.
    pub fn tell(&mut self, kind: GameEventKind) {
        if self.unread.len() < limits::UNREAD {
            self.gather();
            self.unread.push(Told::Game(GameEvent { kind, time_ms: self.world.time_ms() }));
        }
    }

    pub fn tell_duel(&mut self, event: crate::adfectus::DuelEvent) {
        self.tell(GameEventKind::Duel(event));
    }

    /// Moves the world's events into the stream.
    pub fn gather(&mut self) {
        for event in self.world.events() {
            self.unread.push(Told::World(event));
            self.unread.extend(smile::shown_in(&self.world, &event).map(Told::Game));
        }
    }
}
