//! From events to lines. It prints nothing, so any view can use it.

use std::collections::BTreeMap;

use camarade::{
    ActionId, Ballot, CharacterId, EventKind, GroupId, Interaction, Occasion, Said, Stage, Verdict,
};
use camarade_games::{GameEventKind, Playthrough, Told};

use super::{Kind, Line};
use crate::terminal::clean;
use crate::words::{clock, count, list, name, verb_for};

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
    lines: Vec<Line>,
    /// Who is for each group's open proposal, and who against.
    votes: BTreeMap<GroupId, [Vec<String>; 2]>,
    /// The partners named so far in the latest line about an action.
    partners: Vec<String>,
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
        Self { detail, lines: Vec::new(), votes: BTreeMap::new(), partners: Vec::new() }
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

    pub fn add(&mut self, line: Line) {
        self.lines.push(line);
    }

    /// Takes in one event, which happened in `group`.
    pub fn hear(&mut self, play: &Playthrough, told: &Told, group: Option<GroupId>) {
        let at = At { play, time_ms: told.time_ms(), group };
        let line = match told {
            Told::World(event) => self.of_world(at, &event.kind),
            Told::Game(event) => self.of_game(at, &event.kind),
        };
        self.lines.extend(line);
    }

    /// Her latest line at this very instant.
    fn just_now(&mut self, at: At, who: CharacterId) -> Option<&mut Line> {
        let now = self.lines.iter_mut().rev().take_while(|line| line.time_ms == at.time_ms);
        now.filter(|line| !matches!(line.kind, Kind::Bond)).find(|line| line.who == Some(who))
    }

    fn of_world(&mut self, at: At, event: &EventKind) -> Option<Line> {
        let group_name = |group| clean(at.play.world().group_name(group));
        Some(match *event {
            EventKind::Said(said) => return self.speech(at, &said),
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
            EventKind::Decided { who, group, verdict, .. } => self.verdict(at, who, group, verdict),
            EventKind::Remarked { who, to, means, occasion, .. } => {
                remark(at, who, to, means, occasion)
            }
            EventKind::BondChanged { who, towards, attraction, delta, .. }
                if self.detail == Detail::Close && delta.abs() >= LEAST_BOND_CHANGE =>
            {
                let verb = if delta > 0.0 { "warm to" } else { "cool towards" };
                let phrase =
                    format!("{verb} {} ({delta:+.1}, to {attraction:.1})", at.name(towards));
                at.line(who, Kind::Bond, &phrase)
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
            _ => return None,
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

    fn verdict(&mut self, at: At, who: CharacterId, group: GroupId, verdict: Verdict) -> Line {
        let (kind, word) = match verdict {
            Verdict::Passed => (Kind::Carried, "Carried"),
            Verdict::Rejected => (Kind::Rejected, "Voted down"),
            _ => return at.line(who, Kind::Carried, "drop the idea"),
        };
        let text = match self.votes.remove(&group).unwrap_or_default().map(|side| list(&side, 4)) {
            [ayes, noes] if ayes.is_empty() && noes.is_empty() => match kind {
                Kind::Carried => "Nobody objects.".into(),
                _ => "Nobody answers, and the idea lapses.".into(),
            },
            [ayes, noes] if noes.is_empty() => format!("{word}: {ayes} for."),
            [ayes, noes] if ayes.is_empty() => format!("{word}: {noes} against."),
            [ayes, noes] => format!("{word}: {ayes} for; {noes} against."),
        };
        at.plain(kind, text)
    }

    fn stage(&mut self, at: At, event: &EventKind) -> Option<Line> {
        let EventKind::Stage {
            who, action, stage, to, led_by, subject, duration_ms, success, ..
        } = *event
        else {
            return None;
        };
        let starts = stage == Stage::Intend && duration_ms > 0 && self.detail == Detail::Close;
        if !starts && !matches!(stage, Stage::Outcome | Stage::Cancelled | Stage::Interrupted) {
            return None;
        }
        if let Some(leader) = led_by.filter(|_| !stage.is_end()) {
            self.add_partner(at, leader, who);
            return None;
        }
        self.partners.clear();
        let world = at.play.world();
        let def = world.scenario().actions.get(world.action_key(action));
        let target = to.map(|to| format!(" → {}", at.name(to))).unwrap_or_default();
        let step = at.step(action, subject);
        let (kind, phrase) = match stage {
            Stage::Intend => (Kind::Attempt, format!("start to {step}{target}")),
            Stage::Cancelled => (Kind::Attempt, format!("decide not to {step} after all")),
            Stage::Interrupted if success.is_some() => (Kind::Attempt, "be interrupted".into()),
            Stage::Interrupted => (Kind::Attempt, format!("be interrupted, and cannot {step}")),
            _ if success == Some(false) => (Kind::Failure, format!("fail to {step}{target}")),
            _ if def.is_some_and(|def| def.selfish) => (Kind::Selfish, step + &target),
            _ => match def.and_then(|def| def.means).filter(|means| !means.is_instrumental()) {
                Some(means) if means.is_positive() => (Kind::Kindness, step + &target),
                Some(_) => (Kind::Harshness, step + &target),
                None => (Kind::Success, step + &target),
            },
        };
        Some(at.line(who, kind, &phrase))
    }

    /// A partner's event follows the leader's at once.
    fn add_partner(&mut self, at: At, leader: CharacterId, partner: CharacterId) {
        let with = |partners: &[String]| format!(", with {}", list(partners, 4));
        let before = with(&self.partners);
        self.partners.push(at.name(partner));
        let after = with(&self.partners);
        if let Some(line) = self.just_now(at, leader) {
            line.text = format!("{}{after}", line.text.strip_suffix(&before).unwrap_or(&line.text));
        }
    }

    fn of_game(&mut self, at: At, event: &GameEventKind) -> Option<Line> {
        let (who, addition) = match event {
            GameEventKind::GemPlaced { who, left: left @ 1.., .. } => {
                (*who, format!("; it fits, with {left} to go"))
            }
            GameEventKind::GemShattered { who, .. } => (*who, "; the gem shatters".into()),
            GameEventKind::GemSold { who, price, .. } => {
                (*who, format!(", and {} {price} coins", verb_for(&at.name(*who), "pocket")))
            }
            GameEventKind::PortalDealt { portal, needs, .. } => {
                let needs: Vec<_> = needs.iter().map(|gem| format!("a {gem}")).collect();
                let text = format!("Portal {portal} needs {}.", list(&needs, 6));
                return Some(at.plain(Kind::News, text));
            }
            GameEventKind::Restocked { points, .. } => {
                let text = format!("Too few gems are left. New ones cost {points} points.");
                return Some(Line { is_reaction: true, ..at.plain(Kind::News, text) });
            }
            GameEventKind::PortalOpened { portal, points, took_ms, .. } => {
                let (took, points) = (clock(*took_ms), count(*points, "point"));
                let text = format!("Portal {portal} opens after {took}, for {points}.");
                return Some(at.plain(Kind::Milestone, text));
            }
            _ => return None,
        };
        let deeds = self.lines.iter_mut().rev().take_while(|line| line.time_ms == at.time_ms);
        deeds
            .filter(|line| matches!(line.kind, Kind::Success | Kind::Failure | Kind::Selfish))
            .find(|line| line.who == Some(who))?
            .text += &addition;
        None
    }
}

fn remark(
    at: At,
    who: CharacterId,
    to: Option<CharacterId>,
    means: Interaction,
    occasion: Occasion,
) -> Line {
    let other = to.map_or_else(|| "everyone".into(), |to| at.name(to));
    let verb = match (means, means.is_positive(), occasion) {
        (Interaction::Agree, ..) => "agree with",
        (Interaction::Disagree, ..) => "disagree with",
        (_, true, Occasion::Plan) => "call on",
        (_, true, Occasion::Success) => "praise",
        (_, true, Occasion::Failure) => "console",
        (_, true, Occasion::Selfishness) => "excuse",
        (_, true, Occasion::Reply) => "thank",
        (_, true, Occasion::TakingSides) => "side with",
        (_, true, _) => "encourage",
        (_, false, Occasion::Success) => "sneer at",
        (_, false, Occasion::Selfishness) => "scold",
        (_, false, Occasion::Reply) => "snap back at",
        (_, false, Occasion::TakingSides) => "turn on",
        (_, false, _) => "snap at",
    };
    let kind = if means.is_positive() { Kind::Kindness } else { Kind::Harshness };
    let is_reaction = !matches!(occasion, Occasion::Plan | Occasion::Unprompted);
    Line { is_reaction, ..at.line(who, kind, &format!("{verb} {other}")) }
}
