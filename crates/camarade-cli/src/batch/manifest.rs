//! The file from which a batch can be done again.

use std::path::Path;

use camarade::World;
use camarade_games::sweep::Sweep;
use serde::{Deserialize, Serialize};

use crate::failure::{Failure, Outcome};
use crate::{input, terminal};

const FORMAT: u32 = 1;
const LARGEST: u64 = 1 << 30;

#[derive(Serialize, Deserialize)]
struct Manifest<S> {
    format: u32,
    camarade: String,
    model_revision: u32,
    sweep: S,
}

pub fn write(sweep: &Sweep) -> Outcome<String> {
    let camarade = env!("CARGO_PKG_VERSION").into();
    let manifest =
        Manifest { format: FORMAT, camarade, model_revision: World::MODEL_REVISION, sweep };
    Ok(serde_json::to_string_pretty(&manifest).map_err(Failure::other)? + "\n")
}

/// From the file, or from the folder that holds it.
pub fn read(path: &Path) -> Outcome<Sweep> {
    let path = &if path.is_dir() { path.join(super::folder::MANIFEST) } else { path.into() };

    let (bytes, shown) = (input::read(path, LARGEST)?, path.display());
    let bytes = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&bytes);
    let head: Manifest<serde::de::IgnoredAny> = serde_json::from_slice(bytes)
        .map_err(|error| Failure::input(format!("{shown} is not a batch's manifest: {error}")))?;
    let maker = head.camarade;
    if head.format != FORMAT {
        let why =
            format!("{shown} is from Camarade {maker}, whose format this release cannot read");
        return Err(Failure::input(why));
    }
    if head.model_revision != World::MODEL_REVISION {
        let why =
            format!("the model has changed since Camarade {maker}, so the results will differ");
        terminal::tell("warning", why);
    }
    let manifest: Manifest<Sweep> = serde_json::from_slice(bytes)
        .map_err(|error| Failure::input(format!("{shown}: {error}")))?;
    Ok(manifest.sweep)
}
