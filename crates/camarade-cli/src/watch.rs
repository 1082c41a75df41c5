//! Noticing that someone has saved a file.
//!
//! It looks the files up by path, again and again. So it follows an editor that saves by renaming, a
//! file that is not there yet, and a network drive, where the system's own notices all fail.

use std::collections::BTreeMap;
use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::time::Duration;

/// How often to look.
pub const GLANCE: Duration = Duration::from_millis(150);
/// Some file systems keep times to two seconds, so a file up to this size is compared whole.
const SMALL_BYTES: u64 = 256 << 10;

/// A fingerprint of each file, or `None` while it is missing.
type Stamps = BTreeMap<PathBuf, Option<u64>>;

pub struct Watcher {
    read: Stamps,
    last_seen: Stamps,
}

fn stamp(path: &Path) -> Option<u64> {
    let (file, mut hasher) = (fs::metadata(path).ok()?, DefaultHasher::new());
    let contents = (file.is_file() && file.len() <= SMALL_BYTES).then(|| fs::read(path).ok());
    (file.modified().ok(), file.len(), contents).hash(&mut hasher);
    Some(hasher.finish())
}

fn stamps(paths: impl IntoIterator<Item = PathBuf>) -> Stamps {
    paths.into_iter().map(|path| (path.clone(), stamp(&path))).collect()
}

impl Watcher {
    /// Call it before the files are used, so that no save falls in between. What `list` gives may
    /// depend on what the files say, so it is asked again once they are stamped.
    pub fn new(list: impl Fn() -> Vec<PathBuf>) -> Self {
        let mut read = stamps(list());
        // Never stamped, these count as changed.
        for path in list() {
            read.entry(path).or_insert(Some(0));
        }
        Self { last_seen: read.clone(), read }
    }

    pub fn files(&self) -> impl ExactSizeIterator<Item = &Path> {
        self.read.keys().map(PathBuf::as_path)
    }

    /// A file that has changed, once two looks in a row agree: a save can take several steps.
    pub fn look(&mut self) -> Option<&Path> {
        let seen = stamps(self.read.keys().cloned());
        let is_settled = std::mem::replace(&mut self.last_seen, seen) == self.last_seen;
        let changed = self.read.iter().find(|(path, stamp)| self.last_seen[*path] != **stamp);
        changed.filter(|_| is_settled).map(|(path, _)| path.as_path())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_save_in_several_steps_is_one_change() {
        let dir = tempfile::tempdir().unwrap();
        let path = dir.path().join("camp.toml");
        fs::write(&path, "one").unwrap();
        let mut watcher = Watcher::new(|| vec![path.clone()]);
        assert_eq!(watcher.look(), None);
        fs::remove_file(&path).unwrap();
        assert_eq!(watcher.look(), None);
        fs::write(&path, "two").unwrap();
        assert_eq!(watcher.look(), None);
        assert_eq!(watcher.look(), Some(&*path));
    }
}
