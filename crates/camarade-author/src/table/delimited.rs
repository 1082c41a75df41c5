//! Splits delimited text into rows.
//!
//! The `csv` crate does not serve here: it drops blank lines, which part groups, takes a quote
//! after a space as text, and lets an unclosed quote swallow the rest of the file.

use super::{Cell, MAX_CELLS, MAX_HEADER_ROW, Number, Row, TableError};

/// In order of preference.
const USUAL: [char; 4] = [',', ';', '\t', '|'];
/// These also occur inside times and names, so they are tried only when the usual ones fail.
const UNUSUAL: [char; 2] = [':', ' '];
const SAMPLE_BYTES: usize = 64 << 10;

pub(super) fn read(text: &str, sniff: impl Fn(&str) -> char) -> Result<Vec<Row>, TableError> {
    let (first, rest) = text.split_once('\n').unwrap_or((text, ""));
    let splitter = match declared_separator(first) {
        Some(separator) => Splitter { rest, separator, line: 2 },
        None => Splitter { rest: text, separator: sniff(text), line: 1 },
    };
    let mut rows = Vec::new();
    splitter.split_into(&mut rows)?;
    Ok(rows)
}

/// Excel's `sep=;` line.
fn declared_separator(line: &str) -> Option<char> {
    let (key, value) = line.trim_start_matches('"').split_once('=')?;
    let separator = value.chars().next().filter(|&c| c != '"' && !c.is_alphanumeric());
    separator.filter(|_| key.eq_ignore_ascii_case("sep"))
}

/// The separator that sets the most numbers free. Counting separators instead would be misled by
/// decimal commas, titles and prose.
pub(super) fn sniff(text: &str) -> char {
    let sample = &text[..text.floor_char_boundary(SAMPLE_BYTES)];
    let score = |separator| {
        let mut rows = Vec::new();
        // The sample may end inside a quoted cell; the rows before that still count.
        let _ = Splitter { rest: sample, separator, line: 1 }.split_into(&mut rows);
        let cells = || rows.iter().filter(|row| row.width > Some(1)).flat_map(Row::cells);
        (cells().filter_map(|cell| Number::parse(&cell.text)).count(), cells().count())
    };
    let best = |among: &[char]| {
        let scored = among.iter().rev().map(|&separator| (separator, score(separator)));
        scored.max_by_key(|&(_, score)| score).unwrap_or((',', (0, 0)))
    };
    let (usual, (numbers, cells)) = best(&USUAL);
    if numbers > 0 {
        return usual;
    }
    let (unusual, (unusual_numbers, _)) = best(&UNUSUAL);
    if unusual_numbers > cells { unusual } else { usual }
}

pub(super) fn sniff_header(text: &str, score: &dyn Fn(&Row) -> usize) -> char {
    let sample = &text[..text.floor_char_boundary(SAMPLE_BYTES)];
    let best = |separator: &char| {
        let mut rows = Vec::new();
        let _ = Splitter { rest: sample, separator: *separator, line: 1 }.split_into(&mut rows);
        rows.iter().take(MAX_HEADER_ROW).map(score).max().unwrap_or(0)
    };
    USUAL.into_iter().rev().max_by_key(best).unwrap_or(',')
}

struct Splitter<'a> {
    rest: &'a str,
    separator: char,
    line: u32,
}

impl Splitter<'_> {
    fn split_into(mut self, rows: &mut Vec<Row>) -> Result<(), TableError> {
        let (mut follows_gap, mut count) = (false, 0);
        while !self.rest.is_empty() {
            let (line, mut width, mut cells) = (self.line, 0, Vec::new());
            let is_fence = self.rest.starts_with("```");
            loop {
                width += 1;
                cells.extend(self.field(width)?);
                if count + cells.len() > MAX_CELLS {
                    return Err(TableError::TooManyCells);
                }
                match self.rest.strip_prefix(self.separator) {
                    Some(rest) => self.rest = rest,
                    None => break,
                }
            }
            self.rest = self.rest.strip_prefix('\n').unwrap_or(self.rest);
            self.line += 1;
            count += cells.len();
            let is_empty = cells.is_empty() || is_fence;
            if !is_empty {
                cells.shrink_to_fit();
                rows.push(Row { line, width: Some(width), follows_gap, cells });
            }
            follows_gap = is_empty;
        }
        Ok(())
    }

    /// Takes one field, up to its separator or the end of its line.
    fn field(&mut self, column: u32) -> Result<Option<Cell>, TableError> {
        let (line, separator) = (self.line, self.separator);
        let is_padding = |c: char| c == ' ' || (c.is_whitespace() && c != '\n' && c != separator);
        let start = self.rest.trim_start_matches(is_padding);
        if let Some(inside) = start.strip_prefix('"') {
            let unclosed = TableError::UnclosedQuote { line, column };
            let end = closing_quote(inside).ok_or(unclosed.clone())?;
            let (content, after) = (&inside[..end], &inside[end + 1..]);
            let after = after.trim_start_matches(|c| c != separator && is_padding(c));
            if after.is_empty() || after.starts_with([separator, '\n']) {
                self.line += content.matches('\n').count() as u32;
                self.rest = after;
                return Ok(Cell::new(line, column, &content.replace("\"\"", "\"")));
            }
            if content.contains('\n') {
                return Err(unclosed);
            }
            // Otherwise the quotes are part of the text, as in `"Red" Jack`.
        }
        let (content, rest) = start.split_at(start.find([separator, '\n']).unwrap_or(start.len()));
        self.rest = rest;
        Ok(Cell::new(line, column, content))
    }
}

/// The offset of the first quote that is not doubled.
fn closing_quote(text: &str) -> Option<usize> {
    let mut from = 0;
    loop {
        let at = from + text[from..].find('"')?;
        if !text[at + 1..].starts_with('"') {
            return Some(at);
        }
        from = at + 2;
    }
}
