//! The anonymous export, and the list for paying people, which shares no id with it.

mod codebook;
mod tables;

use std::collections::BTreeMap;

use serde_json::json;

use super::people::{Person, STATUSES, State};
use super::refusal::Done;
use super::store::Desk;
use tables::{Csv, Tables};

/// Gives each file's path and text to `keep`, one recording at a time.
pub fn files(desk: Desk, mut keep: impl FnMut(&str, &str) -> Done) -> Done {
    let (people, mut tables) = (desk.everyone()?, Tables::new(desk));
    for person in people.iter().filter(|it| !matches!(it.state, State::Declined | State::Withdrawn))
    {
        tables.add(person, &mut keep)?;
    }
    keep("responses.csv", &tables.responses.0)?;
    keep("trials.csv", &tables.trials.0)?;
    let codebook = codebook::of(desk.study, counts(people.iter(), desk.now));
    keep("codebook.json", &format!("{codebook:#}\n"))
}

pub type Counts = BTreeMap<&'static str, u32>;

pub fn counts<'a>(people: impl Iterator<Item = &'a Person>, now: i64) -> Counts {
    let mut counts = Counts::from(STATUSES.map(|status| (status, 0)));
    people.for_each(|person| *counts.entry(person.status(now)).or_default() += 1);
    counts
}

/// Sorted by what it shows, so that its order cannot be matched with the export's.
pub fn payments(desk: Desk) -> Done<String> {
    let mut rows = Vec::new();
    for person in desk.everyone()? {
        for stay in desk.stays(&person)? {
            let status = person.status_in(&stay, desk.now);
            rows.push((person.recruit.clone(), stay.visit + 1, status, stay.code));
        }
    }
    rows.sort();
    let mut csv = Csv::new(["id", "visit", "status", "code"].map(String::from));
    for (id, visit, status, code) in rows {
        csv.add([json!(id), json!(visit), json!(status), json!(code)]);
    }
    Ok(csv.0)
}
