//! The event layer's movements, in closed form from a seed and the time.
//!
//! Feelings change how large a movement is and never its rate: a rate that changed would move the
//! phase by the whole time elapsed, and the face would jump.

use super::{Inputs, unit};
use crate::random::scramble;

/// There is one blink somewhere in each slot: 15 a minute.
const BLINK_SLOT_MS: u64 = 4000;
const BLINK_CLOSING_MS: u64 = 100;
const BLINK_OPENING_MS: u64 = 160;
const SYLLABLE_MS: u64 = 220;
pub(crate) const SPEECH_EASE_MS: u64 = 120;
const GLANCE_MS: u64 = 1300;
const BREATH_MS: u64 = 4200;

pub(super) struct Motion {
    /// 1 when the lids meet.
    pub blink: f32,
    /// 1 in mid-speech.
    pub talking: f32,
    /// How far speech opens the mouth, 0 to 1.
    pub mouth_open: f32,
    /// How far speech rounds the lips, 0 to 1.
    pub mouth_round: f32,
    /// Where idle eyes are, sideways and up, each -1 to 1.
    pub wander: [f32; 2],
    /// 1 when the lungs are full.
    pub breath: f32,
}

impl Motion {
    pub fn of(inputs: &Inputs) -> Self {
        let now = inputs.time_ms;
        let seed = scramble(inputs.seed);
        // Not a closure: inlined, each period is a constant, and dividing by it is cheap.
        macro_rules! beat {
            ($channel:expr, $period_ms:expr) => {
                Beat::at(seed.wrapping_add($channel), now, $period_ms)
            };
        }
        let talking = inputs.speech.map_or(0.0, |(start, end)| {
            ease(now.saturating_sub(start), SPEECH_EASE_MS)
                * ease(end.saturating_sub(now), SPEECH_EASE_MS)
        });
        let (syllable, vowel) = (beat!(0, SYLLABLE_MS), beat!(1, SYLLABLE_MS));
        Self {
            blink: beat!(2, BLINK_SLOT_MS).blink(),
            talking,
            mouth_open: talking * syllable.swell() * (0.35 + 0.65 * syllable.draw(0)),
            mouth_round: talking * unit(vowel.drift(SYLLABLE_MS)),
            wander: [beat!(3, GLANCE_MS).drift(300), beat!(4, GLANCE_MS).drift(300)],
            breath: beat!(5, BREATH_MS).swell(),
        }
    }
}

/// A place in an endless row of equal periods, each of which has a random draw of its own.
struct Beat {
    stream: u64,
    index: u64,
    elapsed_ms: u64,
    period_ms: u64,
}

impl Beat {
    #[inline(always)]
    fn at(seed: u64, time_ms: u64, period_ms: u64) -> Self {
        let stream = scramble(seed);
        // Whole numbers until the last step, so that a face is as smooth after a year.
        let shifted = time_ms.saturating_add(stream % period_ms);
        Self { stream, index: shifted / period_ms, elapsed_ms: shifted % period_ms, period_ms }
    }

    /// The draw, 0 to 1, of this period or one `ahead` of it.
    #[inline(always)]
    fn draw(&self, ahead: u64) -> f32 {
        (scramble(self.stream.wrapping_add(self.index + ahead)) >> 40) as f32 / (1 << 24) as f32
    }

    /// From 0 to 1 and back, once a period.
    #[inline(always)]
    fn swell(&self) -> f32 {
        ease(self.elapsed_ms.min(self.period_ms - self.elapsed_ms), self.period_ms / 2)
    }

    /// Moves to a new place in -1 to 1 at the start of each period, and rests there.
    #[inline(always)]
    fn drift(&self, travel_ms: u64) -> f32 {
        let (from, to) = (self.draw(0), self.draw(1));
        2.0 * (from + (to - from) * ease(self.elapsed_ms, travel_ms)) - 1.0
    }

    fn blink(&self) -> f32 {
        let slack = self.period_ms - BLINK_CLOSING_MS - BLINK_OPENING_MS;
        let since = self.elapsed_ms.saturating_sub((self.draw(0) * slack as f32) as u64);
        ease(since, BLINK_CLOSING_MS)
            - ease(since.saturating_sub(BLINK_CLOSING_MS), BLINK_OPENING_MS)
    }
}

/// From 0 to 1 over a duration, starting and ending at rest.
#[inline(always)]
fn ease(elapsed_ms: u64, duration_ms: u64) -> f32 {
    let share = elapsed_ms.min(duration_ms) as f32 / duration_ms as f32;
    share * share * (3.0 - 2.0 * share)
}
