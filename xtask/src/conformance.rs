//! Plays one corpus through every binding, and each binding's save in all the others.

use std::collections::BTreeSet;

use anyhow::{Context, Result, bail, ensure};
use serde_json::Value;

use crate::drivers::{Choice, Drivers, Streams};
use crate::workspace::{Profile, Workspace};

/// It needs all 64 bits, which not every language's numbers have.
const SEED: u64 = u64::MAX - 6;

pub fn check(workspace: &Workspace, choice: &Choice) -> Result<()> {
    let drivers = Drivers::new(workspace, choice, Profile::Dev)?;
    let read = |file| workspace.sh.read_file(drivers.corpus(file));
    let (answers, before, after) = (read("answers.txt")?, read("before.txt")?, read("after.txt")?);
    ensure_every_command(workspace, &format!("{answers}{before}{after}"))?;
    let (scenario, save_of) = (drivers.corpus("crew.toml"), |name| drivers.scratch(name));
    let whole = |name| {
        let (scenario, save) = (scenario.display(), save_of(name));
        format!("{answers}open {SEED} {scenario}\n{before}save {}\n{after}", save.display())
    };

    let expected = drivers.play("rust", &whole("rust"))?;
    let (hash, pinned) = (last_hash(&expected), read("pinned.txt")?);
    let mut failures = Vec::new();
    if hash != pinned.trim() {
        let why = "if the model has changed on purpose, put it in conformance/pinned.txt";
        failures.push(format!("rust: {hash} is not the pinned hash; {why}"));
    }
    let mut saves = vec!["rust"];
    for &name in &drivers.bindings[1..] {
        let same_save = || {
            let [theirs, ours] = [name, "rust"].map(|it| std::fs::read(save_of(it)).ok());
            ensure!(theirs == ours, "its save is not byte for byte Rust's");
            Ok(())
        };
        let played = drivers.play(name, &whole(name));
        match played.and_then(|got| compare(&expected, &got)).and_then(|()| same_save()) {
            Ok(()) => saves.push(name),
            Err(error) => failures.push(format!("{name}: {error:#}")),
        }
    }

    let resume = |name: &&'static str| format!("load {}\n{after}", save_of(name).display());
    let resumed = answers.clone() + &String::from_iter(saves.iter().map(resume));
    let expected = drivers.play("rust", &resumed)?;
    ensure!(
        expected["hash"].iter().all(|it| *it == hash),
        "a save does not go on as it would have"
    );
    for name in saves {
        match drivers.play(name, &resumed).and_then(|got| compare(&expected, &got).map(|()| got)) {
            Ok(got) => println!("{name} {}", last_hash(&got)),
            Err(error) => failures.push(format!("{name}, from the saves: {error:#}")),
        }
    }
    ensure!(failures.is_empty(), "not every binding conforms\n{}", failures.join("\n"));
    Ok(())
}

fn last_hash(streams: &Streams) -> &str {
    streams.get("hash").and_then(|all| all.last()?.as_str()).unwrap_or_default()
}

/// A command that no script sends could be wrong in a typed binding, unnoticed.
fn ensure_every_command(workspace: &Workspace, script: &str) -> Result<()> {
    let schema: Value = workspace.sh.read_file("schema/protocol.schema.json")?.parse()?;
    let commands = schema["$defs"]["Command"]["oneOf"].as_array().context("no commands")?;
    for name in commands.iter().map(|command| &command["properties"]["type"]["const"]) {
        ensure!(script.contains(&format!("{{\"type\":{name}")), "the corpus never sends {name}");
    }
    Ok(())
}

fn compare(expected: &Streams, got: &Streams) -> Result<()> {
    for kind in BTreeSet::from_iter(expected.keys().chain(got.keys())) {
        let [ours, theirs] = [expected, got].map(|all| all.get(kind).map_or(&[][..], |it| it));
        for at in 0..ours.len().max(theirs.len()) {
            match (ours.get(at), theirs.get(at)) {
                (Some(ours), Some(theirs)) if is_alike(ours, theirs) => {}
                (ours, theirs) => {
                    let shown = |it: Option<&Value>| it.map_or("missing".into(), Value::to_string);
                    bail!(
                        "{kind} {} is\n  {}\nand in Rust\n  {}",
                        at + 1,
                        shown(theirs),
                        shown(ours)
                    )
                }
            }
        }
    }
    Ok(())
}

/// Not every language reads a decimal to its last bit, or keeps a field that is null.
fn is_alike(a: &Value, b: &Value) -> bool {
    match (a, b) {
        (Value::Number(a), Value::Number(b)) => {
            let (a, b) = (a.as_f64().unwrap_or(f64::NAN), b.as_f64().unwrap_or(f64::NAN));
            a == b || a.fract() != 0.0 && (a - b).abs() <= 1e-6 * a.abs().max(1e-3)
        }
        (Value::Array(a), Value::Array(b)) => {
            a.len() == b.len() && a.iter().zip(b).all(|(a, b)| is_alike(a, b))
        }
        (Value::Object(ours), Value::Object(theirs)) => {
            ours.keys().chain(theirs.keys()).all(|key| is_alike(&a[key], &b[key]))
        }
        _ => a == b,
    }
}
