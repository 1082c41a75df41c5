//! Choosing lines. Words draw on a stream of their own, and change nobody's fate.

use smallvec::SmallVec;

use super::Sim;
use super::situation::Situation;
use crate::content::rules::ClauseId;
use crate::event::{EventKind, Said};
use crate::ids::{CharacterId, LineId};
use crate::state::extras::Memory;

/// How many of a group's last lines its members try not to repeat.
const REMEMBERED: usize = 12;
/// With no more lines than this to choose from, avoiding the group's would leave no choice at all.
const SMALL_CHOICE: usize = 5;

/// How long her mouth moves for a line, in milliseconds.
const SHORTEST_LINE: u64 = 400;
const PER_LETTER: u64 = 55;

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
        let Situation { who, target, action, subject, deed, .. } = *situation;
        let now = self.state.now();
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

        let extras = character.extras_mut();
        let letters = self.content.rulebook.lines[line.index()].text.chars().count() as u64;
        // A line that cuts into another keeps the mouth moving.
        let (start, busy_until) = extras.speech.filter(|(_, end)| *end > now).unwrap_or((now, now));
        // If it was already closing, it opens again from where it has got to.
        let start = start.max(now.saturating_sub(busy_until - now));
        extras.speech = Some((start, busy_until.max(now + SHORTEST_LINE + PER_LETTER * letters)));
        extras.last_line = Some(line);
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
        let memory = self.recalled(wordings, situation).flatten();
        let (recalled_by, recalled_to) =
            (memory.and_then(Memory::doer), memory.and_then(Memory::target));
        let deed = memory.map(|memory| memory.key).or(deed);
        self.emit(EventKind::Said(Said {
            who,
            line,
            other,
            target,
            group,
            action,
            subject,
            deed,
            recalled_by,
            recalled_to,
        }));
    }

    /// The memory that these wordings recall, if they recall one; `None` if she lacks it. She
    /// thinks first of one about the other, then of the most vivid.
    fn recalled(&self, wordings: u32, situation: &Situation) -> Option<Option<&Memory>> {
        let Some(key) = &self.content.rulebook.wordings[wordings as usize].recalls else {
            return Some(None);
        };
        let read = self.read();
        let rank = |memory: &Memory| {
            read.vividness(memory)
                + if situation.other.is_some() && memory.doer() == situation.other {
                    2.0
                } else {
                    0.0
                }
        };
        read.recall(situation.who, key, None).max_by(|a, b| rank(a).total_cmp(&rank(b))).map(Some)
    }

    fn fitting_lines(&mut self, situation: &Situation) -> Candidates {
        let book = &self.content.rulebook;
        let mut candidates = Candidates::new();
        for index in book.wording_index.waiting_on(situation.cue, situation.topic) {
            let wordings = &book.wordings[index as usize];
            let clause = &wordings.clause;
            let matches = self.read().matches(ClauseId::Lines(index), clause, situation);
            let Some(&Situation { someone, .. }) =
                matches.first().filter(|_| self.recalled(index, situation).is_some())
            else {
                continue;
            };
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
