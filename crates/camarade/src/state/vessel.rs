//! A motivation: a vessel that fills and empties into an act.

use serde::{Deserialize, Serialize};

use super::NEVER;

/// The steady (proactive) part rises at a constant rate. The stirred (reactive) part is poured in
/// by events and leaks at a constant rate. Both are straight lines, so the moment at which their
/// sum reaches 1 is known in advance, and nothing is done until then.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Vessel {
    since: u64,
    steady: f32,
    stirred: f32,
    /// Vessels a millisecond.
    rise: f32,
    leak: f32,
    /// This filling's pace beside her usual one.
    pub jitter: f32,
}

impl Vessel {
    pub fn level(&self, now: u64) -> f64 {
        let (steady, stirred) = self.parts(now);
        (steady + stirred).min(1.0)
    }

    /// Its level when it was last changed.
    pub fn last_level(&self) -> f64 {
        self.level(self.since)
    }

    fn parts(&self, now: u64) -> (f64, f64) {
        if self.is_full(now) {
            // Once full it stays so, however long she waits for her turn.
            return (1.0, 0.0);
        }
        let elapsed = (now - self.since) as f64;
        let steady = f64::from(self.steady) + f64::from(self.rise) * elapsed;
        (steady, (f64::from(self.stirred) - f64::from(self.leak) * elapsed).max(0.0))
    }

    pub fn is_full(&self, now: u64) -> bool {
        self.full_at() <= now
    }

    pub fn full_at(&self) -> u64 {
        let [steady, stirred, rise, leak] =
            [self.steady, self.stirred, self.rise, self.leak].map(f64::from);
        let room = 1.0 - steady - stirred;
        let wait = if room <= 0.0 {
            0.0
        } else if rise <= 0.0 {
            return NEVER;
        } else if rise > leak {
            (room / (rise - leak)).min((1.0 - steady) / rise)
        } else {
            (1.0 - steady) / rise
        };
        self.since.saturating_add(libm::ceil(wait) as u64)
    }

    fn anchor(&mut self, now: u64) {
        let (steady, stirred) = self.parts(now);
        (self.since, self.steady, self.stirred) = (now, steady as f32, stirred as f32);
    }

    pub fn set_rates(&mut self, now: u64, rise: f64, leak: f64) {
        self.anchor(now);
        (self.rise, self.leak) = (rise as f32, leak as f32);
    }

    /// Pours in, or with a negative amount scoops out.
    pub fn stir(&mut self, now: u64, amount: f64) {
        self.anchor(now);
        let stirred = self.stirred + amount as f32;
        self.steady = (self.steady + stirred.min(0.0)).max(0.0);
        self.stirred = stirred.clamp(0.0, 1.0);
    }

    pub fn restart(&mut self, now: u64, level: f64, jitter: f64) {
        *self =
            Self { since: now, steady: level as f32, stirred: 0.0, jitter: jitter as f32, ..*self };
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn vessel(rise: f64, leak: f64) -> Vessel {
        let mut vessel = Vessel::default();
        vessel.set_rates(0, rise, leak);
        vessel
    }

    #[test]
    fn only_the_reactive_part_leaks() {
        let mut vessel = vessel(1.0 / 1024.0, 1.0 / 256.0);
        vessel.stir(0, 0.5);
        assert_eq!((vessel.level(64), vessel.level(512)), (0.0625 + 0.25, 0.5));
        assert_eq!(vessel.full_at(), 1024);
    }

    #[test]
    fn stirring_brings_the_act_forward() {
        let mut vessel = vessel(1.0 / 1024.0, 1.0 / 2048.0);
        vessel.stir(0, 0.75);
        assert_eq!(vessel.full_at(), 512);
        assert_eq!(vessel.level(1_000_000), 1.0);
    }
}
