//! What is kept, and how it comes back.

use camarade_games::{Input, Playthrough};
use serde_json::{Value, json};

use super::{App, day};

fn two_days() -> App {
    let mut app = App::open(None);
    app.check_in(0, json!({"performance": 0.8}));
    app.finish(0);
    app.check_in(1, json!({"performance": 0.4}));
    app
}

#[test]
fn a_diary_reopened_at_every_step_gives_the_same_conversation() {
    let (mut app, whole) = (two_days(), two_days().finish(0));
    while app.play.conversations().current().is_some() {
        let options = app.play.conversations().options();
        app.play.input(options.first().map_or(Input::next(), |it| Input::choose(&it.id))).unwrap();
        app = App::open(Some(&app.view().diary));
    }
    assert_eq!(app.lines(), whole);
}

#[test]
fn a_save_in_mid_conversation_goes_on_alike() {
    let mut app = two_days();
    app.wait(5);
    let mut loaded =
        App { play: Playthrough::load(&app.play.save().unwrap()).unwrap(), nodes: vec![] };
    assert_eq!((app.finish(1), app.play.hash()), (loaded.finish(1), loaded.play.hash()));
}

#[test]
fn a_diary_outlives_the_dialogue_that_it_was_in() {
    let before = two_days().view();
    let reworded = before.diary.replace("\"line:", "\"line:old-");
    let mut reshaped: Value = serde_json::from_str(&before.diary).unwrap();
    reshaped["bookmark"] = json!({"of": "another shape"});
    for (diary, goes_on) in [(reworded, true), (reshaped.to_string(), false)] {
        let mut app = App::open(Some(&diary));
        assert_eq!(app.play.conversations().current().is_some(), goes_on);
        app.finish(0);
        assert_eq!(app.view().table, before.table);
        app.check_in(2, json!({}));
    }
}

#[test]
fn a_diary_of_the_first_format_opens() {
    let diary = r#"{"camarade_diary":1,"name":"Ana","tasks":[{"id":1,"title":"Limits","is_done":false}],
        "exams":[{"id":2,"title":"Calculus","date":"2025-03-09"}],
        "check_ins":[{"date":"2025-03-01","answers":{"hours":3},"nodes":["LongGone"]}]}"#;
    let view = App::open(Some(diary)).view();
    assert_eq!((&*view.name, view.exams[0].date), ("Ana", day(8)));
    assert!(view.table.ends_with("2025-03-01,,0.5,1,,,\r\n"), "{}", view.table);
}

#[test]
fn a_refusal_names_its_cause_and_changes_nothing() {
    let mut app = two_days();
    app.finish(0);
    let (before, open) = (app.play.hash(), |diary: &str| json!({"type": "open", "diary": diary}));
    let check_in = |date, answers| json!({"type": "check_in", "date": date, "answers": answers});
    for (input, cause) in [
        (open("date,effort"), "not a diary"),
        (open(r#"{"camarade_diary":2}"#), "newer coach"),
        (open(&app.view().diary[..80]), "damaged"),
        (open(&app.view().diary.replace("0.8", "8")), "performance is from 0 to 1"),
        (check_in(day(0), json!({})), "Check the clock"),
        (check_in(day(2), json!({"hours": 25})), "hours is from 0 to 24"),
        (json!({"type": "add_task", "title": " \n"}), "needs a title"),
        (json!({"type": "add_task", "title": "x".repeat(61)}), "at most 60"),
        (json!({"type": "remove", "id": 9}), "no task or exam"),
        (json!({"type": "use_strategies", "toml": "sequence = ['sulk']"}), "never uses"),
    ] {
        let why = app.does(input).unwrap_err().to_string();
        assert!(why.contains(cause) && app.play.hash() == before, "{why}");
    }
}

#[test]
fn undoing_a_check_in_leaves_the_diary_as_it_was() {
    let mut app = two_days();
    app.finish(0);
    let before = app.view().diary;
    app.check_in(300, json!({"performance": 0.1}));
    app.does(json!({"type": "undo"})).unwrap();
    app.wait(60);
    assert_eq!(app.view().diary, before);
}
