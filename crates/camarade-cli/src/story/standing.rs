//! How a group stands at the end, in words.

use camarade::GroupId;
use camarade_games::Playthrough;
use camarade_wire::json::{GroupSummary, MemberSummary, Summary};

use super::lead::clear_leader;
use crate::terminal::clean;
use crate::words::{count, list, verb_for};

/// Attraction nearer to 0 than this is indifference.
pub const NOTICEABLE: f64 = 10.0;

/// A group, or those who are in none.
#[derive(Clone, Copy)]
pub struct Circle<'a> {
    pub group: Option<&'a GroupSummary<'a>>,
    pub members: &'a [MemberSummary<'a>],
}

impl<'a> Circle<'a> {
    pub fn find(summary: &'a Summary<'a>, id: Option<GroupId>) -> Option<Self> {
        let circle = match id {
            Some(id) => Self::of(summary.groups.iter().find(|group| group.id == id)?),
            None => Self { group: None, members: &summary.others },
        };
        (!circle.members.is_empty()).then_some(circle)
    }

    pub fn of(group: &'a GroupSummary<'a>) -> Self {
        Self { group: Some(group), members: &group.members }
    }

    pub fn title(self) -> String {
        self.group.map_or("In no group".into(), |group| format!("Group {}", clean(group.name)))
    }

    /// Its members from the highest position down.
    pub fn ranked(self) -> Vec<&'a MemberSummary<'a>> {
        let mut members: Vec<_> = self.members.iter().collect();
        members.sort_by(|a, b| b.position.unwrap_or(0.0).total_cmp(&a.position.unwrap_or(0.0)));
        members
    }

    /// Whether it has had anything to decide. Until then, nobody can be said to lead it.
    pub fn has_proposals(self) -> bool {
        self.group.is_some_and(|group| group.proposals > 0)
    }

    pub fn leader(self) -> Option<&'a MemberSummary<'a>> {
        let positions = self.members.iter().filter_map(|one| Some((one.id, one.position?)));
        let leader = clear_leader(positions.collect()).filter(|_| self.has_proposals())?;
        self.members.iter().find(|member| member.id == leader)
    }

    /// The mean of the others' attraction for her.
    pub fn regard_for(self, member: &MemberSummary) -> f64 {
        let bonds = self.members.iter().flat_map(|other| &other.bonds);
        let towards_her = bonds.filter(|(name, _)| *name == member.name);
        towards_her.map(|(_, bond)| bond.attraction).sum::<f64>()
            / (self.members.len().max(2) - 1) as f64
    }

    /// The mean attraction of all its bonds.
    pub fn warmth(self) -> f64 {
        let bonds = || self.members.iter().flat_map(|member| &member.bonds);
        bonds().map(|(_, bond)| bond.attraction).sum::<f64>() / bonds().count().max(1) as f64
    }

    /// What it got done, if it had work.
    pub fn tally(self, play: &Playthrough) -> Option<String> {
        let group = self.group.filter(|group| group.proposals > 0)?;
        let games = match play.board(group.id) {
            Some(_) => format!("{} opened", count(group.games, "portal")),
            None => format!("{} done", count(group.games, "task")),
        };
        let score =
            group.score.map(|score| format!(", for a score of {score}")).unwrap_or_default();
        let (proposals, steps) = (count(group.proposals, "proposal"), count(group.actions, "step"));
        Some(format!("{games}{score}, in {proposals} and {steps}."))
    }

    /// Who leads, who is liked best, and who least.
    pub fn verdict(self) -> String {
        let subject = |member: &MemberSummary, phrase: &str| {
            let name = clean(member.name);
            format!("{name} {}.", verb_for(&name, phrase))
        };
        let ranked = self.ranked();
        let mut sentences = Vec::new();
        if let Some(leader) = self.leader() {
            sentences.push(subject(leader, "lead"));
        } else if let [first, second, rest @ ..] = &ranked[..]
            && self.has_proposals()
        {
            let is_level =
                |other: &&MemberSummary| other.position >= first.position.map(|p| p * 0.96);
            sentences.push(match rest.first() {
                Some(third) if !is_level(third) => {
                    format!("{} share the lead.", list(&[clean(first.name), clean(second.name)], 2))
                }
                _ => "Nobody leads.".into(),
            });
        }
        let mut regard: Vec<_> = ranked.iter().map(|one| (self.regard_for(one), *one)).collect();
        regard.sort_by(|a, b| b.0.total_cmp(&a.0));
        if let [best, .., worst] = regard[..]
            && best.0 - worst.0 >= NOTICEABLE / 2.0
        {
            let is_alone = |regard_for_her: f64| {
                regard.iter().filter(|other| (other.0 - regard_for_her).abs() < 0.5).count() == 1
            };
            sentences.extend(match (is_alone(best.0), is_alone(worst.0)) {
                (true, true) => {
                    let least = clean(worst.1.name);
                    Some(subject(best.1, &format!("be the best liked, and {least} the least")))
                }
                (true, false) => Some(subject(best.1, "be the best liked")),
                (false, true) => Some(subject(worst.1, "be the least liked")),
                (false, false) => None,
            });
        }
        sentences.join(" ")
    }
}
