//! The four abilities, and one use of one of them.

use super::{Essence, Gem, Shape};
use serde::{Deserialize, Serialize};
use std::fmt;

/// A way to change a gem. Each is the name of an action and of a skill.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Ability {
    /// Two gems of a kind become one of the next size.
    Merge,
    /// A gem becomes two of the size below.
    Split,
    /// A gem takes another shape.
    Reshape,
    /// A gem takes another essence.
    Transmute,
}

impl Ability {
    /// The four.
    pub const ALL: [Self; 4] = [Self::Merge, Self::Split, Self::Reshape, Self::Transmute];

    /// Its name in files and output.
    pub fn name(self) -> &'static str {
        ["merge", "split", "reshape", "transmute"][self as usize]
    }

    /// The ability of that name.
    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|ability| ability.name() == name)
    }
}

/// One use of an ability on a kind of gem. It displays as words that follow "Let me".
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "(Ability, u32)", into = "(Ability, u32)")]
pub struct Step {
    ability: Ability,
    gem: Gem,
    result: Gem,
}

impl Step {
    /// Merges two of this gem, unless it is of the largest size.
    pub fn merge(gem: Gem) -> Option<Self> {
        Some(Self { ability: Ability::Merge, gem, result: gem.resized(gem.size().bigger()?) })
    }

    /// Splits this gem, unless it is of the smallest size.
    pub fn split(gem: Gem) -> Option<Self> {
        Some(Self { ability: Ability::Split, gem, result: gem.resized(gem.size().smaller()?) })
    }

    /// Cuts this gem to a shape, unless it has it.
    pub fn reshape(gem: Gem, shape: Shape) -> Option<Self> {
        let result = Gem::new(gem.size(), shape, gem.essence());
        (result != gem).then_some(Self { ability: Ability::Reshape, gem, result })
    }

    /// Gives this gem an essence, unless it has it.
    pub fn transmute(gem: Gem, essence: Essence) -> Option<Self> {
        let result = Gem::new(gem.size(), gem.shape(), essence);
        (result != gem).then_some(Self { ability: Ability::Transmute, gem, result })
    }

    /// The step that an ability and a [`subject`](Self::subject) stand for.
    pub fn from_subject(ability: Ability, subject: u32) -> Option<Self> {
        let gem = Gem::from_subject(subject % Gem::KINDS)?;
        let result = Gem::from_subject(subject / Gem::KINDS)?;
        let step = match ability {
            Ability::Merge => Self::merge(gem),
            Ability::Split => Self::split(gem),
            Ability::Reshape => Self::reshape(gem, result.shape()),
            Ability::Transmute => Self::transmute(gem, result.essence()),
        };
        step.filter(|step| step.result == result)
    }

    /// A number that no other step has.
    pub fn subject(self) -> u32 {
        self.result.subject() * Gem::KINDS + self.gem.subject()
    }

    /// The ability that it takes.
    pub fn ability(self) -> Ability {
        self.ability
    }

    /// The kind of gem that it works on.
    pub fn gem(self) -> Gem {
        self.gem
    }

    /// The kind of gem that it makes.
    pub fn result(self) -> Gem {
        self.result
    }

    /// What it works on, in short: "the ruby", or "the rubies" for a merge.
    pub fn noun(self) -> String {
        let essence = self.gem.essence();
        format!("the {}", if self.gems_used() > 1 { essence.plural() } else { essence.name() })
    }

    pub(super) fn gems_used(self) -> u8 {
        1 + u8::from(self.ability == Ability::Merge)
    }

    pub(super) fn gems_made(self) -> u8 {
        1 + u8::from(self.ability == Ability::Split)
    }
}

impl TryFrom<(Ability, u32)> for Step {
    type Error = &'static str;

    fn try_from((ability, subject): (Ability, u32)) -> Result<Self, Self::Error> {
        Self::from_subject(ability, subject).ok_or("no such step")
    }
}

impl From<Step> for (Ability, u32) {
    fn from(step: Step) -> Self {
        (step.ability, step.subject())
    }
}

impl fmt::Display for Step {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { ability, gem, result } = *self;
        match ability {
            Ability::Merge => {
                let (size, shape) = (gem.size().name(), gem.shape().adjective());
                write!(out, "merge the two {size} {shape} {}", gem.essence().plural())
            }
            Ability::Split => write!(out, "split the {gem}"),
            Ability::Reshape => write!(out, "cut the {gem} into a {}", result.shape().name()),
            Ability::Transmute => {
                write!(out, "turn the {gem} into {}", result.essence().with_article())
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::perfect_circle::Size;

    #[test]
    fn every_step_has_one_subject_and_other_numbers_are_refused() {
        let mut steps = 0;
        for subject in (0..4000).chain([u32::MAX]) {
            for step in Ability::ALL.iter().filter_map(|&any| Step::from_subject(any, subject)) {
                assert_eq!(step.subject(), subject);
                steps += 1;
            }
        }
        assert_eq!(steps, 40 + 40 + 60 * 3 + 60 * 4);
    }

    #[test]
    fn steps_read_as_speech() {
        let ruby = Gem::new(Size::Small, Shape::Round, Essence::Ruby);
        let emerald = Gem::new(Size::Large, Shape::Square, Essence::Emerald);
        for (step, words, noun) in [
            (Step::merge(ruby), "merge the two small round rubies", "the rubies"),
            (Step::split(emerald), "split the large square emerald", "the emerald"),
            (
                Step::reshape(emerald, Shape::Hexagon),
                "cut the large square emerald into a hexagon",
                "the emerald",
            ),
            (
                Step::transmute(ruby, Essence::Opal),
                "turn the small round ruby into an opal",
                "the ruby",
            ),
        ] {
            let step = step.unwrap();
            assert_eq!((step.to_string().as_str(), step.noun().as_str()), (words, noun));
        }
    }
}
