//! From events to lines. It prints nothing, so any view can use it.

mod action;
mod feeling;
mod game;
mod remark;
mod show;
mod smile;
mod society;
mod talk;
mod verdict;

use std::collections::BTreeMap;

use camarade::{ActionId, Ballot, CharacterId, EventKind, GroupId, Period, Said};
use camarade_games::{GameKind, Playthrough, Told};

use super::{Kind, Line};
use crate::terminal::clean;
use crate::words::{name, span, verb_for};
use remark::remark;
pub use talk::of_talk;
use verdict::verdict_line;

/// A smaller change of attraction is not worth a line.
const LEAST_BOND_CHANGE: f64 = 0.05;

/// How closely to watch.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Detail {
    /// For a group at work: words, votes, outcomes and the telling feelings.
    Broad,
    /// For a scene: also each start of an action, each feeling and each change of a bond.
    Close,
}

pub struct Narrator {
    detail: Detail,
    /// Faint and foregone feelings are told too.
    is_full: bool,
    lines: Vec<Line>,
    /// Who is for each group's open proposal, and who against.
    votes: BTreeMap<GroupId, [Vec<String>; 2]>,
    /// The partners named so far in the latest line about an action.
    partners: Vec<String>,
    /// Each one's latest action to end, and whether it succeeded, if it came to an outcome.
    endings: BTreeMap<CharacterId, (ActionId, Option<bool>)>,
    /// When each group may next have a feeling told.
    next_feeling_ms: BTreeMap<Option<GroupId>, u64>,
    /// Those whose fear has been told, and not yet their relief.
    afraid: BTreeMap<Option<GroupId>, CharacterId>,
    /// Her death has been told, so her leaving need not be.
    last_dead: Option<CharacterId>,
    /// The player in the latest conversation.
    talker: Option<CharacterId>,
    /// Who is for the motion that is being counted, and who against.
    motion_votes: [Vec<String>; 2],
    /// The time of the latest move that characters made themselves, and its groups.
    regrouped: Option<(u64, [Option<GroupId>; 2])>,
}

/// An event's place in the story.
#[derive(Clone, Copy)]
struct At<'a> {
    play: &'a Playthrough,
    time_ms: u64,
    group: Option<GroupId>,
}

impl At<'_> {
    fn name(self, who: CharacterId) -> String {
        name(self.play.world(), who)
    }

    fn step(self, action: ActionId, subject: u32) -> String {
        clean(&self.play.step_text(action, subject))
    }

    fn is_selfish(self, action: ActionId) -> bool {
        let world = self.play.world();
        world.scenario().actions.get(world.action_key(action)).is_some_and(|def| def.selfish)
    }

    /// A kindness or an unkindness that has no odds, so that confidence in it is no news.
    fn is_sure_gesture(self, action: ActionId) -> bool {
        let world = self.play.world();
        let def = world.scenario().actions.get(world.action_key(action));
        let means = def.filter(|def| def.odds.is_none()).and_then(|def| def.means);
        means.is_some_and(|means| !means.is_instrumental())
    }

    fn plain(self, kind: Kind, text: String) -> Line {
        Line::plain(self.time_ms, self.group, kind, text)
    }

    /// `phrase` is in the form that follows "you".
    fn line(self, who: CharacterId, kind: Kind, phrase: &str) -> Line {
        let name = self.name(who);
        let text = verb_for(&name, phrase);
        Line { who: Some(who), name, ..self.plain(kind, text) }
    }
}

impl Narrator {
    pub fn new(detail: Detail) -> Self {
        Self {
            detail,
            is_full: true,
            lines: Vec::new(),
            votes: BTreeMap::new(),
            partners: Vec::new(),
            endings: BTreeMap::new(),
            next_feeling_ms: BTreeMap::new(),
            afraid: BTreeMap::new(),
            last_dead: None,
            talker: None,
            motion_votes: Default::default(),
            regrouped: None,
        }
    }

    /// Unless `is_full`, it leaves out the feelings that would only bury the others.
    pub fn in_full(self, is_full: bool) -> Self {
        Self { is_full, ..self }
    }

    /// The lines so far. Take them between instants, since words join the deed that they go with.
    pub fn take(&mut self) -> Vec<Line> {
        let mut lines = std::mem::take(&mut self.lines);
        // The verdict names those who voted in silence.
        lines.retain(|line| {
            line.speech.is_some() || !matches!(line.kind, Kind::Assent | Kind::Objection)
        });
        lines
    }

    pub fn forget_actions(&mut self) {
        self.endings.clear();
    }

    pub fn add(&mut self, line: Line) {
        self.lines.push(line);
    }

    /// Takes in one event, which happened in `group`.
    pub fn hear(&mut self, play: &Playthrough, told: &Told, group: Option<GroupId>) {
        let at = At { play, time_ms: told.time_ms(), group };
        let line = match told {
            _ if self.is_noise(play, told) => None,
            Told::World(event) if play.game() == GameKind::SmileGame => {
                self.in_smile_game(at, &event.kind)
            }
            Told::World(event) if show::is_lost_in_a_duel(at, &event.kind) => None,
            Told::World(event) => {
                self.of_world(at, &event.kind).or_else(|| self.of_audience(at, &event.kind))
            }
            Told::Game(event) => self.of_game(at, &event.kind),
        };
        self.lines.extend(line);
    }

    /// Her latest line at this very instant.
    fn just_now(&mut self, at: At, who: CharacterId) -> Option<&mut Line> {
        let now = self.lines.iter_mut().rev().take_while(|line| line.time_ms == at.time_ms);
        now.filter(|line| !matches!(line.kind, Kind::Bond | Kind::Feeling | Kind::Speech))
            .find(|line| line.who == Some(who))
    }

    fn of_world(&mut self, at: At, event: &EventKind) -> Option<Line> {
        let group_name = |group| clean(at.play.world().group_name(group));
        Some(match *event {
            EventKind::Said(said) => return self.speech(at, &said),
            EventKind::Felt { .. } | EventKind::BandChanged { .. } => {
                return self.new_regard(at, event).or_else(|| self.feeling(at, event));
            }
            EventKind::Deed { name, by, to, .. } => {
                let deed = clean(&at.play.world().word(name).replace('_', " "));
                let to = to.map(|to| format!(" to {}", at.name(to))).unwrap_or_default();
                match by {
                    Some(by) => at.line(by, Kind::Turn, &format!("do something{to}: {deed}")),
                    None => at.plain(Kind::Turn, format!("Something happens{to}: {deed}.")),
                }
            }
            EventKind::Died { who, killer, .. } => {
                self.last_dead = Some(who);
                let killer = killer.map(|killer| format!("be killed by {}", at.name(killer)));
                at.line(who, Kind::Turn, killer.as_deref().unwrap_or("die"))
            }
            EventKind::Left { who, .. } | EventKind::Removed { who, .. }
                if self.last_dead == Some(who) =>
            {
                return None;
            }
            EventKind::Joined { group, .. } | EventKind::Left { group, .. }
                if self.is_part_of_a_move(at, group) =>
            {
                return None;
            }
            EventKind::Stage { .. } => return self.stage(at, event),
            EventKind::Proposed { who, group, action, subject, .. } => {
                self.votes.remove(&group);
                at.line(who, Kind::Proposal, &format!("propose to {}", at.step(action, subject)))
            }
            EventKind::Voted { who, group, ballot, .. } => {
                let side = usize::from(ballot == Ballot::Disagree);
                self.votes.entry(group).or_default()[side].push(at.name(who));
                match ballot {
                    Ballot::Agree => at.line(who, Kind::Assent, "agree"),
                    Ballot::Join => at.line(who, Kind::Assent, "join in"),
                    Ballot::Disagree => at.line(who, Kind::Objection, "object"),
                }
            }
            EventKind::Decided { who, group, verdict, support, .. } => verdict_line(
                at,
                who,
                verdict,
                support,
                self.votes.remove(&group).unwrap_or_default(),
            ),
            EventKind::Remarked { who, to, means, occasion, .. } => {
                remark(at, who, to, means, occasion)
            }
            EventKind::BondChanged { who, towards, attraction, delta, .. }
                if self.detail == Detail::Close && delta.abs() >= LEAST_BOND_CHANGE =>
            {
                let verb = if delta > 0.0 { "warm to" } else { "cool towards" };
                let phrase = format!(
                    "{verb} {} ({delta:+.1}, to {attraction:.1})",
                    self.object(at, towards)
                );
                at.line(who, Kind::Bond, &phrase)
            }
            EventKind::CutOff { who, by, .. } => {
                let phrase = match by == who {
                    true => "break off".into(),
                    false => format!("be cut off by {}", at.name(by)),
                };
                Line { is_reaction: true, ..at.line(who, Kind::Speech, &phrase) }
            }
            EventKind::TimeSkipped { duration_ms: length @ 1.., .. } => {
                let day = at.play.world().ms(Period::days(1));
                at.plain(Kind::Turn, format!("Time passes: {}.", span(length, day)))
            }
            EventKind::TaskDone { .. } => at.plain(Kind::Milestone, "The task is done.".into()),
            EventKind::Joined { who, group, .. } if at.time_ms > 0 => {
                at.line(who, Kind::Turn, &format!("join {}", group_name(group)))
            }
            EventKind::Left { who, group, .. } => {
                at.line(who, Kind::Turn, &format!("leave {}", group_name(group)))
            }
            EventKind::Added { who, .. } if at.time_ms > 0 => at.line(who, Kind::Turn, "arrive"),
            EventKind::Removed { who, .. } => at.line(who, Kind::Turn, "be gone"),
            _ => return self.of_society(at, event),
        })
    }

    fn speech(&mut self, at: At, said: &Said) -> Option<Line> {
        let words = clean(&at.play.text(said));
        let Some(deed) = self.just_now(at, said.who).filter(|line| line.speech.is_none()) else {
            let line = at.line(said.who, Kind::Speech, "say");
            return Some(Line { speech: Some(words), is_reaction: true, ..line });
        };
        let step = said.action.map(|action| at.step(action, said.subject).to_lowercase());
        if deed.kind == Kind::Proposal && step.is_some_and(|s| words.to_lowercase().contains(&s)) {
            deed.text = verb_for(&deed.name, "propose");
        }
        deed.speech = Some(words);
        None
    }
}
