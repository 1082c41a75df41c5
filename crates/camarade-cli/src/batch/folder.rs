//! The folder of a batch. Work goes on in a part of it, and results are moved into place when whole.

use std::fs::{self, File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};

use crate::failure::{Failure, Outcome};
use crate::output::unwritten;

pub const EVAL: &str = "eval";
pub const CONDITIONS: &str = "conditions";
pub const RESULTS: &str = "results.csv";
pub const REPORT: &str = "report.html";
pub const MANIFEST: &str = "manifest.json";
/// All that a batch writes or replaces. The manifest is moved in last, and vouches for the rest.
const OUTPUTS: [&str; 5] = [EVAL, CONDITIONS, RESULTS, REPORT, MANIFEST];

const WORK: &str = "unfinished-batch";
const LOCK: &str = "lock";
const JOURNAL: &str = "runs.jsonl";
const DRAFTS: &str = "drafts";
/// Marks that the user has let this batch replace what is in the folder, or that it is its own.
const MAY_REPLACE: &str = "may-replace";

pub struct Folder {
    root: PathBuf,
    work: PathBuf,
    /// Keeps a second batch out. The system lets go of it however the program ends.
    lock: File,
}

pub enum Opened {
    Ready(Folder),
    /// This very batch has been done there.
    Finished,
}

impl Folder {
    pub fn open(root: &Path, manifest: &str, overwrite: bool, inputs: &[&Path]) -> Outcome<Opened> {
        let shown = root.display();
        let refuse = |why: &dyn std::fmt::Display| Failure::input(format!("--out {shown}: {why}"));
        if root.exists() && !root.is_dir() {
            return Err(refuse(&"it is a file; name a folder"));
        }
        if let Some(input) = inputs.iter().find(|input| is_among_outputs(input, root)) {
            let input = input.display();
            return Err(refuse(&format!(
                "the results would replace {input}; choose another folder"
            )));
        }

        let work = root.join(WORK);
        let holds = |folder: &Path| fs::read(folder.join(MANIFEST)).ok();
        let is_ours = |held: Option<Vec<u8>>| held.is_some_and(|held| held == manifest.as_bytes());
        let is_there = |name: &str| root.join(name).symlink_metadata().is_ok();
        let is_resumed = is_ours(holds(&work));
        if !overwrite {
            let advice = "Choose another folder, or replace it with --overwrite";
            if !is_resumed && holds(&work).is_some() {
                return Err(refuse(&format!("another batch is unfinished there. {advice}")));
            }
            let may_replace = is_resumed && work.join(MAY_REPLACE).exists();
            let has_tree = is_there(EVAL) || is_there(CONDITIONS);
            let is_whole = has_tree && is_there(RESULTS) && is_there(REPORT);
            match OUTPUTS.into_iter().find(|name| is_there(name)) {
                Some(_) if may_replace => {}
                Some(_) if is_ours(holds(root)) && is_whole => return Ok(Opened::Finished),
                Some(name) => return Err(refuse(&format!("it already has {name}. {advice}"))),
                None => {}
            }
        }

        fs::create_dir_all(&work).map_err(|error| refuse(&error))?;
        let lock = File::create(work.join(LOCK)).map_err(|error| refuse(&error))?;
        // A file system without locks is no reason to stop.
        if let Err(TryLockError::WouldBlock) = lock.try_lock() {
            return Err(refuse(&"a batch is running there now"));
        }
        let folder = Self { root: root.into(), work, lock };
        if !is_resumed {
            folder.begin(manifest).map_err(|error| unwritten(&folder.work, &error))?;
        }
        if overwrite {
            folder.allow_replacing()?;
        }
        Ok(Opened::Ready(folder))
    }

    fn begin(&self, manifest: &str) -> io::Result<()> {
        [MANIFEST, JOURNAL, MAY_REPLACE]
            .iter()
            .try_for_each(|name| remove(&self.work.join(name)))?;
        let draft = self.work.join("manifest.draft");
        fs::write(&draft, manifest)?;
        fs::rename(draft, self.work.join(MANIFEST))
    }

    fn allow_replacing(&self) -> Outcome {
        let mark = self.work.join(MAY_REPLACE);
        fs::write(&mark, "").map_err(|error| unwritten(&mark, &error))
    }

    pub fn journal(&self) -> PathBuf {
        self.work.join(JOURNAL)
    }

    /// An empty folder to write the results in.
    pub fn drafts(&self) -> Outcome<PathBuf> {
        let drafts = self.work.join(DRAFTS);
        let made = remove(&drafts).and_then(|()| fs::create_dir(&drafts));
        made.map_err(|error| unwritten(&drafts, &error))?;
        Ok(drafts)
    }

    /// Puts the drafts in place. Stopped half way, it is all done again from the journal.
    pub fn publish(self) -> Outcome {
        self.allow_replacing()?;
        let Self { root, work, lock } = self;
        let drafts = work.join(DRAFTS);
        let publish = || {
            OUTPUTS.iter().rev().try_for_each(|name| remove(&root.join(name)))?;
            let mut written = OUTPUTS.iter().filter(|name| drafts.join(name).exists());
            written.try_for_each(|name| fs::rename(drafts.join(name), root.join(name)))?;
            remove(&work.join(MANIFEST))?;
            drop(lock);
            remove(&work)
        };
        publish().map_err(|error| unwritten(&root, &error))
    }
}

fn is_among_outputs(input: &Path, root: &Path) -> bool {
    let (Ok(input), Ok(root)) = (input.canonicalize(), root.canonicalize()) else { return false };
    OUTPUTS.iter().chain([&WORK]).any(|name| input.starts_with(root.join(name)))
}

/// Removes a file, a link or a folder, if it is there.
fn remove(path: &Path) -> io::Result<()> {
    match path.symlink_metadata() {
        Ok(found) if found.is_dir() => fs::remove_dir_all(path),
        Ok(_) => fs::remove_file(path),
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(()),
        Err(error) => Err(error),
    }
}
