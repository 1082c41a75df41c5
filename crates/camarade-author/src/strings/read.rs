//! A string table from a file as a translator saved it.

use std::collections::BTreeMap;
use std::collections::btree_map::Entry;

use super::guard::unguarded;
use super::{Row, StringTable, StringsError};
use crate::cast::remark::{Place, Remarks};
use crate::table::text::{excerpt, fold};
use crate::table::{self, Cell, Table};

pub(super) const COLUMNS: [&str; 6] = ["id", "speaker", "text", "translation", "stale", "context"];
const ID: usize = 0;
const TEXT: usize = 2;
const TRANSLATION: usize = 3;

/// Which of `COLUMNS` a header stands for.
fn meaning(header: &Cell) -> Option<usize> {
    let word = String::from_iter(fold(header.text()).chars().filter(|c| c.is_alphanumeric()));
    let word = match word.as_str() {
        "key" | "lineid" | "stringid" => "id",
        "source" | "original" => "text",
        "target" | "translated" => "translation",
        word => word,
    };
    COLUMNS.iter().position(|column| *column == word)
}

fn header_score(row: &table::Row) -> usize {
    let known = Vec::from_iter(row.cells().iter().filter_map(meaning));
    if known.contains(&ID) { known.len() } else { 0 }
}

impl StringTable {
    /// Reads a CSV, TSV or xlsx file with the columns `id` and `translation`, in any encoding and
    /// layout that a cast may have. `file_name` appears only in messages.
    pub fn read(file_name: &str, bytes: &[u8]) -> Result<Self, StringsError> {
        let mut remarks = Remarks::new(file_name);
        let mut strings = Self {
            file: file_name.into(),
            sheet: None,
            rows: BTreeMap::new(),
            own_columns: Vec::new(),
            remarks: Vec::new(),
        };
        match Table::read_prose(bytes, &header_score) {
            Ok(table) => strings.take(&table, &mut remarks),
            Err(error) => remarks.error(Place::at(error.position()), error.to_string()),
        }
        Ok(Self { remarks: remarks.finish().map_err(StringsError)?, ..strings })
    }

    fn take(&mut self, table: &Table, remarks: &mut Remarks) {
        if table.guessed_encoding() {
            let guess = "this is not Unicode, and was read as Windows-1252. If letters look wrong, \
                         save it as CSV UTF-8";
            remarks.warn(Place::FILE, guess);
        }
        let Some((sheet, index)) = table.find_header(header_score) else {
            let lack = "no row has the headers \"id\" and \"translation\". `camarade strings` \
                        writes a table that has";
            return remarks.error(Place::FILE, lack);
        };
        remarks.enter_sheet(sheet.name());
        self.sheet = sheet.name().map(String::from);
        let (header, body) = (&sheet.rows()[index], &sheet.rows()[index + 1..]);
        let Some(known) = known_columns(header, remarks) else { return };
        let mut own = BTreeMap::new();
        for cell in body.iter().flat_map(table::Row::cells).chain(header.cells()) {
            if !known.contains(&Some(cell.column())) {
                own.insert(cell.column(), header.cell(cell.column()).map_or("", Cell::verbatim));
            }
        }
        self.own_columns = own.values().map(|header| unguarded(header).into()).collect();
        for row in body.iter().filter(|row| !row.is_comment() && header_score(row) < 2) {
            if row.width() > header.width() && row.cells().last().map(Cell::column) > header.width()
            {
                let spill = "this row has more cells than the header. Put quotation marks round \
                             text that holds the separator";
                remarks.error(Place::line(row.line()), spill);
                continue;
            }
            let cell = |column| row.cell(column).map_or("", |cell| unguarded(cell.verbatim()));
            let [id, speaker, text, translation, stale, _] =
                known.map(|column| column.map_or("", cell).to_owned());
            let own_cells = own.keys().map(|column| cell(*column).into()).collect();
            self.add(
                id,
                Row { line: row.line(), speaker, text, translation, stale, own_cells },
                remarks,
            );
        }
    }

    fn add(&mut self, id: String, row: Row, remarks: &mut Remarks) {
        let place = Place::line(row.line);
        if id.is_empty() {
            if !row.translation.is_empty() {
                remarks.error(place, "this translation has no id. Put its id back, or delete it");
            }
            return;
        }
        match self.rows.entry(id) {
            Entry::Vacant(free) => drop(free.insert(row)),
            Entry::Occupied(first) if first.get().translation == row.translation => {}
            Entry::Occupied(first) => {
                let (id, line) = (excerpt(first.key()), first.get().line);
                remarks.error(place, format!("{id:?} is on line {line} too. Keep one of them"));
            }
        }
    }
}

/// The number of each of `COLUMNS` that the header has.
fn known_columns(header: &table::Row, remarks: &mut Remarks) -> Option<[Option<u32>; 6]> {
    let mut known = [None; 6];
    for (cell, meaning) in header.cells().iter().filter_map(|cell| Some((cell, meaning(cell)?))) {
        if known[meaning].replace(cell.column()).is_some() {
            let place = Place::cell(header.line(), cell.column(), cell.text());
            let twice = format!("a second column for {:?}. Rename one of them", COLUMNS[meaning]);
            remarks.error(place, twice);
        }
    }
    if known[TRANSLATION].is_none() {
        known.swap(TEXT, TRANSLATION);
        let lack = "there is no column \"translation\"";
        // Beside another column, `text` may well be the original.
        if known[TRANSLATION].is_none() || header.cells().iter().any(|cell| meaning(cell).is_none())
        {
            let advice = format!("{lack}. Give that header to the column of translated words");
            remarks.error(Place::line(header.line()), advice);
            return None;
        }
        remarks.note(Place::line(header.line()), format!("{lack}, so \"text\" is taken for it"));
    }
    Some(known)
}
