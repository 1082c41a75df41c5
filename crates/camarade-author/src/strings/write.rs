//! A string table as CSV.

use std::collections::BTreeSet;

use super::guard::guarded;
use super::read::COLUMNS;
use super::{Entry, Row, StringTable};
use crate::table::text::verbatim;

const GONE: &str = "No longer used.";

/// The entries as CSV that a spreadsheet opens rightly, with an empty column for the translation.
///
/// With an `earlier` table, it keeps the translations and any columns that people have added. Where
/// a line has changed since it was translated, the column `stale` has its former words. A line that
/// is gone comes last, if anyone has worked on it.
pub fn write(entries: &[Entry], earlier: Option<&StringTable>) -> String {
    let own_columns = earlier.map_or(&[][..], |table| &table.own_columns);
    // Without the byte order mark, Excel takes UTF-8 for Windows-1252.
    let mut csv = String::from('\u{feff}');
    let mut add = |cells: [&str; 6], own: &[String]| {
        let own = own.iter().map(String::as_str).chain(std::iter::repeat(""));
        let cells = cells.into_iter().chain(own.take(own_columns.len()));
        csv += &(Vec::from_iter(cells.map(csv_cell)).join(",") + "\r\n");
    };
    add(COLUMNS, own_columns);
    let blank = Row::default();
    for entry @ Entry { id, speaker, text, context } in entries {
        let row = earlier.and_then(|table| table.rows.get(&verbatim(id))).unwrap_or(&blank);
        let stale = row.stale_beside(entry).unwrap_or_default();
        add([id, speaker, text, &row.translation, stale, context], &row.own_cells);
    }
    let used: BTreeSet<_> = entries.iter().map(|entry| verbatim(&entry.id)).collect();
    for (id, row) in earlier.iter().flat_map(|table| &table.rows) {
        let has_work = row.own_cells.iter().chain([&row.translation]).any(|cell| !cell.is_empty());
        if has_work && !used.contains(id) {
            add([id, &row.speaker, &row.text, &row.translation, &row.stale, GONE], &row.own_cells);
        }
    }
    csv
}

/// Text as a cell of a CSV file, which a spreadsheet takes for neither a formula nor a number.
///
/// A semicolon or a tab is quoted too: where a spreadsheet splits at one, a formula could follow it.
pub fn csv_cell(text: &str) -> String {
    let text = verbatim(text);
    let text = guarded(&text);
    match text.contains([',', ';', '\t', '"', '\n']) {
        true => format!("\"{}\"", text.replace('"', "\"\"")),
        false => text.into(),
    }
}
