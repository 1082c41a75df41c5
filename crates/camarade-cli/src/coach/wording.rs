//! A reading in words, for the terminal and the report alike.

use camarade::expectation::{Response, Sensation};
use camarade_author::history::Metric;
use camarade_games::coach::{Appraisal, Concern};

use super::class::{Class, Pupil};
use crate::terminal::clean;
use crate::words::{adjective, capital, count};

pub const SCALE_NOTE: &str = "Values are shares of each metric's scale.";

pub fn percent(share: f64) -> String {
    format!("{:.0}%", share * 100.0)
}

/// "performance 70%, expected 62%".
pub fn stood_out(appraisal: &Appraisal) -> String {
    let words = |metric: Metric| {
        let (value, expected) = (appraisal.values[metric]?, appraisal.expected[metric]?);
        Some(format!("{} {}, expected {}", metric.name(), percent(value), percent(expected)))
    };
    appraisal.focus.and_then(words).unwrap_or_else(|| match appraisal.values.given().next() {
        Some(_) => "nothing to compare with yet".into(),
        None => "no values".into(),
    })
}

pub fn sensation(appraisal: &Appraisal) -> &'static str {
    match appraisal.sensation {
        Some(Sensation::RewardBetter) => "better than hoped",
        Some(Sensation::RewardExpected) => "as good as hoped",
        Some(Sensation::RewardWorse) => "less good than hoped",
        Some(Sensation::PunishmentBetter) => "better than feared",
        Some(Sensation::PunishmentExpected) => "as bad as feared",
        Some(Sensation::PunishmentWorse) => "worse than feared",
        None => "",
    }
}

/// A word each for the student, as the coaches suppose, and for Maria and John.
pub fn feelings(appraisal: &Appraisal) -> [&'static str; 3] {
    [appraisal.student_feels, appraisal.maria, appraisal.john]
        .map(|felt: Response| adjective(felt.emotion))
}

pub fn advice(class: &Class, appraisal: &Appraisal) -> String {
    clean(class.advice(&appraisal.strategy))
}

/// Why she needs attention, a sentence each.
pub fn reasons(pupil: &Pupil) -> Vec<String> {
    let absence = pupil.absence.map(|days| format!("Not seen for {}.", count(days, "day")));
    let concerns = pupil.concerns.iter().filter_map(|concern| {
        Some(match *concern {
            Concern::Sliding { metric, from, to } => {
                let verb = if to < from { "fallen" } else { "risen" };
                let (name, from, to) = (capital(metric.name()), percent(from), percent(to));
                format!("{name} has {verb} from about {from} to {to}.")
            }
            Concern::Dropped { metric, from, to } => {
                let (name, from, to) = (metric.name(), percent(from), percent(to));
                format!("The latest {name} is {to}, where about {from} is usual.")
            }
            Concern::Low { metric: Metric::Challenge, at } => {
                format!("The work stays too {}.", if at > 0.5 { "hard" } else { "easy" })
            }
            Concern::Low { metric, at } => {
                format!("{} stays low, at about {}.", capital(metric.name()), percent(at))
            }
            _ => return None,
        })
    });
    absence.into_iter().chain(concerns).collect()
}

/// What a teacher might do now. The coach's own last strategy is no use for one who has gone.
pub fn next_step(class: &Class, pupil: &Pupil) -> String {
    match pupil.absence {
        Some(_) => "Get in touch, without reproach".into(),
        None => clean(class.advice(class.remedy(pupil).unwrap_or(&pupil.latest().strategy))),
    }
}

pub fn verdict(class: &Class) -> String {
    match (class.pupils.iter().filter(|pupil| pupil.is_in_need()).count(), class.pupils.len()) {
        (0, 1) => "Nothing calls for attention.".into(),
        (_, 1) => "This student may need attention.".into(),
        (0, all) => format!("None of the {all} students calls for attention."),
        (some, all) => format!("{some} of {all} students may need attention."),
    }
}
