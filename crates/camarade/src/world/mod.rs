//! The world: submit, advance, events.

mod audiences;
mod describe;
mod feelings;
mod gauges;
mod names;
mod queries;
mod reload;
mod save;
mod society;

use alloc::format;
use alloc::string::{String, ToString};
use alloc::sync::Arc;
use alloc::vec::Vec;
use core::time::Duration;

use crate::cloning::clone_by_field;
use crate::command::Command;
use crate::content::Content;
use crate::content::script::Work;
use crate::error::{Error, ErrorKind, Problem};
use crate::event::{Event, EventKind};
use crate::ids::CharacterId;
use crate::reason::Reason;
use crate::request::Stop;
use crate::scenario::Scenario;
use crate::settings::Settings;
use crate::sim::Sim;
use crate::sim::output::Output;
use crate::sim::reading::Reading;
use crate::state::State;
use crate::time::Millis;

const NANOS_PER_MILLI: u128 = 1_000_000;

/// Characters, groups, time and luck: all of the engine's state.
///
/// The same scenario, seed and commands at the same simulated times give the same events and the
/// same [hash](World::hash), at any frame rate and on any platform. A clone goes its own way.
#[derive(Debug)]
pub struct World {
    content: Arc<Content>,
    /// The scenario's settings, with those that commands have changed.
    settings: Arc<Settings>,
    state: State,
    out: Output,
    /// Time that the game has passed in, and that has not been simulated yet.
    owed: Duration,
    is_poisoned: bool,
}

clone_by_field!(World { content, settings, state, out, owed, is_poisoned });

fn poisoned() -> Error {
    Error::new(ErrorKind::Poisoned, "this world has failed internally; load a save to go on")
}

fn compile(scenario: &Scenario, seed: u64) -> Result<Arc<Content>, Error> {
    const MOST_SHOWN: usize = 20;
    Content::compile(scenario, seed).map(Arc::new).map_err(|problems| {
        let mut lines: Vec<String> =
            problems.iter().take(MOST_SHOWN).map(Problem::to_string).collect();
        lines.extend(
            (problems.len() > MOST_SHOWN)
                .then(|| format!("and {} more", problems.len() - MOST_SHOWN)),
        );
        Error::new(ErrorKind::BadScenario, lines.join("\n"))
    })
}

impl World {
    /// The scenario at time 0, with the luck of this seed.
    pub fn new(scenario: &Scenario, seed: u64) -> Result<Self, Error> {
        Self::create(scenario, seed, false)
    }

    /// As [`World::new`], giving [reasons](World::reasons) from the very first instant.
    pub fn with_reasons(scenario: &Scenario, seed: u64) -> Result<Self, Error> {
        Self::create(scenario, seed, true)
    }

    fn create(scenario: &Scenario, seed: u64, gives_reasons: bool) -> Result<Self, Error> {
        let content = compile(scenario, seed)?;
        let mut world = Self {
            settings: Arc::new(content.settings.clone()),
            content,
            state: State { seed, ..State::default() },
            out: Output { gives_reasons, ..Output::default() },
            owed: Duration::ZERO,
            is_poisoned: false,
        };
        let begin = |world: &mut Self| {
            world.sim().begin();
            world.run_script();
        };
        world.guarded(begin).ok_or_else(poisoned)?;
        Ok(world)
    }

    /// Carries out a command now, after all that was due by now. A refusal changes nothing.
    pub fn submit(&mut self, command: impl Into<Command>) -> Result<(), Error> {
        let command = command.into();
        self.guarded(|world| world.obey(&command)).unwrap_or_else(|| Err(poisoned()))
    }

    fn obey(&mut self, command: &Command) -> Result<(), Error> {
        let Command::SetSetting { key, value } = command else { return self.sim().submit(command) };
        let mut settings = Settings::clone(&self.settings);
        settings.set(key, value)?;
        self.sim().before_new_settings();
        self.settings = Arc::new(settings);
        self.state.settings.insert(key.clone(), value.written());
        self.sim().after_new_settings();
        Ok(())
    }

    fn next_script_step(&self) -> Option<u64> {
        self.content.script.get(self.state.script_steps_run as usize).map(|step| step.at)
    }

    /// The script's steps are commands like the game's, and so come after all that is due.
    fn run_script(&mut self) {
        while self.next_script_step().is_some_and(|at| at <= self.state.played()) {
            let content = self.content.clone();
            let step = &content.script[self.state.script_steps_run as usize];
            self.state.script_steps_run += 1;
            match &step.work {
                Work::Assert(assertions) => self.sim().check(step.number, assertions),
                Work::Command(command) => {
                    if let Err(error) = self.obey(command) {
                        self.sim()
                            .emit(EventKind::StepSkipped { step: step.number, why: error.kind() });
                    }
                }
            }
        }
    }

    /// Lets time pass. Any part of a millisecond is carried over to the next call.
    ///
    /// It returns early at a [request](crate::Request), with the rest of the time still owed. A game
    /// that only reports deeds never meets one, and can ignore the result.
    pub fn advance(&mut self, time: Duration) -> Stop {
        self.advance_within(time, u64::MAX)
    }

    /// As [`World::advance`], but stops with [`Stop::Budget`] once about `budget` timers have
    /// fired. It always finishes the millisecond that it is in, so the story stays the same.
    pub fn advance_within(&mut self, time: Duration, budget: u64) -> Stop {
        self.owed = self.owed.saturating_add(time).min(Millis::MAX.into());
        let start = self.state.played();
        let whole = (self.owed.as_nanos() / NANOS_PER_MILLI) as u64;
        let end = start + whole.min(Millis::MAX.0.saturating_sub(self.state.now()));
        let stop = self.guarded(|world| world.run_until(end, budget));
        self.owed -= Duration::from_millis(self.state.played() - start);
        stop.unwrap_or(Stop::Poisoned)
    }

    /// `end` is on the clock of time played.
    fn run_until(&mut self, end: u64, budget: u64) -> Stop {
        let mut fired = 0;
        loop {
            while let Some(request) = self.out.requests.pop_front() {
                if request.id().is_none_or(|id| self.state.requests.contains_key(&id)) {
                    return Stop::Request(request);
                }
            }
            let in_calendar = self.state.next_in_calendar().map(|at| at - self.state.skipped);
            let appointed = in_calendar
                .into_iter()
                .chain(self.next_script_step())
                .min()
                .filter(|at| *at <= end);
            let Some(next) = self.state.agenda.next_time(appointed.unwrap_or(end)).or(appointed)
            else {
                self.state.agenda.move_to(end);
                return Stop::Done;
            };
            if fired >= budget.max(1) {
                return Stop::Budget;
            }
            self.state.agenda.move_to(next);
            fired += self.sim().run_due().max(1);
            self.run_script();
        }
    }

    /// Takes the events that have happened since the last call, oldest first.
    pub fn events(&mut self) -> Vec<Event> {
        let mut events = Vec::new();
        self.events_into(&mut events);
        events
    }

    /// As [`World::events`], adding to a buffer that the game keeps, so that no frame allocates.
    pub fn events_into(&mut self, buffer: &mut Vec<Event>) {
        buffer.append(&mut self.out.events);
        if self.out.lost > 0 {
            let kind = EventKind::Overflow { lost: core::mem::take(&mut self.out.lost) };
            buffer.push(Event { kind, time_ms: self.state.now() });
        }
    }

    /// Turns the stream of reasons on or off. It is off in a new or loaded world.
    pub fn give_reasons(&mut self, on: bool) {
        self.out.gives_reasons = on;
    }

    /// Whether the stream of reasons is on.
    pub fn gives_reasons(&self) -> bool {
        self.out.gives_reasons
    }

    /// Takes the reasons that have been given since the last call, oldest first.
    pub fn reasons(&mut self) -> Vec<Reason> {
        core::mem::take(&mut self.out.reasons)
    }

    /// The simulated time, in milliseconds.
    pub fn time_ms(&self) -> u64 {
        self.state.now()
    }

    /// The simulated time without what has been [skipped](Command::skip), in milliseconds.
    pub fn played_ms(&self) -> u64 {
        self.state.played()
    }

    /// The seed that it started from.
    pub fn seed(&self) -> u64 {
        self.state.seed
    }

    /// The scenario that it plays, with its cast [drawn](Scenario::drawn).
    pub fn scenario(&self) -> &Scenario {
        &self.content.scenario
    }

    fn read(&self) -> Result<Reading<'_>, Error> {
        let reading =
            Reading { content: &self.content, settings: &self.settings, state: &self.state };
        if self.is_poisoned { Err(poisoned()) } else { Ok(reading) }
    }

    /// Refuses a stale id.
    fn read_about(&self, who: CharacterId) -> Result<Reading<'_>, Error> {
        self.character_state(who).and_then(|_| self.read())
    }

    fn sim(&mut self) -> Sim<'_> {
        Sim {
            content: &self.content,
            settings: &self.settings,
            state: &mut self.state,
            out: &mut self.out,
        }
    }

    /// Runs part of the simulation; `None` if the world is, or becomes, poisoned.
    fn guarded<T>(&mut self, work: impl FnOnce(&mut Self) -> T) -> Option<T> {
        // The flag stays up if `work` unwinds, whether or not the panic can be caught here.
        if core::mem::replace(&mut self.is_poisoned, true) {
            return None;
        }
        #[cfg(feature = "std")]
        let result = std::panic::catch_unwind(std::panic::AssertUnwindSafe(|| work(self))).ok()?;
        #[cfg(not(feature = "std"))]
        let result = work(self);
        self.is_poisoned = false;
        Some(result)
    }
}

#[cfg(all(test, feature = "std"))]
mod tests {
    use super::*;

    #[test]
    fn an_internal_failure_poisons_that_world_alone() {
        let mut world = World::new(&Scenario::default(), 1).unwrap();
        let mut other = world.clone();
        assert_eq!(world.guarded(|_| -> () { panic!("a bug") }), None);
        assert_eq!(world.advance(Duration::from_secs(1)), Stop::Poisoned);
        assert_eq!(
            world.submit(Command::alarm(Millis(1), 0)).unwrap_err().kind(),
            ErrorKind::Poisoned
        );
        assert_eq!(world.save().unwrap_err().kind(), ErrorKind::Poisoned);
        assert_eq!(other.advance(Duration::from_secs(1)), Stop::Done);
    }
}
