//! Gems: an essence, a shape and a size.

use serde::{Deserialize, Serialize};
use std::fmt;

/// What a gem is made of.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Essence {
    /// Red.
    Ruby,
    /// Green.
    Emerald,
    /// Blue.
    Sapphire,
    /// Yellow.
    Topaz,
    /// White.
    Opal,
}

impl Essence {
    /// Every essence.
    pub const ALL: [Self; 5] = [Self::Ruby, Self::Emerald, Self::Sapphire, Self::Topaz, Self::Opal];

    /// "ruby".
    pub fn name(self) -> &'static str {
        ["ruby", "emerald", "sapphire", "topaz", "opal"][self as usize]
    }

    pub(super) fn plural(self) -> &'static str {
        ["rubies", "emeralds", "sapphires", "topazes", "opals"][self as usize]
    }

    pub(super) fn with_article(self) -> &'static str {
        ["a ruby", "an emerald", "a sapphire", "a topaz", "an opal"][self as usize]
    }
}

/// How a gem is cut.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Shape {
    /// One edge.
    Round,
    /// Three edges.
    Triangle,
    /// Four edges.
    Square,
    /// Six edges.
    Hexagon,
}

impl Shape {
    /// Every shape, the simplest first.
    pub const ALL: [Self; 4] = [Self::Round, Self::Triangle, Self::Square, Self::Hexagon];

    /// "circle", "hexagon".
    pub fn name(self) -> &'static str {
        ["circle", "triangle", "square", "hexagon"][self as usize]
    }

    /// "round", "hexagonal".
    pub fn adjective(self) -> &'static str {
        ["round", "triangular", "square", "hexagonal"][self as usize]
    }

    /// How many edges its outline has.
    pub fn edges(self) -> u32 {
        [1, 3, 4, 6][self as usize]
    }
}

/// How big a gem is. Two of one size make one of the next.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Size {
    /// One carat.
    Small,
    /// Two carats.
    Medium,
    /// Four carats.
    Large,
}

impl Size {
    /// Every size, the smallest first.
    pub const ALL: [Self; 3] = [Self::Small, Self::Medium, Self::Large];

    /// "small".
    pub fn name(self) -> &'static str {
        ["small", "medium", "large"][self as usize]
    }

    /// Its mass, which no successful step changes.
    pub fn carats(self) -> u32 {
        1 << self as u32
    }

    pub(super) fn bigger(self) -> Option<Self> {
        Self::ALL.get(self as usize + 1).copied()
    }

    pub(super) fn smaller(self) -> Option<Self> {
        (self as usize).checked_sub(1).map(|index| Self::ALL[index])
    }
}

/// A kind of gem; two of a kind are interchangeable. It displays and serialises as "small round
/// ruby".
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "GemName"))]
#[serde(try_from = "String", into = "String")]
pub struct Gem(u8);

impl Gem {
    /// How many kinds there are: few enough for a set of them to fit in 64 bits.
    pub(super) const KINDS: u32 = 60;

    /// The gem with these qualities.
    pub fn new(size: Size, shape: Shape, essence: Essence) -> Self {
        Self(size as u8 * 20 + essence as u8 * 4 + shape as u8)
    }

    /// The number that stands for it as the subject of a sale.
    pub fn subject(self) -> u32 {
        self.0.into()
    }

    /// The gem that a subject stands for.
    pub fn from_subject(subject: u32) -> Option<Self> {
        (subject < Self::KINDS).then_some(Self(subject as u8))
    }

    /// Its size.
    pub fn size(self) -> Size {
        match self.0 {
            0..20 => Size::Small,
            20..40 => Size::Medium,
            _ => Size::Large,
        }
    }

    /// Its shape.
    pub fn shape(self) -> Shape {
        Shape::ALL[usize::from(self.0 % 4)]
    }

    /// Its essence.
    pub fn essence(self) -> Essence {
        Essence::ALL[usize::from(self.0 / 4 % 5)]
    }

    fn words(self) -> [&'static str; 3] {
        [self.size().name(), self.shape().adjective(), self.essence().name()]
    }

    pub(super) fn resized(self, size: Size) -> Self {
        Self(size as u8 * 20 + self.0 % 20)
    }
}

pub(super) fn carats(gems: &[Gem]) -> u32 {
    gems.iter().map(|gem| gem.size().carats()).sum()
}

impl TryFrom<String> for Gem {
    type Error = &'static str;

    fn try_from(words: String) -> Result<Self, Self::Error> {
        let mut kinds = (0..Self::KINDS).filter_map(Self::from_subject);
        kinds.find(|gem| words.split(' ').eq(gem.words())).ok_or("no such kind of gem")
    }
}

impl From<Gem> for String {
    fn from(gem: Gem) -> Self {
        gem.to_string()
    }
}

impl fmt::Display for Gem {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&self.words().join(" "))
    }
}

impl fmt::Debug for Gem {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, out)
    }
}
