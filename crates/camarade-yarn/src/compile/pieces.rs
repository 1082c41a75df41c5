//! Hands Yarn Spinner a long file in pieces, and puts the places right afterwards.
//!
//! It copies a file's tokens for every declaration, so a long file with many would take minutes.
//! But it also keeps a copy of all the lines for every file, so the pieces must be few.

use std::ops::Range;

use yarnspinner_compiler::prelude::{Compilation, File};

use super::source::Source;
use super::statement::{declarations, is_over};

/// About the most lines in all those copies, at half a kilobyte each.
const MOST_COPIED: usize = 250_000;

/// Each piece's name is its place in the list.
pub(super) struct Pieces<'a>(Vec<(&'a Source, Range<usize>)>);

impl<'a> Pieces<'a> {
    /// The sources have been screened.
    pub fn of(sources: &'a [Source]) -> Self {
        let lines = || sources.iter().flat_map(|source| &source.lines);
        let (length, declared) =
            (lines().count(), lines().map(|it| declarations(it)).sum::<usize>());
        // The square root balances the two costs.
        let shares = declared.isqrt().min(MOST_COPIED / length.max(1));
        let mut pieces = Vec::new();
        for source in sources {
            let (mut start, mut held, mut nodes_left) = (0, 0, source.nodes.len());
            for (end, line) in (1..).zip(&source.lines) {
                held += declarations(line);
                if !line.trim_start().starts_with("===") {
                    continue;
                }
                nodes_left = nodes_left.saturating_sub(1);
                let is_full = (end - start) * shares >= length || held * shares >= declared;
                // What follows the last node is no piece by itself.
                if shares > 1 && is_full && nodes_left > 0 {
                    pieces.push((source, start..end));
                    (start, held) = (end, 0);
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
