//! `--record`, `replay` and `why`.

use crate::{Desk, SCENE};

fn recorded() -> Desk {
    let desk = Desk::new().with("scene.toml", SCENE);
    desk.text("run scene.toml --record scene.rec");
    desk
}

#[track_caller]
fn assert_has(text: &str, phrase: &str) {
    assert!(text.contains(phrase), "no {phrase:?} in:\n{text}");
}

#[test]
fn a_recording_is_the_same_at_any_step_and_replays_to_the_runs_hash() {
    let desk = Desk::new();
    let summary = desk.summary("run --for 40s --record a.rec --step 7ms");
    assert_eq!(summary, desk.summary("run --for 40s"));
    desk.text("run --for 40s --record b.rec");
    assert!(desk.read("a.rec") == desk.read("b.rec"));
    assert_eq!(desk.json("replay a.rec")[0]["hash"], summary["hash"]);
}

#[test]
fn a_resumed_run_is_recorded_from_its_save() {
    let desk = Desk::new();
    desk.text("run BARN --for 60s --save early.save");
    let summary = desk.summary("run --resume early.save --for 30s --record late.rec");
    assert_eq!(desk.json("replay late.rec")[0]["hash"], summary["hash"]);
    assert_has(&desk.text("replay late.rec --scenario BARN"), "The same story");
}

#[test]
fn why_adds_up_to_the_bond_in_the_summary() {
    let desk = recorded();
    let bond =
        &desk.summary("run scene.toml --for 4500ms")["groups"][0]["members"][1]["bonds"]["you"];
    let answer = &desk.json("why scene.rec --of JON --towards you --at 4.5s")[0];
    let changes = answer["changes"].as_array().unwrap();
    let sum: f64 = changes.iter().map(|change| change["delta"].as_f64().unwrap()).sum();
    assert_eq!((&answer["value"], &changes[0]["rule"]), (&bond["attraction"], &"treated".into()));
    assert!(
        (answer["start"].as_f64().unwrap() + sum - answer["value"].as_f64().unwrap()).abs() < 1e-9
    );
    assert_has(
        &desk.text("why scene.rec --of ida --towards you"),
        "You lend a blanket → jon, and ida likes jon",
    );
}

#[test]
fn why_is_short_unless_asked_for_in_full() {
    let desk = Desk::new();
    desk.text("run --for 3m --record game.rec -q");
    let lines = |options: &str| {
        desk.text(&format!("why game.rec --of carlos --about mood{options}")).lines().count()
    };
    assert!(lines("") < 35 && lines(" --full") > 60);
}

#[test]
fn an_edited_scenario_parts_from_the_recording_where_it_first_matters() {
    let desk = recorded().with("slower.toml", SCENE.replace("at = \"3s\"", "at = \"3.1s\""));
    assert_has(&desk.text("replay scene.rec --scenario scene.toml"), "The same story");
    let (account, error) = desk.ending("replay scene.rec --scenario slower.toml", 1);
    assert_has(&account, "At 0:03.000 the story differs");
    assert_has(&account, "Recorded  stage, who = \"you\", action = \"lend_a_blanket\"");
    assert_has(&account, "Happened  nothing");
    assert_has(&error, "parts from scene.rec at 0:03.000");
}

#[test]
fn a_replay_on_a_scenario_keeps_the_cast_and_settings_of_the_run() {
    let desk =
        Desk::new().with("cast.csv", "name,O,C,E,A,N\nAda,20,70,90,30,40\nBen,60,40,70,80,50\n");
    desk.text("run --cast cast.csv --set model.group=classic --seed 5 --for 40s --record game.rec");
    assert_has(&desk.text("replay game.rec --scenario perfect-circle"), "The same story");
}

#[test]
fn a_truncated_recording_is_used_and_said_to_be_so() {
    let desk = recorded();
    let text = desk.read("scene.rec");
    let desk = desk.with("cut.rec", &text[..text.find("{\"end\"").unwrap() + 30]);
    let (answer, warning) = desk.ending("why cut.rec --of jon --towards you", 0);
    assert_has(&answer, "lend a blanket");
    assert_has(&warning, "cut.rec is truncated");
    assert_has(&desk.ending("replay cut.rec", 2).1, "cut.rec is truncated");
}

#[test]
fn mistakes_are_refused_with_their_cause() {
    let desk = recorded();
    for (line, cause) in [
        ("replay scene.toml", "scene.toml: this is not a Camarade recording"),
        ("replay missing.rec", "cannot read missing.rec"),
        ("run scene.rec", "scene.rec is a recording"),
        ("run scene.toml --record scene.toml", "already the scenario"),
        ("why scene.rec --of idda --towards jon", "did you mean \"ida\"?"),
        ("why scene.rec --of ida --towards ida", "two different characters"),
        ("why scene.rec --of ida --at soon", "not a length of time"),
    ] {
        assert_has(&desk.ending(line, 2).1, cause);
    }
}

#[test]
fn play_records_too() {
    let desk = Desk::new();
    desk.text("play bridge --speed 64 --record bridge.rec");
    assert_has(&desk.text("why bridge.rec --of hanna --about choice"), "follow_a_friend");
    assert_has(&desk.text("replay bridge.rec"), "The same story");
}
