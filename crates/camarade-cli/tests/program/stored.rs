//! What users stored with a release opens whole in this one. docs/compatibility.md has the rules.

use std::fs;
use std::path::Path;

use base64::prelude::{BASE64_STANDARD, Engine};
use camarade::World;
use camarade_games::{Input, Setup};
use serde_json::{Value, json};

use crate::Desk;
use crate::pipe::Pipe;
use crate::serve::{Server, desk};

const STORED: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/stored");

/// A new model may change how a story goes on.
const IS_FIRST_MODEL: bool = World::MODEL_REVISION == 1;
/// A new format changes hashes too, and nothing else.
const HAS_FIRST_HASHES: bool = IS_FIRST_MODEL && World::SAVE_FORMAT == 1;

/// With a copy of one folder of fixtures, so that opening them changes none.
fn with_copy_of(folder: &str) -> Desk {
    let files = fs::read_dir(Path::new(STORED).join(folder)).unwrap().map(Result::unwrap);
    files.fold(desk(), |desk, file| {
        desk.with(file.file_name().to_str().unwrap(), fs::read(file.path()).unwrap())
    })
}

fn expected(desk: &Desk) -> Value {
    serde_json::from_str(&desk.read("expected.json")).unwrap()
}

/// A later release may add fields, and must keep each one that was there.
fn assert_keeps(now: &Value, then: &Value, path: &str) {
    match (now, then) {
        (Value::Object(_), Value::Object(fields)) => {
            for (key, field) in fields.iter().filter(|(key, _)| HAS_FIRST_HASHES || *key != "hash")
            {
                assert_keeps(&now[key], field, &format!("{path}.{key}"));
            }
        }
        (Value::Array(items), Value::Array(earlier)) if items.len() == earlier.len() => {
            for (place, (item, earlier)) in items.iter().zip(earlier).enumerate() {
                assert_keeps(item, earlier, &format!("{path}[{place}]"));
            }
        }
        _ => assert_eq!(now, then, "{path}"),
    }
}

/// `exchanges` are pairs of a call and its result.
fn assert_same_replies(pipe: &mut Pipe, exchanges: &Value, file: &str) {
    for exchange in exchanges.as_array().filter(|all| !all.is_empty()).unwrap() {
        let call = &exchange[0];
        assert_keeps(&pipe.result(call.clone()), &exchange[1], &format!("{file}, {call}"));
    }
}

#[test]
fn saves_open_as_they_were_and_go_on() {
    let desk = with_copy_of("save-1");
    let expected = expected(&desk);
    assert_eq!(expected.as_object().unwrap().len(), 7);
    for (file, then) in expected.as_object().unwrap() {
        let mut pipe = Pipe::start(&desk, "pipe");
        let save = BASE64_STANDARD.encode(fs::read(desk.path(file)).unwrap());
        pipe.result(json!({ "type": "load", "save": save }));
        assert_same_replies(&mut pipe, &then["as_saved"], file);
        if IS_FIRST_MODEL {
            assert_same_replies(&mut pipe, &then["going_on"], file);
        }
    }
}

#[test]
fn a_recording_still_lists_explains_and_replays() {
    let desk = with_copy_of("recording-1");
    let (mut pipe, then) = (Pipe::start(&desk, "pipe"), expected(&desk));
    pipe.result(json!({ "type": "open_recording", "text": desk.read("crew.rec") }));
    assert_same_replies(&mut pipe, &then["as_recorded"], "crew.rec");
    if IS_FIRST_MODEL {
        assert_same_replies(&mut pipe, &then["sought"], "crew.rec");
        desk.text("replay crew.rec");
    }
}

#[test]
fn a_scenario_with_its_layer_cast_yarn_and_strings_means_the_same() {
    let desk = with_copy_of("scenario-1");
    let expected = expected(&desk);
    let premise = "scenario.toml --layer mod.toml --strings fr.csv --language fr";
    assert_keeps(&desk.summary(&format!("run {premise} --for 0s")), &expected["start"], "start");
    let story = desk.json(&format!("run {premise} --for 2m"));
    let said = story.iter().filter(|event| event["type"] == "said").map(|event| &event["text"]);
    assert!(said.clone().any(|text| *text == expected["translated"]));
    if IS_FIRST_MODEL {
        assert_keeps(&story[story.len() - 1], &expected["end"], "end");
    }
}

#[test]
fn a_study_and_its_database_export_every_answer_and_can_be_served_again() {
    let desk = with_copy_of("study-1");
    desk.text("study trial.toml --export out");
    let (now, then) = (desk.read("out/responses.csv"), desk.read("responses.csv"));
    assert_keeps(&json!(crate::study::rows(&now)), &json!(crate::study::rows(&then)), "responses");
    let codebook = |path| serde_json::from_str::<Value>(&desk.read(path)).unwrap();
    assert_keeps(&codebook("out/codebook.json"), &codebook("codebook.json"), "codebook");
    assert_eq!(fs::read_dir(desk.path("out/recordings")).unwrap().count(), 1);

    // It is refused if the study's outline no longer matches the one in the database.
    let server = Server::start(&desk, " --study trial.toml");
    let headers = format!("Host: localhost\r\nAuthorization: Bearer {:0>32}", "ana");
    let answer = server.ask("POST /api/arrive", &headers, r#"{"id":"ana"}"#);
    assert_keeps(&serde_json::from_str(&answer.body).unwrap(), &expected(&desk), "her page");
}

#[test]
fn a_batch_is_done_again_from_its_manifest() {
    let desk = with_copy_of("batch-1");
    desk.text("batch --manifest manifest.json --out again");
    let [now, then] =
        ["again/results.csv", "results.csv"].map(|it| crate::study::rows(&desk.read(it)));
    assert_eq!(now.len(), then.len());
    if IS_FIRST_MODEL {
        assert_keeps(&json!(now), &json!(then), "results");
    }
}

#[test]
fn a_diary_opens_with_its_strategies_and_all_that_it_held() {
    let diary = with_copy_of("coach-1").read("diary.json");
    let mut coach = Setup::bundled("coach").unwrap().start(1).unwrap();
    let open = json!({ "type": "coach", "does": { "type": "open", "diary": diary } });
    coach.input(serde_json::from_value::<Input>(open).unwrap()).unwrap();
    let kept = json!(coach.coach())["diary"].as_str().map(serde_json::from_str::<Value>);
    assert_keeps(&kept.unwrap().unwrap(), &serde_json::from_str(&diary).unwrap(), "diary");
    assert!(coach.conversations().current().is_some(), "its bookmark is taken up");
}

#[test]
fn a_file_of_strategies_still_changes_what_the_coach_does() {
    let desk = with_copy_of("coach-1");
    let rows = desk.json("coach history.csv --strategies strategies.toml");
    assert_keeps(&json!(rows), &expected(&desk), "rows");
    assert_ne!(rows, desk.json("coach history.csv"));
}
