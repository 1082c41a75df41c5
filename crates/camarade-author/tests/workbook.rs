//! Casts and tables in xlsx workbooks.
#![cfg(feature = "xlsx")]

use std::io::{Cursor, Write};

use camarade_author::cast::Cast;
use camarade_author::table::{MAX_UNPACKED_BYTES, Table, TableError};
use rust_xlsxwriter::{Format, Workbook, Worksheet};

fn add_cast<'a>(workbook: &'a mut Workbook, value: f64, format: &str) -> &'a mut Worksheet {
    let sheet = workbook.add_worksheet();
    sheet.write(0, 0, "Our team").unwrap();
    sheet.write_row(2, 1, ["name", "O", "C", "E", "A", "N"]).unwrap();
    for (row, name) in [(3, "Ana"), (4, "Rui")] {
        sheet.write(row, 1, name).unwrap();
        sheet
            .write_row_with_format(row, 2, [value; 5], &Format::new().set_num_format(format))
            .unwrap();
    }
    sheet
}

fn openness(workbook: &mut Workbook) -> f64 {
    let cast = Cast::read("misnamed.csv", &workbook.save_to_buffer().unwrap(), None).unwrap();
    cast.groups()[0].members()[1].personality().openness
}

#[test]
fn percentages_read_as_they_are_shown() {
    for (value, format) in [(0.57, "0%"), (0.57, "0.0 %"), (57.0, "0\"%\""), (57.0, "0\\%")] {
        let mut workbook = Workbook::new();
        add_cast(&mut workbook, value, format);
        assert_eq!(openness(&mut workbook), 57.0, "{format}");
    }
}

#[test]
fn the_first_visible_sheet_with_a_cast_is_read() {
    let mut workbook = Workbook::new();
    workbook.add_worksheet().write(0, 0, "Read me").unwrap();
    add_cast(&mut workbook, 30.0, "0").set_hidden(true);
    add_cast(&mut workbook, 40.0, "0");
    add_cast(&mut workbook, 60.0, "0");
    assert_eq!(openness(&mut workbook), 40.0);
}

#[test]
fn a_mistake_names_its_sheet_and_cell() {
    let mut workbook = Workbook::new();
    add_cast(&mut workbook, 40.0, "0").write(4, 3, "high").unwrap();
    let error = Cast::read("a.xlsx", &workbook.save_to_buffer().unwrap(), None).unwrap_err();
    assert!(error.to_string().starts_with("a.xlsx, sheet \"Sheet1\", line 5, column 4 (C)"));
}

#[test]
fn a_stray_cell_in_the_far_corner_is_only_a_footnote() {
    let mut workbook = Workbook::new();
    add_cast(&mut workbook, 40.0, "0").write(1_048_575, 16_383, "x").unwrap();
    assert_eq!(openness(&mut workbook), 40.0);
}

#[test]
fn dates_read_in_iso_form() {
    let mut workbook = Workbook::new();
    let date = Format::new().set_num_format("dd/mm/yyyy");
    workbook.add_worksheet().write_row_with_format(0, 0, [45413.0, 45413.5], &date).unwrap();
    let table = Table::read(&workbook.save_to_buffer().unwrap()).unwrap();
    let texts: Vec<_> = table.sheets()[0].rows()[0].cells().iter().map(|c| c.text()).collect();
    assert_eq!(texts, ["2024-05-01", "2024-05-01T12:00:00"]);
}

#[test]
fn an_archive_that_unpacks_past_the_limit_is_refused() {
    let mut archive = zip::ZipWriter::new(Cursor::new(Vec::new()));
    let options = zip::write::SimpleFileOptions::default().compression_level(Some(1));
    archive.start_file("xl/sharedStrings.xml", options).unwrap();
    archive.write_all(&vec![b' '; MAX_UNPACKED_BYTES + 1]).unwrap();
    let bytes = archive.finish().unwrap().into_inner();
    assert_eq!(Table::read(&bytes).unwrap_err(), TableError::WorkbookTooLarge);
}

#[test]
fn a_workbook_cut_short_is_called_damaged() {
    let mut workbook = Workbook::new();
    add_cast(&mut workbook, 40.0, "0");
    let bytes = workbook.save_to_buffer().unwrap();
    assert!(matches!(Table::read(&bytes[..bytes.len() / 2]), Err(TableError::BadWorkbook(_))));
}
