//! Every student's check-ins, read; and who needs a teacher's attention.

use camarade::expectation::Sensation;
use camarade_author::history::{Day, History, Metric, Student};
use camarade_games::coach::{Appraisal, Concern, Tutors};

use super::Options;
use crate::failure::{Failure, Outcome};

/// A student has stopped coming after this many of the usual gaps between check-ins.
const GAPS_MISSED: i32 = 3;
/// How much each reason weighs, against a fall in performance from 1 to 0.
const OTHER_METRIC_WEIGHT: f64 = 0.5;
const DROP_WEIGHT: f64 = 0.5;
const LOW_WEIGHT: f64 = 0.3;

pub struct Class<'a> {
    pub tutors: &'a Tutors,
    pub today: Day,
    pub pupils: Vec<Pupil<'a>>,
}

pub struct Pupil<'a> {
    pub student: &'a Student,
    /// One for each of her entries.
    pub appraisals: Vec<Appraisal>,
    pub concerns: Vec<Concern>,
    /// The days since she was last seen, if that is too long.
    pub absence: Option<i32>,
}

fn gaps(student: &Student) -> impl Iterator<Item = i32> {
    let gaps = student.entries().windows(2).map(|pair| pair[1].date.since(pair[0].date));
    gaps.filter(|days| *days > 0)
}

fn median(numbers: impl Iterator<Item = i32>) -> i32 {
    let mut all = Vec::from_iter(numbers);
    all.sort_unstable();
    all.get(all.len() / 2).copied().unwrap_or(0)
}

impl<'a> Class<'a> {
    pub fn read(history: &'a History, tutors: &'a Tutors, options: &Options) -> Outcome<Self> {
        let all = history.students();
        let latest = all.iter().filter_map(|student| Some(student.entries().last()?.date)).max();
        let today = options.today.or(latest).expect("a history has a check-in");
        let usual_gap = median(all.iter().flat_map(gaps));
        let read = |student: &'a Student| {
            let mut reader = tutors.reader();
            let appraisals = Vec::from_iter(student.entries().iter().map(|entry| {
                let attended = || reader.attendance(entry.date).filter(|_| options.attendance);
                let engagement = entry.values[Metric::Engagement].or_else(attended);
                reader.read(
                    entry.date,
                    entry.values.with(Metric::Engagement, engagement),
                    options.exam,
                )
            }));
            // With no gap in the whole table, nothing says how often anyone should come.
            let patience = GAPS_MISSED * median(gaps(student)).max(usual_gap);
            let away = appraisals.last().map(|last| today.since(last.date));
            let absence = away.filter(|days| patience > 0 && *days >= patience);
            Pupil { student, appraisals, concerns: reader.concerns(), absence }
        };
        let wanted = options.student.as_deref();
        let is_wanted = |student: &&Student| wanted.is_none() || student.name() == wanted;
        let pupils = Vec::from_iter(all.iter().filter(is_wanted).map(read));
        if let (Some(name), true) = (wanted, pupils.is_empty()) {
            let names = Vec::from_iter(all.iter().filter_map(Student::name).map(String::from));
            return Err(Failure::input(match names.is_empty() {
                true => "--student needs a table with a \"student\" column".into(),
                false => {
                    format!("there is no student {name:?}, but {}", crate::words::list(&names, 6))
                }
            }));
        }
        Ok(Self { tutors, today, pupils })
    }

    /// Those who need attention, the most pressing first: those who still come, and those who do not.
    pub fn in_need(&self) -> [(&'static str, Vec<&Pupil<'a>>); 2] {
        let mut pupils = Vec::from_iter(self.pupils.iter().filter(|pupil| pupil.is_in_need()));
        pupils.sort_by(|a, b| b.trouble().total_cmp(&a.trouble()));
        let (gone, here) = pupils.into_iter().partition(|pupil| pupil.absence.is_some());
        [("Sliding or low", here), ("No longer checking in", gone)]
    }

    pub fn check_ins(&self) -> usize {
        self.pupils.iter().map(|pupil| pupil.appraisals.len()).sum()
    }

    pub fn advice<'s>(&'s self, key: &'s str) -> &'s str {
        self.tutors.playbook().strategy(key).map_or(key, |strategy| &strategy.advice)
    }

    /// The first response to her weightiest concern, if she has one. The coach's own latest strategy
    /// answers one day, and supposes that the others have had their turns.
    pub fn remedy(&self, pupil: &Pupil) -> Option<&str> {
        let worst = pupil.concerns.iter().max_by(|a, b| weight(a).total_cmp(&weight(b)))?;
        let (metric, sensation) = match *worst {
            Concern::Sliding { metric, .. } | Concern::Dropped { metric, .. } => {
                (metric, Sensation::PunishmentWorse)
            }
            Concern::Low { metric, .. } => (metric, Sensation::PunishmentExpected),
            _ => return None,
        };
        self.tutors.playbook().responses(metric, sensation).first().map(String::as_str)
    }
}

impl Pupil<'_> {
    pub fn name(&self) -> &str {
        self.student.name().unwrap_or("The student")
    }

    pub fn latest(&self) -> &Appraisal {
        self.appraisals.last().expect("a student has a check-in")
    }

    pub fn is_in_need(&self) -> bool {
        self.absence.is_some() || !self.concerns.is_empty()
    }

    fn trouble(&self) -> f64 {
        self.concerns.iter().map(weight).fold(0.0, |sum, weight| sum + weight)
    }
}

fn weight(concern: &Concern) -> f64 {
    let of = |metric| if metric == Metric::Performance { 1.0 } else { OTHER_METRIC_WEIGHT };
    match *concern {
        Concern::Sliding { metric, from, to } => of(metric) * (from - to).abs(),
        Concern::Dropped { from, to, .. } => DROP_WEIGHT * (from - to).abs(),
        Concern::Low { metric, .. } => of(metric) * LOW_WEIGHT,
        _ => 0.0,
    }
}
