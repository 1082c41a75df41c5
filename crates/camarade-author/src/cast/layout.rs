//! Finds the cast in a table: its sheet, its header and its columns.

use std::collections::{BTreeMap, BTreeSet};

use camarade::Trait;
use camarade::gather::Gather;

use super::heading::{Heading, Role};
use super::remark::{Place, Remarks, listed, quoted};
use super::{MAX_NAME_LENGTH, MAX_SKILLS};
use crate::table::{Cell, MAX_HEADER_ROW, Row, Sheet, Table};

const EXAMPLE: &str = "name,openness,conscientiousness,extraversion,agreeableness,neuroticism";
const HEADERLESS_ORDER: [Trait; 5] = [
    Trait::Neuroticism,
    Trait::Extraversion,
    Trait::Openness,
    Trait::Agreeableness,
    Trait::Conscientiousness,
];

#[derive(Clone, Copy)]
pub(super) struct Column<'a> {
    pub number: u32,
    pub header: &'a str,
    pub reversed: bool,
}

impl<'a> Column<'a> {
    pub fn cell<'r>(&self, row: &'r Row) -> Option<&'r Cell> {
        row.cell(self.number)
    }

    pub fn place(&self, row: &Row) -> Place<'a> {
        Place::cell(self.cell(row).map_or(row.line(), Cell::line), self.number, self.header)
    }
}

pub(super) struct Layout<'a> {
    /// None in the headerless form, where empty rows part the groups.
    pub header: Option<&'a Row>,
    /// Everything below the header.
    pub body: &'a [Row],
    pub name: Column<'a>,
    pub group: Option<Column<'a>>,
    pub traits: Vec<(Trait, Column<'a>)>,
    pub skills: Vec<(String, Column<'a>)>,
}

impl<'a> Layout<'a> {
    pub fn find(table: &'a Table, remarks: &mut Remarks) -> Option<Self> {
        let sheets = table.sheets();
        let headed = table.find_header(header_score);
        let headerless = || sheets.iter().find(|sheet| headerless_body(sheet).is_some());
        let sheet = headed.map(|(sheet, _)| sheet).or_else(headerless).unwrap_or(&sheets[0]);
        remarks.enter_sheet(sheet.name());
        let others =
            sheets.iter().filter_map(Sheet::name).filter(|&name| Some(name) != sheet.name());
        let others: Vec<&str> = others.collect();
        if !others.is_empty() {
            remarks.warn(Place::FILE, format!("only this sheet is read, not {}", listed(&others)));
        }
        if let Some((_, index)) = headed {
            return Self::headed(&sheet.rows()[index], &sheet.rows()[index + 1..], remarks);
        }
        if let Some(body) = headerless_body(sheet) {
            return Some(Self::headerless(body, remarks));
        }
        let row = &sheet.rows()[sheet.find_header(|row| row.cells().len()).unwrap_or(0)];
        let found: Vec<&str> = row.cells().iter().map(Cell::text).collect();
        let found = listed(&found);
        let message = format!(
            "no header names the traits; this line has {found}. Put a header like this above the characters, within the first {MAX_HEADER_ROW} rows: {EXAMPLE}"
        );
        remarks.error(Place::line(row.line()), message);
        None
    }

    fn headed(header: &'a Row, body: &'a [Row], remarks: &mut Remarks) -> Option<Self> {
        let (mut columns, ignored) = assign_columns(header, remarks);
        let here = Place::line(header.line());
        for role in [Role::Name].into_iter().chain(Trait::ALL.map(Role::Trait)) {
            if !columns.contains_key(&role) {
                let wanted = if let Role::Trait(which) = role { which.name() } else { "name" };
                let mut message = format!("the column \"{wanted}\" is missing. Add it");
                if !ignored.is_empty() {
                    message += &format!(", or rename one of these: {}", listed(&ignored));
                }
                remarks.error(here, message);
            }
        }
        if !ignored.is_empty() {
            remarks.note(here, format!("ignored columns: {}", listed(&ignored)));
        }
        let name = columns.remove(&Role::Name)?;
        let mut layout =
            Self { header: Some(header), body, name, group: None, traits: vec![], skills: vec![] };
        for (role, column) in columns {
            let place = column.place(header);
            if column.reversed {
                remarks.warn(place, "this is neuroticism upside down, so it was turned over");
            }
            match role {
                Role::Name => {}
                Role::Group if body.iter().all(|row| column.cell(row).is_none()) => {
                    remarks.warn(place, "the column is empty, so everyone is in one group");
                }
                Role::Group => layout.group = Some(column),
                Role::Trait(which) => layout.traits.push((which, column)),
                Role::Skill(name) if name.chars().count() > MAX_NAME_LENGTH => {
                    remarks.error(place, format!("shorten this to {MAX_NAME_LENGTH} characters"));
                }
                Role::Skill(name) => layout.skills.push((name, column)),
            }
        }
        if layout.skills.len() > MAX_SKILLS {
            remarks.error(here, format!("there are over {MAX_SKILLS} skill columns. Remove some"));
        }
        (remarks.errors() == 0).then_some(layout)
    }

    fn headerless(body: &'a [Row], remarks: &mut Remarks) -> Self {
        let message = "no header, so the columns are read as id, neuroticism, extraversion, openness, agreeableness, conscientiousness, and an empty line starts a new group";
        remarks.note(Place::line(body[0].line()), message);
        let data = body.iter().filter(|row| !row.is_comment());
        let used: BTreeSet<u32> = data.flat_map(Row::cells).map(Cell::column).gather();
        let mut numbers: Vec<u32> = used.into_iter().collect();
        // Six columns in use may have empty ones between them. Otherwise they are side by side.
        if numbers.len() != 6 {
            numbers = (numbers[0]..).take(6).collect();
        }
        let column =
            |index: usize, header| Column { number: numbers[index], header, reversed: false };
        let traits = HEADERLESS_ORDER.into_iter().zip(1..);
        let traits = traits.map(|(which, index)| (which, column(index, which.name()))).collect();
        Self { header: None, body, name: column(0, "id"), group: None, traits, skills: vec![] }
    }

    /// The rightmost column that every row needs.
    pub fn last_needed(&self) -> u32 {
        let traits = self.traits.iter().map(|(_, column)| column);
        traits.chain(&self.group).fold(self.name.number, |last, column| last.max(column.number))
    }
}

/// How many of a cast's own columns a row names. One is not enough: a character may be called "A".
fn header_score(row: &Row) -> usize {
    let numbers = row.cells().iter().filter(|cell| cell.number().is_some()).count();
    let headings = row.cells().iter().filter_map(|cell| Heading::parse(cell.text()));
    let mut roles: Vec<Role> = headings.map(|heading| heading.role).collect();
    // A comment that recalls the order of the headerless form does not end that form.
    if row.is_comment() && roles.get(1..) == Some(&HEADERLESS_ORDER.map(Role::Trait)) {
        return 0;
    }
    roles.retain(|role| !matches!(role, Role::Skill(_)));
    roles.sort();
    roles.dedup();
    if roles.len() >= 2 && (roles.len() > 2 || numbers == 0) { roles.len() } else { 0 }
}

/// The rows from the first one that is no title, if that is an id and up to five numbers. A header
/// that was not understood must not pass for a title: its traits may be in any order.
fn headerless_body(sheet: &Sheet) -> Option<&[Row]> {
    let numbers = |row: &Row| row.cells()[1..].iter().filter_map(Cell::number).count();
    let is_title = |row: &Row| row.is_comment() || (row.cells().len() < 4 && numbers(row) < 2);
    let body = &sheet.rows()[sheet.rows().iter().position(|row| !is_title(row))?..];
    let width = |row: &Row| row.width().map_or(row.cells().len(), |width| width as usize);
    let widest = body.iter().filter(|row| !row.is_comment()).map(width).max()?;
    let is_full = |row: &Row| row.cells().len() == 6;
    let fits = widest == 6 || (body[0].cells().len() <= 6 && body.iter().any(is_full));
    (fits && numbers(&body[0]) >= 2).then_some(body)
}

/// The column for each role, and the headers that have none.
fn assign_columns<'a>(
    header: &'a Row,
    remarks: &mut Remarks,
) -> (BTreeMap<Role, Column<'a>>, Vec<&'a str>) {
    let (mut understood, mut ignored) = (Vec::new(), Vec::new());
    for cell in header.cells() {
        match Heading::parse(cell.text()) {
            Some(heading) => understood.push((heading, cell)),
            None => ignored.push(cell.text()),
        }
    }
    understood.sort_by_key(|(heading, _)| heading.rank);
    let mut chosen: BTreeMap<Role, (usize, Column)> = BTreeMap::new();
    for (Heading { role, rank, reversed }, cell) in understood {
        let column = Column { number: cell.column(), header: cell.text(), reversed };
        match chosen.get(&role) {
            Some((best, _)) if *best < rank => ignored.push(cell.text()),
            Some((_, first)) => {
                let (number, other, what) = (first.number, quoted(first.header), role.describe());
                let message = format!(
                    "column {number}, {other}, already gives {what}. Remove or rename one of the two"
                );
                remarks.error(column.place(header), message);
            }
            None => {
                chosen.insert(role, (rank, column));
            }
        }
    }
    (chosen.into_iter().map(|(role, (_, column))| (role, column)).gather(), ignored)
}
