//! A value that has bands, bounds, a lock or modifiers.
//!
//! Most bonds and moods have none, and are plain numbers. One that gains any moves in here; the
//! plain number then mirrors it, so that the model reads it as cheaply as ever.

use alloc::vec::Vec;

use serde::{Deserialize, Serialize};

use super::Few;
use super::agenda::Timer;
use super::ledger::Ledger;
use crate::ids::CharacterId;

/// Which of a character's values.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) enum Dial {
    Attraction(CharacterId),
    Influence(CharacterId),
    Familiarity(CharacterId),
    Mood,
    Urge(u32),
    Trait(crate::personality::Trait),
    /// One of the game's own numbers: of hers, or of her bond towards someone.
    Axis(u32, Option<CharacterId>),
}

impl Dial {
    pub fn towards(self) -> Option<CharacterId> {
        match self {
            Self::Attraction(who) | Self::Influence(who) | Self::Familiarity(who) => Some(who),
            Self::Axis(_, towards) => towards,
            Self::Mood | Self::Urge(_) | Self::Trait(_) => None,
        }
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct DialState {
    /// The value at `since`, before modifiers. It fades towards 0.
    pub base: f64,
    pub since: u64,
    /// The sum of the modifiers.
    pub offset: f64,
    /// Oldest first.
    pub modifiers: Vec<Applied>,
    /// Unused for attraction and mood, which always have a ledger.
    pub ledger: Ledger,
    pub bounds: [f64; 2],
    pub is_locked: bool,
    pub band: i8,
    /// When it will next need attention: it leaves its band, or a modifier runs out.
    pub timer: Option<Timer>,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Applied {
    pub modifier: u32,
    pub amount: f64,
    pub until: Option<u64>,
}

/// All the applications of one modifier, summed.
pub(crate) struct Stack {
    pub modifier: u32,
    pub count: u32,
    pub amount: f64,
    pub until: Option<u64>,
    /// What the next one would count.
    share: f64,
}

impl DialState {
    pub fn new(base: f64, since: u64, bounds: [f64; 2], band: i8) -> Self {
        Self {
            base,
            since,
            offset: 0.0,
            modifiers: Vec::new(),
            ledger: Ledger::default(),
            bounds,
            is_locked: false,
            band,
            timer: None,
        }
    }

    /// The newest application counts in full, and each older one by `falloff` of the one after it.
    pub fn stacks(&self, falloff: impl Fn(u32) -> f64) -> Few<Stack> {
        let mut stacks = Few::<Stack>::new();
        for &Applied { modifier, amount, until } in self.modifiers.iter().rev() {
            match stacks.iter_mut().find(|stack| stack.modifier == modifier) {
                Some(stack) => {
                    stack.amount += amount * stack.share;
                    stack.share *= falloff(modifier);
                    stack.count += 1;
                }
                None => stacks.push(Stack {
                    modifier,
                    count: 1,
                    amount,
                    until,
                    share: falloff(modifier),
                }),
            }
        }
        stacks
    }

    /// Call after any change to the modifiers.
    pub fn sum_modifiers(&mut self, falloff: impl Fn(u32) -> f64) {
        self.offset = self.stacks(falloff).iter().map(|stack| stack.amount).sum();
    }

    pub fn next_expiry(&self) -> Option<u64> {
        self.modifiers.iter().filter_map(|applied| applied.until).min()
    }

    /// Whether the game has put anything here that forgetting the bond would lose.
    pub fn is_authored(&self, range: [f64; 2]) -> bool {
        self.is_locked || !self.modifiers.is_empty() || self.bounds != range
    }

    /// The base may go as far as it takes for the value to reach either bound, and no further.
    pub fn confine_base(&self, base: f64) -> f64 {
        let [low, high] = self.bounds;
        base.clamp(low.min(low - self.offset), high.max(high - self.offset))
    }

    /// A base that a modifier's going has left out of range is first brought back into it.
    pub fn move_base(&mut self, to: f64) {
        self.base = self.confine_base(to + (self.confine_base(self.base) - self.base));
    }

    pub fn base_at(&self, now: u64, half_life: Option<f64>) -> f64 {
        match half_life.filter(|_| !self.is_locked) {
            Some(half_life) => self.base * libm::exp2(-((now - self.since) as f64) / half_life),
            None => self.base,
        }
    }

    pub fn confine(&self, value: f64) -> f64 {
        value.clamp(self.bounds[0], self.bounds[1])
    }

    pub fn value_at(&self, now: u64, half_life: Option<f64>) -> f64 {
        self.confine(self.base_at(now, half_life) + self.offset)
    }

    /// The first millisecond by which fading will have taken the value past `level`, if that is
    /// still to come.
    pub fn fades_past(&self, level: f64, now: u64, half_life: Option<f64>) -> Option<u64> {
        let share = (level - self.offset) / self.base_at(now, half_life);
        let is_on_the_way = share > 0.0 && share <= 1.0 && self.confine(level) == level;
        let half_life = half_life.filter(|_| !self.is_locked && is_on_the_way)?;
        Some(now.saturating_add((-libm::log2(share) * half_life) as u64).saturating_add(1))
    }
}
