//! Participants, and the places that they hold in each arm.

use camarade::Random;
use rusqlite::types::{FromSql, FromSqlError, FromSqlResult, ValueRef};
use rusqlite::{Params, Row};

use super::file::{Step, Study};
use super::refusal::Done;
use super::store::{Desk, random_hex, random_number};

#[derive(Clone, Copy, PartialEq)]
pub enum State {
    Active,
    /// Between two visits. Her step is the first of the next.
    Waiting,
    Finished,
    /// She came back to find her place gone, and has read the debrief, so she can never go on.
    Expired,
    ScreenedOut,
    Declined,
    Withdrawn,
}

impl State {
    pub fn name(self) -> &'static str {
        match self {
            Self::Active => "active",
            Self::Waiting => "waiting",
            Self::Finished => "finished",
            Self::Expired => "expired",
            Self::ScreenedOut => "screened_out",
            Self::Declined => "declined",
            Self::Withdrawn => "withdrawn",
        }
    }
}

impl FromSql for State {
    fn column_result(value: ValueRef) -> FromSqlResult<Self> {
        use State::*;
        let name = value.as_str()?;
        let all = [Active, Waiting, Finished, Expired, ScreenedOut, Declined, Withdrawn];
        all.into_iter().find(|state| state.name() == name).ok_or(FromSqlError::InvalidType)
    }
}

pub struct Person {
    /// Drawn at random: the only name that she has in the export.
    pub id: String,
    pub recruit: Option<String>,
    pub is_preview: bool,
    pub seed: u32,
    pub state: State,
    /// None until she reaches her first round, so that those who are screened out take no place.
    pub arm: Option<u32>,
    pub step: u32,
    pub held_until: i64,
}

/// The row of one visit that she has begun.
pub struct Stay {
    pub visit: u32,
    pub began_at: i64,
    pub ended_at: Option<i64>,
    /// Given only to one who finishes it.
    pub code: Option<String>,
    pub failed_checks: u32,
}

/// The places that are taken in one arm.
#[derive(Clone, Copy, Default)]
pub struct Taken {
    pub finished: u32,
    pub held: u32,
}

pub const STATUSES: [&str; 6] =
    ["finished", "in_progress", "expired", "screened_out", "declined", "withdrawn"];

impl Person {
    pub fn new(recruit: Option<String>, state: State) -> Done<Self> {
        let (id, seed) = (format!("p{}", random_hex(6)?), random_number()? >> 2);
        Ok(Self { id, recruit, is_preview: false, seed, state, arm: None, step: 0, held_until: 0 })
    }

    fn read(row: &Row) -> rusqlite::Result<Self> {
        Ok(Self {
            id: row.get("id")?,
            recruit: row.get("recruit")?,
            is_preview: row.get("is_preview")?,
            seed: row.get("seed")?,
            state: row.get("state")?,
            arm: row.get("arm")?,
            step: row.get("step")?,
            held_until: row.get("held_until")?,
        })
    }

    pub fn steps<'a>(&self, study: &'a Study) -> Vec<Step<'a>> {
        study.steps(self.arm.unwrap_or(0))
    }

    /// One of `STATUSES`.
    pub fn status(&self, now: i64) -> &'static str {
        match self.state {
            State::Active | State::Waiting if self.held_until > now => "in_progress",
            State::Active | State::Waiting => "expired",
            state => state.name(),
        }
    }

    pub fn status_in(&self, stay: &Stay, now: i64) -> &'static str {
        if stay.code.is_some() { "finished" } else { self.status(now) }
    }
}

impl Desk<'_> {
    pub fn people(&self, condition: &str, values: impl Params) -> Done<Vec<Person>> {
        let sql = format!("SELECT * FROM participants WHERE {condition} ORDER BY id");
        Ok(self.db.prepare(&sql)?.query_map(values, Person::read)?.collect::<Result<_, _>>()?)
    }

    /// In the order of their random ids, which says nothing of who came when.
    pub fn everyone(&self) -> Done<Vec<Person>> {
        self.people("NOT is_preview", [])
    }

    pub fn by_key(&self, key_hash: &str) -> Done<Option<Person>> {
        Ok(self.people("key_hash = ?", [key_hash])?.pop())
    }

    pub fn add(&self, person: &Person, key_hash: &str) -> Done {
        let Person { id, recruit, is_preview, seed, state, arm, .. } = person;
        self.db.execute(
            "INSERT INTO participants VALUES (?, ?, ?, ?, ?, ?, ?, ?, 0, 0)",
            (id, key_hash, recruit, is_preview, seed, self.now, state.name(), arm),
        )?;
        Ok(())
    }

    pub fn keep(&self, person: &Person) -> Done {
        self.db.execute(
            "UPDATE participants SET state = ?, arm = ?, step = ?, held_until = ? WHERE id = ?",
            (person.state.name(), person.arm, person.step, person.held_until, &person.id),
        )?;
        Ok(())
    }

    pub fn stays(&self, person: &Person) -> Done<Vec<Stay>> {
        let read = |row: &Row| {
            let (visit, began_at, ended_at, code, failed_checks) = row.try_into()?;
            Ok(Stay { visit, began_at, ended_at, code, failed_checks })
        };
        let sql = "SELECT visit, began_at, ended_at, code, failed_checks FROM visits
                   WHERE participant = ? ORDER BY visit";
        Ok(self.db.prepare(sql)?.query_map([&person.id], read)?.collect::<Result<_, _>>()?)
    }

    pub fn taken(&self) -> Done<Vec<Taken>> {
        let sql = "SELECT arm, sum(state = 'finished'),
                          sum(state IN ('active', 'waiting') AND held_until > ?)
                   FROM participants WHERE arm NOT NULL AND NOT is_preview GROUP BY arm";
        let mut arms = vec![Taken::default(); self.study.arms() as usize];
        for row in self.db.prepare(sql)?.query_map([self.now], |row| row.try_into())? {
            let (arm, finished, held): (u32, u32, u32) = row?;
            if let Some(taken) = arms.get_mut(arm as usize) {
                *taken = Taken { finished, held };
            }
        }
        Ok(arms)
    }

    pub fn has_room(&self, taken: Taken) -> bool {
        let places = self.study.places.as_ref().map(|all| all.get_ref() / self.study.arms());
        places.is_none_or(|places| taken.finished + taken.held < places)
    }

    /// The arm with the fewest who have finished or still may. Then the one with fewer finished,
    /// since a held place may lapse; then chance, so that nobody can foresee it.
    pub fn emptiest_arm(&self) -> Done<Option<u32>> {
        let mut arms =
            Vec::from_iter((0..).zip(self.taken()?).filter(|(_, it)| self.has_room(*it)));
        Random::new(random_number()?.into()).shuffle(&mut arms);
        let emptiest = arms.iter().min_by_key(|(_, it)| (it.finished + it.held, it.finished));
        Ok(emptiest.map(|(arm, _)| *arm))
    }
}
