//! A file of Yarn, and the mistakes found in it.

use crate::error::{Error, Mistake};

const LONGEST_EXCERPT: usize = 160;

pub(super) struct Source {
    pub name: String,
    pub lines: Vec<String>,
    /// The titles of its nodes, from top to bottom.
    pub nodes: Vec<String>,
}

impl Source {
    pub fn new(name: String, text: &str) -> Self {
        let text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n");
        // Yarn Spinner would make spaces at the end of a title part of it. Those of a blank line
        // are its indentation.
        let tidy = |line: &str| if line.trim().is_empty() { line } else { line.trim_end() }.into();
        Self { name, lines: text.lines().map(tidy).collect(), nodes: Vec::new() }
    }

    /// `row` counts from 1.
    pub fn mistake(&self, row: u32, message: impl Into<String>) -> Mistake {
        let line = (row as usize).checked_sub(1).and_then(|index| self.lines.get(index));
        let letters = line.map_or("", |line| line.trim()).chars();
        let excerpt = letters.map(|c| if c.is_control() { ' ' } else { c }).take(LONGEST_EXCERPT);
        Mistake {
            file: self.name.clone(),
            line: row,
            excerpt: excerpt.collect(),
            message: message.into(),
        }
    }
}

pub(super) fn mistake(sources: &[Source], file: &str, row: u32, message: String) -> Mistake {
    match sources.iter().find(|source| source.name == file) {
        Some(source) => source.mistake(row, message),
        None => Mistake { file: file.into(), line: 0, excerpt: String::new(), message },
    }
}

#[derive(Default)]
pub(super) struct Report {
    pub errors: Vec<Mistake>,
    pub warnings: Vec<Mistake>,
}

impl Report {
    pub fn verdict(&mut self) -> Result<(), Error> {
        self.errors.sort();
        self.errors.dedup();
        if self.errors.is_empty() { Ok(()) } else { Err(Error::Unsound(self.errors.clone())) }
    }
}
