//! How the cost of a society grows: with its size, with a rumour's reach, and with time.

use std::collections::BTreeMap;
use std::path::Path;

use anyhow::{Result, ensure};
use serde_json::Value;
use xshell::{Shell, cmd};

use crate::scaling::{MOST_GROWTH, count};

/// What should not grow at all may still grow by this much.
const MOST_DRIFT: f64 = 1.2;
/// Points of attraction in a season.
const LEAST_CHANGE: f64 = 1.0;

pub fn check(sh: &Shell, program: &Path) -> Result<()> {
    let scratch = sh.create_temp_dir()?;
    let file = scratch.path().join("file.toml").to_string_lossy().into_owned();
    size(sh, program, &file)?;
    rumours(sh, program, &file)?;
    year(sh, program, &file, &scratch.path().join("save"))
}

fn size(sh: &Shell, program: &Path, layer: &str) -> Result<()> {
    // A short day, with waits as short, so that people move in it and Valgrind is done in a minute.
    const BRISK: &str = r#"
        facts = { work_hours = 1, evening_hours = 1 }
        [settings]
        gossip.interval = "20m"
        movement = { review = "20m", patience = "20m" }
        roles.patience = "20m"
    "#;
    let cost = |people: u32| {
        sh.write_file(layer, format!("format = 1\ncrowds.villager.count = {people}\n{BRISK}"))?;
        let arguments = ["village", "--quiet", "--for", "2h", "--layer", layer];
        anyhow::Ok(count(sh, program, &[], &arguments)?.0 as f64)
    };
    let growth = cost(10_000)? / cost(1_000)?;
    println!("10,000 villagers: {growth:.2} times the instructions of 1,000");
    ensure!(growth <= MOST_GROWTH, "the village's cost grows by more than {MOST_GROWTH} times");
    Ok(())
}

/// One person sees a theft. She knows three others, each of whom knows three more, and so on until
/// there are enough hearers. All believe what they are told, and the rest of the world knows nobody.
fn grapevine(hearers: u32, people: u32) -> String {
    let bond = |hearer: u32| {
        let (teller, hearer) = ((hearer - 1) / 3 + 1, hearer + 1);
        format!("{{ from = 'p_{teller}', to = 'p_{hearer}', attraction = 50 }},\n")
    };
    format!(
        "format = 1
        settings = {{ model.gossip = true, gossip.retelling = 0.99, gossip.trust = 1 }}
        characters = {{ thief = {{}}, victim = {{ player = true }} }}
        crowds.p.count = {people}
        actions.rob = {{ means = 'discourage', size = 3 }}
        script = [{{ at = '1s', who = 'thief', did = 'rob', to = 'victim', witnesses = ['p_1'] }}]
        bonds = [{}]",
        String::from_iter((1..=hearers).map(bond))
    )
}

fn rumours(sh: &Shell, program: &Path, scenario: &str) -> Result<()> {
    // Only the engine's steps are counted: setting a world up goes with its size.
    let options = ["--toggle-collect=*World*::advance_within"];
    let cost = |hearers, people| {
        sh.write_file(scenario, grapevine(hearers, people))?;
        let (cost, events) = count(sh, program, &options, &[scenario, "--json", "--for", "3h"])?;
        let heard = events.matches(r#""type":"heard""#).count();
        ensure!(heard == hearers as usize && cost > 0, "{heard} of {hearers} heard, at {cost}");
        println!(
            "a rumour heard by {hearers} of {people}: {} instructions each",
            cost / heard as u64
        );
        Ok(cost as f64)
    };
    let base = cost(50, 1_000)?;
    ensure!(
        cost(500, 1_000)? <= MOST_GROWTH * base,
        "a rumour costs more than its hearers explain"
    );
    ensure!(cost(50, 10_000)? <= MOST_DRIFT * base, "a rumour costs more in a larger world");
    Ok(())
}

/// A save holds all that a world remembers, and its size is the same on every machine.
fn year(sh: &Shell, program: &Path, layer: &str, save: &Path) -> Result<()> {
    sh.write_file(layer, "format = 1\ncrowds.villager.count = 50\n")?;
    cmd!(sh, "{program} run village --layer {layer} --for 0s --quiet --save {save}").read()?;
    let (mut sizes, mut bonds) = (Vec::new(), Vec::new());
    for _ in 0..4 {
        let run = cmd!(sh, "{program} run --resume {save} --for 90d --quiet --json --save {save}");
        let summary = run.read()?;
        // Absent values are left out, so a null can only be a number that JSON cannot hold.
        ensure!(!summary.contains(":null"), "a number in the village is not finite");
        bonds.push(attractions(&serde_json::from_str(&summary)?));
        sizes.push(std::fs::metadata(save)?.len());
    }
    println!("the state of 50 villagers, every 90 days: {sizes:?} bytes");
    ensure!(sizes[3] as f64 <= MOST_DRIFT * sizes[1] as f64, "the village's state keeps growing");

    let changes = bonds[3].iter().filter_map(|(pair, now)| Some((now - bonds[2].get(pair)?).abs()));
    let mean = changes.clone().sum::<f64>() / changes.count() as f64;
    println!("in the last 90 days, crew-mates' attraction moved by {mean:.1} points on average");
    ensure!(mean >= LEAST_CHANGE, "the village's bonds have stopped moving");
    Ok(())
}

/// Between group-mates, by their names.
fn attractions(summary: &Value) -> BTreeMap<(String, String), f64> {
    let groups = summary["groups"].as_array().into_iter().flatten();
    let mut all = BTreeMap::new();
    for member in groups.filter_map(|group| group["members"].as_array()).flatten() {
        for (other, bond) in member["bonds"].as_object().into_iter().flatten() {
            let pair = (member["name"].to_string(), other.clone());
            all.extend(bond["attraction"].as_f64().map(|attraction| (pair, attraction)));
        }
    }
    all
}
