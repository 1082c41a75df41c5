//! `responses.csv` and `trials.csv`, and the recordings that their measures come from.

use std::collections::BTreeMap;

use camarade_author::strings::csv_cell;
use serde_json::{Value, json};

use crate::serve::study::file::{LEADING_COLUMNS, Step};
use crate::serve::study::measures::{Evidence, is_correct};
use crate::serve::study::people::Person;
use crate::serve::study::refusal::{Done, Refusal};
use crate::serve::study::store::Desk;

/// The leading columns that a trial has too.
const SHARED: usize = 5;
const TRIAL_FIELDS: [&str; 5] = ["stimulus", "intensity", "expected", "answer", "ms"];

pub struct Csv(pub String);

impl Csv {
    pub fn new(header: impl IntoIterator<Item = String>) -> Self {
        // Without the byte order mark, Excel takes UTF-8 for Windows-1252.
        let mut csv = Self('\u{feff}'.into());
        csv.add(header.into_iter().map(Value::from));
        csv
    }

    pub fn add(&mut self, row: impl IntoIterator<Item = Value>) {
        let cell = |value: Value| match value {
            Value::String(text) => csv_cell(&text),
            // By way of a float, a count has no decimals.
            _ => value.as_f64().map(|number| number.to_string()).unwrap_or_default(),
        };
        self.0 += &(Vec::from_iter(row.into_iter().map(cell)).join(",") + "\r\n");
    }
}

pub struct Tables<'a> {
    desk: Desk<'a>,
    /// Items, and then measures.
    columns: Vec<String>,
    pub responses: Csv,
    pub trials: Csv,
}

/// What one step gave.
struct Given<'a> {
    step: Step<'a>,
    cells: BTreeMap<String, Value>,
    trials: Vec<Value>,
}

impl<'a> Tables<'a> {
    pub fn new(desk: Desk<'a>) -> Self {
        let pages = desk.study.pages_in_order();
        let items =
            pages.iter().flat_map(|(_, page)| &page.items).map(|it| it.id.get_ref().clone());
        let measures =
            pages.iter().flat_map(|(name, page)| page.measures().map(|it| it.column(name)));
        let columns = Vec::from_iter(items.chain(measures));
        let leading = LEADING_COLUMNS.map(String::from);
        let own = ["page", "trial"].into_iter().chain(TRIAL_FIELDS).chain(["correct"]);
        let trials = Csv::new(leading[..SHARED].iter().cloned().chain(own.map(String::from)));
        Self {
            desk,
            responses: Csv::new(leading.into_iter().chain(columns.clone())),
            columns,
            trials,
        }
    }

    pub fn add(&mut self, person: &Person, keep: &mut impl FnMut(&str, &str) -> Done) -> Done {
        let given = self.given_by(person, keep)?;
        let order = person.arm.map(|arm| self.desk.study.order(arm)).unwrap_or_default();
        for stay in self.desk.stays(person)? {
            let status = person.status_in(&stay, self.desk.now);
            let seconds = stay.ended_at.map(|ended_at| (ended_at - stay.began_at) / 1000);
            for round in 0..order.len().max(1) {
                let leading = [
                    json!(person.id),
                    json!(status),
                    json!(stay.visit + 1),
                    json!(round + 1),
                    json!(order.get(round)),
                    json!(order.join(">")),
                    json!(stay.failed_checks),
                    json!(seconds),
                ];
                let own = Vec::from_iter(given.iter().filter(|Given { step, .. }| {
                    step.visit == stay.visit && step.round.is_none_or(|it| it.0 as usize == round)
                }));
                for given in own.iter().filter(|it| it.step.round.is_some() || round == 0) {
                    self.add_trials(&leading[..SHARED], given);
                }
                let cells = BTreeMap::from_iter(own.iter().flat_map(|given| &given.cells));
                let cells = self.columns.iter().map(|column| json!(cells.get(column)));
                self.responses.add(leading.into_iter().chain(cells));
            }
        }
        Ok(())
    }

    fn add_trials(&mut self, leading: &[Value], given: &Given) {
        for (number, trial) in (1..).zip(&given.trials) {
            let place = [json!(given.step.name), json!(number)];
            let fields = TRIAL_FIELDS.map(|field| trial[field].clone());
            let correct = [json!(u8::from(is_correct(trial)))];
            self.trials.add([leading, &place, &fields, &correct].concat());
        }
    }

    /// Up to the step that she is on, which may have part of a recording.
    fn given_by(
        &self,
        person: &Person,
        keep: &mut impl FnMut(&str, &str) -> Done,
    ) -> Done<Vec<Given<'a>>> {
        let sql = "SELECT step, body FROM answers WHERE participant = ?";
        let mut query = self.desk.db.prepare(sql)?;
        let bodies: BTreeMap<u32, String> =
            query.query_map([&person.id], |row| row.try_into())?.collect::<Result<_, _>>()?;
        let mut given = Vec::new();
        for (index, step) in (0..=person.step).zip(person.steps(self.desk.study)) {
            let body = bodies.get(&index).map_or("{}", String::as_str);
            if step.page.activity.is_none() {
                let cells = serde_json::from_str(body).map_err(Refusal::fault)?;
                given.push(Given { step, cells, trials: Vec::new() });
                continue;
            }
            let mut evidence = Evidence::new(serde_json::from_str(body).map_err(Refusal::fault)?);
            for (number, text) in (1..).zip(self.recordings(person, index)?) {
                let (visit, round) = (step.visit + 1, step.round.map_or(0, |it| it.0 + 1));
                let name = format!("{}-v{visit}-r{round}-{}-{number}", person.id, step.name);
                keep(&format!("recordings/{name}.rec"), &text)?;
                evidence.add_recording(&text);
            }
            let measures =
                step.page.measures().map(|it| (it.column(step.name), json!(it.of(&evidence))));
            given.push(Given { step, cells: measures.collect(), trials: evidence.trials().into() });
        }
        Ok(given)
    }

    /// In the order in which they began.
    fn recordings(&self, person: &Person, step: u32) -> Done<Vec<String>> {
        let sql = "SELECT group_concat(text, '' ORDER BY number) FROM pieces
                   WHERE participant = ? AND step = ? AND bytes > 0 GROUP BY sitting ORDER BY min(id)";
        let mut query = self.desk.db.prepare(sql)?;
        Ok(query.query_map((&person.id, step), |row| row.get(0))?.collect::<Result<_, _>>()?)
    }
}
