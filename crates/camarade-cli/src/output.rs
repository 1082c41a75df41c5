//! Files that are written whole or not at all, and never over an input.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use tempfile::NamedTempFile;

use crate::failure::{Failure, Outcome};

/// The paths that a command uses, so that no two of them are the same file.
#[derive(Default)]
pub struct Paths(Vec<(PathBuf, &'static str)>);

impl Paths {
    pub fn add_input(&mut self, path: Option<&Path>, role: &'static str) {
        self.0.extend(path.and_then(|path| path.canonicalize().ok()).map(|path| (path, role)));
    }

    /// Makes sure now that the file can be written later.
    pub fn add_file(&mut self, path: &Path, option: &'static str) -> Outcome<Destination> {
        let refuse = |why: &dyn std::fmt::Display| {
            Failure::input(format!("cannot write {option} {}: {why}", path.display()))
        };
        if path.is_dir() || path.to_string_lossy().ends_with(std::path::is_separator) {
            return Err(refuse(&"it is a directory; name a file in it"));
        }
        if path.metadata().is_ok_and(|found| !found.is_file()) {
            return Ok(Destination { path: path.into(), is_stream: true });
        }
        let resolved = resolve(path).map_err(|error| match error.kind() {
            io::ErrorKind::NotFound => refuse(&"its directory does not exist"),
            _ => refuse(&error),
        })?;
        if let Some((_, role)) = self.0.iter().find(|(used, _)| *used == resolved) {
            return Err(refuse(&format!("that file is already {role}; choose another name")));
        }
        if resolved.metadata().is_ok_and(|found| found.permissions().readonly()) {
            return Err(refuse(&"the file is read-only"));
        }
        draft_beside(&resolved).map_err(|error| refuse(&error.kind()))?;
        self.0.push((resolved.clone(), "another output"));
        Ok(Destination { path: resolved, is_stream: false })
    }
}

/// The real path, through any links, of a file that need not exist yet.
fn resolve(path: &Path) -> io::Result<PathBuf> {
    match path.canonicalize() {
        Err(error) if error.kind() == io::ErrorKind::NotFound => {
            let whole = std::path::absolute(path)?;
            let (directory, name) = whole.parent().zip(whole.file_name()).ok_or(error)?;
            Ok(directory.canonicalize()?.join(name))
        }
        other => other,
    }
}

pub fn draft_beside(path: &Path) -> io::Result<NamedTempFile> {
    // A temporary file is private by default; this one gets the permissions of any new file.
    tempfile::Builder::new()
        .prefix(".camarade-")
        .make_in(path.parent().unwrap_or(path), |draft| File::create_new(draft))
}

/// A file to write when the work is done.
pub struct Destination {
    path: PathBuf,
    /// A pipe or a device, which must not be replaced.
    is_stream: bool,
}

impl Destination {
    pub fn write(&self, mut contents: impl Read) -> Outcome {
        let mut write = || {
            if self.is_stream {
                return io::copy(&mut contents, &mut File::create(&self.path)?).map(drop);
            }
            let mut draft = draft_beside(&self.path)?;
            io::copy(&mut contents, draft.as_file_mut())?;
            if let Ok(earlier) = fs::metadata(&self.path) {
                draft.as_file().set_permissions(earlier.permissions())?;
            }
            draft.as_file().sync_all()?;
            draft.persist(&self.path).map(drop).map_err(|failed| failed.error)
        };
        write().map_err(|error| self.failure(&error))
    }

    /// A nameless file in which its contents can build up, and which goes if the program is killed.
    pub fn scratch(&self) -> Outcome<File> {
        let beside = self.path.parent().filter(|_| !self.is_stream);
        beside
            .map_or_else(tempfile::tempfile, tempfile::tempfile_in)
            .map_err(|error| self.failure(&error))
    }

    pub fn failure(&self, error: &io::Error) -> Failure {
        unwritten(&self.path, error)
    }
}

pub fn unwritten(path: &Path, error: &io::Error) -> Failure {
    Failure::other(format!("cannot write {}: {error}", path.display()))
}
