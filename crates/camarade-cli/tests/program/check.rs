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
    assert!(desk.text("check BARN").contains("Tasks: barn."));
    for name in camarade_games::BUNDLED {
        assert!(desk.text(&format!("check {name}")).contains("The scenario is sound"));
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
