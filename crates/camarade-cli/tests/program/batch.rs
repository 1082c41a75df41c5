//! `camarade batch`.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;
use std::process::Stdio;

use crate::{Desk, cast};

/// The SGD thesis's form: no header, and a blank line between groups.
const THESIS_CAST: &str = "Ana,37,64,62,52,81\nBeatriz,40,61,67,55,57\nCarlos,61,41,78,87,29\n\n\
                           Ana,44,36,99,55,14\nEma,14,85,62,32,64\nRui,30,70,60,70,60\n";

fn files(folder: &Path) -> BTreeMap<String, String> {
    let mut found = BTreeMap::new();
    for entry in fs::read_dir(folder).unwrap().map(Result::unwrap) {
        let name = entry.file_name().into_string().unwrap();
        if entry.path().is_dir() {
            let inside = files(&entry.path()).into_iter();
            found.extend(inside.map(|(path, text)| (format!("{name}/{path}"), text)));
        } else {
            found.insert(name, fs::read_to_string(entry.path()).unwrap());
        }
    }
    found
}

/// The numbers in one column of a table that has no quoted cell.
fn column(table: &str, name: &str) -> Vec<f64> {
    let mut rows = table.lines().map(|line| Vec::from_iter(line.split(',')));
    let place = rows.next().unwrap().iter().position(|header| *header == name).unwrap();
    rows.filter_map(|row| row.get(place)?.parse().ok()).collect()
}

fn assert_near(one: f64, other: f64) {
    assert!((one - other).abs() < 1e-6, "{one} is not {other}");
}

#[test]
fn the_thesis_s_cast_gives_its_eval_tree() {
    let desk = Desk::new().with("cast.txt", THESIS_CAST);
    desk.text("batch --cast cast.txt --simulations 2 --out out");
    let eval = files(&desk.path("out/eval"));
    let header = |file: &str| eval[file].lines().next().unwrap();
    assert_eq!(eval.len(), 16 + 4 + 2 + 5 + 4 + 1);
    assert_eq!(header("games/1-2-4.Game.csv"), "Time,Proposals,Actions");
    assert_eq!(header("simulations/0-1.Simulation.csv"), "Games,Time,Proposals,Actions");
    assert_eq!(
        header("relations/groupPosition.csv"),
        "Group,Character,groupPositionGame1,groupPositionGame2,groupPositionGame3,groupPositionGame4"
    );

    let group = &eval["groups/1.Group.csv"];
    for name in ["Time", "Proposals", "Actions"] {
        let simulation = |number| {
            let of = |file: String| column(&eval[&file], name)[0];
            let games = (1..=4).map(|game| of(format!("games/1-{number}-{game}.Game.csv")));
            let whole = of(format!("simulations/1-{number}.Simulation.csv"));
            assert_near(games.sum(), whole);
            whole
        };
        let (total, average) = (simulation(1) + simulation(2), format!("Average {name}"));
        assert_near(column(group, name)[0], total);
        assert_near(column(group, &average)[0], total / 2.0);
        assert_near(column(&eval["eval.csv"], &average)[1], total / 2.0);
    }

    let [time, proposals, actions, performance] =
        ["Average Time", "Average Proposals", "Average Actions", "Performance"]
            .map(|name| column(&eval["eval.csv"], name));
    assert_near(performance[0], 3_600.0 / time[0] + 5.0 * actions[0] / proposals[0]);
    let closing = eval["eval.csv"].lines().rev().filter_map(|line| line.split_once(": "));
    let closing: Vec<f64> = closing.map(|(_, value)| value.parse().unwrap()).collect();
    assert_near(closing[1], (performance[0] + performance[1]) / 2.0);
    assert_near(closing[0], (performance[0] - performance[1]).abs() / 2_f64.sqrt());

    // Both groups have an Ana. The first row of the relation is the first one's.
    let ana = column(&eval["characters/Ana.csv"], "Attraction");
    assert_eq!(column(&eval["characters/Ana.csv"], "Group"), [[0.0; 8], [1.0; 8]].concat());
    let mean = column(&eval["relations/attraction.csv"], "attractionGame2")[0];
    assert_near(mean, (ana[1] + ana[5]) / 2.0);
}

#[test]
fn a_simulation_is_the_run_with_its_seed() {
    let desk = Desk::new().with("cast.txt", THESIS_CAST);
    desk.text("batch --cast cast.txt --simulations 2 --seed 8 --for 3m --preset c2 --out out");
    let run = desk.summary("run --cast cast.txt --seed 9 --for 3m --preset c2");
    let members = run["groups"][1]["members"].as_array().unwrap();
    let positions: Vec<_> = members.iter().map(|her| her["position"].as_f64().unwrap()).collect();
    assert_eq!(column(&desk.read("out/results.csv"), "position")[9..], positions);
}

#[test]
fn threads_and_the_manifest_change_no_byte() {
    let desk = Desk::new().with("cast.csv", cast(3, 4)).with("other.txt", THESIS_CAST);
    let line = "batch --cast cast.csv --cast other.txt --simulations 2 --for 1m \
                --vary preset=c2,c3 --vary bond.curve=model,[[0,1],[100,0]]";
    let printed = desk.json(&format!("{line} --threads 1 --out one"));
    assert_eq!(printed, desk.json(&format!("{line} --threads 5 --out five")));
    assert_eq!((printed.len(), &printed[8]["runs"]), (9, &40.into()));

    fs::remove_file(desk.path("cast.csv")).unwrap();
    desk.text("batch --manifest one/manifest.json --out again");
    let one = files(&desk.path("one"));
    assert!(one.contains_key("conditions/6-c3_model_other/eval/eval.csv"));
    assert!(one["report.html"].contains("against preset = c2, bond.curve = model, other"));
    assert!(one == files(&desk.path("five")) && one == files(&desk.path("again")));
}

#[test]
fn killed_and_started_again_it_loses_and_repeats_nothing() {
    let desk = Desk::new().with("cast.csv", cast(2, 4));
    let line = "batch --cast cast.csv --simulations 40 --for 2m --threads 2";
    let mut batch = desk.command(&format!("{line} --out out"));
    let mut batch = batch.stdout(Stdio::null()).spawn().unwrap();
    let journal = desk.path("out/unfinished-batch/runs.jsonl");
    let played = || fs::read_to_string(&journal).map_or(0, |text| text.matches('\n').count());
    while played() < 3 {
        assert!(batch.try_wait().unwrap().is_none());
        std::thread::sleep(std::time::Duration::from_millis(1));
    }
    batch.kill().unwrap();
    batch.wait().unwrap();
    let done = played();
    assert!(!desk.path("out/eval").exists());
    desk.assert_refuses("batch --out out", "another batch is unfinished");

    // As if the kill had come in the middle of a line.
    let torn = fs::read_to_string(&journal).unwrap() + r#"{"number":79,"ha"#;
    fs::write(&journal, torn).unwrap();
    let (_, notes) = desk.ending(&format!("{line} --out out"), 0);
    assert!(notes.contains(&format!("going on from {done} of 80 runs")), "{notes}");
    desk.text(&format!("{line} --out unbroken"));
    assert!(files(&desk.path("out")) == files(&desk.path("unbroken")));
}

#[test]
fn other_results_are_replaced_only_when_asked() {
    let desk = Desk::new().with("cast.txt", THESIS_CAST).with("notes.txt", "mine");
    desk.text("batch --cast cast.txt --for 10s --simulations 2 --out .");
    let first = files(&desk.path(""));
    let (_, notes) = desk.ending("batch --cast cast.txt --for 10s --simulations 2 --out .", 0);
    assert!(notes.contains("nothing was run"));
    desk.assert_refuses("batch --cast cast.txt --for 10s --out .", "--overwrite");
    desk.assert_refuses("batch --cast cast.txt --set no.such=1 --out . --overwrite", "no.such");
    assert!(files(&desk.path("")) == first);

    desk.text("batch --cast cast.txt --for 10s --out . --overwrite");
    assert!(!desk.path("eval/simulations/0-2.Simulation.csv").exists());
    assert_eq!(desk.read("notes.txt"), "mine");

    let desk = Desk::new().with("results.csv", THESIS_CAST);
    desk.assert_refuses("batch --out .", "it already has results.csv");
    desk.assert_refuses(
        "batch --cast results.csv --out . --overwrite",
        "would replace results.csv",
    );
    desk.assert_refuses("batch --out results.csv", "it is a file");
    desk.assert_refuses("batch --manifest results.csv --out out", "not a batch's manifest");
}

#[test]
fn names_stay_text_and_are_safe_as_file_names() {
    let names =
        ["=1+1", "../up", "CON", "ana", "Ana", "007", "Mar 1", "<b>é</b>", &"名".repeat(100)];
    let row = |(place, name): (usize, &&str)| format!("@<i>/x,{name},{},50,60,70,30\n", 20 + place);
    let rows: String = names.iter().enumerate().map(row).collect();
    let desk = Desk::new().with("cast.csv", format!("group,name,O,C,E,A,N\n{rows}"));
    desk.text("batch --cast cast.csv --for 10s --out out");

    let out = files(&desk.path("out"));
    let characters = files(&desk.path("out/eval/characters"));
    let long = "名".repeat(50) + ".csv";
    let expected =
        "007.csv,=1+1.csv,Ana.csv,Mar 1.csv,_.._up.csv,_CON.csv,_b_é__b_.csv,ana~2.csv".split(',');
    assert_eq!(Vec::from_iter(characters.keys()), Vec::from_iter(expected.chain([&*long])));
    assert!(out.contains_key("eval/groups/__i__x.Group.csv"));
    for file in ["results.csv", "eval/relations/influence.csv"] {
        assert!(
            ["'@<i>/x,", ",'=1+1", ",'007", ",'Mar 1"].iter().all(|text| out[file].contains(text))
        );
    }
    assert!(out["report.html"].contains("&lt;i&gt;") && !out["report.html"].contains("<i>"));
}

#[test]
fn scenarios_with_their_own_characters_can_be_swept() {
    let desk = Desk::new();
    desk.text("batch BARN --simulations 2 --out barn");
    assert_eq!(files(&desk.path("barn/eval/games")).len(), 2);
    let lines = desk.json("batch duel --vary model.staging=staged,atomic --out duel");
    assert_eq!(lines[1]["settings"]["model.staging"], "atomic");
    assert_eq!(desk.read("duel/results.csv").lines().count(), 1 + 2 * 2);
}
