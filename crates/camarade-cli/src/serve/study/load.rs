//! From a name on the command line to a study.

use std::path::Path;

use super::file::Study;
use super::ready;
use crate::failure::{Failure, Outcome};
use crate::input;

const LARGEST: usize = 1 << 20;

/// A ready study by name, or else a file.
pub fn load(path: &Path) -> Outcome<Study> {
    let shown = path.display().to_string();
    if let Some(ready) = ready::named(&shown) {
        return Study::read(&shown, &shown, ready.text).map_err(Failure::input);
    }
    if !path.exists() {
        let names = Vec::from_iter(ready::ALL.iter().map(|ready| ready.name)).join(", ");
        let cause = format!("there is no file {shown}\nThe ready studies are {names}.");
        return Err(Failure::input(cause));
    }
    let bytes = input::document(path)?;
    let refuse = |why| Failure::input(format!("{shown}: {why}"));
    if bytes.len() > LARGEST {
        return Err(refuse("a study file is at most 1 MiB"));
    }
    let text = String::from_utf8(bytes).ok().filter(|text| !text.contains('\0'));
    let text = text.ok_or_else(|| refuse("this is not UTF-8 text. Save it as UTF-8"))?;
    let name = path.file_stem().unwrap_or_default().to_string_lossy();
    Study::read(&name, &shown, &text).map_err(Failure::input)
}
