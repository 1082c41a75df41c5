//! Choosing lines. Words draw on a stream of their own, and change nobody's fate.

use smallvec::SmallVec;

use super::Sim;
use super::situation::Situation;
use crate::content::rules::ClauseId;
use crate::event::{EventKind, Said};
use crate::ids::{CharacterId, LineId};

/// How many of a group's last lines its members try not to repeat.
const REMEMBERED: usize = 12;
/// With no more lines than this to choose from, avoiding the group's would leave no choice at all.
const SMALL_CHOICE: usize = 5;

struct Candidate {
    wordings: u32,
    line: LineId,
    weight: f64,
    someone: Option<CharacterId>,
}

type Candidates = SmallVec<[Candidate; 64]>;

fn keep_if_any(candidates: &mut Candidates, is_fresh: impl Fn(LineId) -> bool) {
    if candidates.iter().any(|candidate| is_fresh(candidate.line)) {
        candidates.retain(|candidate| is_fresh(candidate.line));
    }
}

impl Sim<'_> {
    pub(super) fn speak(&mut self, situation: &Situation) {
        let mut candidates = self.fitting_lines(situation);
        if candidates.is_empty() {
            return;
        }
        let Situation { who, target, action, subject, .. } = *situation;
        let character = &mut self.state.characters[who];
        let group = situation.group.filter(|group| character.seat_in(*group).is_some());
        let group = group.or_else(|| character.groups.first().map(|place| place.group));
        if let Some(group) = group.filter(|_| candidates.len() > SMALL_CHOICE) {
            keep_if_any(&mut candidates, |line| {
                !self.state.groups[group].recent_lines.contains(&line)
            });
        }
        let last_line = character.extras_mut().last_line;
        keep_if_any(&mut candidates, |line| Some(line) != last_line);

        let total: f64 = candidates.iter().map(|candidate| candidate.weight).sum();
        let mut left = character.dice.speech.unit() * total;
        let drawn = candidates.iter().find(|candidate| {
            left -= candidate.weight;
            left < 0.0
        });
        let &Candidate { wordings, line, someone, .. } = drawn.unwrap_or(&candidates[0]);

        character.extras_mut().last_line = Some(line);
        if let Some(group) = group {
            let recent = &mut self.state.groups[group].recent_lines;
            recent.truncate(REMEMBERED - 1);
            recent.push_front(line);
        }
        self.rest(
            who,
            ClauseId::Lines(wordings),
            &self.content.rulebook.wordings[wordings as usize].clause,
        );
        let other = situation.other.or(someone);
        self.emit(EventKind::Said(Said { who, line, other, target, group, action, subject }));
    }

    fn fitting_lines(&mut self, situation: &Situation) -> Candidates {
        let book = &self.content.rulebook;
        let mut candidates = Candidates::new();
        for index in book.wording_index.waiting_on(situation.cue, situation.topic) {
            let wordings = &book.wordings[index as usize];
            let clause = &wordings.clause;
            let matches = self.read().matches(ClauseId::Lines(index), clause, situation);
            let Some(&Situation { someone, .. }) = matches.first() else { continue };
            let dice = &mut self.state.characters[situation.who].dice.speech;
            if clause.weight > 0.0 && (clause.chance == 1.0 || dice.chance(clause.chance)) {
                let lines = wordings.lines.clone().map(LineId::at);
                candidates.extend(lines.map(|line| Candidate {
                    wordings: index,
                    line,
                    weight: clause.weight,
                    someone,
                }));
            }
        }
        candidates
    }
}
