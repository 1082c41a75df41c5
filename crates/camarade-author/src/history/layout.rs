//! Finds a history in a table: its sheet, its header and its columns.

use std::collections::BTreeMap;

use super::Metric;
use crate::cast::remark::{Place, Remarks, listed, quoted};
use crate::table::text::fold;
use crate::table::{Cell, Row, Sheet, Table};

const EXAMPLE: &str = "date,performance,effort,engagement,challenge,enjoyment,importance";

/// Best first. A bare `id` is left out: it may number the rows.
const STUDENTS: [&str; 9] = [
    "student",
    "studentname",
    "studentid",
    "idstudent",
    "studentnumber",
    "learner",
    "pupil",
    "participant",
    "name",
];
const DATES: [&str; 7] = ["date", "checkindate", "datetime", "timestamp", "day", "datum", "fecha"];

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Role {
    Student,
    Date,
    Metric(Metric),
}

#[derive(Clone, Copy)]
pub(super) struct Column<'a> {
    number: u32,
    pub header: &'a str,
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
    pub header: &'a Row,
    /// Everything below the header.
    pub body: &'a [Row],
    pub student: Option<Column<'a>>,
    pub date: Column<'a>,
    pub metrics: Vec<(Metric, Column<'a>)>,
}

/// Without case, spaces, a unit in brackets or a final `score`.
fn key_of(header: &str) -> String {
    let header = fold(header);
    let bare = header.split(['(', '[']).next().unwrap_or_default();
    let key = String::from_iter(bare.chars().filter(|c| c.is_alphabetic()));
    key.strip_suffix("score").filter(|rest| !rest.is_empty()).unwrap_or(&key).into()
}

/// With its rank: of two columns with one role the lower is used, and equal ranks are a conflict.
fn role_of(header: &str) -> Option<(Role, usize)> {
    let key = key_of(header);
    let among = |role, keys: &[&str]| Some((role, keys.iter().position(|known| *known == key)?));
    let metric = Metric::ALL.into_iter().find(|metric| metric.name() == key);
    (metric.map(|metric| (Role::Metric(metric), 0)))
        .or_else(|| among(Role::Date, &DATES))
        .or_else(|| among(Role::Student, &STUDENTS))
}

/// How many of a history's own columns a row names.
pub(super) fn header_score(row: &Row) -> usize {
    row.cells().iter().filter(|cell| role_of(cell.text()).is_some()).count()
}

impl<'a> Layout<'a> {
    pub fn find(table: &'a Table, remarks: &mut Remarks) -> Option<Self> {
        let Some((sheet, index)) = table.find_header(header_score) else {
            let message = format!(
                "no header names a date and a metric. Put one above the check-ins, with any of these metrics: {EXAMPLE}"
            );
            remarks.error(Place::FILE, message);
            return None;
        };
        remarks.enter_sheet(sheet.name());
        let names = table.sheets().iter().filter_map(Sheet::name);
        let others = Vec::from_iter(names.filter(|name| Some(*name) != sheet.name()));
        if !others.is_empty() {
            remarks.warn(Place::FILE, format!("only this sheet is read, not {}", listed(&others)));
        }
        let (header, body) = (&sheet.rows()[index], &sheet.rows()[index + 1..]);
        let (columns, ignored) = assign_columns(header, remarks);
        let metric = |metric| Some((metric, *columns.get(&Role::Metric(metric))?));
        let metrics = Vec::from_iter(Metric::ALL.into_iter().filter_map(metric));
        let (here, date) = (Place::line(header.line()), columns.get(&Role::Date).copied());
        let advice = match ignored.is_empty() {
            true => "Add it".to_owned(),
            false => format!("Add it, or rename one of these: {}", listed(&ignored)),
        };
        if date.is_none() {
            remarks.error(here, format!("the column \"date\" is missing. {advice}"));
        }
        if metrics.is_empty() {
            let all = listed(&Metric::ALL.map(Metric::name));
            remarks.error(here, format!("a column for one of {all} is missing. {advice}"));
        }
        if !ignored.is_empty() {
            remarks.note(here, format!("ignored columns: {}", listed(&ignored)));
        }
        for text in ignored {
            let is_near = |name: &&str| strsim::osa_distance(&key_of(text), name) <= 2;
            let names = Metric::ALL.map(Metric::name).into_iter().chain(["student"]);
            if let Some(name) = names.filter(|_| text.len() < 40).find(is_near) {
                remarks.warn(
                    here,
                    format!("{} is ignored. Rename it, if it means \"{name}\"", quoted(text)),
                );
            }
        }
        let student = columns.get(&Role::Student).copied();
        (remarks.errors() == 0).then_some(Self { header, body, student, date: date?, metrics })
    }
}

/// The column for each role, and the headers that have none.
fn assign_columns<'a>(
    header: &'a Row,
    remarks: &mut Remarks,
) -> (BTreeMap<Role, Column<'a>>, Vec<&'a str>) {
    let mut cells = Vec::from_iter(header.cells().iter().map(|cell| (role_of(cell.text()), cell)));
    cells.sort_by_key(|(role, _)| role.map(|(_, rank)| rank));
    let (mut chosen, mut ranks, mut ignored) = (BTreeMap::new(), BTreeMap::new(), Vec::new());
    for (role, cell) in cells {
        let column = Column { number: cell.column(), header: cell.text() };
        let role = role.filter(|(role, rank)| ranks.entry(*role).or_insert(*rank) == rank);
        match role.map(|(role, _)| chosen.insert(role, column)) {
            None => ignored.push(cell.text()),
            Some(Some(Column { number, header: other, .. })) => {
                let other = quoted(other);
                let message =
                    format!("column {number}, {other}, gives the same. Remove or rename one");
                remarks.error(column.place(header), message);
            }
            Some(None) => {}
        }
    }
    (chosen, ignored)
}
