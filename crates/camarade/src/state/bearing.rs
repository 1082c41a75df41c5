//! Where a character looks and how tensed she is, as curves without jumps.

use serde::{Deserialize, Serialize};

use super::affect::remaining;
use crate::ids::CharacterId;

const TURN: u64 = 350;
const LOOK: u64 = 2_500;
const LOOK_AWAY: u64 = 600;
const EFFORT_HALF_LIFE: f32 = 120.0;

fn ramp(elapsed: u64, length: u64) -> f32 {
    let share = (elapsed as f32 / length as f32).min(1.0);
    share * share * (3.0 - 2.0 * share)
}

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Bearing {
    pub looks_at: Option<CharacterId>,
    pub looked_at: Option<CharacterId>,
    turned_at: u64,
    drawn_at: u64,
    effort_since: u64,
    attention_then: f32,
    effort_then: f32,
    is_straining: bool,
}

impl Bearing {
    /// She finishes one turn of the head before she begins another.
    pub fn look_at(&mut self, now: u64, other: CharacterId) {
        if self.looks_at != Some(other) {
            if self.looks_at.is_some() && now < self.turned_at + TURN {
                return;
            }
            self.attention_then = self.attention(now);
            (self.looked_at, self.looks_at, self.turned_at) = (self.looks_at, Some(other), now);
        } else {
            self.attention_then = self.attention(now);
        }
        self.drawn_at = now;
    }

    /// How much she attends to the one she looks at, from 0 to 1.
    pub fn attention(&self, now: u64) -> f32 {
        let elapsed = now - self.drawn_at;
        if self.looks_at.is_none() || elapsed >= LOOK + LOOK_AWAY {
            return 0.0;
        }
        let risen = self.attention_then + (1.0 - self.attention_then) * ramp(elapsed, TURN);
        risen * (1.0 - ramp(elapsed.saturating_sub(LOOK), LOOK_AWAY))
    }

    /// How far she has turned from the one she looked at before.
    pub fn turn(&self, now: u64) -> f32 {
        ramp(now - self.turned_at, TURN)
    }

    pub fn strain(&mut self, now: u64, is_straining: bool) {
        if self.is_straining != is_straining {
            (self.effort_then, self.effort_since, self.is_straining) =
                (self.effort(now), now, is_straining);
        }
    }

    pub fn effort(&self, now: u64) -> f32 {
        let goal = f32::from(u8::from(self.is_straining));
        goal + (self.effort_then - goal) * remaining(now - self.effort_since, EFFORT_HALF_LIFE)
    }
}
