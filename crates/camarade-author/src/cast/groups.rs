//! Puts characters into groups, and checks their names and numbers.

use std::collections::BTreeMap;

use super::layout::{Column, Layout};
use super::remark::{Place, Remarks, quoted};
use super::rows::Character;
use super::{Group, MAX_GROUP_SIZE, MAX_NAME_LENGTH, MIN_GROUP_SIZE, Member, Scale, values};
use crate::table::Row;
use crate::table::text::fold;

/// The rows of one group.
struct Roster<'a> {
    name: String,
    rows: Vec<&'a Row>,
}

pub(super) fn gather(
    layout: &Layout,
    characters: &[Character],
    scale: Option<Scale>,
    remarks: &mut Remarks,
) -> Vec<Group> {
    let rosters = rosters(layout, characters, remarks);
    // A row that could not be placed may be the member that a small group lacks.
    let all_placed =
        rosters.iter().map(|roster| roster.rows.len()).sum::<usize>() == characters.len();
    let parted = characters.iter().find(|character| character.block > 0);
    if let (Some(parted), Some(_), None) = (parted, layout.header, layout.group) {
        let message = "an empty line does not start a new group in a table with a header. For that, add a column \"group\"";
        remarks.note(Place::line(parted.row.line()), message);
    }
    let names = Labels::new(layout.name, characters);
    let group = |roster: Roster| {
        if all_placed || roster.rows.len() >= MIN_GROUP_SIZE {
            check_size(layout, &roster, remarks);
        }
        let mut first_lines = BTreeMap::new();
        let mut members = Vec::new();
        for row in roster.rows {
            let personality = values::personality(layout, row, scale, remarks);
            let skills = values::skills(layout, row, remarks);
            let Some(name) = names.read(row, "name", remarks) else { continue };
            let first = *first_lines.entry(name).or_insert(row.line());
            if first != row.line() {
                let message = format!(
                    "{} is already in this group, on line {first}. Rename or remove one of the two",
                    quoted(name)
                );
                remarks.error(layout.name.place(row), message);
            }
            members.push(Member { name: name.to_owned(), personality, skills });
        }
        Group { name: roster.name, members }
    };
    rosters.into_iter().map(group).collect()
}

fn rosters<'a>(
    layout: &Layout,
    characters: &[Character<'a>],
    remarks: &mut Remarks,
) -> Vec<Roster<'a>> {
    let labels = layout.group.map(|column| Labels::new(column, characters));
    let mut rosters: Vec<Roster> = Vec::new();
    let mut index_by_key = BTreeMap::new();
    for &Character { row, block, .. } in characters.iter().filter(|character| character.aligned) {
        let name = match &labels {
            Some(labels) => labels.read(row, "group", remarks).map(str::to_owned),
            None if layout.header.is_none() => Some(block.to_string()),
            None => Some("0".to_owned()),
        };
        let Some(name) = name else { continue };
        let key = fold(name.trim_end_matches('.'));
        let index = *index_by_key.entry(key).or_insert(rosters.len());
        let Some(roster) = rosters.get_mut(index) else {
            rosters.push(Roster { name, rows: vec![row] });
            continue;
        };
        if roster.name != name {
            let (this, that, line) = (quoted(&name), quoted(&roster.name), roster.rows[0].line());
            let message = format!(
                "{this} is nearly the group {that} of line {line}. Spell them alike, or tell them apart more clearly"
            );
            remarks.error(layout.group.unwrap_or(layout.name).place(row), message);
        }
        roster.rows.push(row);
    }
    rosters
}

fn check_size(layout: &Layout, roster: &Roster, remarks: &mut Remarks) {
    let (name, size) = (quoted(&roster.name), roster.rows.len());
    let column = layout.group.unwrap_or(layout.name);
    if let Some(row) = roster.rows.get(MAX_GROUP_SIZE) {
        let message = match (layout.group, layout.header) {
            (None, Some(_)) => format!(
                "with no column \"group\", all {size} characters are in one, and the most is {MAX_GROUP_SIZE}. Add that column to split them, into fives for example"
            ),
            (None, None) => format!(
                "group {name} has {size} members, and the most is {MAX_GROUP_SIZE}. Put an empty line between groups"
            ),
            _ => format!(
                "group {name} has {size} members, and the most is {MAX_GROUP_SIZE}. Split it"
            ),
        };
        remarks.error(column.place(row), message);
    } else if size < MIN_GROUP_SIZE {
        let remedy = match (layout.group, layout.header) {
            (None, Some(_)) => "Add a character",
            (None, None) => "Add one, or remove the empty line that sets this one apart",
            _ => "Add one, or move this one to another group",
        };
        let message = format!(
            "group {name} has only one member, and needs at least {MIN_GROUP_SIZE}. {remedy}"
        );
        remarks.error(column.place(roster.rows[0]), message);
    }
}

/// A column of members' or groups' names.
struct Labels<'a> {
    column: Column<'a>,
    /// Whether all are whole numbers written as `7.0`, as data frames export them. Luck is drawn
    /// from names, so they have to read as `7` does.
    floated: bool,
}

impl<'a> Labels<'a> {
    fn new(column: Column<'a>, characters: &[Character]) -> Self {
        let mut cells = characters.iter().filter_map(|character| column.cell(character.row));
        let is_floated =
            |text: &str| text.strip_suffix(".0").is_some_and(|n| n.parse::<u64>().is_ok());
        Self { column, floated: cells.all(|cell| is_floated(cell.text())) }
    }

    fn read<'r>(&self, row: &'r Row, what: &str, remarks: &mut Remarks) -> Option<&'r str> {
        let message = match self.column.cell(row).map(|cell| cell.text()) {
            None => format!(
                "the {what} is missing. Write it in every row, in cells that are not merged"
            ),
            Some(text) if text.chars().count() > MAX_NAME_LENGTH => {
                format!("{} is too long. Shorten it to {MAX_NAME_LENGTH} characters", quoted(text))
            }
            Some(text) if self.floated => return text.strip_suffix(".0"),
            Some(text) => return Some(text),
        };
        remarks.error(self.column.place(row), message);
        None
    }
}
