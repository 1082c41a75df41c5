//! Hands Yarn Spinner a few nodes at a time, each lot as a file, and puts the places right afterwards.
//!
//! It copies a file's tokens for every declaration, so a long file with many would take minutes.

use std::ops::Range;

use yarnspinner_compiler::prelude::{Compilation, File};

use super::source::Source;
use super::statement::is_over;

/// A piece runs on from here to the end of its node.
const LEAST_LINES: usize = 60;

/// Each piece's name is its place in the list.
pub(super) struct Pieces<'a>(Vec<(&'a Source, Range<usize>)>);

impl<'a> Pieces<'a> {
    /// The sources have been screened.
    pub fn of(sources: &'a [Source]) -> Self {
        let mut pieces = Vec::new();
        for source in sources {
            let ends =
                (1..).zip(&source.lines).filter(|(_, line)| line.trim_start().starts_with("==="));
            let mut start = 0;
            // What follows the last node is no piece by itself.
            for (end, _) in ends.take(source.nodes.len().saturating_sub(1)) {
                if end - start >= LEAST_LINES {
                    pieces.push((source, std::mem::replace(&mut start, end)..end));
                }
            }
            pieces.push((source, start..source.lines.len()));
        }
        Self(pieces)
    }

    pub fn files(&self) -> impl Iterator<Item = File> {
        self.0.iter().enumerate().map(|(number, (source, rows))| {
            let mut lines = source.lines[rows.clone()].iter().map(String::as_str);
            // The parser trips on a file that opens with a space, a blank or a comment.
            let first = lines.next().map(str::trim_start).filter(|line| !is_over(line));
            let lines = [first.unwrap_or("#yarn")].into_iter().chain(lines);
            let source = String::from_iter(lines.flat_map(|line| [line, "\n"]));
            File { file_name: number.to_string(), source }
        })
    }

    /// The file that a piece is from, and how many of its lines come before the piece.
    pub fn origin(&self, piece: &str) -> (&'a str, usize) {
        let found = piece.parse().ok().and_then(|number: usize| self.0.get(number));
        found.map_or(("", 0), |(source, rows)| (&source.name, rows.start))
    }

    pub fn restore_places(&self, compilation: &mut Compilation) {
        for line in compilation.string_table.values_mut() {
            let (file, before) = self.origin(&line.file_name);
            (line.file_name, line.line_number) = (file.into(), line.line_number + before);
        }
        for node in compilation.debug_info.values_mut() {
            let (_, before) = self.origin(&node.file_name);
            node.line_positions.values_mut().flatten().for_each(|place| place.line += before);
        }
    }

    /// One message names a second place.
    pub fn reworded(&self, message: String) -> String {
        const TWICE: &str = " has already been declared in ";
        let reworded = message.split_once(TWICE).and_then(|(variable, place)| {
            let (piece, row) = place.split_once(", line: ")?;
            let (file, before) = self.origin(piece);
            Some(format!(
                "{variable}{TWICE}{file}, line {}",
                before + row.parse::<usize>().ok()? + 1
            ))
        });
        reworded.unwrap_or(message)
    }
}
