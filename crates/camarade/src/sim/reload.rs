//! Taking a changed scenario: letting go of what it has lost, and taking up what it has changed.
//!
//! The rule throughout: what the author has edited takes its new value, and all else keeps the
//! value that play has given it.

use alloc::string::String;
use alloc::sync::Arc;
use alloc::vec::Vec;

use super::Sim;
use super::edits::FormerNames;
use super::reading::Reading;
use crate::content::Content;
use crate::content::renumbering::{Renames, Renumbering};
use crate::error::Error;
use crate::gather::Gather;
use crate::ids::{CharacterId, GroupId};
use crate::personality::Trait;
use crate::query::Dropped;
use crate::reason::{Basis, Cause};
use crate::scenario::{CharacterDef, GroupDef, Scenario};
use crate::state::dial::Dial;
use crate::state::group::Task;

/// The two scenarios, and which of the cast and the groups have a new key.
pub(crate) struct Edition<'a> {
    old: &'a Scenario,
    new: &'a Scenario,
    characters: Renames<'a>,
    groups: Renames<'a>,
}

impl<'a> Edition<'a> {
    pub fn new(old: &'a Scenario, new: &'a Scenario) -> Self {
        let characters = Renames::new(&old.characters, &new.characters, |def| &def.was);
        Self {
            old,
            new,
            characters,
            groups: Renames::new(&old.groups, &new.groups, |def| &def.was),
        }
    }
}

impl Sim<'_> {
    /// Under the old scenario. Returns the characters and groups that it removed.
    pub fn let_go(
        &mut self,
        edition: &Edition<'_>,
        numbers: &Renumbering,
        new: &Content,
    ) -> Vec<Dropped> {
        self.out.is_muted = true;
        let mut dropped = Vec::new();
        for key in edition
            .old
            .groups
            .keys()
            .filter(|key| !edition.new.groups.contains_key(edition.groups.now(key)))
        {
            if let Some(group) = self.state.group_keys.get(key.as_str()) {
                self.remove_group(*group);
                dropped.push(Dropped { what: "group", key: key.clone() });
            }
        }
        for key in edition
            .old
            .characters
            .keys()
            .filter(|key| !edition.new.characters.contains_key(edition.characters.now(key)))
        {
            if let Some(who) = self.state.character_keys.get(key.as_str()) {
                self.remove_character(*who);
                dropped.push(Dropped { what: "character", key: key.clone() });
            }
        }
        for who in self.everyone() {
            let queued =
                self.state.characters[who].extras.as_mut().map(|extras| &mut extras.queued);
            queued
                .and_then(|queued| queued.take_if(|order| numbers.action(order.action).is_none()));
        }
        for who in self.everyone() {
            if self
                .read()
                .activity(who)
                .is_some_and(|doing| numbers.action(doing.order.action).is_none())
            {
                self.interrupt(who);
            }
            self.drop_dials(who, |dial| numbers.dial(dial).is_none());
            self.retune_dials(who, numbers, new);
        }
        for id in self.every_group() {
            let group = &self.state.groups[id];
            if matches!(group.task, Some(Task::Steps { task, .. }) if numbers.tasks.get(task).is_none())
            {
                self.set_task(id, None);
            } else if group
                .proposal()
                .is_some_and(|proposal| numbers.action(proposal.step.action).is_none())
            {
                self.withdraw(id);
            }
        }
        self.before_new_settings();
        dropped
    }

    /// Gives her modifiers their new amounts, and her dials their new ranges.
    fn retune_dials(&mut self, who: CharacterId, numbers: &Renumbering, new: &Content) {
        let old = self.content;
        let dials: Vec<Dial> = self.state.characters[who]
            .extras
            .iter()
            .flat_map(|extras| extras.dials.keys().copied())
            .collect();
        for (dial, new_dial) in
            dials.into_iter().filter_map(|dial| Some((dial, numbers.dial(dial)?)))
        {
            let (old_range, range) =
                (self.read().range(dial), Reading { content: new, ..self.read() }.range(new_dial));
            let successor = |modifier| {
                let def = new.modifiers.get(numbers.modifiers.get(modifier)?);
                let tie = old.modifiers.get(modifier).while_tag.map(|tag| numbers.axis(tag));
                let is_untied = tie.is_some_and(|tag| tag.is_none() || tag != def.while_tag);
                (def.gauge.dial(dial.towards()) == Some(new_dial) && !is_untied).then_some(def)
            };
            self.turn(who, dial, Cause::plain(Basis::Edit), |state| {
                state.modifiers.retain(|applied| successor(applied.modifier).is_some());
                for applied in &mut state.modifiers {
                    let (was, now) = (
                        old.modifiers.get(applied.modifier).amount,
                        successor(applied.modifier).map_or(0.0, |def| def.amount),
                    );
                    applied.amount = if was == 0.0 { now } else { applied.amount / was * now };
                }
                state.sum_modifiers(|modifier| successor(modifier).map_or(1.0, |def| def.falloff));
                let narrowed = state.bounds.map(|bound| bound.clamp(range[0], range[1]));
                state.bounds = if state.bounds == old_range { range } else { narrowed };
            });
        }
    }

    /// Under the new scenario, once the state has been renumbered.
    pub fn take_up(
        &mut self,
        edition: &Edition<'_>,
        numbers: &Renumbering,
        old: &Content,
    ) -> Result<(), Error> {
        self.seat_audiences();
        self.rename(edition)?;
        self.edit_facts(old, numbers);
        self.catch_up_with_tags(old, numbers);
        let former = FormerNames::new(old, self.content, numbers);
        let mut fresh: alloc::collections::BTreeMap<_, _> =
            edition.new.characters.iter().map(|(key, def)| (key.as_str(), def)).gather();
        for (key, was) in &edition.old.characters {
            let key = edition.characters.now(key);
            if let (Some(def), Some(who)) = (fresh.remove(key), self.state.character_keys.get(key))
            {
                self.edit_character(*who, was, def, &former);
            }
        }
        for (key, def) in fresh {
            self.add_checked_character(key, def)?;
        }
        self.refresh_remembered_names();
        self.edit_bonds(old, &edition.characters, &former);
        self.restart_changed_tasks(numbers, old);
        let mut fresh: alloc::collections::BTreeMap<_, _> =
            edition.new.groups.iter().map(|(key, def)| (key.as_str(), def)).gather();
        for (key, was) in &edition.old.groups {
            let key = edition.groups.now(key);
            if let (Some(def), Some(group)) = (fresh.remove(key), self.state.group_keys.get(key)) {
                self.edit_group(*group, was, def, edition)?;
            }
        }
        for (key, def) in fresh {
            // Those who have died since cannot join it.
            let members = def
                .members
                .iter()
                .filter(|key| self.state.character_keys.contains_key(key.as_str()));
            self.add_checked_group(
                key,
                &GroupDef {
                    members: members.cloned().collect(),
                    roles: Default::default(),
                    ..def.clone()
                },
            )?;
        }
        self.follow_group_definitions(edition);
        let played = self.state.played();
        self.state.script_steps_run =
            self.content.script.partition_point(|step| step.at <= played) as u32;
        self.out.is_muted = false;
        self.after_new_settings();
        Ok(())
    }

    /// Last, since a group's attitudes may be towards one that is new.
    fn follow_group_definitions(&mut self, edition: &Edition<'_>) {
        let old = edition.old.groups.iter().map(|(key, def)| (edition.groups.now(key), def));
        let old: alloc::collections::BTreeMap<_, _> = old.gather();
        for (key, def) in &edition.new.groups {
            if let Some(&group) = self.state.group_keys.get(key.as_str()) {
                let mut was =
                    old.get(key.as_str()).map(|was| GroupDef::clone(was)).unwrap_or_default();
                was.roles = was
                    .roles
                    .iter()
                    .map(|(member, role)| (edition.characters.now(member).into(), role.clone()))
                    .gather();
                was.attitudes = was
                    .attitudes
                    .iter()
                    .map(|(other, attitude)| (edition.groups.now(other).into(), *attitude))
                    .gather();
                self.follow_definition(group, &was, def);
            }
        }
    }

    /// She keeps her luck: her streams were drawn from her first key.
    fn rename(&mut self, edition: &Edition<'_>) -> Result<(), Error> {
        for (was, key) in edition.characters.pairs() {
            super::membership::refuse_taken(
                "character",
                key,
                self.state.character_keys.contains_key(key),
            )?;
            if let Some(who) = self.state.character_keys.get(was) {
                self.state.characters[*who].key = key.into();
            }
        }
        for (was, key) in edition.groups.pairs() {
            super::membership::refuse_taken("group", key, self.state.group_keys.contains_key(key))?;
            if let Some(group) = self.state.group_keys.get(was) {
                self.state.groups[*group].key = key.into();
            }
        }
        self.state.index_keys();
        for character in self.state.characters.values_mut() {
            character.groups.sort_by_key(|place| &self.state.groups[place.group].key);
        }
        for group in self.every_group() {
            let before = self.roll(group);
            self.state.groups[group]
                .members
                .sort_by_key(|member| &self.state.characters[member.who].key);
            self.reseat(group, &before);
        }
        Ok(())
    }

    fn edit_character(
        &mut self,
        who: CharacterId,
        was: &CharacterDef,
        def: &CharacterDef,
        former: &FormerNames<'_>,
    ) {
        if was == def {
            return;
        }
        let character = &mut self.state.characters[who];
        (character.name, character.is_player) =
            (def.name.as_deref().map(Arc::from), def.is_player());
        self.give_senses(who, def);
        if was.hides != def.hides {
            self.hide_feelings(who, def.hides.unwrap_or(0.0));
        }
        if was.autonomy.unwrap_or_default() != def.autonomy.unwrap_or_default() {
            self.set_autonomy(who, def.autonomy.unwrap_or_default());
        }
        let (before, after) = (was.personality.or_average(), def.personality.or_average());
        for which in Trait::ALL.into_iter().filter(|which| before.get(*which) != after.get(*which))
        {
            self.turn(who, Dial::Trait(which), Cause::plain(Basis::Edit), |state| {
                state.base = after.get(which)
            });
        }
        self.edit_skills_and_marks(who, [was, def], former);
    }

    fn restart_changed_tasks(&mut self, numbers: &Renumbering, old: &Content) {
        for (index, was) in (0..).zip(&old.tasks) {
            let Some(index) = numbers.tasks.get(index) else { continue };
            let steps = self.content.tasks[index as usize].steps.iter().copied().map(Some);
            if steps.eq(was.steps.iter().map(|step| numbers.action(*step))) {
                continue;
            }
            let name: String =
                self.content.task_names.iter().nth(index as usize).unwrap_or_default().into();
            for group in self.every_group() {
                if matches!(self.state.groups[group].task, Some(Task::Steps { task, .. }) if task == index)
                {
                    self.set_task(group, self.find_task(&name).ok());
                }
            }
        }
    }

    fn edit_group(
        &mut self,
        group: GroupId,
        was: &GroupDef,
        def: &GroupDef,
        edition: &Edition<'_>,
    ) -> Result<(), Error> {
        self.state.groups[group].name = def.name.as_deref().map(Arc::from);
        let before: Vec<&str> = was.members.iter().map(|key| edition.characters.now(key)).collect();
        let after: Vec<&str> = def.members.iter().map(String::as_str).collect();
        for key in before.iter().filter(|key| !after.contains(key)) {
            if let Some(who) = self.state.character_keys.get(*key) {
                self.leave(*who, group);
            }
        }
        for key in after.iter().filter(|key| !before.contains(key)) {
            if let Some(who) = self
                .state
                .character_keys
                .get(*key)
                .filter(|who| self.state.seat(**who, group).is_none())
            {
                self.join(*who, group)?;
            }
        }
        let tasks = Renames::new(&edition.old.tasks, &edition.new.tasks, |def| &def.was);
        if was.task.as_deref().map(|task| tasks.now(task)) != def.task.as_deref() {
            self.set_task(group, def.task.as_deref().map(|name| self.find_task(name)).transpose()?);
        }
        if was.autonomy != def.autonomy {
            self.set_group_autonomy(group, def.autonomy);
        }
        self.outdate_plans(group);
        Ok(())
    }
}
