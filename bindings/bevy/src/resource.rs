//! The world that is open.

use std::collections::BTreeMap;
use std::ops::Deref;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;
use std::time::Duration;

use bevy_ecs::prelude::Resource;
use camarade::query::Dropped;
use camarade::{Command, Reason, Request, Scenario, Stop};
use camarade_author::strings::StringTable;
use camarade_games::{Input, Playthrough, Told};
use camarade_wire::record::Recorder;
use camarade_wire::why::{Answer, Journal, Question};
use camarade_wire::{Diagnostic, Error, ErrorKind, Host};

use crate::asset::log_warnings;

/// The world that is open, with its conversations. It dereferences to a [`Playthrough`], whose
/// [`world`](Playthrough::world) answers every query.
///
/// An [`ActiveScenario`](crate::ActiveScenario) inserts it once the asset has loaded, or you can
/// insert your own. To close the world, remove it.
#[derive(Resource, Debug)]
pub struct Camarade {
    recorder: Recorder<Playthrough>,
    journal: Option<Journal>,
    is_translated: bool,
    is_poisoned: bool,
    is_poison_reported: bool,
    /// Whether any id may have changed since the entities were linked.
    needs_linking: bool,
}

impl Deref for Camarade {
    type Target = Playthrough;

    fn deref(&self) -> &Playthrough {
        &self.recorder
    }
}

impl Camarade {
    /// Hosts a playthrough. Unless it is [endless](camarade_games::Setup::endless), it answers its
    /// own requests and stops at its end.
    pub fn new(playthrough: Playthrough) -> Self {
        let gives_reasons = playthrough.world().gives_reasons();
        let mut recorder = Recorder::idle(playthrough);
        recorder.give_reasons(gives_reasons);
        Self {
            recorder,
            journal: None,
            is_translated: false,
            is_poisoned: false,
            is_poison_reported: false,
            needs_linking: true,
        }
    }

    /// What any binding saved. It has no translation, journal or recording.
    pub fn load(save: &[u8]) -> Result<Self, Error> {
        caught(|| Ok(Self::new(Playthrough::load(save)?)))
    }

    /// The world and its conversations, with their scenario.
    pub fn save(&self) -> Result<Vec<u8>, Error> {
        if self.is_poisoned { Err(poisoned()) } else { Ok(self.recorder.save()?) }
    }

    /// Carries out a command now, where [`Submit`](crate::Submit) would at the plugin's next run.
    pub fn submit(&mut self, command: impl Into<Command>) -> Result<(), Error> {
        let command = command.into();
        self.guarded(|this| this.recorder.submit(command))
    }

    /// Carries out what the player does, now.
    pub fn input(&mut self, input: Input) -> Result<(), Error> {
        self.guarded(|this| this.recorder.input(input))
    }

    /// Speaks in the words of a table, such as a [`StringsAsset`](crate::StringsAsset), and logs
    /// what is wrong with it. `language`, such as `pl`, picks Yarn's plural forms.
    pub fn use_strings(
        &mut self,
        table: impl Into<Arc<StringTable>>,
        language: &str,
    ) -> Result<(), Error> {
        let table = table.into();
        let warnings = table.check(&self.strings());
        self.guarded(|this| Ok(this.recorder.host_mut()?.use_strings(table, language)?))?;
        log_warnings(&Vec::from_iter(warnings.iter().map(Diagnostic::from)));
        self.is_translated = true;
        Ok(())
    }

    /// Turns [`ReasonGiven`](crate::ReasonGiven) on or off.
    pub fn give_reasons(&mut self, on: bool) {
        self.recorder.give_reasons(on || self.journal.is_some());
    }

    /// Keeps this many of the latest reasons for [`why`](Self::why), in place of writing them as
    /// messages. 0 ends the journal.
    pub fn journal(&mut self, capacity: usize) {
        self.recorder.give_reasons(capacity > 0);
        self.journal = (capacity > 0).then(|| Journal::new(&mut self.recorder, capacity));
    }

    /// Explains a value, an emotion or a decision from the [journal](Self::journal).
    pub fn why(&self, question: &Question) -> Result<Answer, Error> {
        let none = || Error::new(ErrorKind::NothingOpen, "`why` needs `journal` first");
        self.journal.as_ref().ok_or_else(none)?.why(&self.recorder, question)
    }

    /// Begins a recording, and drops what has not been [taken](Self::take_recording) of an earlier one.
    pub fn start_recording(&mut self) -> Result<(), Error> {
        if self.is_translated {
            let why = "a recording holds the original's words, so it cannot follow `use_strings`";
            return Err(Error::new(camarade::ErrorKind::NotNow, why));
        }
        self.guarded(|this| this.recorder.start(BTreeMap::new()))
    }

    /// Ends the recording. Without its end, it reads as one that was cut short.
    pub fn stop_recording(&mut self) -> Result<(), Error> {
        self.guarded(|this| this.recorder.stop())
    }

    /// Whether a recording has been started, and not stopped.
    pub fn is_recording(&self) -> bool {
        self.recorder.is_recording()
    }

    /// Takes the lines that have been recorded since the last call. They pile up until then.
    pub fn take_recording(&mut self) -> String {
        self.recorder.take()
    }

    /// Any other change to the playthrough. It is refused while recording, since no replay could
    /// make that change. A panic in `change` poisons the world.
    pub fn edit<T>(&mut self, change: impl FnOnce(&mut Playthrough) -> T) -> Result<T, Error> {
        self.needs_linking = true;
        self.guarded(|this| Ok(change(this.recorder.host_mut()?)))
    }

    /// Whether it has failed internally, and so does nothing more. Put another in its place.
    pub fn is_poisoned(&self) -> bool {
        self.is_poisoned
    }

    /// Gives the request at which it stopped, if it did.
    pub(crate) fn advance(&mut self, time: Duration, budget: Option<u64>) -> Option<Request> {
        let stop = self.guarded(|Self { recorder, .. }| {
            // Only a budget is ever refused, by a game that cannot keep to one.
            let stop =
                Host::advance(recorder, time, budget).unwrap_or_else(|_| recorder.advance(time));
            // Such a game does not say that its world has failed either, but a query does.
            let world = recorder.world();
            world.characters().next().map(|who| world.feeling(who)).transpose()?;
            if stop == Stop::Poisoned { Err(poisoned()) } else { Ok(stop) }
        });
        if let Ok(Stop::Request(request)) = stop { Some(request) } else { None }
    }

    pub(crate) fn take_output(&mut self) -> (Vec<Told>, Vec<Reason>) {
        let taken = self.guarded(|this| {
            let reasons = if this.journal.is_none() { this.recorder.reasons() } else { Vec::new() };
            Ok((this.recorder.events(), reasons))
        });
        taken.unwrap_or_default()
    }

    pub(crate) fn reload(&mut self, scenario: &Scenario) -> Result<Vec<Dropped>, Error> {
        self.needs_linking = true;
        self.guarded(|this| this.recorder.reload(scenario))
    }

    pub(crate) fn take_need_of_linking(&mut self) -> bool {
        std::mem::take(&mut self.needs_linking)
    }

    pub(crate) fn take_unreported_poison(&mut self) -> Option<Error> {
        (self.is_poisoned && !std::mem::replace(&mut self.is_poison_reported, true)).then(poisoned)
    }

    /// Every change goes through here, so that a panic costs the app this world and no more.
    fn guarded<T>(&mut self, work: impl FnOnce(&mut Self) -> Result<T, Error>) -> Result<T, Error> {
        if self.is_poisoned {
            return Err(poisoned());
        }
        let outcome = caught(|| {
            let outcome = work(self);
            if let Some(journal) = &mut self.journal {
                journal.follow(&mut self.recorder);
            }
            outcome
        });
        self.is_poisoned = outcome.as_ref().is_err_and(is_poison);
        outcome
    }
}

pub(crate) fn caught<T>(work: impl FnOnce() -> Result<T, Error>) -> Result<T, Error> {
    catch_unwind(AssertUnwindSafe(work)).unwrap_or_else(|_| Err(poisoned()))
}

fn is_poison(error: &Error) -> bool {
    error.kind() == camarade::ErrorKind::Poisoned.into()
}

fn poisoned() -> Error {
    let why = "this world has failed internally; load a save to go on";
    Error::new(camarade::ErrorKind::Poisoned, why)
}
