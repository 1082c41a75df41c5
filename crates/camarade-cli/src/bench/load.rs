//! A large scenario, from its text to a world that is ready to run.

use std::fmt::Write;

use camarade::{Random, Trait, World};

use super::crowd::Size;
use super::{Figure, median_seconds};
use crate::failure::{Failure, Outcome};

const ROUNDS: usize = 3;
const ACTIONS: usize = 50;
const LINES_A_RULE: usize = 10;
const CUES: [&str; 4] = ["sees_success", "sees_failure", "sees_intend", "success"];

pub fn measure(size: Size) -> Outcome<Vec<Figure>> {
    let text = write(size).map_err(Failure::other)?;
    let load = || {
        let scenario = camarade_author::scenario::read("load.toml", &text).map_err(|error| {
            Failure::input(format!("{error}\nThe scenario grows with --characters; try 1000."))
        })?;
        Ok(World::new(&scenario, 1).map(drop)?)
    };
    let seconds = median_seconds(ROUNDS, load)?;
    Ok(vec![
        Figure("load_ms", seconds * 1e3, "ms to read, check and start"),
        Figure("rules", size.characters() as f64, "rules"),
        Figure("lines", (size.characters() * LINES_A_RULE) as f64, "lines"),
        Figure("bytes", text.len() as f64, "bytes of TOML"),
    ])
}

/// For each character a bond, a rule and ten lines, each line with a table and a comparison of its own.
fn write(size: Size) -> Result<String, std::fmt::Error> {
    let (mut text, mut luck) = (String::from("format = 1\n"), Random::new(1));
    for action in 0..ACTIONS {
        writeln!(text, "[actions.a{action}]\nmeans = 'encourage'\nstages.intend = '600ms'")?;
    }
    for group in 0..size.groups {
        let members = Vec::from_iter((0..size.members).map(|seat| size.key(group, seat)));
        writeln!(text, "[groups.g{group}]\nmembers = {members:?}")?;
        for (seat, key) in members.iter().enumerate() {
            let traits = Trait::ALL.map(|which| format!("{} = {}", which.name(), luck.below(101)));
            writeln!(text, "[characters.{key:?}]\npersonality = {{ {} }}", traits.join(", "))?;
            let friend = &members[(seat + 1) % size.members];
            writeln!(text, "[[bonds]]\nfrom = {key:?}\nto = {friend:?}\nattraction = 30")?;
            let number = group * size.members + seat;
            writeln!(text, "[rules.r{number}]\nwho = [{key:?}]\ndoes = 'a0'\nto = 'other'")?;
            write_cue(&mut text, &mut luck)?;
            for line in 0..LINES_A_RULE {
                writeln!(
                    text,
                    "[lines.l{number}_{line}]\ntext = 'Well, {{other}}, that was try {line}.'"
                )?;
                write_cue(&mut text, &mut luck)?;
            }
        }
    }
    Ok(text)
}

fn write_cue(text: &mut String, luck: &mut Random) -> std::fmt::Result {
    let (cue, action) = (CUES[luck.below(CUES.len() as u32) as usize], luck.below(ACTIONS as u32));
    writeln!(
        text,
        "on = '{cue}'\nabout = 'a{action}'\nwhen = ['attraction(other) > {}']",
        luck.below(80)
    )
}
