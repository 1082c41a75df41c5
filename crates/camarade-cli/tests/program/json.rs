use serde_json::{Value, json};

use crate::{Desk, SCENE, cast};

fn of_type<'a>(events: &'a [Value], kind: &'a str) -> impl Iterator<Item = &'a Value> {
    events.iter().filter(move |event| event["type"] == kind)
}

#[test]
fn a_scripted_scene_runs_to_its_end() {
    let desk = Desk::new().with("scene.toml", SCENE);
    let events = desk.json("run scene.toml");
    let stages = of_type(&events, "stage").map(|event| json!([event["time_ms"], event["stage"]]));
    let expected = json!([
        [1000, "intend"],
        [1200, "cancelled"],
        [3000, "intend"],
        [3500, "commit"],
        [3800, "outcome"],
        [3800, "recover"],
        [4000, "settle"],
        [4400, "done"],
    ]);
    assert_eq!(Value::from_iter(stages), expected);
    let bond = of_type(&events, "bond").find(|bond| bond["who"] == "jon").unwrap();
    // He has left the group by the time that the event is read.
    assert_eq!((&bond["towards"], &bond["group"]), (&json!("you"), &json!("camp")));
    assert!(bond["delta"].as_f64().unwrap() > 0.0);

    let (_, warnings) = desk.ending("run scene.toml --quiet", 0);
    assert!(warnings.starts_with("warning: script step 4, at 0:03.6, was skipped: it is too late"));
}

#[test]
fn events_name_things_and_add_up_to_the_summary() {
    let desk = Desk::new().with("cast.csv", cast(2, 4));
    let text = desk.text("run --cast cast.csv --for 3m --json");
    assert!(!text.contains("_id\"") && !text.contains(":null"));
    assert!(text.lines().all(|line| line.starts_with("{\"type\":")));

    let mut events = desk.json("run --cast cast.csv --for 3m");
    let summary = events.pop().unwrap();
    assert_eq!(summary, desk.summary("run --cast cast.csv --for 3m"));
    assert_eq!((&summary["seed"], &summary["time_ms"]), (&json!("1"), &json!(180_000)));
    assert!(events.is_sorted_by_key(|event| event["time_ms"].as_u64().unwrap()));
    assert!(events.iter().all(|event| event["group"].is_string()));
    assert!(of_type(&events, "said").all(|said| !said["text"].as_str().unwrap().contains('{')));
    for group in summary["groups"].as_array().unwrap() {
        let members = group["members"].as_array().unwrap();
        let total: f64 = members.iter().map(|member| member["position"].as_f64().unwrap()).sum();
        assert!((total - 100.0).abs() < 1e-6);
        for member in members {
            let is_hers = |e: &&Value| e["group"] == group["name"] && e["who"] == member["name"];
            assert_eq!(
                member["counts"]["propose"],
                of_type(&events, "proposed").filter(is_hers).count()
            );
            if let Some(last) = of_type(&events, "bond").filter(is_hers).last() {
                let bond = &member["bonds"][last["towards"].as_str().unwrap()];
                assert_eq!(bond["attraction"], last["attraction"]);
            }
        }
    }
}

#[test]
fn the_order_of_rows_changes_nothing() {
    let table = cast(11, 2);
    let (header, rows) = table.split_once('\n').unwrap();
    let reversed: Vec<_> = [header].into_iter().chain(rows.lines().rev()).collect();
    let desk = Desk::new().with("a.csv", &table).with("b.csv", reversed.join("\n"));
    let summary = desk.summary("run --cast a.csv --for 30s");
    assert_eq!(summary, desk.summary("run --cast b.csv --for 30s"));
    assert_eq!(summary["groups"][10]["name"], "10");
}

#[test]
fn no_step_changes_any_output() {
    let desk = Desk::new().with("scene.toml", SCENE);
    for run in ["run --for 150s", "run BARN", "run scene.toml"] {
        let outputs = |step| {
            let transcript = desk.text(&format!("{run} --step {step} --report page.html"));
            (transcript, desk.read("page.html"), desk.text(&format!("{run} --step {step} --json")))
        };
        let expected = outputs("1h");
        assert!(outputs("7ms") == expected && outputs("333ms") == expected, "{run}");
        assert_eq!(desk.text(run), expected.0, "--report changed the story");
    }
}

#[test]
fn a_saved_run_goes_on_as_an_unbroken_one() {
    let desk = Desk::new();
    let mut parts = desk.json("run --seed 5 --for 4m --save four.save");
    parts.pop();
    parts.extend(desk.json("run --resume four.save --for 6m"));
    assert!(parts == desk.json("run --seed 5 --for 10m"));

    desk.text("run BARN --for 12345ms --save barn.save");
    assert_eq!(desk.summary("run --resume barn.save"), desk.summary("run BARN"));
}

#[test]
fn a_setting_goes_over_a_preset_and_a_seed_changes_the_luck() {
    let desk = Desk::new();
    let attraction = |options| {
        let summary = desk.summary(&format!("run --for 0s {options}"));
        summary["groups"][0]["members"][0]["bonds"]["Ema"]["attraction"].clone()
    };
    assert_eq!(attraction("--preset c3"), -60.0);
    assert_eq!(attraction("--set start.attraction=-7 --preset c3"), -7.0);
    let hash = |seed| desk.summary(&format!("run --for 20s --seed {seed}"))["hash"].clone();
    assert_ne!(hash(1), hash(2));
}

#[test]
fn a_run_that_never_ends_says_where_it_stopped() {
    let chores = "format = 1\n[characters.a]\n[characters.b]\n\
        [groups.g]\nmembers = ['a', 'b']\ntask = 'chores'\n\
        [tasks.chores]\nsteps = ['sweep']\nrepeat = true\n\
        [actions.sweep]\nmeans = 'facilitate_problem'\nstages = { commit = '1m' }\n";
    let (_, note) = Desk::new().with("chores.toml", chores).ending("run chores.toml -q", 0);
    assert!(note.contains("stopped at 1:00:00") && note.contains("--for"), "{note}");
}
