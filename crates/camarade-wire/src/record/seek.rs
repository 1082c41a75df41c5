//! The world as it was at any time of a recording.

use std::time::Duration;

use camarade::english::exact_clock;
use camarade::{Stop, World};

use super::line::{Line, hash_of};
use super::recording::Kind;
use super::{Recording, bad};
use crate::{Error, Host};

/// The most copies of the host that are kept. Past it, every other one goes.
const MOST_KEYFRAMES: usize = 64;

/// Copies of the host along the recording, each just after a mark, made as seeking passes them.
#[derive(Clone, Debug)]
pub(super) struct Keyframes<H> {
    kept: Vec<(usize, H)>,
    /// In marks.
    spacing: usize,
    /// Where the last seek ended: after this mark, and before the next.
    cursor: Option<(usize, H)>,
}

impl<H> Default for Keyframes<H> {
    fn default() -> Self {
        Self { kept: Vec::new(), spacing: 4, cursor: None }
    }
}

impl<H: Clone> Keyframes<H> {
    fn is_due(&self, mark: usize) -> bool {
        mark >= self.kept.last().map_or(0, |(last, _)| *last) + self.spacing
    }

    fn keep(&mut self, mark: usize, host: &H) {
        self.kept.push((mark, host.clone()));
        if self.kept.len() > MOST_KEYFRAMES {
            self.kept = std::mem::take(&mut self.kept).into_iter().step_by(2).collect();
            self.spacing *= 2;
        }
    }
}

/// Lets time pass until this much has been played, or until it stands still. Requests go
/// unanswered, since the game's answers are among the inputs.
pub(super) fn play_until(host: &mut impl Host, played_ms: u64) -> Result<(), Error> {
    // The host may still owe time from its save.
    let mut is_behind = true;
    while host.world().played_ms() < played_ms {
        let before_ms = host.world().played_ms();
        let time = Duration::from_millis(if is_behind { 0 } else { played_ms - before_ms });
        let stop = host.advance(time, None)?;
        if stop == Stop::Poisoned {
            return Err(Error::new(
                camarade::ErrorKind::Poisoned,
                "the engine failed; this is a bug",
            ));
        } else if stop == Stop::Done && !is_behind && host.world().played_ms() == before_ms {
            break;
        }
        is_behind = stop != Stop::Done;
    }
    Ok(())
}

impl<H: Host> Recording<H> {
    /// The host as it was at the end of that millisecond, held to the recording's span. For a time
    /// that was skipped, it is as it was just before the skip.
    ///
    /// It plays the inputs again from the nearest of the copies that earlier calls have left, so
    /// scrubbing is quick. Between its start and its end, a recording of another revision of the
    /// model is refused.
    pub fn seek(&mut self, time_ms: u64) -> Result<&H, Error> {
        self.start()?;
        let time_ms = time_ms.clamp(self.start_ms(), self.end_ms());
        if time_ms == self.end_ms() && self.last.is_some() {
            return self.last.as_ref().ok_or_else(|| bad("it has no end"));
        }
        let has_begun = |entry: &usize| matches!(self.entries[*entry].kind, Kind::Mark { until_ms, .. } if until_ms <= time_ms);
        let goal = self.marks.partition_point(has_begun).saturating_sub(1);
        if goal == 0 && time_ms == self.start_ms() {
            return self.start();
        }
        self.check_reproducible()?;
        let mut keyframes = std::mem::take(&mut self.keyframes);
        let reached = self.play_to(&mut keyframes, goal, time_ms);
        self.keyframes = keyframes;
        Ok(&self.keyframes.cursor.insert((goal, reached?)).1)
    }

    fn check_reproducible(&self) -> Result<(), Error> {
        match (self.is_reproducible, self.model_revision()) {
            (true, _) => Ok(()),
            (false, World::MODEL_REVISION) => Err(bad("it was recorded with another game")),
            (false, revision) => Err(bad(format!(
                "it was recorded with revision {revision} of the model, and this is revision {}",
                World::MODEL_REVISION
            ))),
        }
    }

    fn play_to(&self, keyframes: &mut Keyframes<H>, goal: usize, time_ms: u64) -> Result<H, Error> {
        let kept = keyframes.kept.iter().rev().find(|(mark, _)| *mark <= goal);
        let cursor = keyframes.cursor.take().filter(|(mark, host)| {
            (kept.map_or(0, |(mark, _)| *mark)..=goal).contains(mark)
                && host.world().time_ms() <= time_ms
        });
        let (from, mut host) = match cursor.or_else(|| kept.cloned()) {
            Some(nearest) => nearest,
            None => (0, self.start()?.clone()),
        };
        for mark in from + 1..=goal {
            let (line, played_ms) = self.mark(mark)?;
            play_until(&mut host, played_ms)?;
            let is_kept = keyframes.is_due(mark);
            let agrees = match line {
                Line::Input(input) => input.give_to(&mut host).is_ok(),
                Line::Checkpoint(recorded) if is_kept || mark == goal => {
                    recorded.hash == hash_of(&host)
                }
                _ => true,
            };
            if !agrees {
                let time = exact_clock(host.world().time_ms());
                return Err(bad(format!("by {time} it no longer plays as it was recorded")));
            }
            host.events();
            if is_kept {
                keyframes.keep(mark, &host);
            }
        }
        let next_ms =
            self.marks.get(goal + 1).map_or(u64::MAX, |next| match self.entries[*next].kind {
                Kind::Mark { played_ms, .. } => played_ms,
                _ => u64::MAX,
            });
        // A game may skip time of its own accord, and so overshoot: then go in shorter strides.
        let mut stride = time_ms.saturating_sub(host.world().time_ms());
        while stride > 0 {
            let (mut ahead, played_ms) = (host.clone(), host.world().played_ms());
            play_until(&mut ahead, (played_ms + stride).min(next_ms))?;
            if ahead.world().time_ms() > time_ms {
                stride /= 2;
            } else {
                let has_moved = ahead.world().played_ms() > played_ms;
                host = ahead;
                stride = if has_moved { stride.min(time_ms - host.world().time_ms()) } else { 0 };
            }
        }
        host.events();
        Ok(host)
    }
}
