//! A playthrough as the protocol and recordings see it.

use std::time::Duration;

use camarade::query::Dropped;
use camarade::{Command, Event, Reason, Said, Scenario, Stop, World};
use camarade_wire::json::Summary;
use camarade_wire::{Error, ErrorKind, Host, NoInput};

use crate::{Playthrough, Told};

impl Host for Playthrough {
    type Event = Told;
    type Input = NoInput;

    fn world(&self) -> &World {
        self.world()
    }

    fn submit(&mut self, command: Command) -> Result<(), Error> {
        Ok(self.submit(command)?)
    }

    fn input(&mut self, input: NoInput) -> Result<(), Error> {
        match input {}
    }

    fn advance(&mut self, time: Duration, budget: Option<u64>) -> Result<Stop, Error> {
        if let Some(stop) = self.relay(time, budget.unwrap_or(u64::MAX)) {
            return Ok(stop);
        }
        if budget.is_some() {
            let why = "only an endless scenario with no bundled game takes a budget";
            return Err(Error::new(ErrorKind::Unsupported, why));
        }
        self.advance(time);
        Ok(Stop::Done)
    }

    fn events(&mut self) -> Vec<Told> {
        self.events()
    }

    fn world_event(told: &Told) -> Option<&Event> {
        if let Told::World(event) = told { Some(event) } else { None }
    }

    fn give_reasons(&mut self, on: bool) {
        self.give_reasons(on);
    }

    fn reasons(&mut self) -> Vec<Reason> {
        self.reasons()
    }

    fn text(&self, said: &Said) -> String {
        self.text(said)
    }

    fn step_text(&self, action: camarade::ActionId, subject: u32) -> String {
        self.step_text(action, subject)
    }

    fn is_over(&self) -> bool {
        self.is_over()
    }

    fn hash(&self) -> u64 {
        self.hash()
    }

    fn summary(&self) -> Result<Summary<'_>, Error> {
        let mut summary = Summary::new(self.world(), self.hash())?;
        for group in &mut summary.groups {
            (group.games, group.score) = (self.games(group.id), self.score(group.id));
        }
        Ok(summary)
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

impl From<crate::Error> for Error {
    fn from(error: crate::Error) -> Self {
        let kind = match &error {
            crate::Error::Engine(error) => error.kind().into(),
            crate::Error::Cast(_) => ErrorKind::BadCast,
            crate::Error::UnreadEvents => camarade::ErrorKind::NotNow.into(),
            crate::Error::UnknownGame => camarade::ErrorKind::BadSave.into(),
            _ => camarade::ErrorKind::BadScenario.into(),
        };
        Self::new(kind, error.to_string())
    }
}
