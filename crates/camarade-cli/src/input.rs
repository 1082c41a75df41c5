//! Reading the user's scenarios, casts and saves.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use camarade_author::cast::{Cast, Scale};
use camarade_games::{BUNDLED, Playthrough, Setup};

use crate::failure::{Failure, Outcome};
use crate::terminal;

const LARGEST_DOCUMENT: u64 = 64 << 20;
const LARGEST_SAVE: u64 = 2 << 30;
const SAVE_MAGIC: &[u8] = b"CAMARADE";
const TABLE_EXTENSIONS: [&str; 7] = ["csv", "tsv", "tab", "xlsx", "xlsm", "xls", "ods"];

fn read(path: &Path, most_bytes: u64) -> Outcome<Vec<u8>> {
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
    Ok(bytes)
}

pub fn has_extension(path: &Path, extensions: &[&str]) -> bool {
    path.extension().is_some_and(|own| extensions.iter().any(|one| own.eq_ignore_ascii_case(one)))
}

pub fn is_named_as_table(path: &Path) -> bool {
    has_extension(path, &TABLE_EXTENSIONS)
}

/// A bundled scenario, or else a file.
pub fn scenario(name: &Path) -> Outcome<Setup> {
    let shown = name.display();
    if let Some(setup) = name.to_str().and_then(Setup::bundled) {
        Ok(setup)
    } else if is_named_as_table(name) {
        Err(Failure::input(format!("{shown} is a table. To use it as the cast: --cast {shown}")))
    } else if name.extension().is_none() && !name.exists() {
        let bundled = BUNDLED.join(", ");
        Err(Failure::input(format!("{shown} is neither a file nor a bundled scenario: {bundled}")))
    } else {
        scenario_from(name, &document(name)?)
    }
}

pub fn scenario_from(path: &Path, bytes: &[u8]) -> Outcome<Setup> {
    let scenario = camarade_author::scenario::read_bytes(&path.display().to_string(), bytes);
    scenario.map(Setup::from_scenario).map_err(Failure::input)
}

/// Its notes and warnings go to standard error.
pub fn cast_from(path: &Path, bytes: &[u8], scale: Option<Scale>) -> Outcome<Cast> {
    if has_extension(path, &["toml"]) {
        let shown = path.display();
        return Err(Failure::input(format!(
            "{shown} is a scenario, not a table. To run it: run {shown}"
        )));
    }
    let cast = Cast::read(&path.display().to_string(), bytes, scale).map_err(Failure::input)?;
    for remark in cast.remarks() {
        terminal::tell(&remark.severity.to_string(), remark);
    }
    Ok(cast)
}

pub fn save(path: &Path) -> Outcome<Playthrough> {
    Playthrough::load(&read(path, LARGEST_SAVE)?)
        .map_err(|error| Failure::input(format!("{}: {error}", path.display())))
}
