//! People's names as file names, on any system.

use std::collections::{BTreeMap, BTreeSet};

/// With a number and an ending, this stays under the usual limit of 255.
const MOST_BYTES: usize = 150;

/// Each name's file name. No two differ in letter case alone, which most systems ignore.
#[derive(Default)]
pub struct FileNames {
    given: BTreeMap<String, String>,
    taken: BTreeSet<String>,
}

impl FileNames {
    /// Its file name, and whether this is the first time that it is asked for.
    pub fn of(&mut self, name: &str) -> (String, bool) {
        if let Some(given) = self.given.get(name) {
            return (given.clone(), false);
        }
        let (mut file, mut twins) = (safe(name), 1);
        while !self.taken.insert(file.to_lowercase()) {
            twins += 1;
            file = format!("{}~{twins}", safe(name));
        }
        self.given.insert(name.into(), file.clone());
        (file, true)
    }
}

/// The name, with `_` for whatever a file system or a shell would trip on.
pub fn safe(name: &str) -> String {
    let is_kept = |sign: char| match sign.is_ascii() {
        true => sign.is_ascii_alphanumeric() || " -_.+=,()".contains(sign),
        false => crate::terminal::clean(&sign.to_string()).starts_with(sign),
    };
    let mut file: String =
        name.chars().map(|sign| if is_kept(sign) { sign } else { '_' }).collect();
    file.truncate(file.floor_char_boundary(MOST_BYTES));
    if file.is_empty() || file.starts_with(['.', '-', ' ']) || is_a_device(&file) {
        file.insert(0, '_');
    }
    if file.ends_with(['.', ' ']) {
        file.push('_');
    }
    file
}

/// Windows keeps these names for itself, with any ending.
fn is_a_device(file: &str) -> bool {
    let stem = file.split('.').next().unwrap_or(file).trim_end().to_ascii_uppercase();
    let port = stem.strip_prefix("COM").or_else(|| stem.strip_prefix("LPT"));
    matches!(&*stem, "CON" | "PRN" | "AUX" | "NUL")
        || port.is_some_and(|port| port.chars().count() == 1 && port.starts_with(char::is_numeric))
}
