//! Who can do what.

use super::Ability;
use camarade::Random;
use serde::{Deserialize, Serialize};

/// The mean level of the two abilities that a member is dealt.
pub(super) const DEALT_LEVEL: f64 = 0.6;

/// The share of the way to mastery that an opened portal teaches.
const GROWTH: f64 = 0.12;

/// A character's level in each ability, from 0 (she cannot do it) to 1.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Skills([f64; 4]);

impl Skills {
    pub(super) fn from_levels(level: impl Fn(Ability) -> f64) -> Self {
        Self(Ability::ALL.map(level))
    }

    /// Those that she has.
    pub(super) fn abilities(self) -> impl Iterator<Item = Ability> {
        Ability::ALL.into_iter().filter(move |ability| self.has(*ability))
    }

    /// Her level in an ability.
    pub fn level(&self, ability: Ability) -> f64 {
        self.0[ability as usize]
    }

    /// The same skills with one level changed, and kept within 0 to 1.
    #[must_use]
    pub fn with(mut self, ability: Ability, level: f64) -> Self {
        self.0[ability as usize] = if level > 0.0 { level.min(1.0) } else { 0.0 };
        self
    }

    /// Whether she can do it at all.
    pub fn has(&self, ability: Ability) -> bool {
        self.level(ability) > 0.0
    }

    /// Learns from an opened portal. She gains no new ability, so she still needs the others.
    pub fn grow(&mut self) {
        for level in self.0.iter_mut().filter(|level| **level > 0.0) {
            *level += GROWTH * (1.0 - *level);
        }
    }
}

/// Skills for each member, in the order given, which does not affect who gets what.
///
/// Everyone has two abilities and the same total. Two members cover all four abilities between
/// them, and four cover each twice.
pub fn deal_skills(seed: u64, group: &str, members: &[impl AsRef<str>]) -> Vec<Skills> {
    let mut luck = Random::new(seed).derive("skills").derive(group);
    let mut seats: Vec<(u64, &str, usize)> = (members.iter().map(AsRef::as_ref).enumerate())
        .map(|(row, name)| (luck.derive(name).bits(), name, row))
        .collect();
    seats.sort_unstable();

    let mut abilities = Ability::ALL;
    luck.shuffle(&mut abilities);
    let mut dealt = vec![Skills::default(); members.len()];
    for partners in seats.chunks(2) {
        for (&(_, _, row), hand) in partners.iter().zip(abilities.chunks(2)) {
            let lean = luck.between(-0.2, 0.2);
            dealt[row] =
                dealt[row].with(hand[0], DEALT_LEVEL + lean).with(hand[1], DEALT_LEVEL - lean);
        }
        // The next two divide the abilities another way, so that no two of any six are alike.
        abilities[1..].rotate_left(1);
    }
    dealt
}

/// The abilities that nobody has. A group that lacks one can open no portal.
pub fn missing_abilities(group: &[Skills]) -> Vec<Ability> {
    let is_missing = |&ability: &Ability| !group.iter().any(|skills| skills.has(ability));
    Ability::ALL.into_iter().filter(is_missing).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_group_is_dealt_every_ability_evenly_whatever_its_order() {
        for size in 2..=200 {
            let mut names: Vec<String> = (0..size).map(|index| format!("m{index}")).collect();
            let mut dealt = deal_skills(size, "party", &names);
            for skills in &dealt {
                assert!((skills.0.iter().sum::<f64>() - 2.0 * DEALT_LEVEL).abs() < 1e-12);
                assert_eq!(missing_abilities(&[*skills]).len(), 2);
            }
            for ability in Ability::ALL {
                let holders = dealt.iter().filter(|skills| skills.has(ability)).count();
                assert!(holders as u64 >= size / 2);
            }
            names.reverse();
            dealt.reverse();
            assert_eq!(deal_skills(size, "party", &names), dealt);
        }
    }

    #[test]
    fn skills_grow_ever_more_slowly_and_none_appears() {
        let mut skills = Skills::default().with(Ability::Split, 0.4);
        let mut last_gain = 1.0;
        for _ in 0..50 {
            let before = skills.level(Ability::Split);
            skills.grow();
            let gain = skills.level(Ability::Split) - before;
            assert!(gain > 0.0 && gain < last_gain && before + gain <= 1.0);
            last_gain = gain;
        }
        let missing = [Ability::Merge, Ability::Reshape, Ability::Transmute];
        assert_eq!(missing_abilities(&[skills]), missing);
    }
}
