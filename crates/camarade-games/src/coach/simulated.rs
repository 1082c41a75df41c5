//! A simulated student's ten days, for when no real one has opened a diary.

use camarade::Random;
use camarade_author::history::Day;

use super::diary::{Answers, Diary, Exam, Task};

/// She misses these days, counted from 0, and the exam is on the last.
const MISSED: [i32; 2] = [4, 5];
const EXAM_DAY: i32 = 9;
/// How well each day goes, before luck: a fair start, a bad patch, and a recovery.
const FORM: [f64; 10] = [0.5, 0.65, 0.3, 0.15, 0.0, 0.0, 0.4, 0.75, 0.8, 0.6];

fn day(number: i32) -> Day {
    Day::new(2025, 6, 2).and_then(|first| first.plus(number)).expect("it is in June")
}

pub(super) fn diary() -> Diary {
    let mut diary = Diary::new();
    diary.name = "Sam".into();
    let title = "Hypothesis tests".into();
    diary.tasks.push(Task { id: 1, title, is_done: false, is_noticed: false });
    diary.exams.push(Exam { id: 2, title: "Statistics".into(), date: day(EXAM_DAY) });
    diary
}

/// Her next check-in, with the number of its day from 1.
pub(super) fn next(diary: &Diary, seed: u64) -> Option<(i32, Day, Answers)> {
    let mut days = (0..=EXAM_DAY).filter(|number| !MISSED.contains(number));
    let number = days.nth(diary.check_ins.len())?;
    let mut luck = Random::new(seed).derive("simulated student").derive(&number.to_string());
    let mut form = |steps: f64| {
        ((FORM[number as usize] + luck.between(-0.12, 0.12)).clamp(0.0, 1.0) * steps).round()
            / steps
    };
    let answers = Answers {
        hours: Some(0.5 + 4.0 * form(8.0)),
        performance: Some((40.0 + 50.0 * form(50.0)) / 100.0)
            .filter(|_| number % 3 != 0 || number < 4),
        challenge: Some(1.0 - form(2.0) / 2.0),
        enjoyment: Some(form(4.0)),
        importance: None,
    };
    Some((number + 1, day(number), answers))
}
