//! A seeded, simulated player, for runs that nobody plays.

use camarade::World;

use super::Conversations;
use crate::state::{Pause, Talk};

const THINKING_MS: [f64; 2] = [1_200.0, 3_000.0];
const IDLE_MS: u64 = 2_000;
/// How often she opens each conversation in search of a `<<finish>>`.
const MOST_TRIES: u32 = 20;
const SILENCE_WEIGHT: f64 = 0.1;

impl Conversations {
    /// Hands the player's part to a simulated player, or takes it back. She opens each conversation
    /// that is [on offer](Self::openings), and draws her options by the conversation's `simulated`.
    pub fn simulate(&mut self, world: &mut World, on: bool) {
        if std::mem::replace(&mut self.state.is_simulated, on) == on {
            return;
        }
        self.state.idle_alarm = None;
        match self.state.talk.take_if(|talk| matches!(talk.pause, Pause::Choice(_))) {
            Some(talk) => self.await_choice(world, talk),
            None => self.wake_simulated(world),
        }
    }

    /// Whether a simulated player has the player's part.
    pub fn is_simulated(&self) -> bool {
        self.state.is_simulated
    }

    /// The option that she will take and how long she thinks first, unless she says nothing.
    pub(super) fn think(&self, talk: &mut Talk) -> Option<(String, u64)> {
        let (tastes, options) = (&self.def(talk).simulated, self.options_in(talk));
        let weigh = |tags: &[String]| tags.iter().filter_map(|tag| tastes.get(tag)).product();
        let mut weights: Vec<f64> = options.iter().map(|option| weigh(&option.tags)).collect();
        if weights.iter().all(|weight| *weight == 0.0) {
            weights.fill(1.0);
        }
        let silence = tastes.get("silence").copied().unwrap_or(SILENCE_WEIGHT);
        let silence = self.patience_ms(talk).map_or(0.0, |_| silence);
        let mut left = talk.whims.unit() * (weights.iter().sum::<f64>() + silence);
        let is_drawn = |weight: &f64| {
            left -= weight;
            left < 0.0
        };
        let option = options.into_iter().nth(weights.iter().position(is_drawn)?)?;
        Some((option.id, talk.whims.between(THINKING_MS[0], THINKING_MS[1]) as u64))
    }

    pub(super) fn wake_simulated(&mut self, world: &mut World) {
        if self.state.is_simulated && self.least_tried(world).is_some() {
            self.state.idle_alarm = Some(self.set_alarm(world, IDLE_MS));
        }
    }

    pub(super) fn begin_simulated(&mut self, world: &mut World) {
        if let Some(key) = self.least_tried(world) {
            self.keep_appointment(world, key);
        }
    }

    fn least_tried(&self, world: &World) -> Option<String> {
        let most = if self.script.0.can_finish { MOST_TRIES } else { 1 };
        let tries = |key: &&str| self.state.memory.held.get(*key).map_or(0, |held| held.times);
        let key = self.openings(world).into_iter().min_by_key(tries)?;
        (tries(&key) < most).then(|| key.into())
    }
}
