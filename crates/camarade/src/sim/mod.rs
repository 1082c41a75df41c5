//! The rules by which a world's state changes.
//!
//! A command or a timer starts an `action`. Witnesses take it in after a delay (`perception`), and
//! `experience` its outcome: against what they expected (`impression`), as group members
//! (`judgement`), and as feeling beings (`appraisal`, `feeling`). They may `reply`. Motivations
//! bring members to plan a `task` and to put a `proposal` to the vote. Authored `rules` and
//! `speech` wait on each `situation` that all of these announce. The game has the last word
//! (`control`). Who belongs where, and what is said of them, is in `society`.

mod action;
mod appraisal;
mod assertion;
mod audience;
mod bonds;
mod commands;
mod control;
mod death;
mod deeds;
mod dials;
mod edits;
mod experience;
mod feeling;
mod impression;
mod judgement;
mod membership;
mod memory;
mod motivation;
mod options;
mod outcome;
pub(crate) mod output;
mod perception;
mod presence;
mod proposal;
pub(crate) mod reading;
pub(crate) mod reload;
mod reply;
mod rules;
mod sensing;
mod situation;
mod society;
mod speech;
mod task;
mod turns;

use crate::content::Content;
use crate::content::cue::Cue;
use crate::event::{Event, EventKind};
use crate::ids::{CharacterId, RequestId};
use crate::reason::{Cause, Reason, Topic};
use crate::request::Request;
use crate::settings::Settings;
use crate::state::agenda::{Due, Timer};
use crate::state::{Asked, State};
use output::Output;
use reading::Reading;
use situation::Situation;

/// A world, taken apart so that its content can be read while its state changes.
pub(crate) struct Sim<'a> {
    pub content: &'a Content,
    pub settings: &'a Settings,
    pub state: &'a mut State,
    pub out: &'a mut Output,
}

impl Sim<'_> {
    /// Sets the scene, and runs whatever is due at time 0.
    pub fn begin(&mut self) {
        self.out.is_muted = true;
        self.state.facts = self.content.facts.all.iter().map(|(_, value)| *value).collect();
        self.seat_audiences();
        self.populate();
        self.out.is_muted = false;
        // The scene as authored is where the story starts, not something that happens in it.
        self.out.events.clear();
        self.out.reasons.clear();
        for key in self.content.scenario.characters.keys() {
            self.cue(Situation::new(self.state.character_keys[key.as_str()], Cue::Start));
            self.follow_rules();
        }
        self.run_due();
    }

    /// Runs all that is due now, with all that it makes due now. Returns how many timers fired.
    pub fn run_due(&mut self) -> u64 {
        let mut fired = self.run_calendar();
        let mut due = core::mem::take(&mut self.out.scratch.due);
        loop {
            self.state.agenda.take_due(&mut due);
            if due.is_empty() {
                break;
            }
            fired += due.len() as u64;
            if due.len() > 2 {
                self.warm_up(&due);
            }
            for timer in due.drain(..) {
                self.fire(timer.due);
                self.follow_rules();
            }
        }
        self.out.scratch.due = due;
        fired
    }

    fn run_calendar(&mut self) -> u64 {
        let (mut fired, now) = (0, self.state.now());
        while let Some(first) =
            self.state.calendar.first_entry().filter(|first| first.key().at <= now)
        {
            if let (Timer { due: Due::Dial(who), .. }, dial) = first.remove_entry() {
                self.dial_timed_out(who, dial);
                self.follow_rules();
            }
            fired += 1;
        }
        fired
    }

    fn fire(&mut self, due: Due) {
        match due {
            Due::StageEnd(activity, stage) => self.stage_timed_out(activity, stage),
            Due::Percept(who, happening) => self.perceive(who, happening),
            Due::Reply(who) => self.make_reply(who),
            Due::Vote(who, group) => self.make_up_mind(who, group),
            Due::VoteEnd(group) => self.vote_timed_out(group),
            Due::Wake(who, group) => self.wake_on_timer(who, group),
            Due::Lapse(request) => self.lapse(request),
            Due::Alarm(tag) => {
                self.state.alarms_set -= 1;
                self.out.requests.push_back(Request::Alarm { tag });
            }
            Due::LineEnd(who) => self.line_timed_out(who),
            Due::Review(group) => self.review(group),
            Due::Ponder(who) => self.ponder(who),
            Due::MotionEnd(group) => self.close_motion(group),
            Due::Gossip(who) => self.gossip(who),
            Due::Wishes => self.call_out(),
            Due::Whim(who) => self.have_whim(who),
            Due::ShowLate(who, emotion, bits) => self.show_late(who, emotion, f32::from_bits(bits)),
            Due::Dial(_) => unreachable!("dials are timed in the calendar"),
        }
    }

    /// Opens a request, which lapses unless it is answered. Returns its id and its deadline.
    fn ask(&mut self, who: CharacterId, asked: Asked) -> (RequestId, u64) {
        self.state.requests_made += 1;
        let id = RequestId(self.state.requests_made);
        let wait = self.settings.request_deadline.0;
        self.state.requests.insert(id, asked);
        self.set_timer(who, self.state.played() + wait, Due::Lapse(id));
        (id, self.state.now() + wait)
    }

    fn lapse(&mut self, request: RequestId) {
        match self.state.requests.remove(&request) {
            Some(Asked::Plan { who, group, version }) => self.take_plan(who, group, version, &[]),
            Some(Asked::Outcome { activity, drawn }) => self.resolve(activity, drawn),
            Some(Asked::Move(_)) | None => {}
        }
    }

    fn set_timer(&mut self, owner: CharacterId, at: u64, due: Due) {
        let timer = self.state.characters[owner].dice.timer(at, due);
        self.state.agenda.add(timer);
    }

    fn read(&self) -> Reading<'_> {
        Reading { content: self.content, settings: self.settings, state: self.state }
    }

    pub fn emit(&mut self, kind: EventKind) {
        self.out.tell(Event { kind, time_ms: self.state.now() });
    }

    fn explain(&mut self, who: CharacterId, topic: Topic, amount: f64, cause: Cause) {
        if self.out.gives_reasons && amount != 0.0 {
            self.give_reason(who, topic, amount, cause);
        }
    }

    /// Even an amount of 0.
    fn give_reason(&mut self, who: CharacterId, topic: Topic, amount: f64, cause: Cause) {
        let Cause { basis, by, action, target, subject, success, name } = cause;
        let time_ms = self.state.now();
        self.out.explain(Reason {
            time_ms,
            who,
            topic,
            amount,
            basis,
            by,
            action,
            target,
            subject,
            success,
            name,
        });
    }
}
