//! From text to TOML's tree.
//!
//! A statement that is not TOML is reported and blanked out, so that the rest can still be checked.

use std::borrow::Cow;

use toml::Spanned;
use toml::de::{DeTable, DeValue};

use super::findings::{Findings, Span};
use super::tree::{Node, Texts};
use super::{size, wording};

/// Collecting every error takes memory for each, so a larger text gets one at a time.
const MOST_BYTES_RECOVERED: usize = 2 << 20;
/// The most text that is parsed over again, so that a large broken file is refused quickly.
const BUDGET_BYTES: usize = 16 << 20;
const MOST_ROUNDS: usize = 50;

/// `start` is where the text starts among all the files.
pub(super) fn parse<'n>(
    mut text: String,
    start: usize,
    texts: &'n Texts,
    findings: &mut Findings,
) -> Option<Node<'n>> {
    let mut sound_up_to = 0;
    for round in 0..(BUDGET_BYTES / text.len().max(1)).clamp(1, MOST_ROUNDS) {
        if let Err((span, message)) = size::check_nesting(&text) {
            findings.error(start + span.start..start + span.end, message);
            return None;
        }
        let mut errors = match DeTable::parse(texts.alloc(text.clone())) {
            Ok(table) => {
                let root = Spanned::new(0..0, DeValue::Table(table.into_inner()));
                return Some(placed(root, start, findings));
            }
            Err(first) if text.len() > MOST_BYTES_RECOVERED => vec![first],
            Err(_) => DeTable::parse_recoverable(&text).1,
        };
        let lines = Lines::of(&text);
        let span = |error: &toml::de::Error| error.span().unwrap_or_default();
        // One for each line, since the rest mostly follow from it.
        errors.sort_by_key(|error| lines.at(span(error).start));
        errors.dedup_by_key(|error| lines.at(span(error).start));
        let mut blanks: Vec<Span> = Vec::new();
        for error in &errors {
            let (span, line) = (span(error), lines.at(span(error).start));
            // A table that is given twice has its keys twice too.
            let is_repeat = error.message().starts_with("duplicate key");
            if is_repeat && blanks.last().is_some_and(|blank| blank.contains(&span.start)) {
                continue;
            }
            // Blanking has not helped, or has broken what it cut through.
            if round > 0 && span.start <= sound_up_to && blanks.is_empty() || findings.is_full() {
                return None;
            }
            // After a bracket or a quote that is left open, sound lines look broken too.
            let is_lost = wording::loses_the_thread(error.message());
            let is_from_above = is_lost && text[lines.starts[line]..span.start].trim().is_empty();
            let message = wording::of_syntax(error.message(), lines.text(line));
            findings.error(start + span.start..start + span.end, message);
            let (blank, header) = lines.statement(line.saturating_sub(is_from_above.into()));
            findings.damage(start + header.start..start + header.end);
            let words =
                text[blank.clone()].split(|c: char| !c.is_alphanumeric() && !"_-".contains(c));
            words.for_each(|word| findings.lose(word));
            sound_up_to = span.start;
            blanks.push(blank);
            if is_lost {
                break;
            }
        }
        for blank in blanks {
            let spaces = text[blank.clone()].bytes().map(|it| if it == b'\n' { '\n' } else { ' ' });
            text.replace_range(blank, &String::from_iter(spaces));
        }
    }
    None
}

struct Lines<'t> {
    text: &'t str,
    starts: Vec<usize>,
}

impl<'t> Lines<'t> {
    fn of(text: &'t str) -> Self {
        let starts = [0].into_iter().chain(text.match_indices('\n').map(|(at, _)| at + 1));
        Self { text, starts: starts.collect() }
    }

    fn at(&self, byte: usize) -> usize {
        self.starts.partition_point(|start| *start <= byte) - 1
    }

    fn span(&self, lines: Span) -> Span {
        self.starts[lines.start]..self.starts.get(lines.end).copied().unwrap_or(self.text.len())
    }

    fn text(&self, line: usize) -> &'t str {
        self.text[self.span(line..line + 1)].trim_end_matches('\n')
    }

    fn is_header(&self, line: usize) -> bool {
        self.text(line).trim_start().starts_with('[')
    }

    fn opens_statement(&self, line: usize) -> bool {
        let is_key = |key: &str| {
            key.matches('"').count().is_multiple_of(2) && !key.contains(['{', '<', '#', ':'])
        };
        self.is_header(line) || self.text(line).split_once('=').is_some_and(|(key, _)| is_key(key))
    }

    /// The statement that a line is part of, with its whole table if it is a header; and the header
    /// that it stands under.
    fn statement(&self, line: usize) -> (Span, Span) {
        let opening = (0..=line).rfind(|line| self.opens_statement(*line)).unwrap_or(line);
        // A stray line under a header does not take the table with it.
        let first = if self.is_header(opening) && self.text(opening).contains(']') {
            line
        } else {
            opening
        };
        let ends = |line: &usize| match self.is_header(first) {
            true => self.is_header(*line),
            false => self.opens_statement(*line),
        };
        let end = (line + 1..self.starts.len()).find(ends).unwrap_or(self.starts.len());
        let header = (0..=first).rfind(|line| self.is_header(*line));
        (self.span(first..end), header.map_or(0..0, |line| self.span(line..line + 1)))
    }
}

/// With accents composed, so that a name is the same however it was typed.
pub(super) fn composed(text: Cow<'_, str>) -> Cow<'_, str> {
    if text.is_ascii() { text } else { crate::table::unicode::composed(&text).into() }
}

/// The same tree with accents composed, and its places counted from `start`.
fn placed<'n>(node: Node<'n>, start: usize, findings: &mut Findings) -> Node<'n> {
    let moved = |span: Span| start + span.start..start + span.end;
    let span = moved(node.span());
    let value = match node.into_inner() {
        DeValue::String(text) => DeValue::String(composed(text)),
        DeValue::Array(list) => {
            DeValue::Array(list.into_iter().map(|item| placed(item, start, findings)).collect())
        }
        DeValue::Table(from) => {
            let mut table = DeTable::new();
            for (key, value) in from {
                let span = moved(key.span());
                let key = Spanned::new(span.clone(), composed(key.into_inner()));
                if table.insert(key, placed(value, start, findings)).is_some() {
                    findings.error(span, wording::of_syntax("duplicate key", ""));
                }
            }
            DeValue::Table(table)
        }
        other => other,
    };
    Spanned::new(span, value)
}
