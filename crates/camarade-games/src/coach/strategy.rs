//! The second step: which strategy a check-in calls for.

use std::collections::BTreeMap;

use camarade::expectation::Sensation;
use camarade_author::history::{Day, Metric};

use super::playbook::Playbook;
use super::sign::{Sign, Signs};

/// The strategy for a check-in with no news, where no situation has one.
const WITHOUT_NEWS: &str = "get_acquainted";

/// Which strategies one student has had.
#[derive(Clone, Debug, Default)]
pub(super) struct Turns<'a> {
    count: u32,
    last_turns: BTreeMap<&'a str, u32>,
    /// The exam that each task strategy was last used for.
    exams: BTreeMap<&'a str, Day>,
    was_task: bool,
}

impl<'a> Turns<'a> {
    pub fn choose(
        &mut self,
        playbook: &'a Playbook,
        signs: Signs,
        focus: Option<(Metric, Sensation)>,
        date: Day,
        exam: Option<Day>,
    ) -> &'a str {
        let is_new = |key: &&String| self.exams.get(key.as_str()) != exam.as_ref();
        let dated = |is_urgent: bool| {
            let days = exam?.since(date);
            let is_due = |[fewest, most]: [i32; 2]| (fewest..=most).contains(&days);
            let due = playbook.strategies.iter().filter(|(_, strategy)| {
                strategy.urgent == is_urgent && strategy.days_before_exam.is_some_and(is_due)
            });
            due.map(|(key, _)| key).find(is_new)
        };
        let situation = (playbook.situations.iter())
            .find(|situation| signs.has_all(situation.when) && !signs.has_any(situation.unless));
        // Bad news is answered before any more work is set, and work is set every other time at most.
        let is_calm = situation.is_none() && !signs.has(Sign::Worse) && !self.was_task;
        // The last days are for rehearsal and rest, and too late for groundwork.
        let has_time = signs.has(Sign::HasExam) && !signs.has(Sign::ExamNear);
        let step = || playbook.sequence.iter().find(is_new).filter(|_| has_time);
        let task = dated(true).or_else(|| is_calm.then(|| dated(false).or_else(step))?);
        let responses = match (situation, focus) {
            (Some(situation), _) => situation.strategies.as_slice(),
            (None, Some((metric, sensation))) => playbook.responses(metric, sensation),
            (None, None) => &[],
        };
        let rested = || responses.iter().min_by_key(|key| self.last_turns.get(key.as_str()));
        let key = task.or_else(rested).map_or(WITHOUT_NEWS, String::as_str);
        self.exams.extend(task.map(String::as_str).zip(exam));
        (self.count, self.was_task) = (self.count + 1, task.is_some());
        self.last_turns.insert(key, self.count);
        key
    }
}
