//! `camarade check`: what a cast or a scenario was understood to say.

mod contents;
mod people;
mod yarn;

use std::fmt::Display;
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use camarade_author::cast::{Cast, Scale};
use camarade_author::scenario::{Diagnostic, Loaded};
use camarade_games::Setup;
use serde::Serialize;
use serde_json::{Map, Value, json};

use crate::failure::{Failure, Outcome};
use crate::terminal::{clean, hang};
use crate::words::{count, list};
use crate::{input, premise};
use people::People;

/// A crowd would otherwise push all else off the screen.
const MOST_CHARACTERS_SHOWN: usize = 40;

#[derive(clap::Args)]
pub struct Options {
    /// A cast (CSV, TSV or xlsx), a scenario file, a Yarn file, or a bundled scenario's name
    file: PathBuf,
    /// The scale of a cast's traits, such as 1..5 or -1..1 [default: 0..100]
    #[arg(long, value_name = "LOW..HIGH", allow_hyphen_values = true)]
    scale: Option<Scale>,
    #[command(flatten)]
    layers: input::Layers,
    /// The luck by which archetypes and crowds are drawn
    #[arg(long, value_name = "N", value_parser = premise::seed, default_value_t = premise::DEFAULT_SEED)]
    seed: u64,
}

#[derive(Serialize)]
struct Understood<'a> {
    #[serde(flatten)]
    people: People<'a>,
    #[serde(flatten)]
    rest: Map<String, Value>,
}

pub fn run(Options { file, scale, layers, seed }: &Options, json: bool) -> Outcome {
    let bytes = if input::is_bundled(file) { None } else { Some(input::document(file)?) };
    if let Some(bytes) = bytes.as_ref().filter(|_| input::has_extension(file, &["yarn"])) {
        return yarn::run(file, bytes, json);
    }
    if let Some(bytes) = bytes.as_ref().filter(|bytes| !is_scenario(file, bytes)) {
        if layers.are_given() {
            return Err(Failure::input("--layer is for a scenario, and this is a cast"));
        }
        return match input::read_cast(file, bytes, *scale) {
            Ok(cast) => show_cast(&cast, json),
            Err(error) => {
                refuse(&error, &Vec::from_iter(error.mistakes().iter().map(Into::into)), json)
            }
        };
    }
    if scale.is_some() {
        return Err(Failure::input("--scale is for a cast; a scenario's traits are on 0..100"));
    }
    let mut loaded = match layers.load(file, bytes) {
        Ok(loaded) => loaded,
        Err(error) => return refuse(&error, error.mistakes(), json),
    };
    // The game may refuse what the engine accepts.
    let source = |file: &str| yarn::source_in(&loaded.scenario, file);
    let warnings = match Setup::from_scenario(loaded.scenario.clone()).start(*seed) {
        Ok(play) => yarn::warn(play.conversations().script(), source),
        Err(camarade_games::Error::Conversation(error)) => {
            return yarn::refuse(&error, source, json);
        }
        Err(error) => {
            let (file, error) = (file.display().to_string(), error.to_string());
            return refuse(
                &format!("{file}: {error}"),
                &[Diagnostic::refusal(&file, &error)],
                json,
            );
        }
    };
    loaded.warnings.extend(warnings);
    show_scenario(&loaded, *seed, json)
}

/// By its extension or, without a telling one, by whether it opens as TOML does.
fn is_scenario(path: &Path, bytes: &[u8]) -> bool {
    let opens_as_toml = || {
        let text = String::from_utf8_lossy(&bytes[..bytes.len().min(1 << 16)]);
        let mut lines = text.trim_start_matches('\u{feff}').lines().map(str::trim);
        let first = lines.find(|line| !line.is_empty() && !line.starts_with('#')).unwrap_or("");
        let is_key = |key: &str| key.trim().bytes().all(|letter| letter.is_ascii_lowercase());
        first.starts_with('[') || first.split_once('=').is_some_and(|(key, _)| is_key(key))
    };
    input::has_extension(path, &["toml"]) || !input::is_named_as_table(path) && opens_as_toml()
}

fn print_json(value: &impl Serialize) -> Outcome {
    let mut out = BufWriter::new(io::stdout().lock());
    serde_json::to_writer(&mut out, value).map_err(io::Error::from)?;
    writeln!(out)?;
    Ok(out.flush()?)
}

fn refuse(cause: &impl Display, mistakes: &[Diagnostic], json: bool) -> Outcome {
    if json {
        // The refusal stands even if nobody reads this.
        let _ = print_json(&json!({ "diagnostics": mistakes }));
    }
    Err(Failure::input(cause))
}

fn show_cast(cast: &Cast, json: bool) -> Outcome {
    let people = People::of_cast(cast);
    if json {
        return print_json(&people);
    }
    let mut out = BufWriter::new(io::stdout().lock());
    people.write(&mut out, usize::MAX)?;
    let characters =
        count(cast.groups().iter().map(|group| group.members().len()).sum::<usize>(), "character");
    writeln!(out, "The cast is sound: {characters} in {}.", count(cast.groups().len(), "group"))?;
    Ok(out.flush()?)
}

fn show_scenario(loaded: &Loaded, seed: u64, json: bool) -> Outcome {
    let Loaded { scenario, warnings, files, skipped, .. } = loaded;
    let drawn = scenario.drawn(seed);
    let people = People::of_scenario(&drawn);
    if json {
        let skipped =
            skipped.iter().map(|it| json!({ "file": it.file, "diagnostics": it.error.mistakes() }));
        let mut rest = contents::as_json(scenario);
        rest.extend((files.len() > 1).then(|| ("files".into(), json!(files))));
        rest.insert("skipped".into(), skipped.collect());
        rest.insert("diagnostics".into(), json!(warnings));
        return print_json(&Understood { people, rest });
    }
    let mut out = BufWriter::new(io::stdout().lock());
    for text in scenario.title.iter().chain(&scenario.about) {
        writeln!(out, "{}\n", hang(&clean(text), 0))?;
    }
    people.write(&mut out, MOST_CHARACTERS_SHOWN)?;
    contents::write(&mut out, scenario)?;
    if files.len() > 1 {
        writeln!(out, "{}", hang(&clean(&format!("Read from {}.", list(files, 20))), 0))?;
    }
    if drawn != *scenario {
        writeln!(out, "The cast is drawn as for --seed {seed}.")?;
    }
    let cast = [count(drawn.characters.len(), "character"), count(drawn.groups.len(), "group")];
    let amounts = Vec::from_iter(cast.into_iter().chain(contents::amounts(scenario)));
    let buts = [(warnings.len(), "warning"), (skipped.len(), "skipped layer")];
    let buts = buts.into_iter().filter(|(number, _)| *number > 0);
    let buts = Vec::from_iter(buts.map(|(number, what)| count(number, what)));
    let buts = if buts.is_empty() { String::new() } else { format!(", with {}", list(&buts, 2)) };
    writeln!(out, "{}", hang(&format!("The scenario is sound{buts}: {}.", list(&amounts, 6)), 0))?;
    Ok(out.flush()?)
}
