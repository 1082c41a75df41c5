//! What can be true of a check-in. Strategies and Yarn nodes name these.

use camarade::expectation::Sensation;
use camarade_author::history::Metric;

macro_rules! signs {
    ($($sign:ident $name:literal,)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub(super) enum Sign { $($sign),* }

        const OWN_NAMES: &[&str] = &[$($name),*];
    };
}

signs! {
    First "first",
    NothingNew "nothing_new",
    Again "again",
    Returned "returned",
    Rose "rose",
    Fell "fell",
    Held "held",
    Better "better",
    Worse "worse",
    Setback "setback",
    Best "best",
    AboveUsual "above_usual",
    BelowUsual "below_usual",
    Low "low",
    High "high",
    MarkRose "mark_rose",
    MarkFell "mark_fell",
    MarkBest "mark_best",
    MarkLow "mark_low",
    MarkHigh "mark_high",
    NoWork "no_work",
    LongDay "long_day",
    TooHard "too_hard",
    JustRight "just_right",
    TooEasy "too_easy",
    Unhappy "unhappy",
    Slump "slump",
    HasExam "has_exam",
    ExamNear "exam_near",
}

/// A set of signs, with the focus and the sensation.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Signs(u64);

impl Signs {
    /// The name of each, in the order of their bits.
    pub fn all() -> impl Iterator<Item = &'static str> {
        let others =
            Metric::ALL.map(Metric::name).into_iter().chain(Sensation::ALL.map(Sensation::name));
        OWN_NAMES.iter().copied().chain(others)
    }

    pub fn set(&mut self, sign: Sign, is_true: bool) {
        self.0 |= u64::from(is_true) << sign as u32;
    }

    pub fn clear(&mut self, sign: Sign) {
        self.0 &= !(1 << sign as u32);
    }

    pub fn set_focus(&mut self, metric: Metric, sensation: Sensation) {
        let bits = (1 << metric as usize) | (1 << (Metric::ALL.len() + sensation as usize));
        self.0 |= bits << OWN_NAMES.len();
    }

    pub fn with_name(self, name: &str) -> Option<Self> {
        Some(Self(self.0 | (1 << Self::all().position(|known| known == name)?)))
    }

    pub fn has(self, sign: Sign) -> bool {
        self.0 & (1 << sign as u32) != 0
    }

    pub fn has_all(self, others: Self) -> bool {
        self.0 & others.0 == others.0
    }

    pub fn has_any(self, others: Self) -> bool {
        self.0 & others.0 != 0
    }

    pub fn names(self) -> impl Iterator<Item = &'static str> {
        Self::all()
            .enumerate()
            .filter(move |(bit, _)| self.0 & (1 << bit) != 0)
            .map(|(_, name)| name)
    }
}
