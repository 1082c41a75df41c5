//! `camarade bench`: the engine's speed on one thread, through its public API alone.

mod appraise;
mod audience;
mod crowd;
mod idle;
mod live;
mod load;
mod save;

use std::hint::black_box;
use std::io::{self, Write};

use camarade::limits;
use clap::builder::RangedU64ValueParser;
use clap::{Args, ValueEnum};
use cpu_time::ProcessTime;
use serde_json::{Map, json};

use crate::failure::{Failure, Outcome};
use crate::terminal;
use crowd::Size;

#[derive(Args)]
pub struct Options {
    /// What to measure
    workload: Workload,
    /// How many characters [default: 10000; for load, 1000]
    #[arg(long, value_name = "N", value_parser = up_to(limits::CHARACTERS))]
    characters: Option<usize>,
    /// How many of them make a group
    #[arg(long, value_name = "N", default_value_t = 5, value_parser = up_to(limits::MEMBERS))]
    group_size: usize,
}

#[derive(Clone, Copy, ValueEnum, serde::Serialize)]
#[serde(rename_all = "snake_case")]
enum Workload {
    /// Deeds in scattered groups, each taken in by every member
    Appraise,
    /// Frames in which nothing is due
    Idle,
    /// Frames in which every group is at work on a task
    Live,
    /// An audience of that many, watching two performers
    Audience,
    /// Reading a scenario with a rule and ten lines for each character
    Load,
    /// Cloning, saving and loading a world at work
    Save,
}

/// One result: its key in JSON, its value, and the words that follow the value.
struct Figure(&'static str, f64, &'static str);

fn up_to(most: usize) -> RangedU64ValueParser<usize> {
    (2..=most as u64).into()
}

pub fn run(options: &Options, json: bool) -> Outcome {
    let &Options { workload, characters, group_size } = options;
    let usual = if matches!(workload, Workload::Load) { 1_000 } else { 10_000 };
    let characters = characters.unwrap_or(usual);
    let size = Size { groups: characters / group_size, members: group_size };
    if size.groups == 0 {
        return Err(Failure::input(format!(
            "{characters} characters do not fill a group of {group_size}. \
             Raise --characters or lower --group-size"
        )));
    }
    if size.characters() != characters {
        let used = size.characters();
        terminal::tell("note", format!("using {used} characters, to make whole groups"));
    }
    if cfg!(debug_assertions) {
        terminal::tell("warning", "this is a debug build, many times slower than --release");
    }
    let figures = match workload {
        Workload::Appraise => appraise::measure(size),
        Workload::Idle => idle::measure(size),
        Workload::Live => live::measure(size),
        Workload::Load => load::measure(size),
        Workload::Save => save::measure(size),
        Workload::Audience => audience::measure(size),
    }?;

    let mut out = io::stdout().lock();
    if json {
        let mut object = Map::new();
        object.insert("workload".into(), json!(workload));
        object.insert("characters".into(), json!(size.characters()));
        object.insert("group_size".into(), json!(group_size));
        object.extend(figures.iter().map(|Figure(key, value, _)| ((*key).into(), json!(value))));
        return Ok(writeln!(out, "{}", json!(object))?);
    }
    match workload {
        Workload::Audience => writeln!(out, "{} spectators, in CPU time:", size.characters())?,
        _ => writeln!(
            out,
            "{} characters in groups of {group_size}, in CPU time:",
            size.characters()
        )?,
    }
    for Figure(_, value, words) in figures {
        let decimals = if value < 100.0 { 2 } else { 0 };
        writeln!(out, "{value:>12.decimals$}  {words}")?;
    }
    Ok(())
}

/// The seconds of CPU time that `work` takes.
fn cpu_seconds(work: impl FnOnce() -> Outcome) -> Outcome<f64> {
    let start = ProcessTime::now();
    work()?;
    Ok(start.elapsed().as_secs_f64())
}

/// The median CPU time of some trials, in seconds. What each makes is dropped after its clock stops.
fn median_seconds<T>(trials: usize, mut work: impl FnMut() -> Outcome<T>) -> Outcome<f64> {
    let times = (0..trials).map(|_| {
        let mut made = None;
        cpu_seconds(|| work().map(|it| made = Some(black_box(it))))
    });
    Ok(quantile(times.collect::<Outcome<_>>()?, 0.5))
}

/// The sample that this share of the others is below.
fn quantile(mut samples: Vec<f64>, share: f64) -> f64 {
    samples.sort_by(f64::total_cmp);
    samples[(samples.len() as f64 * share) as usize]
}
