//! The clock, and the timers that wait on it.
//!
//! Timers of the next few seconds sit in a wheel with a slot for each millisecond; later ones in a
//! heap. Neither ever moves to the other, so no frame pays for a cascade. A timer is not cancelled:
//! whoever set it checks, when it fires, that it is still wanted.

use alloc::collections::BinaryHeap;
use alloc::vec;
use alloc::vec::Vec;
use core::cmp::Reverse;

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::arena::Slot;
use crate::cloning::clone_by_field;
use crate::emotion::Emotion;
use crate::event::Stage;
use crate::ids::{CharacterId, GroupId, RequestId};

const SLOTS: usize = 1 << 14;
const END: u32 = u32::MAX;
const CHUNK: usize = 6;

/// What a timer is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) enum Due {
    StageEnd(Slot, Stage),
    Percept(CharacterId, Slot),
    Reply(CharacterId),
    Vote(CharacterId, GroupId),
    VoteEnd(GroupId),
    Wake(CharacterId, GroupId),
    Lapse(RequestId),
    Alarm(u32),
    Whim(CharacterId),
    /// An emotion and the bits of its intensity, for `mistimed`.
    ShowLate(CharacterId, Emotion, u32),
    Dial(CharacterId),
    LineEnd(CharacterId),
    Review(GroupId),
    Ponder(CharacterId),
    MotionEnd(GroupId),
    Gossip(CharacterId),
    /// Of whichever audiences are due.
    Wishes,
}

impl Due {
    /// Within a millisecond the world moves, then minds take it in, then they act, then the game.
    fn phase(self) -> u64 {
        match self {
            Self::StageEnd(..) | Self::Lapse(_) | Self::Dial(_) | Self::LineEnd(_) => 0,
            Self::Percept(..) | Self::ShowLate(..) => 1,
            Self::Reply(_) | Self::Vote(..) => 2,
            Self::VoteEnd(_) | Self::MotionEnd(_) => 3,
            Self::Wake(..)
            | Self::Whim(_)
            | Self::Review(_)
            | Self::Ponder(_)
            | Self::Gossip(_)
            | Self::Wishes => 4,
            Self::Alarm(_) => 5,
        }
    }
}

/// Timers sort by time, phase, their owner's draw for that time, and the order she set them in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct Timer {
    pub at: u64,
    phase_and_draw: u64,
    serial: u32,
    pub due: Due,
}

impl Timer {
    pub fn new(at: u64, draw: u64, serial: u32, due: Due) -> Self {
        Self { at, phase_and_draw: due.phase() << 61 | draw >> 3, serial, due }
    }
}

/// A slot's timers, a few at a time, so that a busy slot is not read by chasing a pointer for each.
#[derive(Clone, Debug)]
struct Chunk {
    timers: [Timer; CHUNK],
    used: u32,
    next: u32,
}

#[derive(Debug)]
pub(crate) struct Agenda {
    now: u64,
    /// For each slot, the first chunk of its list.
    heads: Vec<u32>,
    /// A bit for each slot that has any.
    occupied: Vec<u64>,
    chunks: Vec<Chunk>,
    first_free: u32,
    in_wheel: u32,
    later: BinaryHeap<Reverse<Timer>>,
}

clone_by_field!(Agenda { now, heads, occupied, chunks, first_free, in_wheel, later });

impl Default for Agenda {
    fn default() -> Self {
        Self {
            now: 0,
            heads: vec![END; SLOTS],
            occupied: vec![0; SLOTS / 64],
            chunks: Vec::new(),
            first_free: END,
            in_wheel: 0,
            later: BinaryHeap::new(),
        }
    }
}

fn slot_of(time: u64) -> usize {
    (time % SLOTS as u64) as usize
}

impl Agenda {
    pub fn now(&self) -> u64 {
        self.now
    }

    pub fn add(&mut self, timer: Timer) {
        assert!(timer.at >= self.now, "a timer is never set in the past");
        if timer.at - self.now >= SLOTS as u64 {
            return self.later.push(Reverse(timer));
        }
        let slot = slot_of(timer.at);
        let next = self.heads[slot];
        if let Some(chunk) =
            self.chunks.get_mut(next as usize).filter(|chunk| (chunk.used as usize) < CHUNK)
        {
            chunk.timers[chunk.used as usize] = timer;
            chunk.used += 1;
        } else if let Some(chunk) = self.chunks.get_mut(self.first_free as usize) {
            self.heads[slot] = core::mem::replace(&mut self.first_free, chunk.next);
            (chunk.timers[0], chunk.used, chunk.next) = (timer, 1, next);
        } else {
            self.heads[slot] = self.chunks.len() as u32;
            self.chunks.push(Chunk { timers: [timer; CHUNK], used: 1, next });
        }
        self.occupied[slot / 64] |= 1 << (slot % 64);
        self.in_wheel += 1;
    }

    /// The time of the next timer, unless it is after `limit`.
    pub fn next_time(&self, limit: u64) -> Option<u64> {
        let later = self.later.peek().map(|timer| timer.0.at).filter(|at| *at <= limit);
        let limit = later.unwrap_or(limit);
        let mut time = self.now;
        while self.in_wheel > 0 && time <= limit {
            let slot = slot_of(time);
            let ahead = self.occupied[slot / 64] >> (slot % 64);
            if ahead != 0 {
                let found = time + u64::from(ahead.trailing_zeros());
                return if found <= limit { Some(found) } else { later };
            }
            time += 64 - slot as u64 % 64;
        }
        later
    }

    /// Moves the clock. No timer may be due before `time`.
    pub fn move_to(&mut self, time: u64) {
        self.now = time;
    }

    /// Takes out, in their order, the timers of one kind that are due within `span`.
    pub fn take_early(&mut self, span: u64, is_wanted: impl Fn(Due) -> bool) -> Vec<Timer> {
        let mut timers = Vec::new();
        while let Some(time) = self.next_time(self.now + span) {
            self.take_at(time, &mut timers);
        }
        timers.sort_unstable();
        let (wanted, others): (Vec<_>, Vec<_>) =
            timers.into_iter().partition(|timer| is_wanted(timer.due));
        others.into_iter().for_each(|timer| self.add(timer));
        wanted
    }

    /// Takes out the timers that are due now, in their order.
    pub fn take_due(&mut self, due: &mut Vec<Timer>) {
        self.take_at(self.now, due);
        due.sort_unstable();
    }

    /// `time` is that of the next timer, or sooner.
    fn take_at(&mut self, time: u64, due: &mut Vec<Timer>) {
        let slot = slot_of(time);
        let mut index = core::mem::replace(&mut self.heads[slot], END);
        self.occupied[slot / 64] &= !(1 << (slot % 64));
        while index != END {
            let chunk = &mut self.chunks[index as usize];
            due.extend_from_slice(&chunk.timers[..chunk.used as usize]);
            let next = core::mem::replace(&mut chunk.next, self.first_free);
            self.first_free = index;
            self.in_wheel -= chunk.used;
            index = next;
        }
        while self.later.peek().is_some_and(|timer| timer.0.at == time) {
            due.extend(self.later.pop().map(|timer| timer.0));
        }
    }
}

// Where a timer sits depends on when it was set and on reloads, so only the sorted list is saved.
impl Serialize for Agenda {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut timers: Vec<Timer> = self.later.iter().map(|timer| timer.0).collect();
        for mut index in self.heads.iter().copied() {
            while let Some(chunk) = self.chunks.get(index as usize) {
                timers.extend_from_slice(&chunk.timers[..chunk.used as usize]);
                index = chunk.next;
            }
        }
        timers.sort_unstable();
        (self.now, timers).serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Agenda {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let (now, timers): (u64, Vec<Timer>) = Deserialize::deserialize(deserializer)?;
        if timers.iter().any(|timer| timer.at < now) {
            return Err(serde::de::Error::custom("a timer in the past"));
        }
        let mut agenda = Self { now, ..Self::default() };
        timers.into_iter().for_each(|timer| agenda.add(timer));
        Ok(agenda)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Random;

    #[test]
    fn timers_near_and_far_come_out_in_order_at_any_step() {
        for step in [1, 16, 1_000, 70_000] {
            let (mut random, mut agenda) = (Random::new(step), Agenda::default());
            let (mut set, mut fired) = (Vec::new(), Vec::new());
            while agenda.now() < 140_000 {
                if set.len() < 2_000 && agenda.now() < 70_000 {
                    let at = agenda.now() + 1 + u64::from(random.below(60_000));
                    set.push(Timer::new(at, random.bits(), 0, Due::Alarm(0)));
                    agenda.add(set[set.len() - 1]);
                }
                let end = agenda.now() + step;
                while let Some(time) = agenda.next_time(end) {
                    agenda.move_to(time);
                    let mut due = Vec::new();
                    agenda.take_due(&mut due);
                    assert!(due.iter().all(|timer| timer.at == time));
                    fired.extend(due);
                }
                agenda.move_to(end);
            }
            set.sort();
            assert_eq!(fired, set);
        }
    }
}
