//! What a participant sends: a page's answers, and an activity's recording as it grows.

use std::collections::BTreeMap;

use axum::http::StatusCode;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};

use super::file::{Page, Step};
use super::people::{Person, State};
use super::refusal::{Done, Refusal};
use super::store::Desk;

/// For one participant, in all her visits.
const MOST_RECORDED: i64 = 128 << 20;
const MOST_PIECES: i64 = 20_000;
const MOST_TRIALS: usize = 1000;
const LONGEST_WORD: usize = 60;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Submission {
    step: u32,
    /// One for each item, by its index.
    #[serde(default)]
    answers: Vec<Value>,
    #[serde(default)]
    measures: BTreeMap<String, Option<f64>>,
    #[serde(default)]
    trials: Vec<Trial>,
}

#[derive(Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
struct Trial {
    stimulus: String,
    intensity: f64,
    expected: String,
    answer: String,
    ms: u32,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Piece {
    step: u32,
    /// Drawn by the page as it loads, so that two tabs never write into one recording.
    sitting: u32,
    number: u32,
    text: String,
    /// The activity's state at the end of this piece, from which a reload goes on.
    saved: Option<String>,
}

impl Desk<'_> {
    /// The step, if she is on it and may go on.
    fn at(&self, person: &mut Person, step: u32) -> Done<Step<'_>> {
        if person.state != State::Active
            || person.step != step
            || self.hold_place(person)?.is_some()
        {
            return Err(Refusal::not_now());
        }
        Ok(person.steps(self.study)[step as usize])
    }

    /// The first submission for a step is the one that counts.
    pub fn answer(&self, person: &mut Person, given: &Submission) -> Done<Value> {
        if given.step < person.step {
            return self.go_on(person);
        }
        let Step { visit, name, page, .. } = self.at(person, given.step)?;
        let body = if page.activity.is_some() { given.result(page) } else { given.items(page) }?;
        self.db.execute(
            "INSERT INTO answers VALUES (?, ?, ?, ?, ?)",
            (&person.id, given.step, name, self.now, body.to_string()),
        )?;
        let answered = || page.items.iter().map(|item| (item, &body[item.id.get_ref()]));
        let failed = answered().filter(|(item, answer)| item.is_failed_by(answer)).count() as u32;
        let failed: u32 = self.db.query_row(
            "UPDATE visits SET failed_checks = failed_checks + ? WHERE participant = ? AND visit = ?
             RETURNING failed_checks",
            (failed, &person.id, visit),
            |row| row.get(0),
        )?;
        person.step += 1;
        let next = person.steps(self.study).get(person.step as usize).map(|step| step.visit);
        let is_inattentive = self.study.most_failed_checks.is_some_and(|most| failed > most);
        if is_inattentive || answered().any(|(item, answer)| !item.admits(answer)) {
            person.state = State::ScreenedOut;
            self.end_visit(person, visit, None)?;
        } else if next != Some(visit) {
            self.finish_visit(person, visit, next)?;
        }
        self.go_on(person)
    }

    /// A piece that is sent again changes nothing.
    pub fn record(&self, person: &mut Person, piece: &Piece) -> Done<Value> {
        let Piece { step, sitting, number, text, saved } = piece;
        let (next, pieces, bytes): (u32, i64, i64) = self.db.query_row(
            "SELECT count(*) FILTER (WHERE step = ? AND sitting = ?), count(*), coalesce(sum(bytes), 0)
             FROM pieces WHERE participant = ?",
            (step, sitting, &person.id),
            |row| row.try_into(),
        )?;
        if *number < next {
            return Ok(json!({}));
        }
        if self.at(person, *step)?.page.activity.is_none() || *number > next {
            return Err(Refusal::not_now());
        }
        if pieces >= MOST_PIECES || bytes + text.len() as i64 > MOST_RECORDED {
            let why = "A participant's recordings hold at most 128 MiB, in 20,000 pieces.";
            return Err(Refusal(StatusCode::PAYLOAD_TOO_LARGE, why.into()));
        }
        self.db.execute(
            "INSERT INTO pieces VALUES (NULL, ?, ?, ?, ?, ?, ?)",
            (&person.id, step, sitting, number, text.len() as i64, text),
        )?;
        if let Some(saved) = saved {
            self.db.execute(
                "INSERT OR REPLACE INTO saves VALUES (?, ?, ?)",
                (&person.id, step, saved),
            )?;
        }
        self.keep(person)?;
        Ok(json!({}))
    }
}

impl Submission {
    fn items(&self, page: &Page) -> Done<Value> {
        if self.answers.len() != page.items.len() {
            return Err(Refusal::bad(format!("This page takes {} answers.", page.items.len())));
        }
        let mut body = Map::new();
        for (index, (item, answer)) in page.items.iter().zip(&self.answers).enumerate() {
            let refuse = |why| Refusal::bad(format!("The item with index {index} {why}."));
            body.insert(item.id.get_ref().clone(), item.accept(answer).map_err(refuse)?);
        }
        Ok(body.into())
    }

    fn result(&self, page: &Page) -> Done<Value> {
        let words = self.trials.iter().flat_map(|it| [&it.stimulus, &it.expected, &it.answer]);
        if self.trials.len() > MOST_TRIALS || words.map(String::len).max() > Some(LONGEST_WORD) {
            return Err(Refusal::bad("A page takes 1,000 trials, with words of 60 bytes."));
        }
        let reported = page.measures().filter(|measure| measure.is_reported());
        let measures =
            BTreeMap::from_iter(reported.map(|it| (it.name, self.measures.get(it.name))));
        Ok(json!({ "measures": measures, "trials": self.trials }))
    }
}
