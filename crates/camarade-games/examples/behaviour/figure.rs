//! A measured figure, and what it must be.

use std::fmt;

#[derive(Clone, Copy, Debug)]
pub enum Target {
    AtLeast(f64),
    AtMost(f64),
    Above(f64),
    Under(f64),
    Within(f64, f64),
    /// It is only reported, beside this note.
    Reported(&'static str),
}

#[derive(Clone, Debug)]
pub struct Figure {
    pub row: u32,
    pub what: String,
    pub target: Target,
    pub value: f64,
}

impl Figure {
    pub fn new(row: u32, what: impl Into<String>, target: Target, value: f64) -> Self {
        Self { row, what: what.into(), target, value }
    }

    pub fn holds(&self) -> bool {
        match self.target {
            Target::AtLeast(low) => self.value >= low,
            Target::AtMost(high) => self.value <= high,
            Target::Above(low) => self.value > low,
            Target::Under(high) => self.value < high,
            Target::Within(low, high) => (low..=high).contains(&self.value),
            Target::Reported(_) => true,
        }
    }
}

impl fmt::Display for Target {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.pad(&match self {
            Self::AtLeast(low) => format!("at least {low}"),
            Self::AtMost(high) => format!("at most {high}"),
            Self::Above(low) => format!("above {low}"),
            Self::Under(high) => format!("under {high}"),
            Self::Within(low, high) => format!("{low} to {high}"),
            Self::Reported(note) => format!("({note})"),
        })
    }
}
