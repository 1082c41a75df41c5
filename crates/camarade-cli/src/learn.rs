//! `camarade learn`: from a log of the Smile Game to a layer of rules.

use std::io::{self, Write};
use std::path::PathBuf;

use camarade_games::smile_game::learn;

use crate::failure::{Failure, Outcome};
use crate::input::{self, Layers};
use crate::output::Paths;
use crate::terminal;
use crate::words::count;

#[derive(clap::Args)]
pub struct Options {
    /// JSON Lines, from `run smile-game --json` or from the playground
    #[arg(value_name = "LOG")]
    log: PathBuf,
    /// The layer to write [default: standard output]
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
    /// The scenario that the rules are for
    #[arg(long, value_name = "SCENARIO", default_value = "smile-game")]
    scenario: PathBuf,
    #[command(flatten)]
    layers: Layers,
}

pub fn run(options: &Options, json: bool) -> Outcome {
    let mut paths = Paths::default();
    paths.add_input(Some(&options.log), "the log");
    paths.add_input(Some(&options.scenario), "the scenario");
    let file = options.out.as_deref().map(|path| paths.add_file(path, "--out")).transpose()?;
    let setup = options.layers.scenario(&options.scenario)?;
    let learned =
        learn(setup.scenario(), &text(&input::document(&options.log)?)).map_err(|why| {
            Failure::input(format!("cannot learn from {}: {why}", options.log.display()))
        })?;
    if learned.unknown > 0 {
        let rows = count(learned.unknown, "row");
        terminal::tell("warning", format!("left out {rows} about attacks that the scenario lacks"));
    }
    file.as_ref().map(|file| file.write(learned.layer.as_bytes())).transpose()?;

    let mut out = io::stdout().lock();
    if json {
        writeln!(out, "{}", serde_json::to_string(&learned).map_err(Failure::other)?)?;
    } else if let Some(path) = &options.out {
        let [rules, attacks, players] =
            [(learned.rules, "rule"), (learned.attacks, "attack"), (learned.players, "player")]
                .map(|(number, noun)| count(number, noun));
        let path = terminal::clean(&path.display().to_string());
        writeln!(out, "{path}: {rules}, from {attacks} on {players}. Load it with --layer.")?;
    } else {
        out.write_all(learned.layer.as_bytes())?;
    }
    Ok(())
}

/// Windows PowerShell's `>` writes UTF-16.
fn text(bytes: &[u8]) -> String {
    let Some(wide) = bytes.strip_prefix(b"\xff\xfe") else {
        return String::from_utf8_lossy(bytes).into();
    };
    let units: Vec<_> = wide.as_chunks().0.iter().copied().map(u16::from_le_bytes).collect();
    String::from_utf16_lossy(&units)
}
