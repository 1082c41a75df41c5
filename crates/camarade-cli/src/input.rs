//! Reading the user's scenarios, casts and saves.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use camarade_author::cast::{Cast, CastError, Scale};
use camarade_author::scenario::{Disk, Loaded, Loader, ScenarioError, SkippedLayer};
use camarade_games::{BUNDLED, Playthrough, Setup};
use camarade_wire::record::{self, Recording};

use crate::failure::{Failure, Outcome};
use crate::terminal;

const LARGEST_DOCUMENT: u64 = 64 << 20;
const LARGEST_SAVE: u64 = 2 << 30;
const SAVE_MAGIC: &[u8] = b"CAMARADE";
const TABLE_EXTENSIONS: [&str; 7] = ["csv", "tsv", "tab", "xlsx", "xlsm", "xls", "ods"];

pub fn read(path: &Path, most_bytes: u64) -> Outcome<Vec<u8>> {
    let refuse = |why: String| Failure::input(format!("cannot read {}: {why}", path.display()));
    let too_large = || refuse(format!("it is over the limit of {} MiB", most_bytes >> 20));
    let file = File::open(path).map_err(|error| refuse(error.to_string()))?;
    if file.metadata().is_ok_and(|file| file.len() > most_bytes) {
        return Err(too_large());
    }
    let mut bytes = Vec::new();
    file.take(most_bytes + 1).read_to_end(&mut bytes).map_err(|error| refuse(error.to_string()))?;
    if bytes.len() as u64 > most_bytes { Err(too_large()) } else { Ok(bytes) }
}

/// The bytes of a cast or a scenario.
pub fn document(path: &Path) -> Outcome<Vec<u8>> {
    let bytes = read(path, LARGEST_DOCUMENT)?;
    // A table may open with the same word, but not with a small binary number after it.
    if bytes.starts_with(SAVE_MAGIC)
        && bytes.get(SAVE_MAGIC.len()).is_some_and(|byte| *byte < b'\t')
    {
        let shown = path.display();
        return Err(Failure::input(format!(
            "{shown} is a save. To go on from it: run --resume {shown}"
        )));
    }
    if bytes.starts_with(b"{\"recording\":") {
        let shown = path.display();
        return Err(Failure::input(format!(
            "{shown} is a recording. To play it again: replay {shown}"
        )));
    }
    Ok(bytes)
}

pub fn has_extension(path: &Path, extensions: &[&str]) -> bool {
    path.extension().is_some_and(|own| extensions.iter().any(|one| own.eq_ignore_ascii_case(one)))
}

pub fn is_named_as_table(path: &Path) -> bool {
    has_extension(path, &TABLE_EXTENSIONS)
}

/// The options that lay other files over a scenario.
#[derive(clap::Args, Default)]
pub struct Layers {
    /// A file that overrides single fields of the scenario; give it as often as needed
    #[arg(long = "layer", value_name = "FILE")]
    layers: Vec<String>,
    /// Leave out a layer that has mistakes, with a warning, and go on
    #[arg(long, requires = "layers")]
    skip_bad_layers: bool,
    /// Let scenarios and layers name files in this folder, beside those in their own
    #[arg(long, value_name = "DIR")]
    allow: Vec<String>,
}

/// A scenario's own bytes, unless it is bundled.
pub fn scenario_bytes(name: &Path) -> Outcome<Option<Vec<u8>>> {
    let shown = name.display();
    if is_bundled(name) {
        Ok(None)
    } else if is_named_as_table(name) {
        Err(Failure::input(format!("{shown} is a table. To use it as the cast: --cast {shown}")))
    } else if has_extension(name, &["yarn"]) {
        let table = format!("[conversations.talk] with file = \"{shown}\"");
        Err(Failure::input(format!("{shown} is Yarn. To play it, give a scenario a table {table}")))
    } else if name.extension().is_none() && !name.exists() {
        let bundled = BUNDLED.join(", ");
        Err(Failure::input(format!("{shown} is neither a file nor a bundled scenario: {bundled}")))
    } else {
        document(name).map(Some)
    }
}

pub fn is_bundled(name: &Path) -> bool {
    name.to_str().is_some_and(|name| BUNDLED.contains(&name))
}

impl Layers {
    pub fn are_given(&self) -> bool {
        !self.layers.is_empty()
    }

    /// A bundled scenario, or else a file, under the layers. Warnings go to standard error.
    pub fn scenario(&self, name: &Path) -> Outcome<Setup> {
        let loaded = self.load(name, scenario_bytes(name)?).map_err(Failure::input)?;
        Ok(Setup::from_scenario(loaded.scenario))
    }

    /// As `scenario`, from what `scenario_bytes` gave, with the files that were read.
    pub fn load(&self, name: &Path, bytes: Option<Vec<u8>>) -> Result<Loaded, ScenarioError> {
        self.load_quietly(name, bytes).inspect(tell_warnings)
    }

    pub fn load_quietly(
        &self,
        name: &Path,
        bytes: Option<Vec<u8>>,
    ) -> Result<Loaded, ScenarioError> {
        let (mut name, mut loader) = (name.display().to_string(), Loader::new(Disk));
        loader = loader.with_built_in(Setup::bundled_text);
        if let Some(bytes) = bytes {
            if Setup::bundled_text(&name).is_some() {
                name.insert_str(0, "./");
            }
            loader = loader.holding(&name, bytes);
        }
        loader = self.layers.iter().fold(loader, Loader::layer);
        loader = self.allow.iter().fold(loader, Loader::allow);
        if self.skip_bad_layers {
            loader = loader.skip_bad_layers().judged_by(|scenario| {
                let started = Setup::from_scenario(scenario.clone()).start(1);
                started.map(drop).map_err(|error| error.to_string())
            });
        }
        loader.load(&name)
    }
}

fn tell_warnings(loaded: &Loaded) {
    for SkippedLayer { file, error, .. } in &loaded.skipped {
        terminal::tell(
            "warning",
            format!("the layer {file} is skipped, since with it:\n{error}\n\n"),
        );
    }
    for warning in &loaded.warnings {
        let (label, shown) = (warning.severity().to_string(), format!("{warning}\n\n"));
        terminal::tell(&label, shown.strip_prefix(&format!("{label}: ")).unwrap_or(&shown));
    }
}

/// Its notes and warnings go to standard error.
pub fn cast_from(path: &Path, bytes: &[u8], scale: Option<Scale>) -> Outcome<Cast> {
    if has_extension(path, &["toml"]) {
        let shown = path.display();
        return Err(Failure::input(format!(
            "{shown} is a scenario, not a table. To run it: run {shown}"
        )));
    }
    read_cast(path, bytes, scale).map_err(Failure::input)
}

pub fn read_cast(path: &Path, bytes: &[u8], scale: Option<Scale>) -> Result<Cast, CastError> {
    let cast = Cast::read(&path.display().to_string(), bytes, scale)?;
    for remark in cast.remarks() {
        terminal::tell(&remark.severity.to_string(), remark);
    }
    Ok(cast)
}

pub fn save(path: &Path) -> Outcome<Playthrough> {
    Playthrough::load(&read(path, LARGEST_SAVE)?)
        .map_err(|error| Failure::input(format!("{}: {error}", path.display())))
}

/// As far as it is whole.
pub fn recording(path: &Path) -> Outcome<Recording<Playthrough>> {
    let refuse = |why: &dyn std::fmt::Display| Failure::input(format!("{}: {why}", path.display()));
    let unread = |error| Failure::input(format!("cannot read {}: {error}", path.display()));
    let (mut file, mut recording) = (File::open(path).map_err(unread)?, Recording::default());
    if file.metadata().is_ok_and(|file| file.len() > record::LARGEST as u64) {
        return Err(refuse(&"a recording is at most 2 GiB"));
    }
    let mut piece = vec![0; 1 << 16];
    while let length @ 1.. = file.read(&mut piece).map_err(unread)? {
        recording.push(&piece[..length]).map_err(|error| refuse(&error))?;
    }
    recording.close().map(|()| recording).map_err(|error| refuse(&error))
}
