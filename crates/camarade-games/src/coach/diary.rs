//! All that is kept of a student. It holds what she said and what was said to her, and nothing that
//! the model works out, so a later model or dialogue can read it afresh.

use camarade_author::history::{Day, Metric, Metrics};
use serde::{Deserialize, Serialize};

use super::appraisal::{Reader, Tutors};
use crate::error::Error;

const FORMAT: u32 = 1;
const MOST_BYTES: usize = 4 << 20;
pub(super) const MOST_CHECK_INS: usize = 5_000;
pub(super) const MOST_ITEMS: usize = 200;
const LONGEST_TITLE: usize = 60;
/// Older check-ins keep their numbers and lose their words, so that the diary stays small.
const TRANSCRIPTS: usize = 60;

/// Something to be done.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "CoachTask"))]
#[non_exhaustive]
pub struct Task {
    /// Its number, which no other task or exam has.
    pub id: u32,
    /// What the student calls it.
    pub title: String,
    /// Whether she has ticked it.
    pub is_done: bool,
    /// Whether the coaches have had the chance to say so.
    #[serde(default)]
    pub is_noticed: bool,
}

/// An exam.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "CoachExam"))]
#[non_exhaustive]
pub struct Exam {
    /// Its number, which no other task or exam has.
    pub id: u32,
    /// Its subject.
    pub title: String,
    /// Its day.
    pub date: Day,
}

/// What a student says at a check-in. Any may be left out; all but `hours` are from 0 to 1.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "CoachAnswers"))]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Answers {
    /// A mark, as a share of full marks.
    pub performance: Option<f64>,
    /// The time spent, from 0 to 24.
    pub hours: Option<f64>,
    /// How hard it felt; 0.5 is just right.
    pub challenge: Option<f64>,
    /// How much she liked it.
    pub enjoyment: Option<f64>,
    /// How much it matters to her.
    pub importance: Option<f64>,
}

/// A line of a conversation, in the words that it had.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "CoachLine"))]
#[non_exhaustive]
pub struct Spoken {
    /// The speaker's key: `maria`, `john` or `you`.
    pub speaker: String,
    /// The words.
    pub text: String,
}

/// What the student did in one conversation.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "CoachTally"))]
#[serde(default)]
#[non_exhaustive]
pub struct Tally {
    /// The options that she took.
    pub replies: u32,
    /// The times that she said nothing.
    pub silences: u32,
    /// The times that she cut in.
    pub interruptions: u32,
    /// Whether she left before the end.
    pub has_left: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct CheckIn {
    pub date: Day,
    pub answers: Answers,
    /// The exam that was on her mind, as it was dated then.
    #[serde(default)]
    pub exam: Option<Day>,
    /// The Yarn nodes that were chosen.
    #[serde(default)]
    pub nodes: Vec<String>,
    #[serde(default)]
    pub lines: Vec<Spoken>,
    /// What she said that she would do.
    #[serde(default)]
    pub promise: Option<String>,
    /// Whether she said that it is bigger than studying.
    #[serde(default)]
    pub is_worrying: bool,
    #[serde(default)]
    pub tally: Tally,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Diary {
    /// The format.
    camarade_diary: u32,
    pub name: String,
    pub tasks: Vec<Task>,
    pub exams: Vec<Exam>,
    /// Oldest first.
    pub check_ins: Vec<CheckIn>,
    /// A teacher's changes to the playbook, as TOML.
    pub strategies: Option<String>,
    /// The place in the latest conversation, while it lasts. It is loose, so that one of another
    /// shape costs that conversation and not the diary.
    pub bookmark: Option<serde_json::Value>,
    /// What was said before each set of options in it, by the first one's id; the latest last.
    pub questions: Vec<(String, Spoken)>,
}

pub(super) fn refuse<T>(why: impl Into<String>) -> Result<T, Error> {
    Err(Error::Coach(why.into()))
}

/// On one line, and with nothing that a terminal would obey.
pub(super) fn title(text: &str) -> Result<String, Error> {
    let words = text.split(|c: char| c.is_whitespace() || c.is_control());
    let title = Vec::from_iter(words.filter(|word| !word.is_empty())).join(" ");
    match title.chars().count() {
        0..=LONGEST_TITLE => Ok(title),
        _ => refuse(format!("a name or a title has at most {LONGEST_TITLE} characters")),
    }
}

impl Answers {
    pub(super) fn check(&self) -> Result<(), Error> {
        let Self { performance, hours, challenge, enjoyment, importance } = *self;
        for (name, value, most) in [
            ("performance", performance, 1.0),
            ("hours", hours, 24.0),
            ("challenge", challenge, 1.0),
            ("enjoyment", enjoyment, 1.0),
            ("importance", importance, 1.0),
        ] {
            if let Some(value) = value.filter(|value| !(0.0..=most).contains(value)) {
                return refuse(format!("{name} is from 0 to {most}, not {value}"));
            }
        }
        Ok(())
    }
}

impl CheckIn {
    pub fn new(date: Day, answers: Answers, exam: Option<Day>) -> Self {
        let (nodes, lines, promise, is_worrying, tally) = Default::default();
        Self { date, answers, exam, nodes, lines, promise, is_worrying, tally }
    }

    /// The six metrics, for a reader that has read all the check-ins before this one.
    pub fn metrics(&self, tutors: &Tutors, reader: &Reader) -> Metrics {
        let Answers { performance, hours, challenge, enjoyment, importance } = self.answers;
        let effort = hours.map(|hours| (hours / tutors.playbook().full_day_hours).min(1.0));
        (Metrics::default().with(Metric::Performance, performance))
            .with(Metric::Effort, effort)
            .with(Metric::Engagement, reader.attendance(self.date))
            .with(Metric::Challenge, challenge)
            .with(Metric::Enjoyment, enjoyment)
            .with(Metric::Importance, importance)
    }
}

impl Diary {
    pub fn new() -> Self {
        Self { camarade_diary: FORMAT, ..Self::default() }
    }

    pub fn read(text: &str) -> Result<Self, Error> {
        #[derive(Deserialize)]
        struct Heading {
            camarade_diary: u32,
        }
        if text.len() > MOST_BYTES {
            return refuse(format!("a diary is at most {} MiB", MOST_BYTES >> 20));
        }
        let text = text.trim_start_matches('\u{feff}');
        let damaged = |why| Error::Coach(format!("this diary is damaged: {why}"));
        match serde_json::from_str(text) {
            Ok(Heading { camarade_diary: FORMAT }) => {}
            Ok(_) => return refuse("this diary is from a newer coach, which this one cannot read"),
            Err(why) if text.contains("\"camarade_diary\"") => {
                return Err(damaged(why.to_string()));
            }
            Err(_) => return refuse("this is not a diary that the coach exported"),
        }
        let mut diary: Self = serde_json::from_str(text).map_err(|why| damaged(why.to_string()))?;
        diary.tidy().map(|()| diary).map_err(|why| damaged(why.to_string()))
    }

    /// Holds a file that was edited by hand to what the coach itself would have written.
    fn tidy(&mut self) -> Result<(), Error> {
        let items = self.tasks.len().max(self.exams.len());
        if self.check_ins.len() > MOST_CHECK_INS || items > MOST_ITEMS {
            return refuse("it has too many check-ins, tasks or exams");
        }
        self.name = title(&self.name)?;
        let tasks = self.tasks.iter_mut().map(|task| (&mut task.id, &mut task.title));
        let exams = self.exams.iter_mut().map(|exam| (&mut exam.id, &mut exam.title));
        let mut taken = std::collections::BTreeSet::new();
        for (id, text) in tasks.chain(exams) {
            *text = title(text)?;
            if !taken.insert(*id) {
                return refuse(format!("two tasks or exams have the id {id}"));
            }
        }
        for check_in in &mut self.check_ins {
            check_in.answers.check()?;
            check_in.promise.take_if(|promise| promise.len() > 200);
        }
        self.check_ins.sort_by_key(|check_in| check_in.date);
        Ok(())
    }

    pub fn text(&self) -> String {
        serde_json::to_string(self).expect("a diary has no map whose keys are not text")
    }

    pub fn free_id(&self) -> u32 {
        let ids =
            self.tasks.iter().map(|task| task.id).chain(self.exams.iter().map(|exam| exam.id));
        let taken = Vec::from_iter(ids);
        (1..).find(|id| !taken.contains(id)).unwrap_or_default()
    }

    pub fn add(&mut self, check_in: CheckIn) {
        self.check_ins.push(check_in);
        for old in self.check_ins.iter_mut().rev().skip(TRANSCRIPTS) {
            (old.lines, old.nodes) = Default::default();
        }
    }

    /// The exam to talk about on that day: one that is today or tomorrow, or else one that has gone
    /// by since the last check-in, or else the next.
    pub fn exam_on_mind(&self, date: Day) -> Option<&Exam> {
        let last = self.check_ins.last().map_or(date, |check_in| check_in.date);
        let in_question = self.exams.iter().filter(|exam| exam.date >= last);
        in_question.min_by_key(|exam| {
            let days = exam.date.since(date);
            (!(0..=1).contains(&days), days > 0, days.abs())
        })
    }
}
