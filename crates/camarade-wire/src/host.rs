//! What the protocol and recordings need of a world, or of a game around one.

use std::fmt::Debug;
use std::time::Duration;

use camarade::query::Dropped;
use camarade::{ActionId, Command, Event, Reason, Said, Scenario, Stop, World};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::error::Error;
use crate::json::Summary;

/// A [`World`], or a game around one. Each method is as the world's of the same name.
///
/// The same save, and then the same commands and inputs at the same simulated times, must give the
/// same events and the same hash, however the time between them is divided.
pub trait Host: Clone {
    /// What it tells: the world's events, and the game's.
    type Event: Clone + Debug + PartialEq + Serialize + DeserializeOwned;
    /// What a player can do beside the world's commands.
    type Input: Clone + Debug + PartialEq + Serialize + DeserializeOwned;

    /// The world, for queries.
    fn world(&self) -> &World;

    /// Carries out a command now.
    fn submit(&mut self, command: Command) -> Result<(), Error>;

    /// Carries out one of the game's own inputs now.
    fn input(&mut self, input: Self::Input) -> Result<(), Error>;

    /// Lets time pass. It stops at a request that the game does not answer itself, with the rest of
    /// the time still owed. It is refused only for a budget that the game cannot keep to.
    fn advance(&mut self, time: Duration, budget: Option<u64>) -> Result<Stop, Error>;

    /// Takes what has happened since the last call, oldest first.
    fn events(&mut self) -> Vec<Self::Event>;

    /// The event, if it is one of the world's.
    fn world_event(event: &Self::Event) -> Option<&Event>;

    /// Turns the stream of reasons on or off.
    fn give_reasons(&mut self, on: bool);

    /// Takes the reasons that have been given since the last call, oldest first.
    fn reasons(&mut self) -> Vec<Reason>;

    /// The words of a line, with the game's own slots filled in too.
    fn text(&self, said: &Said) -> String {
        self.world().text(said)
    }

    /// An action on one of the game's subjects, in words that follow "Let me".
    fn step_text(&self, action: ActionId, _subject: u32) -> String {
        self.world().action_label(action).into()
    }

    /// Each slot of a line, once, with what fills it.
    fn arguments(&self, said: &Said) -> Vec<(String, String)> {
        let arguments = self.world().arguments(said).into_iter();
        arguments.map(|(slot, value)| (slot.into(), value.into())).collect()
    }

    /// Whether the game has ended, so that time stands still.
    fn is_over(&self) -> bool {
        false
    }

    /// A fingerprint of the world and the game.
    fn hash(&self) -> u64;

    /// How things stand.
    fn summary(&self) -> Result<Summary<'_>, Error> {
        Ok(Summary::new(self.world(), self.hash())?)
    }

    /// The world and the game, with any unread events.
    fn save(&self) -> Result<Vec<u8>, Error>;

    /// What was saved, with reasons off.
    fn load(bytes: &[u8]) -> Result<Self, Error>;

    /// Takes a changed scenario and keeps its state. Read the events and reasons first.
    fn reload(&mut self, scenario: &Scenario) -> Result<Vec<Dropped>, Error>;
}

/// The inputs of a bare world, which has none.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum NoInput {}

impl Host for World {
    type Event = Event;
    type Input = NoInput;

    fn world(&self) -> &World {
        self
    }

    fn submit(&mut self, command: Command) -> Result<(), Error> {
        Ok(self.submit(command)?)
    }

    fn input(&mut self, input: NoInput) -> Result<(), Error> {
        match input {}
    }

    fn advance(&mut self, time: Duration, budget: Option<u64>) -> Result<Stop, Error> {
        Ok(self.advance_within(time, budget.unwrap_or(u64::MAX)))
    }

    fn events(&mut self) -> Vec<Event> {
        self.events()
    }

    fn world_event(event: &Event) -> Option<&Event> {
        Some(event)
    }

    fn give_reasons(&mut self, on: bool) {
        self.give_reasons(on);
    }

    fn reasons(&mut self) -> Vec<Reason> {
        self.reasons()
    }

    fn hash(&self) -> u64 {
        self.hash()
    }

    fn save(&self) -> Result<Vec<u8>, Error> {
        Ok(self.save()?)
    }

    fn load(bytes: &[u8]) -> Result<Self, Error> {
        Ok(Self::load(bytes)?)
    }

    fn reload(&mut self, scenario: &Scenario) -> Result<Vec<Dropped>, Error> {
        Ok(self.reload(scenario)?)
    }
}
