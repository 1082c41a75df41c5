//! Tells check-ins from comments, units and totals, and reads their values.

use super::dates::Dated;
use super::layout::{Column, Layout};
use super::written::Written;
use super::{Format, Metrics};
use crate::cast::Scale;
use crate::cast::remark::{Place, Remarks, quoted};
use crate::table::text::excerpt;
use crate::table::{Cell, Row};

pub(super) fn dated<'a>(layout: &Layout<'a>, remarks: &mut Remarks) -> Vec<Dated<'a>> {
    let footer = layout.body.iter().rev().take_while(|row| is_footer(layout, row)).count();
    let mut rows = Vec::with_capacity(layout.body.len());
    for (index, row) in layout.body.iter().enumerate().filter(|(_, row)| !row.is_comment()) {
        let (here, cell) = (Place::line(row.line()), layout.date.cell(row));
        let texts = |row: &'a Row| row.cells().iter().map(Cell::text);
        if let Some((cell, written)) = cell.and_then(|it| Some((it, Written::parse(it.text())?))) {
            check_width(layout, row, remarks);
            rows.push(Dated { row, cell, written });
        } else if texts(row).eq(texts(layout.header)) {
            remarks.note(here, "skipped as a repeat of the header");
        } else if index + footer >= layout.body.len() {
            let first = quoted(row.cells()[0].text());
            remarks.warn(here, format!("skipped as a total or a footnote: {first}"));
        } else if index == 0 && is_units(layout, row) {
            remarks.note(here, "skipped as a row of units: it has no date and no numbers");
        } else {
            let message = cell.map_or("the date is missing. Add it".into(), not_a_date);
            remarks.error(layout.date.place(row), message);
        }
    }
    rows
}

pub(super) fn not_a_date(cell: &Cell) -> String {
    let text = quoted(cell.text());
    format!("{text} is not a date with a day, a month and a year. Write it like 2024-05-01")
}

fn is_units(layout: &Layout, row: &Row) -> bool {
    let has_digits = |cell: &Cell| cell.text().contains(|c: char| c.is_ascii_digit());
    !layout.date.cell(row).is_some_and(has_digits)
        && row.cells().iter().all(|cell| cell.number().is_none())
}

/// A check-in typed with the wrong separator is one cell too, but has none of these marks.
fn is_footer(layout: &Layout, row: &Row) -> bool {
    let first = row.cells()[0].text();
    let is_prose = first.starts_with(|c: char| !c.is_ascii_digit()) && first.contains(' ');
    let has_date = layout.date.cell(row).is_some_and(|cell| Written::parse(cell.text()).is_some());
    let is_alone = row.cells().len() == 1 && (is_prose || row.follows_gap());
    row.is_comment() || !has_date && (crate::cast::is_summary(first) || is_alone)
}

/// A line with too many cells would put values under the wrong metrics.
fn check_width(layout: &Layout, row: &Row, remarks: &mut Remarks) {
    let last = layout.header.cells().last().map_or(0, Cell::column);
    let extra = row.cells().last().filter(|cell| cell.column() > last);
    if let Some(cell) = extra.filter(|_| row.width() > layout.header.width()) {
        let message = format!(
            "{} lies beyond the last column. Remove it, or put quotation marks round any cell that holds the separator, as in \"0,5\"",
            quoted(cell.text())
        );
        remarks.error(Place::at(Some((cell.line(), cell.column()))), message);
    }
}

pub(super) fn values(
    layout: &Layout,
    row: &Row,
    format: &Format,
    remarks: &mut Remarks,
) -> Metrics {
    let mut values = Metrics::default();
    for (metric, column) in &layout.metrics {
        let Some(cell) = column.cell(row).filter(|cell| !cell.is_missing()) else { continue };
        match share(cell, column, format.scale_of(*metric)) {
            Ok(share) => values[*metric] = Some(share),
            Err(message) => remarks.error(column.place(row), message),
        }
    }
    values
}

/// A cell's value on 0..1.
fn share(cell: &Cell, column: &Column, declared: Option<Scale>) -> Result<f64, String> {
    let shown = || excerpt(cell.text());
    let number = cell.number().ok_or_else(|| {
        format!("{} is not a number. Write one, or leave the cell empty", quoted(cell.text()))
    })?;
    let is_percent = number.percent || declared.is_none() && column.header.contains('%');
    let scale = if is_percent { Scale::PERCENT } else { declared.unwrap_or(Scale::UNIT) };
    scale.to_share(number.value).ok_or_else(|| match (is_percent, declared) {
        (true, _) => format!("{} is outside 0% to 100%. Correct it", shown()),
        (false, Some(_)) => format!("{} is outside {scale}. Correct it, or the --scale", shown()),
        (false, None) => format!(
            "{} is outside 0..1. Correct it, or give the table's scale, such as --scale 0..100",
            shown()
        ),
    })
}
