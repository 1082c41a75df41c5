//! `camarade replay`: a recording played again, and checked.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use camarade::World;
use camarade_games::Playthrough;
use camarade_wire::record::{Divergence, DivergenceKind, Recording, Replay};
use serde::Serialize;
use serde_json::Value;

use crate::failure::{Failure, Outcome};
use crate::input;
use crate::premise::Premise;
use crate::terminal::{self, clean};
use crate::words::{count, exact_clock, list};

#[derive(clap::Args)]
pub struct Options {
    /// A recording, from --record
    file: PathBuf,
    /// Play the same inputs on this scenario, and say where the story first differs
    #[arg(long, value_name = "FILE")]
    scenario: Option<PathBuf>,
    #[command(flatten)]
    layers: input::Layers,
}

#[derive(Serialize)]
#[serde(tag = "type", rename = "replay")]
struct Report<'a> {
    is_same: bool,
    is_truncated: bool,
    #[serde(flatten)]
    replay: &'a Replay,
}

pub fn run(options: &Options, json: bool) -> Outcome {
    let (recording, file) = (input::recording(&options.file)?, options.file.display());
    if recording.model_revision() != World::MODEL_REVISION {
        let (theirs, ours) = (recording.model_revision(), World::MODEL_REVISION);
        let why =
            format!("{file} was made with revision {theirs} of the model, and this is {ours}");
        terminal::tell("note", format!("{why}: only its events are compared"));
    }
    let replay = match &options.scenario {
        Some(scenario) => replay_edited(&recording, scenario, &options.layers)?,
        None if options.layers.are_given() => {
            return Err(Failure::input("--layer needs a --scenario to go over"));
        }
        None => recording.replay().map_err(|error| Failure::other(format!("{file}: {error}")))?,
    };
    let (is_same, is_truncated) = (replay.divergence.is_none(), !recording.is_finished());
    let text = match json {
        true => {
            serde_json::to_string(&Report { is_same, is_truncated, replay: &replay })
                .map_err(Failure::other)?
                + "\n"
        }
        false => account(&replay),
    };
    // The verdict stands even if nobody reads the account.
    let written = io::stdout().write_all(text.as_bytes());
    if let Some(divergence) = &replay.divergence {
        Err(Failure::other(format!(
            "the replay parts from {file} at {}",
            exact_clock(divergence.time_ms)
        )))
    } else if is_truncated {
        let time = exact_clock(recording.end_ms());
        Err(Failure::input(format!("{file} is truncated: nothing after {time} could be checked")))
    } else {
        Ok(written?)
    }
}

fn replay_edited(
    recording: &Recording<Playthrough>,
    scenario: &Path,
    layers: &input::Layers,
) -> Outcome<Replay> {
    let refuse = |error: &dyn std::fmt::Display| {
        Failure::input(format!("cannot replay on {}: {error}", scenario.display()))
    };
    let mut setup = layers.scenario(scenario)?;
    if recording.note(Premise::LAYERED).is_some() && !layers.are_given() {
        terminal::tell("note", "it was recorded with --layer; give the layers again to keep them");
    }
    Premise::tune_as_recorded(recording, setup.scenario_mut())?;
    let recorded = recording.start().map_err(Failure::input)?.world();
    if recording.note(Premise::FRESH).is_none() {
        terminal::tell(
            "note",
            "it was recorded from a world under way, which is moved onto the scenario as a save is",
        );
        return recording.replay_reloaded(setup.scenario()).map_err(|error| refuse(&error));
    }
    if recording.note(Premise::OWN_CAST).is_some() {
        terminal::tell("note", "the recording's own characters, groups and bonds are kept");
        let (edited, cast) = (setup.scenario_mut(), recorded.scenario().clone());
        *edited = edited.drawn(recorded.seed());
        (edited.characters, edited.groups, edited.bonds) =
            (cast.characters, cast.groups, cast.bonds);
    }
    let start = setup.endless(recording.note(Premise::ENDLESS).is_some()).start(recorded.seed());
    recording.replay_on(start.map_err(|error| refuse(&error))?).map_err(|error| refuse(&error))
}

fn account(replay: &Replay) -> String {
    let mut same = vec![count(replay.events, "event")];
    same.extend((replay.hashes > 0).then(|| count(replay.hashes, "checkpoint")));
    let Some(Divergence { time_ms, kind, recorded, happened, .. }) = &replay.divergence else {
        let (time, inputs) = (exact_clock(replay.time_ms), count(replay.inputs, "input"));
        return format!(
            "The same story, to {time}: {}, from {inputs}.\nHash {}\n",
            list(&same, 2),
            replay.hash
        );
    };
    let what = match kind {
        DivergenceKind::Hash => "the state differs, though nothing that it told did",
        DivergenceKind::Input => "an input is refused",
        DivergenceKind::Reason => "a reason differs",
        _ => "the story differs",
    };
    let mut text =
        format!("At {} {what}, after {} the same.\n", exact_clock(*time_ms), list(&same, 2));
    if *kind != DivergenceKind::Input {
        let shown = |value: &Option<Value>| value.as_ref().map_or("nothing".into(), spell_out);
        let mut rows = vec![
            vec!["Recorded".into(), shown(recorded)],
            vec!["Happened".into(), shown(happened)],
        ];
        rows.extend(
            recorded
                .as_ref()
                .zip(happened.as_ref())
                .and_then(differences)
                .map(|fields| vec!["Differs in".into(), fields]),
        );
        text += &format!("\n{}", terminal::table(&rows));
    }
    if !replay.refused.is_empty() {
        let row = |refused: &camarade_wire::record::Refused| {
            vec![
                exact_clock(refused.time_ms),
                format!("{}. Refused: {}", spell_out(&refused.input), clean(&refused.why)),
            ]
        };
        let rows: Vec<_> = replay.refused.iter().take(10).map(row).collect();
        let more = if rows.len() < replay.refused.len() { " (the first ten)" } else { "" };
        text +=
            &format!("\nInputs that could not be carried out{more}:\n{}", terminal::table(&rows));
    }
    text
}

/// An event, a reason or an input, without JSON's punctuation.
fn spell_out(value: &Value) -> String {
    const LEADING: [&str; 4] = ["type", "who", "about", "action"];
    const LONGEST: usize = 600;
    let text = match value {
        Value::String(text) => text.clone(),
        Value::Object(fields) => {
            let is_shown =
                |(name, value): &(&String, &Value)| *name != "time_ms" && !value.is_null();
            let mut fields: Vec<_> = fields.iter().filter(is_shown).collect();
            fields.sort_by_key(|(name, _)| {
                LEADING.iter().position(|one| one == name).unwrap_or(LEADING.len())
            });
            let field = |(name, value): (&String, &Value)| match &**name {
                "type" => spell_out(value),
                _ => format!("{name} = {value}"),
            };
            fields.into_iter().map(field).collect::<Vec<_>>().join(", ")
        }
        other => other.to_string(),
    };
    let ellipsis = if text.chars().count() > LONGEST { "…" } else { "" };
    clean(&text).chars().take(LONGEST).collect::<String>() + ellipsis
}

/// The fields in which two events of one type differ.
fn differences((recorded, happened): (&Value, &Value)) -> Option<String> {
    let fields = recorded.as_object().filter(|_| recorded["type"] == happened["type"])?;
    let names = fields
        .iter()
        .filter(|(name, value)| happened[name] != **value)
        .map(|(name, _)| clean(name));
    Some(list(&names.collect::<Vec<_>>(), 6)).filter(|names| !names.is_empty())
}
