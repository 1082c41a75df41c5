//! All that is on the screen, apart from how it is drawn.

use std::ops::RangeInclusive;
use std::time::Duration;

use camarade::query::Dropped;
use camarade::{CharacterId, EventKind, Scenario};
use camarade_games::Told;
use camarade_wire::Host;
use camarade_wire::json::{Roster, sort_by_name};

use super::Options;
use super::log::Log;
use super::menu::Menu;
use super::part::{self, Part};
use super::talk::Talk;
use crate::failure::{Failure, Outcome};
use crate::story::{Focus, of_talk};
use crate::tape::{Tape, Taped};
use crate::words::fine_clock;

pub const SPEEDS: RangeInclusive<f64> = 0.125..=64.0;
/// The floor is free for longer than this between steps, so a waiting proposal gets its turn.
const SLICE: Duration = Duration::from_millis(20);
const NOTICE: Duration = Duration::from_secs(4);

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum View {
    Log,
    Detail,
    Help,
}

pub struct Session {
    pub play: Taped,
    pub tape: Option<Tape>,
    pub focus: Focus,
    pub log: Log,
    pub part: Option<Part>,
    /// In a scenario with conversations.
    pub talk: Option<Talk>,
    /// The user takes the player's part in them.
    pub is_talker: bool,
    pub view: View,
    /// Time stands still while one is open.
    pub menu: Option<Menu>,
    /// A word to the user, and how much longer it shows.
    pub notice: Option<(String, Duration)>,
    pub speed: f64,
    pub is_paused: bool,
    pub has_quit: bool,
    /// Rows from the log's end, or from the top of the other views. Drawing keeps it in range.
    pub scroll: usize,
    /// While she reads back, the threads that had been begun by then. Later ones wait.
    pub read_until: Option<usize>,
    /// How many rows the view last had room for.
    pub page: usize,
    roster: Roster,
}

impl Session {
    pub fn new(options: &Options) -> Outcome<Self> {
        let (mut setup, seed) = (options.setup()?, options.premise.seed());
        let mut play = setup.start(seed).map_err(Failure::input)?;
        let focus = options.focus(play.world())?;
        let is_recast = !options.watch && part::make_room(setup.scenario_mut(), &play, &focus);
        if is_recast {
            play = setup.start(seed).map_err(Failure::input)?;
        }
        let focus = options.focus(play.world())?;
        let is_talker = options.is_talker(play.world());
        let scenario = play.world().scenario();
        let talk = (!scenario.conversations.is_empty()).then(Talk::default);
        // With no work to share, she only talks: a menu of all actions would go round the Yarn.
        let only_talks = is_talker && scenario.groups.values().all(|group| group.task.is_none());
        let part = Part::find(&play, &focus).filter(|_| !options.watch && !only_talks);
        let is_endless = part.is_some_and(|part| part.board(&play).is_none());
        if is_endless {
            // A quiet scene is waiting for her.
            play.set_endless(true);
        }
        let mut play = Taped::idle(play);
        let mut session = Self {
            tape: options.tape(&mut play, is_recast, is_endless)?,
            log: Log::new(play.world(), part.map(|part| part.you)),
            roster: Roster::of(play.world()),
            play,
            focus,
            part,
            talk,
            is_talker,
            view: View::Log,
            menu: None,
            notice: None,
            speed: options.speed,
            is_paused: false,
            has_quit: false,
            scroll: 0,
            read_until: None,
            page: 1,
        };
        options.cast_talker(&mut session.play)?;
        session.listen();
        Ok(session)
    }

    pub fn is_held(&self) -> bool {
        self.is_paused || self.menu.is_some() || self.view == View::Help
    }

    /// Lets this much real time pass.
    pub fn tick(&mut self, real: Duration) -> Outcome {
        let shorten = |(text, left): (_, Duration)| Some((text, left.checked_sub(real)?));
        self.notice = self.notice.take().and_then(shorten);
        let mut left = if self.is_held() { Duration::ZERO } else { real.mul_f64(self.speed) };
        while !left.is_zero() && !self.play.is_over() {
            let (slice, before_ms) = (left.min(SLICE), self.play.world().time_ms());
            left -= slice;
            self.play.wait(slice);
            if slice.as_millis() > 0 && self.play.world().time_ms() == before_ms {
                return Err(engine_failure(before_ms));
            }
            if let Some(Err(why)) = self.part.as_mut().map(|part| part.take_turn(&mut self.play)) {
                self.tell(why);
            }
            self.listen();
        }
        self.tape.as_mut().map_or(Ok(()), |tape| tape.wind(&mut self.play))
    }

    /// Moves the running world onto an edited scenario, and forgets whatever held the old one's ids.
    pub fn reload(&mut self, scenario: &Scenario) -> Outcome<Vec<Dropped>> {
        self.listen();
        let dropped = self.play.reload(scenario).map_err(Failure::input)?;
        let world = self.play.world();
        if self.focus.followed.is_some_and(|group| world.members(group).is_err()) {
            self.focus = Focus::new(world, None, false)?;
        }
        self.part = self.part.and_then(|_| Part::find(&self.play, &self.focus));
        (self.menu, self.roster) = (None, Roster::of(world));
        self.log.forget_actions();
        self.listen();
        Ok(dropped)
    }

    pub fn tell(&mut self, notice: impl Into<String>) {
        self.notice = Some((notice.into(), NOTICE));
    }

    /// Puts what has happened in the log.
    pub fn listen(&mut self) {
        self.talk.iter_mut().for_each(|talk| talk.follow(&self.play));
        for told in self.play.events() {
            let group = self.focus.group_of(&told, &self.roster);
            if let Some(warning) = mishap(&told) {
                self.log.note(told.time_ms(), format!("Warning: {warning}."));
            } else if self.focus.tells(group) {
                self.log.hear(&self.play, &told, group);
            }
            if let Told::World(event) = &told {
                self.roster.follow(event);
            }
        }
    }

    /// Those whose story is told, by name.
    pub fn cast(&self) -> Vec<CharacterId> {
        let world = self.play.world();
        match self.focus.followed {
            Some(group) => Focus::members(world, Some(group)),
            None => sort_by_name(world, world.characters()),
        }
    }
}

pub fn engine_failure(time_ms: u64) -> Failure {
    Failure::other(format!("the engine failed at {}; this is a bug", fine_clock(time_ms)))
}

/// What the user should be warned of.
pub fn mishap(told: &Told) -> Option<String> {
    if let Some(camarade_yarn::Event::Fault { message, .. }) = of_talk(told) {
        return Some(message.clone());
    }
    let Told::World(event) = told else { return None };
    match event.kind {
        EventKind::StepSkipped { step, why, .. } => {
            Some(format!("script step {step} was skipped: {why}"))
        }
        EventKind::Overflow { lost, .. } => Some(format!("{lost} events were too many to keep")),
        _ => None,
    }
}
