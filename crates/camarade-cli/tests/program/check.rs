use serde_json::json;

use crate::{Desk, SCENE};

#[test]
fn a_cast_is_shown_on_the_engines_scale() {
    let table = "name;N;A;E;C;O;age\nAna;-1;-0,5;0;0,5;1;30\nRui;0;0;0;0;0;41\n";
    let desk = Desk::new().with("team.csv", table);
    desk.assert_refuses("check team.csv", "--scale");
    let [read] = desk.json("check team.csv --scale -1..1").try_into().unwrap();
    let traits = json!({"openness": 100.0, "conscientiousness": 75.0, "extraversion": 50.0, "agreeableness": 25.0, "neuroticism": 0.0});
    assert_eq!(read["groups"][0]["name"], "0");
    assert_eq!(read["groups"][0]["members"][0], json!({"name": "Ana", "traits": traits}));

    let (text, notes) = desk.ending("check team.csv --scale=-1..1", 0);
    assert!(text.contains("2 characters in 1 group") && notes.contains("age"), "{text}{notes}");
    let played = desk.summary("run --cast team.csv --scale -1..1 --for 1s");
    assert_eq!(played["groups"][0]["members"][0]["traits"], traits);
}

#[test]
fn a_mistake_is_shown_with_its_place() {
    let desk = Desk::new()
        .with("team.csv", "name,o,c,e,a,n\nAna,50,50,50,50,50\nRui,50,140,50,50,50\n")
        .with("scene.toml", SCENE.replace("to = \"jon\"\nattraction", "to = \"john\"\nattraction"));
    desk.assert_refuses("check team.csv", "team.csv, line 3, column 3");
    desk.assert_refuses("run --cast team.csv", "team.csv, line 3, column 3");
    desk.assert_refuses("check scene.toml", "did you mean \"jon\"");
    desk.assert_refuses("run scene.toml", "scene.toml");
}

#[test]
fn a_scenario_is_recognised_under_any_name() {
    let desk = Desk::new().with("scene.txt", SCENE);
    assert_eq!(desk.json("check scene.txt")[0]["actions"], json!(["lend_a_blanket"]));
    assert!(
        desk.text("check BARN").lines().any(|line| line.split_whitespace().eq(["Tasks:", "barn."]))
    );
    for name in camarade_games::BUNDLED {
        let (text, warnings) = desk.ending(&format!("check {name}"), 0);
        assert!(
            text.contains("The scenario is sound:") && warnings.is_empty(),
            "{name}: {warnings}"
        );
    }
}

#[test]
fn a_file_of_the_wrong_kind_is_named_for_what_it_is() {
    let desk = Desk::new().with("scene.toml", SCENE);
    desk.text("run scene.toml --save end.save");
    for line in ["check end.save", "run end.save", "run --cast end.save"] {
        desk.assert_refuses(line, "run --resume end.save");
    }
    desk.assert_refuses("run --cast scene.toml", "is a scenario");
    let (_, note) = desk.ending("run --resume end.save", 0);
    assert!(note.contains("had ended"), "{note}");
}

#[test]
fn a_layer_goes_over_a_bundled_scenario_and_a_bad_one_can_be_skipped() {
    let desk = Desk::new()
        .with("more.toml", "format = 1\ncrowds.fans = { count = 3, group = {} }")
        .with("bad.toml", "format = 1\ncharacters.x.tags = ['nope']");
    let groups = |line| desk.summary(line)["groups"].as_array().unwrap().len();
    assert_eq!(groups("run duel --layer more.toml"), groups("run duel") + 1);
    desk.assert_refuses("run duel --layer more.toml --layer bad.toml", "bad.toml:2:22");

    let line = "check duel --layer bad.toml --layer more.toml --skip-bad-layers";
    assert!(desk.ending(line, 0).1.contains("the layer bad.toml is skipped"));
    let [read] = desk.json(line).try_into().unwrap();
    assert_eq!(
        (&read["skipped"][0]["file"], &read["crowds"]["fans"]["count"]),
        (&json!("bad.toml"), &json!(3))
    );
}

#[test]
fn mistakes_and_warnings_come_as_data_too() {
    let line = "\n[lines.hi]\non = 'start'\ntext = 'Hello'\nchance = ";
    let desk = Desk::new()
        .with("odd.toml", format!("{SCENE}{line}0"))
        .with("bad.toml", format!("{SCENE}{line}2"));
    assert_eq!(desk.json("check odd.toml")[0]["diagnostics"][0]["severity"], "warning");
    assert!(desk.ending("run odd.toml", 0).1.starts_with("warning: this line is never said"));
    let refused: serde_json::Value =
        serde_json::from_str(&desk.ending("check bad.toml --json", 2).0).unwrap();
    assert_eq!(refused["diagnostics"][0]["end"]["column"], 11);
}

#[test]
fn a_crowd_follows_the_seed_grows_over_a_save_and_gives_way_to_a_cast() {
    let town = "format = 1\ncrowds.folk = { count = 4, group_size = 2 }";
    let desk = Desk::new()
        .with("town.toml", town)
        .with("more.toml", "format = 1\ncrowds.folk.count = 6")
        .with("team.csv", "name,o,c,e,a,n\nAna,50,50,50,50,50\nRui,50,40,50,50,50\n");
    let first = |read: &serde_json::Value| read["groups"][0]["members"][0]["traits"].clone();
    let checked = first(&desk.json("check town.toml --seed 5")[0]);
    assert_ne!(checked, first(&desk.json("check town.toml")[0]));
    desk.text("run town.toml --seed 5 --for 1s --save town.save");
    let grown = desk.summary("run town.toml --layer more.toml --resume town.save --for 1s");
    let members = grown["groups"][0]["members"].as_array().unwrap();
    assert!(members.iter().any(|member| member["traits"] == checked));
    assert_eq!(grown["groups"].as_array().unwrap().len(), 3);
    assert_eq!(
        desk.summary("run town.toml --cast team.csv")["groups"].as_array().unwrap().len(),
        1
    );
}
