//! The runs that have been played, a line each, so that a batch can go on after any stop.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

use camarade_games::sweep::Run;

use crate::failure::{Failure, Outcome};
use crate::output::unwritten;

const UNPLAYED: u64 = u64::MAX;

pub struct Journal {
    path: PathBuf,
    file: BufReader<File>,
    /// Where each run's line starts. This is all that is kept in memory of a run.
    starts: Vec<u64>,
    length: u64,
}

pub fn line(run: &Run) -> Outcome<String> {
    Ok(serde_json::to_string(run).map_err(Failure::other)? + "\n")
}

impl Journal {
    /// Takes up the runs that are there, and drops a last line that was cut short.
    pub fn open(path: &Path, runs: u32) -> Outcome<Self> {
        let open = || {
            let file =
                File::options().read(true).write(true).create(true).truncate(false).open(path)?;
            let (mut file, mut line) = (BufReader::new(file), Vec::new());
            let (mut starts, mut length) = (vec![UNPLAYED; runs as usize], 0);
            while file.read_until(b'\n', &mut line)? > 0 && line.ends_with(b"\n") {
                let run = serde_json::from_slice::<Run>(&line).ok();
                let Some(start) = run.and_then(|run| starts.get_mut(run.number as usize)) else {
                    break;
                };
                *start = length;
                length += line.len() as u64;
                line.clear();
            }
            file.get_ref().set_len(length)?;
            file.seek(SeekFrom::Start(length))?;
            Ok(Self { path: path.into(), file, starts, length })
        };
        open().map_err(|error: io::Error| unwritten(path, &error))
    }

    pub fn done(&self) -> u32 {
        self.starts.iter().filter(|start| **start != UNPLAYED).count() as u32
    }

    pub fn missing(&self) -> Vec<u32> {
        let numbered = (0..).zip(&self.starts);
        numbered.filter_map(|(number, start)| (*start == UNPLAYED).then_some(number)).collect()
    }

    /// All runs are appended before any is read.
    pub fn append(&mut self, number: u32, line: &str) -> Outcome {
        let written = self.file.get_mut().write_all(line.as_bytes());
        written.map_err(|error| unwritten(&self.path, &error))?;
        self.starts[number as usize] = self.length;
        self.length += line.len() as u64;
        Ok(())
    }

    pub fn read(&mut self, number: u32) -> Outcome<Run> {
        let mut read = || -> io::Result<Run> {
            let mut line = Vec::new();
            self.file.seek(SeekFrom::Start(self.starts[number as usize]))?;
            self.file.read_until(b'\n', &mut line)?;
            Ok(serde_json::from_slice(&line)?)
        };
        read().map_err(|error| Failure::other(format!("{}: {error}", self.path.display())))
    }
}
