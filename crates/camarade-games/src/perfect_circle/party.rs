//! Readying a scenario's groups for the game.

use camarade::scenario::{CharacterDef, GroupDef, Resolver};
use camarade::{Random, Scenario};

use super::skills::DEALT_LEVEL;
use super::{Ability, SELL, Skills, deal_skills, missing_abilities};
use crate::error::Error;

/// The task whose steps the game offers.
pub(super) const TASK: &str = "game";

/// Whether the scenario leaves the outcomes of this game's actions to it.
pub(crate) fn is_played_in(scenario: &Scenario) -> bool {
    let mut keys = Ability::ALL.map(Ability::name).into_iter().chain([SELL]);
    keys.all(|key| scenario.actions.get(key).is_some_and(|def| def.outcome == Resolver::Game))
}

fn plays(group: &GroupDef) -> bool {
    group.task.as_deref() == Some(TASK)
}

fn skills_of(character: &CharacterDef) -> Skills {
    Skills::from_levels(|ability| character.skills.get(ability.name()).copied().unwrap_or(0.0))
}

/// Refuses a group that lacks an ability, unless some member is still to be dealt hers.
pub(crate) fn check_abilities(scenario: &Scenario) -> Result<(), Error> {
    for (key, group) in scenario.groups.iter().filter(|(_, group)| plays(group)) {
        let members = || group.members.iter().filter_map(|key| scenario.characters.get(key));
        let missing = missing_abilities(&members().map(skills_of).collect::<Vec<_>>());
        if !missing.is_empty() && members().all(|member| !member.skills.is_empty()) {
            let missing = Vec::from_iter(missing.into_iter().map(Ability::name)).join(" or ");
            return Err(Error::Cast(format!(
                "nobody in group {key:?} can {missing}, and every portal takes all four of merge, \
                 split, reshape and transmute. Give someone a level above 0, or leave a member's \
                 skills empty to have hers dealt"
            )));
        }
    }
    Ok(())
}

/// Deals abilities to those who have no skills. They also take up any that the group still lacks.
pub(crate) fn deal_abilities(scenario: &mut Scenario, seed: u64) {
    let Scenario { groups, characters, .. } = scenario;
    for (key, group) in groups.iter().filter(|(_, group)| plays(group)) {
        let is_unskilled =
            |key: &&String| characters.get(*key).is_some_and(|c| c.skills.is_empty());
        let mut unskilled: Vec<_> = group.members.iter().filter(is_unskilled).collect();
        unskilled.sort_unstable();
        let mut hands = deal_skills(seed, key, &unskilled);

        let given = group.members.iter().filter_map(|key| characters.get(key)).map(skills_of);
        let mut luck = Random::new(seed).derive("missing skills").derive(key);
        for ability in missing_abilities(&given.chain(hands.clone()).collect::<Vec<_>>()) {
            if let Some(hand) = hands.get_mut(luck.below(unskilled.len() as u32) as usize) {
                *hand = hand.with(ability, DEALT_LEVEL);
            }
        }
        for (member, hand) in unskilled.into_iter().zip(hands) {
            let levels =
                hand.abilities().map(|ability| (ability.name().into(), hand.level(ability)));
            characters.entry(member.clone()).or_default().skills.extend(levels);
        }
    }
}
