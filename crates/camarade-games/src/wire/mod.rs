//! A playthrough as the protocol and recordings see it.

mod conversation;
mod query;
mod views;

use std::time::Duration;

use camarade::query::Dropped;
use camarade::{Command, Event, Reason, Said, Scenario, Stop, World};
use camarade_author::strings::StringTable;
use camarade_wire::json::Summary;
use camarade_wire::protocol::{Served, Start};
use camarade_wire::{Diagnostic, Error, ErrorKind, Host, Severity};

use crate::{BUNDLED, Input, Playthrough, Setup, Told};
use conversation::diagnose;
pub use query::GameQuery;

impl Host for Playthrough {
    type Event = Told;
    type Input = Input;

    fn world(&self) -> &World {
        self.world()
    }

    fn submit(&mut self, command: Command) -> Result<(), Error> {
        Ok(self.submit(command)?)
    }

    fn input(&mut self, input: Input) -> Result<(), Error> {
        Ok(self.input(input)?)
    }

    fn advance(&mut self, time: Duration, budget: Option<u64>) -> Result<Stop, Error> {
        if budget.is_some() && !self.relays_requests() {
            let why = "only an endless scenario with no bundled game takes a budget";
            return Err(Error::new(ErrorKind::Unsupported, why));
        }
        Ok(self.advance_within(time, budget.unwrap_or(u64::MAX)))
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

    fn arguments(&self, said: &Said) -> Vec<(String, String)> {
        self.arguments(said)
    }

    fn is_over(&self) -> bool {
        self.is_over()
    }

    fn hash(&self) -> u64 {
        self.hash()
    }

    fn summary(&self) -> Result<Summary<'_>, Error> {
        let mut summary = Summary::new(self.world(), self.hash())?;
        summary.winner = self.winner().map(|who| self.world().name(who));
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

impl Served for Playthrough {
    type Query = GameQuery;

    const BUNDLED: &'static [&'static str] = BUNDLED;

    fn bundled_text(name: &str) -> Option<&'static str> {
        Setup::bundled_text(name)
    }

    fn start(scenario: Scenario, start: &Start) -> Result<(Self, Vec<Diagnostic>), Error> {
        let mut setup = Setup::from_scenario(scenario).endless(start.endless);
        let mut diagnostics = Vec::new();
        if let Some(cast) = start.cast()? {
            diagnostics.extend(cast.remarks().iter().map(Diagnostic::from));
            setup = setup.with_cast(&cast)?;
        }
        let warn = |warning| Diagnostic::new(Severity::Warning, warning);
        diagnostics.extend(setup.warnings().iter().map(warn));
        let setup = if start.reasons { setup.with_reasons() } else { setup };
        let play = setup.start(start.seed)?;
        diagnostics.extend(diagnose(play.conversations().script().warnings(), Severity::Warning));
        Ok((play, diagnostics))
    }

    fn translate(
        &mut self,
        file: &str,
        table: &[u8],
        language: &str,
    ) -> Result<Vec<Diagnostic>, Error> {
        let table = StringTable::read(file, table).map_err(|error| {
            let mistakes = error.mistakes().iter().map(Diagnostic::from).collect();
            Error::new(camarade::ErrorKind::BadValue, error.to_string()).with_diagnostics(mistakes)
        })?;
        let warnings = table.check(&self.strings());
        let remarks = table.remarks().iter().chain(&warnings).map(Diagnostic::from).collect();
        self.use_strings(table, language)?;
        Ok(remarks)
    }
}

impl From<crate::Error> for Error {
    fn from(error: crate::Error) -> Self {
        let kind = match &error {
            crate::Error::Engine(error) => error.kind().into(),
            crate::Error::Conversation(camarade_yarn::Error::Refused(kind, _)) => (*kind).into(),
            crate::Error::Input(_) => camarade::ErrorKind::NotNow.into(),
            crate::Error::Coach(_) => camarade::ErrorKind::BadValue.into(),
            crate::Error::Cast(_) => ErrorKind::BadCast,
            crate::Error::UnreadEvents => camarade::ErrorKind::NotNow.into(),
            crate::Error::UnknownGame => camarade::ErrorKind::BadSave.into(),
            _ => camarade::ErrorKind::BadScenario.into(),
        };
        let mistakes = match &error {
            crate::Error::Conversation(camarade_yarn::Error::Unsound(mistakes)) => &mistakes[..],
            _ => &[],
        };
        Self::new(kind, error.to_string()).with_diagnostics(diagnose(mistakes, Severity::Error))
    }
}
