//! What an app shows of a diary.

use camarade_author::history::Metric;
use serde::{Deserialize, Serialize};

use super::appraisal::{Appraisal, Tutors};
use super::diary::{Answers, Diary, Exam, Spoken, Tally, Task};

/// A student's diary, as the coaches read it now.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct CoachView {
    /// What the coaches call her. It may be empty.
    pub name: String,
    /// Her tasks, oldest first.
    pub tasks: Vec<Task>,
    /// Her exams, by date.
    pub exams: Vec<Exam>,
    /// Her check-ins, oldest first.
    pub check_ins: Vec<CheckInView>,
    /// The line that the latest options answer, to show again after an aside or a reload.
    pub question: Option<Spoken>,
    /// The hours that count as an effort of 1.
    pub full_day_hours: f64,
    /// Whether a teacher's strategies are in use.
    pub has_own_strategies: bool,
    /// All that there is to keep, as JSON, for [`CoachInput::Open`](super::CoachInput::Open).
    pub diary: String,
    /// Her dates and metrics alone, as CSV for `camarade coach`.
    pub table: String,
}

/// One check-in.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "CoachCheckIn"))]
#[non_exhaustive]
pub struct CheckInView {
    /// What she said.
    pub answers: Answers,
    /// What the coaches make of it.
    pub appraisal: Appraisal,
    /// The conversation so far. Only the latest 60 are kept.
    pub lines: Vec<Spoken>,
    /// What she said that she would do, in words that follow "you would".
    pub promise: Option<String>,
    /// What she did in the conversation.
    pub tally: Tally,
}

impl CoachView {
    pub(super) fn of(diary: &Diary, tutors: &Tutors) -> Self {
        let mut reader = tutors.reader();
        let check_ins = Vec::from_iter(diary.check_ins.iter().map(|check_in| CheckInView {
            answers: check_in.answers,
            appraisal: reader.read(check_in.date, check_in.metrics(tutors, &reader), check_in.exam),
            lines: check_in.lines.clone(),
            promise: check_in.promise.clone(),
            tally: check_in.tally,
        }));
        let mut exams = diary.exams.clone();
        exams.sort_by_key(|exam| exam.date);
        let mut table = format!("date,{}\r\n", Metric::ALL.map(Metric::name).join(","));
        table.extend(check_ins.iter().map(|check_in| row(&check_in.appraisal)));
        Self {
            name: diary.name.clone(),
            tasks: diary.tasks.clone(),
            exams,
            check_ins,
            question: diary.questions.last().map(|(_, line)| line.clone()),
            full_day_hours: tutors.playbook().full_day_hours,
            has_own_strategies: diary.strategies.is_some(),
            diary: diary.text(),
            table,
        }
    }
}

fn row(Appraisal { date, values, .. }: &Appraisal) -> String {
    let cell = |metric| values[metric].map(|value: f64| value.to_string()).unwrap_or_default();
    format!("{date},{}\r\n", Metric::ALL.map(cell).join(","))
}
