//! Study files, ready or one's own, and the data that they are tied to.

use super::{Lab, STUDY, rows};
use crate::serve::desk;
use crate::{Desk, SCENE};

#[test]
fn every_ready_study_can_be_copied_out_and_is_the_same_there() {
    let desk = Desk::new();
    let studies = desk.json("study")[0]["studies"].as_array().unwrap().clone();
    assert_eq!(studies.len(), 7);
    for name in studies.iter().map(|study| study["name"].as_str().unwrap()) {
        desk.text(&format!("study {name} --copy {name}.toml"));
        assert_eq!(desk.text(&format!("study {name}.toml")), desk.text(&format!("study {name}")));
        assert!(desk.read(&format!("{name}.toml")).contains("NOT been validated"));
    }
    desk.assert_refuses("study coach --copy bridge.toml", "is there already");
    desk.assert_refuses("study brige", "The ready studies are perfect-circle, bridge");
}

#[test]
fn the_study_in_the_manual_is_sound_also_as_notepad_saves_it() {
    let page = include_str!("../../../../../docs/studies.md");
    let text = page.split("```toml ignore\n").nth(1).unwrap().split("```").next().unwrap();
    let desk = Desk::new()
        .with("a.toml", text)
        .with("b.toml", format!("\u{feff}{}", text.replace('\n', "\r\n")));
    assert_eq!(desk.text("study a.toml"), desk.text("study b.toml"));
}

#[test]
fn a_mistake_is_named_with_its_line() {
    for (right, wrong, cause) in [
        ("contact =", "contcat =", "unknown field `contcat`"),
        (r#"["you"]"#, r#"["you", "yuo"]"#, "there is no page \"yuo\""),
        (r#"["end"]"#, r#"["end", "you"]"#, "in this visit twice"),
        (r#""bad""#, r#""good""#, "already names a column"),
        (r#""age""#, r#""visit""#, "already names a column"),
        (r#""age""#, r#""../age""#, "cannot be a name"),
        ("expect = 2", "expect = 6", "nobody can answer 6"),
        (r#"scale = "liking", reverse"#, "reverse", "has no `scale`"),
        ("reverse = true", "high = 7", "do not match"),
        ("expect = 2", "high = 100", "over 11 points"),
        ("expect = 2", "labels = ['a', 'b', 'c']", "needs `labels`"),
        (r#""atomic""#, r#""atomc""#, "atomic"),
        ("flat.scene.settings.model.staging", "flat.scene.stage", "no option \"stage\""),
        ("flat.scene", "flat.views", "only to an activity"),
        (r#"activity = "scene""#, r#"activity = "film""#, "perfect-circle"),
        ("https://recruiter.example/no", "javascript:no", "not a link"),
        ("cc={code}", "cc={CODE}", "only {code} and {id} can be filled in"),
        ("example/no", "example/no?cc={code}", "only {id} can be filled in"),
        (r#""PID""#, r#""?PID=""#, "only the id's name"),
        (r#"id_parameter = "PID""#, "code = ''", "the code is empty"),
        ("admit =", "high = 17, admit =", "admits nobody"),
        (r#"contact = "The lab""#, "places = 10", "a multiple of 3"),
        (r#"contact = "The lab""#, "expires_after = '30'", "a number and a unit"),
    ] {
        let line = STUDY.lines().position(|line| line.contains(right)).unwrap() + 1;
        let desk = Desk::new().with("s.toml", STUDY.replacen(right, wrong, 1));
        let (_, told) = desk.ending("study s.toml", 2);
        assert!(
            told.contains(cause) && told.contains(&format!("s.toml:{line}:")),
            "{wrong}: {told}"
        );
    }
    for (text, cause) in [
        (STUDY.replace("format = 1", "format = 2\nnews = 1").into_bytes(), "a newer format"),
        (format!("{STUDY}[scales]\nliking = 'sus'").into_bytes(), "SUS has 10 items"),
        (SCENE.into(), "a scenario, not a study"),
        (b"title = 'caf\xe9'".into(), "Save it as UTF-8"),
        (Vec::new(), "format = 1"),
    ] {
        Desk::new().with("s.toml", text).assert_refuses("study s.toml", cause);
    }
}

#[test]
fn once_people_have_taken_part_the_wording_may_change_but_not_the_design() {
    let lab = Lab::with("").restarted(&STUDY.replace("high = 5", "high = 6")).restarted(STUDY);
    lab.admitted("ana");
    let lab = lab.restarted(&STUDY.replace("Good?", "Fine?"));
    assert_eq!(lab.visitor("ana").go_to("Views")["items"][0]["text"], "Fine?");
    drop(lab.server);
    let desk = lab.desk.with("trial.toml", STUDY.replace("\"good\"", "\"fine\""));
    desk.assert_refuses(
        "serve --playground site --port 0 --study trial.toml",
        "people have taken part",
    );
    desk.text("study trial.toml --export out");
    assert!(rows(&desk.read("out/responses.csv"))[0].contains_key("good"));
}

#[test]
fn a_file_that_is_not_this_versions_data_is_refused_and_left_alone() {
    let desk = desk().with("trial.toml", STUDY);
    let serve = "serve --playground site --port 0 --study trial.toml --data";
    desk.assert_refuses(&format!("{serve} trial.toml"), "not a database");
    assert_eq!(desk.read("trial.toml"), STUDY);
    desk.assert_refuses("study trial.toml --export out", "no such file");
    let sql =
        |file: &str, sql| rusqlite::Connection::open(file).unwrap().execute_batch(sql).unwrap();
    sql(desk.path("other.sqlite").to_str().unwrap(), "CREATE TABLE own (a)");
    desk.assert_refuses(&format!("{serve} other.sqlite"), "not a Camarade study's data");
    let Lab { server, desk } = Lab::at(desk);
    drop(server);
    sql(desk.path("trial.sqlite").to_str().unwrap(), "PRAGMA user_version = 2");
    desk.assert_refuses(&format!("{serve} trial.sqlite"), "a newer Camarade");
}
