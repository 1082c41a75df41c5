//! Appraisal and strategy.

use camarade::Emotion;
use camarade::expectation::Sensation;
use camarade_author::history::{Metric, Metrics};
use camarade_games::coach::{Appraisal, Class, Concern, Playbook, Tutors};

use super::{START, day};

fn tutors(edits: &str) -> Result<Tutors, String> {
    let playbook = Playbook::bundled().edited("mine.toml", edits);
    playbook.and_then(|it| Tutors::new(START.world(), it)).map_err(|why| why.to_string())
}

fn daily(metric: Metric, values: &[f64]) -> Vec<Appraisal> {
    let tutors = tutors("").unwrap();
    let mut reader = tutors.reader();
    let read =
        |(number, value)| reader.read(day(number), Metrics::default().with(metric, value), None);
    (0..).zip(values.iter().copied()).map(read).collect()
}

fn are_rewards(appraisals: &[Appraisal]) -> Vec<bool> {
    appraisals[2..].iter().map(|appraisal| appraisal.sensation.unwrap().is_reward()).collect()
}

#[test]
fn a_steady_rise_is_a_reward_and_a_steady_fall_a_punishment() {
    let mut values = [0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8];
    assert_eq!(are_rewards(&daily(Metric::Performance, &values)), [true; 6]);
    values.reverse();
    let fall = daily(Metric::Performance, &values);
    assert_eq!(are_rewards(&fall), [false; 6]);
    assert!(fall[3..].iter().all(|it| it.john.emotion != Emotion::Surprise), "{fall:?}");
}

#[test]
fn challenge_is_good_on_the_way_to_its_sweet_spot_and_bad_beyond_it() {
    assert_eq!(are_rewards(&daily(Metric::Challenge, &[0.1, 0.2, 0.3, 0.4, 0.5])), [true; 3]);
    let beyond = daily(Metric::Challenge, &[0.5, 0.6, 0.7, 0.8, 0.95]);
    assert_eq!(are_rewards(&beyond), [false; 3]);
    assert_eq!(beyond[2].strategy, "break_it_down");
    assert_eq!(daily(Metric::Challenge, &[0.5, 0.1])[1].strategy, "stretch");
}

#[test]
fn the_focus_is_the_greatest_error_and_a_missing_metric_keeps_its_prediction() {
    let tutors = tutors("").unwrap();
    let mut reader = tutors.reader();
    let both =
        |mark, fun| Metrics::default().with(Metric::Performance, mark).with(Metric::Enjoyment, fun);
    assert_eq!(reader.read(day(0), both(Some(0.5), 0.5), None).focus, None);
    assert_eq!(reader.read(day(1), both(Some(0.6), 0.2), None).focus, Some(Metric::Enjoyment));
    let [third, fourth] = [2, 3].map(|number| reader.read(day(number), both(None, 0.2), None));
    let by_equation = (0.5 * (0.6 + 0.1) + 0.2 * 0.5) / 0.7;
    for appraisal in [third, fourth] {
        assert!((appraisal.expected[Metric::Performance].unwrap() - by_equation).abs() < 1e-12);
    }
}

#[test]
fn the_student_and_each_coach_take_the_same_news_differently() {
    let second_blow = daily(Metric::Performance, &[0.8, 0.7, 0.5, 0.2]).pop().unwrap();
    let felt = [second_blow.student_feels, second_blow.maria, second_blow.john];
    assert_eq!(felt.map(|it| it.emotion), [Emotion::Sadness, Emotion::Fear, Emotion::Anger]);
}

#[test]
fn every_pairing_has_a_strategy_and_none_of_them_worsens_affect() {
    let playbook = Playbook::bundled();
    for (metric, sensation) in
        Metric::ALL.into_iter().flat_map(|it| Sensation::ALL.map(|felt| (it, felt)))
    {
        let keys = playbook.responses(metric, sensation);
        assert!(!keys.is_empty(), "{metric:?} {sensation:?}");
        assert!(keys.iter().all(|key| !playbook.strategy(key).unwrap().class.worsens()));
    }
}

#[test]
fn a_game_may_use_a_worsening_strategy_and_the_coach_may_not() {
    for edit in [
        "responses.effort.reward_worse = ['sneer']",
        "sequence = ['sulk']",
        "strategies.praise = { class = 'behavioural', advice = 'Nag' }",
    ] {
        assert!(tutors(edit).unwrap_err().contains("never uses on a student"), "{edit}");
    }
    let rival =
        Playbook::bundled().edited("", "responses.effort.reward_worse = ['sneer']").unwrap();
    let key = &rival.responses(Metric::Effort, Sensation::RewardWorse)[0];
    assert_eq!(rival.strategy(key).unwrap().class, Class::Confrontational);
}

#[test]
fn a_teachers_mistake_is_named_with_its_line() {
    for (edit, cause) in [
        ("\n\nsequence = ['prase']", "mine.toml, line 3: there is no strategy \"prase\""),
        ("responses.efort.reward_worse = ['praise']", "unknown variant `efort`"),
        ("responses.effort.reward_worse = []", "at least one"),
        ("[[situations]]\nwhen = ['sad']\nuse = ['rest']", "line 2: there is no sign \"sad\""),
        ("full_day_hours = nan", "a full day is from"),
        ("format = 2", "format 1"),
    ] {
        let why = tutors(edit).unwrap_err();
        assert!(why.contains(cause), "{why}");
    }
}

#[test]
fn task_strategies_come_in_sequence_and_on_their_dates() {
    let tutors = tutors("").unwrap();
    let mut reader = tutors.reader();
    let steady = Metrics::default().with(Metric::Effort, 0.6);
    let all = (0..=13).map(|number| reader.read(day(number), steady, Some(day(12))).strategy);
    let is_task = |key: &String| tutors.playbook().strategy(key).unwrap().class == Class::Task;
    let expected = "map_the_topics test_yourself weakest_first plan_the_week sit_a_mock wind_down \
        wish_luck look_back";
    assert_eq!(Vec::from_iter(all.filter(is_task)).join(" "), expected);
}

#[test]
fn groundwork_is_not_set_in_the_last_three_days() {
    let tutors = tutors("").unwrap();
    let mut reader = tutors.reader();
    let steady = Metrics::default().with(Metric::Effort, 0.6);
    let all = [0, 1, 2, 2].map(|number| reader.read(day(number), steady, Some(day(4))).strategy);
    assert_eq!(all, ["introduce", "sit_a_mock", "keep_steady", "study_tip"]);
}

#[test]
fn good_marks_that_drift_down_get_advice_and_no_consolation() {
    let drift = daily(Metric::Performance, &[0.9, 0.88, 0.86, 0.84, 0.82, 0.8]);
    let consoles = |it: &Appraisal| ["show_care", "reach_out"].contains(&&*it.strategy);
    assert!(!drift.iter().any(consoles), "{drift:?}");
}

#[test]
fn a_slide_or_a_collapse_is_a_concern_and_one_weaker_day_is_not() {
    let tutors = tutors("").unwrap();
    let concerns = |marks: &[f64]| {
        let mut reader = tutors.reader();
        for (number, mark) in (0..).zip(marks) {
            reader.read(day(number), Metrics::default().with(Metric::Performance, *mark), None);
        }
        reader.concerns()
    };
    assert!(matches!(concerns(&[0.8, 0.8, 0.7, 0.6, 0.5])[..], [Concern::Sliding { .. }]));
    assert!(matches!(concerns(&[0.3, 0.3, 0.3])[..], [Concern::Low { .. }]));
    assert!(matches!(concerns(&[0.8, 0.55, 0.4])[..], [Concern::Sliding { .. }]));
    assert!(matches!(concerns(&[0.8, 0.8, 0.8, 0.3])[..], [Concern::Dropped { .. }]));
    assert_eq!(concerns(&[0.8, 0.8, 0.8, 0.8, 0.5]), []);
    assert_eq!(concerns(&[0.8, 0.8, 0.5, 0.4, 0.8]), []);
}
