//! Histories: tables with a row for each of a student's check-ins.
//!
//! ```
//! use camarade_author::history::{Format, History, Metric};
//! let file = "Date;Performance\n14/05/2024;70%\n2/5/2024;0,6\n";
//! let history = History::read("marks.csv", file.as_bytes(), &Format::default())?;
//! let first = &history.students()[0].entries()[0];
//! assert_eq!((first.row, first.date.to_string()), (2, "2024-05-02".into()));
//! assert_eq!(first.values[Metric::Performance], Some(0.6));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod dates;
mod day;
mod layout;
mod metric;
mod rows;
mod written;

use std::collections::BTreeMap;

use crate::cast::remark::{Place, Remarks, quoted};
use crate::cast::{MAX_NAME_LENGTH, Remark, Scale};
use crate::table::text::fold;
use crate::table::{Row, Table};
use layout::{Layout, header_score};

pub use crate::cast::CastError as HistoryError;
pub use day::{Day, DayError};
pub use metric::{Metric, Metrics};
pub use written::DateOrder;

/// What a table cannot say of itself.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Format {
    /// The one under `None` is for all metrics that have no scale of their own.
    scales: BTreeMap<Option<Metric>, Scale>,
    dates: Option<DateOrder>,
}

impl Format {
    /// The scale of one metric, or of all the others. Without it they are on 0..1.
    #[must_use]
    pub fn with_scale(mut self, metric: Option<Metric>, scale: Scale) -> Self {
        self.scales.insert(metric, scale);
        self
    }

    /// How to read `03/04/2024`. Without it, the other dates have to settle that.
    #[must_use]
    pub fn with_dates(self, order: Option<DateOrder>) -> Self {
        Self { dates: order, ..self }
    }

    fn scale_of(&self, metric: Metric) -> Option<Scale> {
        self.scales.get(&Some(metric)).or(self.scales.get(&None)).copied()
    }
}

/// The check-ins of a student or a class, as read from a table.
#[derive(Clone, Debug, PartialEq)]
pub struct History {
    students: Vec<Student>,
    remarks: Vec<Remark>,
}

/// One student's check-ins.
#[derive(Clone, Debug, PartialEq)]
pub struct Student {
    name: Option<String>,
    entries: Vec<Entry>,
}

/// One row.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Entry {
    /// Its place among the file's check-ins, from 1.
    pub row: u32,
    /// Its day.
    pub date: Day,
    /// What it gives, on 0..1 whatever the file's scale.
    pub values: Metrics,
    second: u32,
}

impl History {
    /// Reads a CSV, TSV or xlsx file. `file_name` is only for messages.
    pub fn read(file_name: &str, bytes: &[u8], format: &Format) -> Result<Self, HistoryError> {
        let mut remarks = Remarks::new(file_name);
        let students = read_students(bytes, format, &mut remarks).unwrap_or_default();
        Ok(Self { students, remarks: remarks.finish()? })
    }

    /// Its students, at least one, in the order in which the file first names them.
    pub fn students(&self) -> &[Student] {
        &self.students
    }

    /// Notes and warnings to show the user: what was ignored or assumed.
    pub fn remarks(&self) -> &[Remark] {
        &self.remarks
    }
}

impl Student {
    /// Her name, free of control characters; none if the table has no `student` column.
    pub fn name(&self) -> Option<&str> {
        self.name.as_deref()
    }

    /// Her check-ins, at least one, by date and time and then in the file's order.
    pub fn entries(&self) -> &[Entry] {
        &self.entries
    }
}

/// Gives nothing only after an error has been added to `remarks`.
fn read_students(bytes: &[u8], format: &Format, remarks: &mut Remarks) -> Option<Vec<Student>> {
    // Dates are full of separators, so the header decides. Failing that, the numbers do.
    let is_split = |table: &Table| {
        table
            .find_header(header_score)
            .is_some_and(|(sheet, at)| sheet.rows()[at].cells().len() > 1)
    };
    let table = (Table::read_prose(bytes, &header_score).ok().filter(is_split))
        .map_or_else(|| Table::read(bytes), Ok)
        .map_err(|error| remarks.error(Place::at(error.position()), error.to_string()))
        .ok()?;
    remarks.note_encoding(&table);
    let layout = Layout::find(&table, remarks)?;
    let rows = rows::dated(&layout, remarks);
    if rows.is_empty() && remarks.errors() == 0 {
        let here = Place::line(layout.header.line());
        remarks.error(here, "there are no check-ins below the header. Add a row for each");
    }
    let order = format.dates.or_else(|| dates::settle(&rows, layout.date, remarks))?;
    let mut class = Class::default();
    for (row, dated) in (1..).zip(&rows) {
        let values = rows::values(&layout, dated.row, format, remarks);
        let Some(date) = dated.written.date.in_order(order) else {
            let told = format.dates.map(|order| format!(" (read as {})", order.name()));
            let message = rows::not_a_date(dated.cell) + &told.unwrap_or_default();
            remarks.error(layout.date.place(dated.row), message);
            continue;
        };
        let entry = Entry { row, date, values, second: dated.written.second };
        class.student_in(&layout, dated.row, remarks).entries.push(entry);
    }
    for student in &mut class.students {
        student.entries.sort_by_key(|entry| (entry.date, entry.second));
    }
    doubt(&class.students, &layout, format, remarks);
    Some(class.students)
}

/// Warns of what reads well enough, and is probably not what was meant.
fn doubt(students: &[Student], layout: &Layout, format: &Format, remarks: &mut Remarks) {
    let entries = || students.iter().flat_map(|student| &student.entries);
    let is_crowded =
        |student: &Student| student.entries.windows(4).any(|run| run[0].date == run[3].date);
    if layout.student.is_none() && students.iter().any(is_crowded) {
        let message = "several rows share a day, and all are read as one student's. For a class, head the names \"student\"";
        remarks.warn(Place::line(layout.header.line()), message);
    }
    for (metric, column) in layout.metrics.iter().filter(|_| format.scales.contains_key(&None)) {
        let highest = entries().filter_map(|entry| entry.values[*metric]).reduce(f64::max);
        if !format.scales.contains_key(&Some(*metric))
            && highest.is_some_and(|it| it > 0.0 && it <= 0.1)
        {
            let name = metric.name();
            let message = format!(
                "all its values are in the lowest tenth of the scale. If it has a scale of its own, give that too, such as --scale {name}=1..5"
            );
            remarks.warn(column.place(layout.header), message);
        }
    }
}

#[derive(Default)]
struct Class<'a> {
    students: Vec<Student>,
    places: BTreeMap<Option<&'a str>, usize>,
    /// The first spelling of each name, by its lower case without a final full stop.
    spellings: BTreeMap<String, &'a str>,
}

impl<'a> Class<'a> {
    fn student_in(&mut self, layout: &Layout, row: &'a Row, remarks: &mut Remarks) -> &mut Student {
        let name = layout.student.and_then(|column| Some(column.cell(row)?.text()));
        let place = *self.places.entry(name).or_insert(self.students.len());
        let is_new = place == self.students.len();
        if is_new {
            self.students.push(Student { name: name.map(Into::into), entries: Vec::new() });
        }
        match (layout.student.map(|column| column.place(row)), name) {
            (Some(here), None) => {
                remarks.error(here, "the student is missing. Name one in each row")
            }
            (Some(here), Some(name)) if is_new && name.chars().count() > MAX_NAME_LENGTH => {
                remarks.error(here, format!("shorten this to {MAX_NAME_LENGTH} characters"));
            }
            (Some(here), Some(name)) if is_new => {
                if let Some(other) = self.spellings.insert(fold(name.trim_end_matches('.')), name) {
                    let (name, other) = (quoted(name), quoted(other));
                    remarks.warn(here, format!("{name} and {other} are read as two students"));
                }
            }
            _ => {}
        }
        &mut self.students[place]
    }
}
