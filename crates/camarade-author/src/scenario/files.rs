//! Where a scenario's files come from, and their paths.

use std::collections::BTreeMap;
use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

/// A source of files, such as a disk, a browser's memory or a game engine's pack.
///
/// A path that a scenario names is joined to that scenario's folder with `/`, and `.` and `..` are
/// resolved, so `res://mods/a.toml` naming `talk.yarn` asks for `res://mods/talk.yarn`.
pub trait Files {
    /// A file's bytes. It need give no more than `most` of them: such a file is refused anyway.
    fn read(&self, path: &str, most: usize) -> io::Result<Vec<u8>>;

    /// The one name for a file or folder that several paths may lead to, with `/` between its parts.
    fn identity(&self, path: &str) -> String {
        tidy(path)
    }
}

impl<F: Files + ?Sized> Files for &F {
    fn read(&self, path: &str, most: usize) -> io::Result<Vec<u8>> {
        (**self).read(path, most)
    }

    fn identity(&self, path: &str) -> String {
        (**self).identity(path)
    }
}

/// The file system. A link counts as the place that it leads to.
#[derive(Clone, Copy, Debug, Default)]
pub struct Disk;

impl Files for Disk {
    fn read(&self, path: &str, most: usize) -> io::Result<Vec<u8>> {
        let mut bytes = Vec::new();
        File::open(path)?.take(most as u64).read_to_end(&mut bytes)?;
        Ok(bytes)
    }

    fn identity(&self, path: &str) -> String {
        // A file that is missing stands where its nearest folder does.
        let real = Path::new(path).ancestors().find_map(|known| {
            let rest = Path::new(path).strip_prefix(known).ok()?;
            let known = if known.as_os_str().is_empty() { Path::new(".") } else { known };
            Some(known.canonicalize().ok()?.join(rest))
        });
        tidy(&with_slashes(&real.as_deref().unwrap_or(Path::new(path)).to_string_lossy()))
    }
}

/// Files that are held in memory, by path.
#[derive(Clone, Debug, Default)]
pub struct Memory(BTreeMap<String, Vec<u8>>);

impl Memory {
    /// The same files, and one more.
    #[must_use]
    pub fn with(mut self, path: &str, contents: impl Into<Vec<u8>>) -> Self {
        self.0.insert(tidy(path), contents.into());
        self
    }
}

impl<P: AsRef<str>, C: Into<Vec<u8>>> FromIterator<(P, C)> for Memory {
    fn from_iter<I: IntoIterator<Item = (P, C)>>(files: I) -> Self {
        files.into_iter().fold(Self::default(), |all, (path, bytes)| all.with(path.as_ref(), bytes))
    }
}

impl Files for Memory {
    fn read(&self, path: &str, most: usize) -> io::Result<Vec<u8>> {
        let missing = || io::Error::new(io::ErrorKind::NotFound, "there is no such file");
        let bytes = self.0.get(&tidy(path)).ok_or_else(missing)?;
        Ok(bytes[..bytes.len().min(most)].to_vec())
    }
}

pub(super) struct NoFiles;

impl Files for NoFiles {
    fn read(&self, _: &str, _: usize) -> io::Result<Vec<u8>> {
        Err(io::Error::other("this scenario came as one text; load it with its files"))
    }
}

fn with_slashes(path: &str) -> String {
    path.replace(std::path::MAIN_SEPARATOR, "/")
}

/// What `..` cannot climb out of: `/`, `C:/`, `res://`, or nothing.
fn root(path: &str) -> &str {
    let first = path.split('/').next().unwrap_or_default();
    let rest = if first.is_empty() || first.ends_with(':') { &path[first.len()..] } else { path };
    &path[..path.len() - rest.trim_start_matches('/').len()]
}

fn tidy(path: &str) -> String {
    let root = root(path);
    let mut parts = Vec::new();
    for part in path[root.len()..].split('/') {
        match part {
            "" | "." => {}
            ".." if parts.last().is_some_and(|last| *last != "..") => drop(parts.pop()),
            part => parts.push(part),
        }
    }
    format!("{root}{}", parts.join("/"))
}

/// With its closing `/`, unless it is empty.
pub(super) fn folder_of(path: &str) -> String {
    let path = with_slashes(path);
    path[..path.rfind('/').map_or(0, |at| at + 1)].into()
}

/// The path of a file that `by` names. Either kind of slash will do, so that it works everywhere.
pub(super) fn beside(by: &str, named: &str) -> String {
    let named = named.replace('\\', "/");
    tidy(&if root(&named).is_empty() { folder_of(by) + &named } else { named })
}

/// Both are identities.
pub(super) fn is_inside(folder: &str, file: &str) -> bool {
    let slash = if folder.is_empty() || folder.ends_with('/') { "" } else { "/" };
    let rest = file.strip_prefix(folder).and_then(|rest| rest.strip_prefix(slash));
    rest.is_some_and(|rest| root(rest).is_empty() && rest.split('/').next() != Some(".."))
}
