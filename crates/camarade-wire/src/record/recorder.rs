//! A host that writes down what goes into it and what comes out.

use std::collections::BTreeMap;
use std::ops::Deref;
use std::time::Duration;

use camarade::query::Dropped;
use camarade::{ActionId, Command, ErrorKind, Event, Reason, Said, Scenario, Stop, World, limits};
use serde_json::value::{RawValue, to_raw_value};

use super::FORMAT;
use super::line::{Header, Input, InputKind, Line, Mark};
use super::scribe::Scribe;
use crate::json::{Spelling, Summary, spelt};
use crate::{Error, Host};

/// There is a checkpoint at each multiple of this before which something happened.
const CHECKPOINT_MS: u64 = 1_000;

/// Stands in for a [`World`] or another [`Host`], and records it. Queries go through to the host.
///
/// Recording never changes the story, and its text is the same at any frame rate. The text piles up
/// until it is [taken](Self::take), so take it every so often.
#[derive(Clone, Debug)]
pub struct Recorder<H: Host> {
    host: H,
    scribe: Scribe,
    is_on: bool,
    /// On the clock of time played.
    next_checkpoint_ms: u64,
    has_news: bool,
    /// Time is handed on a checkpoint at a time. This much has not been yet.
    owed: Duration,
    /// The host may have stopped short in what it was handed.
    is_behind: bool,
    /// What has been recorded, and the game has yet to read.
    events: Vec<H::Event>,
    lost: u64,
    reasons: Vec<Reason>,
    gives_reasons: bool,
}

impl<H: Host> Deref for Recorder<H> {
    type Target = H;

    fn deref(&self) -> &H {
        &self.host
    }
}

impl<H: Host> Recorder<H> {
    /// Records from now on. For the reasons of a new world's very first instant, make it with
    /// [`World::with_reasons`].
    pub fn new(host: H) -> Result<Self, Error> {
        let mut recorder = Self::idle(host);
        recorder.start(BTreeMap::new()).map(|()| recorder)
    }

    /// Records nothing until it is [started](Self::start).
    pub fn idle(host: H) -> Self {
        Self {
            host,
            scribe: Scribe::default(),
            is_on: false,
            next_checkpoint_ms: 0,
            has_news: false,
            owed: Duration::ZERO,
            is_behind: false,
            events: Vec::new(),
            lost: 0,
            reasons: Vec::new(),
            gives_reasons: false,
        }
    }

    /// Begins a new recording, and drops any text of an earlier one that has not been taken.
    /// [`Recording::note`](super::Recording::note) gives a note back.
    pub fn start(&mut self, notes: BTreeMap<String, String>) -> Result<(), Error> {
        let start = Mark::with_save(&self.host)?;
        self.scribe = Scribe::default();
        let header = Header { format: FORMAT, model_revision: World::MODEL_REVISION, notes };
        self.scribe.write(&Line::Recording(header));
        self.scribe.write_cast(self.host.world());
        let reasons = self.host.reasons();
        self.scribe.write_output(&self.host, &[], &reasons);
        self.hand_on(Vec::new(), reasons);
        self.scribe.write(&Line::Start(start));
        self.carry_on();
        Ok(())
    }

    /// Records events and reasons from here, with no heading.
    pub(super) fn carry_on(&mut self) {
        (self.is_on, self.is_behind, self.has_news) = (true, true, false);
        self.host.give_reasons(true);
        self.plan_checkpoint();
        self.listen();
    }

    /// Ends the recording. Without its end, a recording reads as one that was cut short.
    pub fn stop(&mut self) -> Result<(), Error> {
        if std::mem::take(&mut self.is_on) {
            self.host.give_reasons(self.gives_reasons);
            self.scribe.write(&Line::End(Mark::with_save(&self.host)?));
        }
        Ok(())
    }

    /// Whether it has been started, and not stopped.
    pub fn is_recording(&self) -> bool {
        self.is_on
    }

    /// Takes the whole lines that have been recorded since the last call.
    pub fn take(&mut self) -> String {
        std::mem::take(&mut self.scribe.text)
    }

    /// The host, for a change that is no command or input. Refused while recording, since a replay
    /// could not make that change.
    pub fn host_mut(&mut self) -> Result<&mut H, Error> {
        let refusal = || Error::new(ErrorKind::NotNow, "stop the recording first");
        if self.is_on { Err(refusal()) } else { Ok(&mut self.host) }
    }

    /// As [`World::submit`]. A command that is refused changes nothing, and is not recorded.
    pub fn submit(&mut self, command: impl Into<Command>) -> Result<(), Error> {
        let command = command.into();
        let what = self.is_on.then(|| spelt(self.host.world(), &command, Spelling::Commands));
        self.record(InputKind::Command, what, |host| host.submit(command))
    }

    /// As [`Host::input`]. An input that is refused is not recorded.
    pub fn input(&mut self, input: H::Input) -> Result<(), Error> {
        let what = self.is_on.then(|| spelt(self.host.world(), &input, Spelling::Commands));
        self.record(InputKind::Game, what, |host| host.input(input))
    }

    /// As [`World::advance`].
    pub fn advance(&mut self, time: Duration) -> Stop {
        Host::advance(self, time, None).unwrap_or(Stop::Poisoned)
    }

    /// Lets all of the time pass, and leaves any request to take its default.
    pub fn wait(&mut self, mut time: Duration) {
        while let Stop::Request(_) = self.advance(std::mem::take(&mut time)) {}
    }

    /// As [`World::events`].
    pub fn events(&mut self) -> Vec<H::Event> {
        let mut events = std::mem::take(&mut self.events);
        if self.lost > 0 {
            let (lost, time_ms) = (std::mem::take(&mut self.lost), self.host.world().time_ms());
            let overflow =
                serde_json::json!({ "type": "overflow", "lost": lost, "time_ms": time_ms });
            events.extend(camarade::tree::from_json(&overflow.to_string()).ok());
        }
        events.append(&mut self.host.events());
        events
    }

    fn record<T>(
        &mut self,
        kind: InputKind,
        what: Option<Box<RawValue>>,
        give: impl FnOnce(&mut H) -> Result<T, Error>,
    ) -> Result<T, Error> {
        let (time_ms, played_ms) = (self.host.world().time_ms(), self.host.world().played_ms());
        let result = give(&mut self.host)?;
        if let Some(what) = &what {
            let until_ms = Some(self.host.world().time_ms()).filter(|now| *now != time_ms);
            self.scribe.write(&Line::Input(Input { time_ms, played_ms, until_ms, kind, what }));
            if let InputKind::Reload = kind {
                self.scribe.write_cast(self.host.world());
            }
            self.has_news = true;
            self.listen();
        }
        Ok(result)
    }

    fn listen(&mut self) {
        let (events, reasons) = (self.host.events(), self.host.reasons());
        self.has_news |= !events.is_empty() || !reasons.is_empty();
        self.scribe.write_output(&self.host, &events, &reasons);
        self.hand_on(events, reasons);
    }

    fn hand_on(&mut self, events: Vec<H::Event>, reasons: Vec<Reason>) {
        self.lost += keep(&mut self.events, events);
        if self.gives_reasons {
            self.lost += keep(&mut self.reasons, reasons);
        }
    }

    fn plan_checkpoint(&mut self) {
        self.next_checkpoint_ms =
            (self.host.world().played_ms() / CHECKPOINT_MS + 1) * CHECKPOINT_MS;
    }
}

/// Returns how many there was no room for.
fn keep<T>(unread: &mut Vec<T>, more: Vec<T>) -> u64 {
    let room = limits::UNREAD - unread.len();
    let lost = more.len().saturating_sub(room);
    unread.extend(more.into_iter().take(room));
    lost as u64
}

impl<H: Host> Host for Recorder<H> {
    type Event = H::Event;
    type Input = H::Input;

    fn world(&self) -> &World {
        self.host.world()
    }

    fn submit(&mut self, command: Command) -> Result<(), Error> {
        self.submit(command)
    }

    fn input(&mut self, input: H::Input) -> Result<(), Error> {
        self.input(input)
    }

    fn advance(&mut self, time: Duration, budget: Option<u64>) -> Result<Stop, Error> {
        let mut owed = self.owed.saturating_add(time);
        if !self.is_on {
            return self.host.advance(owed, budget).inspect(|_| self.owed = Duration::ZERO);
        }
        loop {
            let before_ms = self.host.world().played_ms();
            let room = if self.is_behind { 0 } else { self.next_checkpoint_ms - before_ms };
            let slice = Duration::from_millis(owed.as_millis().min(room.into()) as u64);
            let stop = self.host.advance(slice, budget)?;
            owed -= slice;
            (self.owed, self.is_behind) = (owed, stop != Stop::Done);
            self.listen();
            if self.is_behind {
                return Ok(stop);
            }
            let played_ms = self.host.world().played_ms();
            if played_ms >= self.next_checkpoint_ms {
                if std::mem::take(&mut self.has_news) {
                    self.scribe.write(&Line::Checkpoint(Mark::of(&self.host)));
                }
                self.plan_checkpoint();
            }
            if self.host.is_over() || !slice.is_zero() && played_ms == before_ms {
                self.owed = Duration::ZERO;
            }
            if self.owed.as_millis() == 0 {
                return Ok(Stop::Done);
            }
        }
    }

    fn events(&mut self) -> Vec<H::Event> {
        self.events()
    }

    fn world_event(event: &H::Event) -> Option<&Event> {
        H::world_event(event)
    }

    fn give_reasons(&mut self, on: bool) {
        self.gives_reasons = on;
        self.host.give_reasons(on || self.is_on);
    }

    fn reasons(&mut self) -> Vec<Reason> {
        [std::mem::take(&mut self.reasons), self.host.reasons()].concat()
    }

    fn text(&self, said: &Said) -> String {
        self.host.text(said)
    }

    fn arguments(&self, said: &Said) -> Vec<(String, String)> {
        self.host.arguments(said)
    }

    fn step_text(&self, action: ActionId, subject: u32) -> String {
        self.host.step_text(action, subject)
    }

    fn is_over(&self) -> bool {
        self.host.is_over()
    }

    fn hash(&self) -> u64 {
        self.host.hash()
    }

    fn summary(&self) -> Result<Summary<'_>, Error> {
        self.host.summary()
    }

    /// While recording, it leaves out unread events, and time still owed past the next checkpoint.
    fn save(&self) -> Result<Vec<u8>, Error> {
        self.host.save()
    }

    fn load(bytes: &[u8]) -> Result<Self, Error> {
        H::load(bytes).map(Self::idle)
    }

    fn reload(&mut self, scenario: &Scenario) -> Result<Vec<Dropped>, Error> {
        if !self.events.is_empty() || !self.reasons.is_empty() {
            let why = "read the world's events and reasons before a reload";
            return Err(Error::new(ErrorKind::NotNow, why));
        }
        let what = self.is_on.then(|| to_raw_value(scenario).ok()).flatten();
        self.record(InputKind::Reload, what, |host| host.reload(scenario))
    }
}
