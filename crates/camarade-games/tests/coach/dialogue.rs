//! What is said.

use std::collections::BTreeSet;

use camarade::Random;
use camarade_games::coach::Playbook;
use camarade_games::{Input, Setup};
use serde_json::{Value, json};

use super::{App, START, day};

const FORTNIGHT: i32 = 14;

/// Each gives her answers from how far through the fortnight she is, 0 to 1, and her luck.
type Student = fn(f64, &mut Random) -> Value;

fn rating(share: f64) -> f64 {
    (share.clamp(0.0, 1.0) * 4.0).round() / 4.0
}

const STUDENTS: [(&str, Student); 9] = [
    (
        "improves",
        |t, _| json!({"performance": 0.4 + t / 2.0, "hours": 1.0 + 3.0 * t, "enjoyment": rating(t)}),
    ),
    (
        "slumps",
        |t, _| json!({"performance": 0.85 - t / 2.0, "hours": 4.0 - 3.5 * t, "challenge": rating(0.5 + t / 2.0), "enjoyment": rating(1.0 - t)}),
    ),
    ("never changes", |_, _| json!({"performance": 0.7, "hours": 3, "challenge": 0.5})),
    ("is stuck", |_, _| json!({"performance": 0.3, "challenge": 1, "enjoyment": 0})),
    ("is bored", |_, _| json!({"challenge": 0})),
    ("overworks", |_, _| json!({"hours": 10})),
    ("does nothing", |_, _| json!({"hours": 0})),
    ("says nothing", |_, _| json!({})),
    ("is erratic", |_, luck| {
        let mut any = || luck.chance(0.75).then(|| rating(luck.unit()));
        json!({"performance": any(), "hours": any().map(|share| share * 6.0), "challenge": any(), "enjoyment": any(), "importance": any()})
    }),
];

fn fortnight(student: Student, seed: u64, has_exam: bool) -> (App, Vec<Vec<String>>) {
    let (mut app, mut luck) = (App::open(None), Random::new(seed));
    if has_exam {
        app.does(json!({"type": "add_exam", "title": "Algebra", "date": day(12)})).unwrap();
    }
    let talks = Vec::from_iter((0..FORTNIGHT).map(|number| {
        app.check_in(number, student(f64::from(number) / f64::from(FORTNIGHT), &mut luck));
        app.finish(luck.below(6) as usize)
    }));
    (app, talks)
}

#[test]
fn two_weeks_of_daily_use_repeat_no_conversation() {
    let script = START.conversations().script();
    let erratic = (1..12).map(|seed| (STUDENTS[8], seed));
    for ((kind, student), seed) in STUDENTS.map(|it| (it, 0)).into_iter().chain(erratic) {
        for has_exam in [false, true] {
            let (app, talks) = fortnight(student, seed, has_exam);
            assert_eq!(BTreeSet::from_iter(&talks).len(), talks.len(), "one who {kind}");
            // Nor any part of one, but for the sentence that reports a change.
            let is_own = |node: &&String| {
                !["news", "feelings", "composure"].contains(&&*script.tags(node)[0])
            };
            let mut heard = BTreeSet::new();
            for node in app.nodes.iter().flatten().filter(is_own) {
                assert!(heard.insert(node), "one who {kind} hears {node} twice, at seed {seed}");
            }
            for lines in talks {
                assert!((2..=14).contains(&lines.len()), "{lines:#?}");
                let has_gap =
                    |line: &String| ["  ", " .", " ,", "\"\""].iter().any(|it| line.contains(it));
                assert!(!lines.iter().any(has_gap), "a variable was empty: {lines:#?}");
            }
        }
    }
}

#[test]
fn every_tag_is_one_that_can_hold_and_every_strategy_has_words() {
    let (script, playbook) = (START.conversations().script(), Playbook::bundled());
    let parts = [
        "opening",
        "hello",
        "feelings",
        "aside",
        "news",
        "reaction",
        "composure",
        "goodbye",
        "any",
        "own_words",
    ];
    let own = ["alone", "named", "has_task", "finished_task", "promised", "worried", "away"];
    let is_sign = |tag: &str| {
        let edit = format!("situations = [{{ when = ['{tag}'], use = ['rest'] }}]");
        playbook.clone().edited("", &edit).is_ok()
    };
    let is_emotion = |tag: &str| {
        let (who, emotion) = tag.split_once('_').unwrap_or_default();
        ["maria", "john", "student"].contains(&who)
            && camarade::Emotion::from_name(emotion).is_some()
    };
    let mut voiced = BTreeSet::new();
    for (part, tags) in script.nodes().filter_map(|node| script.tags(node).split_first()) {
        assert!(parts.contains(&&**part) || playbook.strategy(part).is_some(), "{part}");
        voiced.insert(part.as_str());
        for tag in tags.iter().map(|tag| tag.trim_start_matches("not_")) {
            let is_known = own.contains(&tag) || playbook.strategy(tag).is_some();
            assert!(is_known || is_sign(tag) || is_emotion(tag), "{tag}");
        }
    }
    let keys = Playbook::TEXT.lines().filter_map(|line| Some(line.split_once(" = { class")?.0));
    for key in keys {
        assert_eq!(voiced.contains(key), !playbook.strategy(key).unwrap().class.worsens(), "{key}");
    }
}

#[test]
fn it_says_how_much_more_than_usual_and_asks_after_a_promise() {
    let mut app = App::open(None);
    app.does(json!({"type": "add_exam", "title": "Algebra", "date": day(30)})).unwrap();
    let talks = Vec::from_iter((0..).zip([2, 2, 2, 4]).map(|(number, hours)| {
        app.check_in(number, json!({"hours": hours}));
        app.finish(0).join("\n")
    }));
    assert!(talks[0].contains("not therapists"));
    assert!(talks[2].contains("mark up your list of topics"), "{}", talks[2]);
    let ways = ["two hours more than usual", "about two hours. Today you did four hours"];
    assert!(ways.iter().any(|way| talks[3].contains(way)), "{}", talks[3]);
}

#[test]
fn a_return_is_welcomed_and_the_lost_hours_are_not_brought_up() {
    let mut app = App::open(None);
    for (number, hours) in [(0, 4.0), (1, 4.0), (6, 0.5)] {
        app.check_in(number, json!({"hours": hours}));
        app.finish(0);
    }
    let talk = app.lines().join("\n");
    assert!(talk.contains("five days") && !talk.contains("hour"), "{talk}");
}

#[test]
fn silence_gets_two_gentle_words_and_the_question_waits() {
    let mut app = App::open(None);
    app.check_in(0, json!({}));
    app.listen();
    let (options, said) = (app.play.conversations().options(), app.lines().len());
    app.wait(600);
    app.listen();
    assert_eq!((app.play.conversations().options(), app.lines().len()), (options, said + 2));
}

#[test]
fn a_student_who_cuts_in_to_say_that_she_is_not_well_is_sent_to_a_person() {
    let mut app = App::open(None);
    app.check_in(0, json!({}));
    app.play.input(Input::interrupt()).unwrap();
    let talk = app.finish(2);
    assert!(talk.iter().any(|line| line.contains("not therapists")), "{talk:#?}");
    assert!(talk.last().unwrap().contains("You come first"));
    assert_eq!(app.view().check_ins[0].tally.interruptions, 1);
}

#[test]
fn the_next_check_in_asks_after_a_student_who_was_not_well() {
    let mut unwell = App::open(None);
    unwell.check_in(0, json!({"hours": 2}));
    unwell.play.input(Input::interrupt()).unwrap();
    unwell.finish(2);
    let asks = |app: &App| app.nodes.last().unwrap().iter().any(|node| node.contains("Worried"));
    // On the next day, and after an absence.
    for number in [1, 6] {
        let mut app = App::open(Some(&unwell.view().diary));
        app.check_in(number, json!({"hours": 2}));
        app.finish(0);
        assert!(asks(&app), "{:#?}", app.lines());
        app.check_in(number + 1, json!({"hours": 2}));
        app.finish(0);
        assert!(!asks(&app), "{:#?}", app.lines());
    }
}

#[test]
fn hours_beyond_a_full_day_are_told_truly() {
    let mut app = App::open(None);
    let talks = Vec::from_iter((0..).zip([9, 9, 9, 1, 6, 6, 9]).map(|(number, hours)| {
        app.check_in(number, json!({"hours": hours}));
        app.finish(0).join("\n")
    }));
    assert!(talks[4].contains("six hours") && !talks[4].contains("usual"), "{}", talks[4]);
    assert!(!talks[6].contains("hours again") && !talks[6].contains("in line"), "{}", talks[6]);
}

#[test]
fn john_is_cross_in_a_slump_but_never_two_days_running() {
    let script = START.conversations().script();
    let is_cross = |node: &String| script.tags(node).iter().any(|tag| tag == "john_anger");
    let (app, _) = fortnight(STUDENTS[1].1, 0, false);
    let days = Vec::from_iter(app.nodes.iter().map(|nodes| nodes.iter().any(is_cross)));
    assert!(days.contains(&true) && !days.windows(2).any(|pair| pair == [true; 2]), "{days:?}");
}

#[test]
fn a_teachers_own_strategy_is_spoken_with_no_yarn() {
    let toml =
        "strategies.clinic = { class = 'task', advice = 'Clinic', say = 'Try the [maths] clinic.' }
        responses.performance.punishment_worse = ['clinic']
        situations = []";
    let mut app = App::open(None);
    app.does(json!({"type": "use_strategies", "toml": toml})).unwrap();
    for (number, mark) in (0..).zip([0.8, 0.7, 0.4]) {
        app.check_in(number, json!({"performance": mark}));
        app.finish(0);
    }
    assert!(app.lines().contains(&"maria: Try the [maths] clinic.".into()), "{:#?}", app.lines());
}

#[test]
fn with_no_diary_a_simulated_student_lives_through_to_her_exam() {
    let mut play = Setup::bundled("coach").unwrap().start(2).unwrap();
    play.input(Input::simulate(true)).unwrap();
    play.advance(play.time_limit());
    let strategies =
        Vec::from_iter(play.coach().unwrap().check_ins.into_iter().map(|it| it.appraisal.strategy));
    assert!(play.is_over() && strategies.contains(&"welcome_back".into()));
    assert_eq!(strategies.last().unwrap(), "wish_luck");
}
