//! Choosing lines. Words draw on a stream of their own, and change nobody's fate.

use smallvec::SmallVec;

use super::Sim;
use super::reading::Reading;
use super::situation::Situation;
use crate::event::{EventKind, Said};
use crate::ids::{CharacterId, LineId};
use crate::state::extras::Memory;
use crate::state::speech::{UsedLines, Utterance};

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

impl Reading<'_> {
    /// Whether the line is neither used up nor cooling down.
    pub(super) fn may_say(&self, who: CharacterId, line: LineId) -> bool {
        let book = &self.content.rulebook;
        let used = match book.wordings_of(line).is_shared {
            true => Some(&self.state.used_lines),
            false => self.state.characters[who].extras.as_ref().map(|extras| &extras.used_lines),
        };
        used.is_none_or(|UsedLines { spent, resting }| {
            let is_spent = book.wordings_of(line).once && spent.contains(&line);
            !is_spent && resting.get(&book.lines[line.index()].wordings) <= Some(&self.state.now())
        })
    }
}

impl Sim<'_> {
    pub(super) fn speak(&mut self, situation: &Situation) {
        let mut candidates = self.fitting_lines(situation);
        if candidates.is_empty() {
            return;
        }
        let Situation { who, target, action, subject, deed, .. } = *situation;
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

        let other = situation.other.or(someone);
        let memory = self.recalled(wordings, situation).flatten();
        let (recalled_by, recalled_to) = match (memory, situation.told_of) {
            (None, Some((by, to))) => (Some(by), to),
            _ => (memory.and_then(Memory::doer), memory.and_then(Memory::target)),
        };
        let deed = memory.map(|memory| memory.key).or(deed);
        let book = &self.content.rulebook;
        let (def, settings) = (book.wordings_of(line), self.settings);
        let letters = book.lines[line.index()].text.chars().count() as u64;
        let reckoned = settings.speech_shortest.0 + settings.speech_per_letter.0 * letters;
        let stale_at =
            self.state.now().saturating_add(def.waits.unwrap_or(settings.speech_patience).0);
        let said = Said {
            duration_ms: def.lasts.map_or(reckoned, |lasts| lasts.0),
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
        };
        self.take_turn(Utterance { said, stale_at });
    }

    pub(super) fn utter(&mut self, said: Said) {
        let Said { who, line, duration_ms, .. } = said;
        let (book, settings) = (&self.content.rulebook, self.settings);
        let def = book.wordings_of(line);
        let length = if settings.speech_ends_on_command {
            settings.speech_longest.0.max(duration_ms)
        } else {
            duration_ms
        };
        self.take_word(who, Some(line), def.priority, length);
        if let Some(group) = said.group.and_then(|group| self.state.groups.get_mut(group)) {
            group.recent_lines.truncate(REMEMBERED - 1);
            group.recent_lines.push_front(line);
        }
        let (now, rest) =
            (self.state.now(), def.clause.cooldown.map_or(0, |rest| settings.ms(rest)));
        let extras = self.state.characters[who].extras_mut();
        extras.last_line = Some(line);
        let used = if def.is_shared { &mut self.state.used_lines } else { &mut extras.used_lines };
        used.spent.extend(def.once.then_some(line));
        if rest > 0 {
            used.resting.insert(book.lines[line.index()].wordings, now.saturating_add(rest));
        }
        self.emit(EventKind::Said(said));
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
        let (mut candidates, mut highest) = (Candidates::new(), i32::MIN);
        for index in book.wording_index.waiting_on(situation.cue, situation.topic) {
            let wordings = &book.wordings[index as usize];
            let (clause, read) = (&wordings.clause, self.read());
            if wordings.priority < highest || clause.weight == 0.0 {
                continue;
            }
            let matches = read.matches(clause, situation);
            let Some(&Situation { someone, .. }) =
                matches.first().filter(|_| self.recalled(index, situation).is_some())
            else {
                continue;
            };
            let open = wordings
                .lines
                .clone()
                .map(LineId::at)
                .filter(|line| read.may_say(situation.who, *line));
            let open: SmallVec<[_; 16]> = open.collect();
            let dice = &mut self.state.characters[situation.who].dice.speech;
            if open.is_empty() || clause.chance < 1.0 && !dice.chance(clause.chance) {
                continue;
            }
            if wordings.priority > core::mem::replace(&mut highest, wordings.priority) {
                candidates.clear();
            }
            candidates.extend(open.into_iter().map(|line| Candidate {
                wordings: index,
                line,
                weight: clause.weight,
                someone,
            }));
        }
        candidates
    }
}
