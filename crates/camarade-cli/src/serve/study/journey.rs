//! How a participant arrives, gets a place, ends a visit, comes back and withdraws.

use serde::Serialize;
use serde_json::Value;

use super::people::{Person, State};
use super::refusal::{Done, Refusal};
use super::store::{Desk, hash, random_hex};
use super::view;

const MOST_PARTICIPANTS: u32 = 50_000;
const LONGEST_ID: usize = 128;
/// What stands for the id in the link that the researcher is given.
pub const PLACEHOLDER: &str = "ID";

/// Why someone cannot go on.
#[derive(Clone, Copy, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Obstacle {
    NoId,
    /// Her id is in use, with another browser's key.
    Elsewhere,
    Full,
    /// Her place lapsed, and went to someone else.
    Expired,
    /// The time for her next visit has passed.
    Closed,
}

impl Desk<'_> {
    /// Where she is. One who is new stays unknown until she has agreed or declined.
    pub fn arrive(&self, key_hash: &str, id: Option<String>, agrees: Option<bool>) -> Done<Value> {
        if let Some(mut person) = self.by_key(key_hash)? {
            return self.go_on(&mut person);
        }
        let id = id.map(|id| id.trim().to_owned()).filter(|id| !id.is_empty());
        // This also catches a link whose placeholder was never filled in.
        let is_plain = |c: char| c.is_alphanumeric() || "-_.@+=: ".contains(c);
        let is_usable =
            |id: &String| id.len() <= LONGEST_ID && id.chars().all(is_plain) && id != PLACEHOLDER;
        if !id.as_ref().map_or(self.study.recruiting.id_parameter.is_none(), is_usable) {
            return Ok(view::turned_away(self.study, Obstacle::NoId));
        }
        if let Some(mut person) = self.people("recruit = ?", [&id])?.pop() {
            if !self.study.recruiting.return_by_id {
                return Ok(view::turned_away(self.study, Obstacle::Elsewhere));
            }
            self.db.execute(
                "UPDATE participants SET key_hash = ? WHERE id = ?",
                (key_hash, &person.id),
            )?;
            return self.go_on(&mut person);
        }
        let count: u32 =
            self.db.query_row("SELECT count(*) FROM participants", [], |row| row.get(0))?;
        if count >= MOST_PARTICIPANTS || self.emptiest_arm()?.is_none() {
            return Ok(view::turned_away(self.study, Obstacle::Full));
        }
        let Some(agrees) = agrees else { return Ok(view::consent(self.study)) };
        // Of one who declines, nothing is kept but that somebody did.
        let mut person = if agrees {
            Person::new(id, State::Active)
        } else {
            Person::new(None, State::Declined)
        }?;
        self.add(&person, key_hash)?;
        if agrees {
            self.begin_visit(&mut person, 0)?;
        }
        self.go_on(&mut person)
    }

    /// A participant in that arm who takes no place and is in no export. Gives her key.
    pub fn preview(&self, arm: u32) -> Done<String> {
        let key = random_hex(16)?;
        let person = Person::new(None, State::Active)?;
        let mut person = Person { is_preview: true, arm: Some(arm), ..person };
        self.add(&person, &hash(&key))?;
        self.begin_visit(&mut person, 0)?;
        self.keep(&person)?;
        Ok(key)
    }

    /// Keeps her place, or finds her one, and says what she sees.
    pub fn go_on(&self, person: &mut Person) -> Done<Value> {
        let obstacle = self.hold_place(person)?;
        self.keep(person)?;
        view::of(self, person, obstacle)
    }

    pub fn hold_place(&self, person: &mut Person) -> Done<Option<Obstacle>> {
        let has_lapsed = person.held_until <= self.now && !person.is_preview;
        match person.state {
            State::Active => {}
            State::Waiting if has_lapsed => return Ok(Some(Obstacle::Closed)),
            State::Expired => return Ok(Some(Obstacle::Expired)),
            _ => return Ok(None),
        }
        match person.arm {
            // She has seen her condition, so she can have no other.
            Some(arm) if has_lapsed && !self.has_room(self.taken()?[arm as usize]) => {
                person.state = State::Expired;
                return Ok(Some(Obstacle::Expired));
            }
            None if person.steps(self.study)[person.step as usize].round.is_some() => {
                person.arm = self.emptiest_arm()?;
                if person.arm.is_none() {
                    return Ok(Some(Obstacle::Full));
                }
            }
            _ => {}
        }
        person.held_until = self.now + self.study.expires_after.0 as i64;
        Ok(None)
    }

    fn begin_visit(&self, person: &mut Person, visit: u32) -> Done {
        person.state = State::Active;
        let sql = "INSERT INTO visits (participant, visit, began_at) VALUES (?, ?, ?)";
        self.db.execute(sql, (&person.id, visit, self.now))?;
        Ok(())
    }

    /// `next` is her next visit, if she has one.
    pub fn finish_visit(&self, person: &mut Person, visit: u32, next: Option<u32>) -> Done {
        let own = &self.study.visits[visit as usize].get_ref().code;
        let code = match own.as_ref().or(self.study.recruiting.code.as_ref()) {
            Some(code) => code.get_ref().clone(),
            // With a letter first, no spreadsheet takes it for a number.
            None => format!("C{}", random_hex(4)?.to_uppercase()),
        };
        self.end_visit(person, visit, Some(code))?;
        person.state = if next.is_some() { State::Waiting } else { State::Finished };
        if let Some(next) = next.map(|next| self.study.visits[next as usize].get_ref()) {
            person.held_until = self.now + (next.opens_after.0 + next.open_for.0) as i64;
        }
        Ok(())
    }

    pub fn end_visit(&self, person: &Person, visit: u32, code: Option<String>) -> Done {
        let sql = "UPDATE visits SET ended_at = ?, code = ? WHERE participant = ? AND visit = ?";
        self.db.execute(sql, (self.now, code, &person.id, visit))?;
        Ok(())
    }

    /// Of one who is waiting: her next visit, and when it opens.
    pub fn next_visit(&self, person: &Person) -> Done<(u32, i64)> {
        let visit = person.steps(self.study)[person.step as usize].visit;
        let ended_at = self.stays(person)?.last().and_then(|stay| stay.ended_at).unwrap_or(0);
        let wait = self.study.visits[visit as usize].get_ref().opens_after.0 as i64;
        Ok((visit, if person.is_preview { ended_at } else { ended_at + wait }))
    }

    /// Gives the study's present times to all who wait for a visit. One that has closed stays so,
    /// since her place may have gone to another.
    pub fn reschedule(&self) -> Done {
        let waiting = "state = 'waiting' AND held_until > ? AND NOT is_preview";
        for mut person in self.people(waiting, [self.now])? {
            let (visit, opens_at) = self.next_visit(&person)?;
            let open_for = self.study.visits[visit as usize].get_ref().open_for;
            person.held_until = opens_at + open_for.0 as i64;
            self.keep(&person)?;
        }
        Ok(())
    }

    /// Begins her next visit, if it is open.
    pub fn come_back(&self, person: &mut Person) -> Done<Value> {
        if person.state == State::Waiting && self.hold_place(person)?.is_none() {
            let (visit, opens_at) = self.next_visit(person)?;
            if self.now < opens_at {
                return Err(Refusal::not_now());
            }
            self.begin_visit(person, visit)?;
        }
        self.go_on(person)
    }

    /// Her id and her codes stay, so that she can be paid and cannot take part twice.
    pub fn withdraw(&self, person: &mut Person) -> Done<Value> {
        if person.state != State::Declined {
            for table in ["answers", "pieces", "saves"] {
                self.db
                    .execute(&format!("DELETE FROM {table} WHERE participant = ?"), [&person.id])?;
            }
            let sql = "UPDATE visits SET failed_checks = 0 WHERE participant = ?";
            self.db.execute(sql, [&person.id])?;
            person.state = State::Withdrawn;
        }
        self.go_on(person)
    }
}
