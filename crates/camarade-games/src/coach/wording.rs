//! The numbers of a check-in, in the words that Yarn's variables take.

use camarade::english::count;
use camarade_author::history::Metric;

use super::appraisal::Reader;
use super::diary::{Answers, CheckIn};

const NUMBERS: [&str; 13] = [
    "no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven",
    "twelve",
];
const CHALLENGE: [&str; 5] = ["far too easy", "easy", "about right", "hard", "far too hard"];
const ENJOYMENT: [&str; 5] = ["miserable", "a slog", "all right", "good", "great"];
/// The usual hours are the mean of this many.
const USUAL: usize = 5;
/// Fewer hours than this are no difference to speak of.
const NOTABLE_HOURS: f64 = 0.4;

/// "three days", "one point", "20 points".
pub(super) fn so_many(number: u32, noun: &str) -> String {
    let counted = count(number, noun);
    match NUMBERS.get(number as usize) {
        Some(word) => counted.replacen(&number.to_string(), word, 1),
        None => counted,
    }
}

/// To the nearest half hour, or under an hour to five minutes.
fn hours(hours: f64) -> String {
    let (minutes, halves) = (5 * (hours * 12.0).round() as u32, (hours * 2.0).round() as u32);
    match (minutes, halves) {
        (30, _) => "half an hour".into(),
        (..=50, _) => so_many(minutes, "minute"),
        (_, 2) => "an hour".into(),
        (_, 3) => "an hour and a half".into(),
        _ if halves.is_multiple_of(2) => so_many(halves / 2, "hour"),
        _ => so_many(halves / 2, "hour").replace(" hours", " and a half hours"),
    }
}

fn points(share: f64) -> u32 {
    (share * 100.0).round() as u32
}

fn mark(share: f64) -> String {
    format!("{}%", points(share))
}

fn rated(words: [&str; 5], share: f64) -> String {
    words[(share * 4.0).round() as usize].into()
}

/// Newest first. They are the hours themselves, since effort stops at a full day.
fn past_hours(earlier: &[CheckIn]) -> impl Iterator<Item = f64> {
    earlier.iter().rev().filter_map(|old| old.answers.hours).take(USUAL)
}

fn usual_hours(earlier: &[CheckIn]) -> Option<f64> {
    let count = past_hours(earlier).count();
    (count > 0).then(|| past_hours(earlier).sum::<f64>() / count as f64)
}

/// After some very long days, an effort can be above the usual one while its hours are not.
pub(super) fn is_longer_than_usual(today: &Answers, earlier: &[CheckIn]) -> bool {
    today.hours.zip(usual_hours(earlier)).is_some_and(|(now, usual)| now - usual > NOTABLE_HOURS)
}

/// For a reader that has read `earlier` and no more. A variable with nothing to say is empty.
pub(super) fn variables(
    today: &Answers,
    earlier: &[CheckIn],
    reader: &Reader,
) -> Vec<(&'static str, Option<String>)> {
    let last = |metric| reader.trend(metric).last();
    let (last_hours, usual) = (past_hours(earlier).next(), usual_hours(earlier));
    let gap = |other: Option<f64>| Some(hours((today.hours? - other?).abs()));
    let marks = today.performance.zip(last(Metric::Performance));
    vec![
        ("$mark", today.performance.map(mark)),
        ("$last_mark", last(Metric::Performance).map(mark)),
        ("$usual_mark", reader.trend(Metric::Performance).usual().map(mark)),
        ("$points", marks.map(|(now, then)| so_many(points(now).abs_diff(points(then)), "point"))),
        ("$hours", today.hours.map(hours)),
        ("$last_hours", last_hours.map(hours)),
        ("$usual_hours", usual.map(hours)),
        ("$hours_from_last", gap(last_hours)),
        ("$hours_from_usual", gap(usual)),
        ("$challenge", today.challenge.map(|share| rated(CHALLENGE, share))),
        ("$last_challenge", last(Metric::Challenge).map(|share| rated(CHALLENGE, share))),
        ("$enjoyment", today.enjoyment.map(|share| rated(ENJOYMENT, share))),
        ("$last_enjoyment", last(Metric::Enjoyment).map(|share| rated(ENJOYMENT, share))),
    ]
}

/// "Two hours of study; 64% on a practice test; it felt hard, and was a slog".
pub(super) fn summary(answers: &Answers) -> String {
    let parts = [
        answers.hours.map(|time| format!("{} of study", hours(time))),
        answers.performance.map(|share| format!("{} on a practice test", mark(share))),
        answers.challenge.map(|share| format!("the work felt {}", rated(CHALLENGE, share))),
        answers.enjoyment.map(|share| format!("it was {}", rated(ENJOYMENT, share))),
    ];
    Vec::from_iter(parts.into_iter().flatten()).join("; ")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn hours_are_said_as_a_person_would_say_them() {
        let said = [0.17, 0.5, 0.75, 0.9, 1.4, 2.0, 2.6, 13.5].map(hours).join(", ");
        let expected = "ten minutes, half an hour, 45 minutes, an hour, an hour and a half, \
            two hours, two and a half hours, 13 and a half hours";
        assert_eq!(said, expected);
    }
}
