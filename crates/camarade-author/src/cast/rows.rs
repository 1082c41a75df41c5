//! Tells the rows that are characters from comments, units, totals and footnotes.

use std::collections::BTreeSet;

use super::layout::Layout;
use super::remark::{Place, Remarks, quoted};
use crate::table::text::fold;
use crate::table::{Cell, Row};
use camarade::gather::Gather;

const SUMMARIES: [&str; 8] =
    ["total", "totals", "grand total", "sum", "mean", "average", "median", "sd"];

/// A row that stands for a character.
pub(super) struct Character<'a> {
    pub row: &'a Row,
    /// How many runs of empty rows lie between the first character and this one.
    pub block: usize,
    /// Whether its cells line up with the columns. If not, that has been reported.
    pub aligned: bool,
}

pub(super) fn characters<'a>(layout: &Layout<'a>, remarks: &mut Remarks) -> Vec<Character<'a>> {
    let footer = layout.body.iter().rev().take_while(|row| is_footer(layout, row)).count();
    let footer_start = layout.body.len() - footer;
    let mut characters: Vec<Character> = Vec::new();
    let mut after_gap = false;
    for (index, row) in layout.body.iter().enumerate() {
        after_gap |= row.follows_gap();
        let (here, first) = (Place::line(row.line()), || quoted(row.cells()[0].text()));
        if row.is_comment() {
            if row.cells().len() > 5 {
                remarks.note(here, format!("skipped as a comment: {}", first()));
            }
        } else if index >= footer_start {
            remarks.warn(here, format!("skipped as a total or a footnote: {}", first()));
        } else if repeats_header(layout, row) {
            remarks.note(here, "skipped as a repeat of the header");
        } else if index == 0 && gives_units(layout, row) {
            remarks.note(here, "skipped as a row of units: it has no name and no numbers");
        } else {
            let block = characters.last().map_or(0, |last| last.block + usize::from(after_gap));
            characters.push(Character { row, block, aligned: check_width(layout, row, remarks) });
            after_gap = false;
        }
    }
    if characters.is_empty() {
        let place = layout.header.map_or(Place::FILE, |header| Place::line(header.line()));
        remarks.error(place, "there are no characters. Add a row for each below the header");
    }
    if let Some(header) = layout.header {
        let cells = characters.iter().flat_map(|character| character.row.cells());
        let unheaded: BTreeSet<u32> =
            cells.map(Cell::column).filter(|&column| header.cell(column).is_none()).gather();
        for column in unheaded {
            remarks.note(Place::at(Some((header.line(), column))), "ignored: it has no header");
        }
    }
    characters
}

/// Whether it is a word such as "Total".
pub(crate) fn is_summary(text: &str) -> bool {
    SUMMARIES.contains(&fold(text).trim_end_matches(':'))
}

/// Only asked of the last rows, since higher up the same words could be names.
fn is_footer(layout: &Layout, row: &Row) -> bool {
    let first = &row.cells()[0];
    let is_complete = layout.name.cell(row).is_some()
        && layout.group.is_some_and(|group| group.cell(row).is_some());
    let is_summary = !is_complete && is_summary(first.text());
    let is_prose = first.text().contains(": ") || first.text().split(' ').count() > 3;
    // A character typed with the wrong separator is one cell too, and is a mistake to report.
    let numbers = first.text().split(|c: char| !c.is_ascii_digit()).filter(|run| !run.is_empty());
    let is_unsplit = numbers.count() >= 5 && !first.text().contains(": ");
    let stands_apart = !is_unsplit && (row.follows_gap() || row.width() == Some(1) || is_prose);
    row.is_comment() || is_summary || (row.cells().len() == 1 && stands_apart)
}

fn repeats_header(layout: &Layout, row: &Row) -> bool {
    let texts = || row.cells().iter().map(Cell::text);
    layout.header.is_some_and(|header| header.cells().iter().map(Cell::text).eq(texts()))
}

fn gives_units(layout: &Layout, row: &Row) -> bool {
    layout.name.cell(row).is_none() && row.cells().iter().all(|cell| cell.number().is_none())
}

/// A line with too few or too many cells would put values under the wrong traits.
fn check_width(layout: &Layout, row: &Row, remarks: &mut Remarks) -> bool {
    let needed = layout.last_needed();
    if let Some(width) = row.width().filter(|&width| width < needed) {
        let traits = layout.traits.iter().map(|(_, column)| column);
        let missing = traits.chain(&layout.group).chain([&layout.name]);
        let missing = missing.filter(|column| column.number > width).min_by_key(|c| c.number);
        let place = missing.map_or(Place::line(row.line()), |column| column.place(row));
        let message = format!(
            "the line ends after {width} of {needed} cells. Add the rest, with the same separator as in the other lines"
        );
        remarks.error(place, message);
        return false;
    }
    let (last, overflows) = match layout.header {
        Some(header) => {
            (header.cells().last().map_or(0, Cell::column), row.width() > header.width())
        }
        None => (needed, true),
    };
    let extra = row.cells().iter().find(|cell| overflows && cell.column() > last);
    if let Some(cell) = extra {
        let message = format!(
            "{} lies beyond the last column. Remove it, or put quotation marks round any cell that holds the separator, as in \"62,5\"",
            quoted(cell.text())
        );
        remarks.error(Place::at(Some((cell.line(), cell.column()))), message);
    }
    extra.is_none()
}
