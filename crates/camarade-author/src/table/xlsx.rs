//! Reads a workbook cell by cell, so that a sparse sheet costs only what it holds.

use std::fmt::Display;
use std::io::{self, Cursor, Read};

use calamine::{DataRef, Reader, SheetType, SheetVisible, Style, Xlsx};

use super::text::{clean, excerpt};
use super::{Cell, MAX_CELLS, MAX_UNPACKED_BYTES, Row, Sheet, TableError};

pub(super) fn read(bytes: &[u8]) -> Result<Vec<Sheet>, TableError> {
    let largest_part = measure(bytes)?;
    let mut workbook = Xlsx::new(Cursor::new(bytes)).map_err(damaged)?;
    let names: Vec<String> = (workbook.sheets_metadata().iter())
        .filter(|sheet| sheet.typ == SheetType::WorkSheet && sheet.visible == SheetVisible::Visible)
        .map(|sheet| sheet.name.clone())
        .collect();
    // Many sheets can name the same part, which is then unpacked once for each.
    if names.len().saturating_mul(largest_part) > 16 * MAX_UNPACKED_BYTES {
        return Err(TableError::WorkbookTooLarge);
    }
    let (mut sheets, mut count, mut text_bytes) = (Vec::new(), 0, 0);
    for name in names {
        let mut reader = workbook.worksheet_cells_reader(&name).map_err(damaged)?;
        let percent_styles: Vec<bool> = reader.styles().iter().map(shows_percent).collect();
        let mut cells = Vec::new();
        while let Some((cell, style)) = reader.next_cell_with_style_id().map_err(damaged)? {
            let text = cell_text(cell.get_value(), percent_styles.get(style) == Some(&true));
            // Every cell can name the same long shared string.
            text_bytes += text.len();
            if text_bytes > MAX_UNPACKED_BYTES {
                return Err(TableError::WorkbookTooLarge);
            }
            let (row, column) = cell.get_position();
            cells.extend(Cell::new(row + 1, column + 1, &text));
            if count + cells.len() > MAX_CELLS {
                return Err(TableError::TooManyCells);
            }
        }
        count += cells.len();
        sheets.push(Sheet { name: Some(clean(&name)), rows: into_rows(cells) });
    }
    Ok(sheets)
}

/// Unpacks every part into nothing, since the sizes that an archive declares can be false.
/// Gives the size of the largest.
fn measure(bytes: &[u8]) -> Result<usize, TableError> {
    let mut archive = zip::ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?;
    let (mut left, mut largest) = (MAX_UNPACKED_BYTES, 0);
    for index in 0..archive.len() {
        let mut part = archive.by_index(index).map_err(damaged)?.take(left as u64 + 1);
        let size = io::copy(&mut part, &mut io::sink()).map_err(damaged)? as usize;
        left = left.checked_sub(size).ok_or(TableError::WorkbookTooLarge)?;
        largest = largest.max(size);
    }
    Ok(largest)
}

fn damaged(cause: impl Display) -> TableError {
    TableError::BadWorkbook(excerpt(&clean(&cause.to_string())))
}

/// A percent sign multiplies by 100 unless it is quoted or escaped.
fn shows_percent(style: &Style) -> bool {
    style.number_format.as_ref().is_some_and(|format| {
        let mut unquoted = format.format_code.split('"').step_by(2);
        unquoted.any(|part| part.replace("\\%", "").replace("_%", "").contains('%'))
    })
}

fn cell_text(value: &DataRef, percent: bool) -> String {
    let number = |value: f64| {
        if percent { format!("{}%", shown(value * 100.0)) } else { shown(value).to_string() }
    };
    match value {
        DataRef::Int(value) => number(*value as f64),
        DataRef::Float(value) => number(*value),
        DataRef::String(text) | DataRef::DateTimeIso(text) | DataRef::DurationIso(text) => {
            text.clone()
        }
        DataRef::SharedString(text) => (*text).to_owned(),
        DataRef::Bool(value) => value.to_string().to_uppercase(),
        // Excel's calendar ends with the year 9999.
        DataRef::DateTime(when) if !(0.0..2_958_466.0).contains(&when.as_f64()) => "#NUM!".into(),
        DataRef::DateTime(when) => match when.to_ymd_hms_milli() {
            (year, month, day, 0, 0, 0, _) => format!("{year:04}-{month:02}-{day:02}"),
            (year, month, day, hour, minute, second, _) => {
                format!("{year:04}-{month:02}-{day:02}T{hour:02}:{minute:02}:{second:02}")
            }
        },
        DataRef::Error(error) => error.to_string(),
        DataRef::Empty => String::new(),
    }
}

/// Rounded to the 15 digits that a spreadsheet shows, and would write to a CSV file.
fn shown(value: f64) -> f64 {
    format!("{value:.14e}").parse().unwrap_or(value)
}

fn into_rows(mut cells: Vec<Cell>) -> Vec<Row> {
    cells.sort_by_key(|cell| (cell.line, cell.column));
    cells.dedup_by_key(|cell| (cell.line, cell.column));
    let mut rows: Vec<Row> = Vec::new();
    for cell in cells {
        match rows.last_mut() {
            Some(row) if row.line == cell.line => row.cells.push(cell),
            above => {
                let follows_gap = cell.line > above.map_or(0, |row| row.line) + 1;
                rows.push(Row { line: cell.line, width: None, follows_gap, cells: vec![cell] });
            }
        }
    }
    rows
}
