//! Characters and groups come and go.

use alloc::format;
use alloc::string::String;
use alloc::sync::Arc;
use alloc::vec::Vec;

use super::Sim;
use super::commands::at_most;
use super::situation::Situation;
use crate::content::cue::Cue;
use crate::content::{check_character, check_group};
use crate::error::{Error, ErrorKind};
use crate::event::{EventKind, Stage};
use crate::ids::{CharacterId, GroupId};
use crate::limits;
use crate::reason::{Basis, Cause, Topic};
use crate::scenario::{Autonomy, BondDef, CharacterDef, GroupDef};
use crate::settings::GroupModel;
use crate::state::bond::Bond;
use crate::state::character::{Character, Dice, Place};
use crate::state::dial::Dial;
use crate::state::extras::Whereabouts;
use crate::state::group::{Group, Member};
use crate::state::society::Mask;
use crate::state::views::{Tie, Views};

fn refuse_first<Path>(found: Vec<(Path, Error)>) -> Result<(), Error> {
    found.into_iter().next().map_or(Ok(()), |(_, error)| Err(error))
}

pub(super) fn refuse_taken(what: &str, key: &str, is_taken: bool) -> Result<(), Error> {
    let taken = || Error::new(ErrorKind::Duplicate, format!("there is a {what} {key:?} already"));
    if is_taken { Err(taken()) } else { Ok(()) }
}

impl Sim<'_> {
    /// Creates the scenario's cast, bonds and groups, which have been checked.
    pub(super) fn populate(&mut self) {
        let scenario = &self.content.scenario;
        for (key, def) in &scenario.characters {
            self.add_character(key, def);
        }
        for def in &scenario.bonds {
            let [from, to] =
                [&def.from, &def.to].map(|key| self.state.character_keys[key.as_str()]);
            self.add_bond(from, to, def);
        }
        for (key, def) in &scenario.groups {
            self.add_group(key, def);
        }
        for (key, def) in &scenario.groups {
            self.follow_definition(self.state.group_keys[key.as_str()], &GroupDef::default(), def);
        }
        self.judge_first_mates();
    }

    /// They must not share a group yet.
    pub(super) fn add_bond(&mut self, from: CharacterId, to: CharacterId, def: &BondDef) {
        let attraction = def.attraction.unwrap_or(self.settings.start_attraction);
        let (towards, start) = (to, Cause::plain(Basis::Start));
        let above_usual = attraction - self.settings.start_attraction;
        self.explain(from, Topic::Attraction { towards }, above_usual, start);
        self.explain(from, Topic::Influence { towards }, def.influence, start);
        self.explain(from, Topic::Familiarity { towards }, def.familiarity, start);
        let bond = self.state.characters[from].bonds.or_insert(to, || Bond::new(to, attraction));
        (bond.influence, bond.familiarity) = (def.influence, def.familiarity);
        self.mark(from, Some(to), &def.tags, def.axes.iter());
    }

    pub(super) fn add_checked_character(
        &mut self,
        key: &str,
        def: &CharacterDef,
    ) -> Result<(), Error> {
        refuse_first(check_character(self.content, key, def))?;
        refuse_taken("character", key, self.state.character_keys.contains_key(key))?;
        at_most("characters", self.state.characters.len() + 1, limits::CHARACTERS)?;
        let who = if def.is_plain() {
            self.add_character(key, def)
        } else {
            let archetype = def.archetype.as_ref().map(|key| self.content.scenario.archetype(key));
            let archetype = archetype.transpose()?.unwrap_or_default();
            self.add_character(key, &def.clone().drawn(&archetype, self.state.seed, key))
        };
        self.cue(Situation::new(who, Cue::Start));
        Ok(())
    }

    fn add_character(&mut self, key: &str, def: &CharacterDef) -> CharacterId {
        let shared_key = Arc::<str>::from(key);
        let who = self.state.characters.insert(Character {
            key: shared_key.clone(),
            name: def.name.as_deref().map(Arc::from),
            personality: def.personality.or_average(),
            is_player: def.is_player(),
            autonomy: def.autonomy.unwrap_or_default(),
            skills: Vec::new(),
            groups: Default::default(),
            bonds: Default::default(),
            dice: Dice::new(self.state.seed, key),
            doing: None,
            reply: None,
            last_percept_at: 0,
            affect: Default::default(),
            mood_ledger: Default::default(),
            bearing: Default::default(),
            prospect: 0.0,
            heart: 0.0,
            hopes: Default::default(),
            extras: None,
        });
        self.state.character_keys.insert(shared_key, who);
        for (skill, level) in &def.skills {
            if let Some(skill) = self.content.skills.position(skill) {
                self.set_skill(who, skill, *level);
            }
        }
        self.emit(EventKind::Added { who });
        self.state.tracks_presence |= def.autonomy == Some(Autonomy::Away);
        self.give_senses(who, def);
        self.mark(who, None, &def.tags, def.axes.iter().chain(&def.values));
        self.schedule_whim(who);
        self.schedule_pondering(who);
        if let Some(share) = def.hides {
            self.state.characters[who].extras_mut().mask = Mask::worn_from_the_start(share as f32);
        }
        who
    }

    /// Gives a character or a bond its first tags and numbers, whose names have been checked.
    fn mark<'a>(
        &mut self,
        who: CharacterId,
        towards: Option<CharacterId>,
        tags: &'a [String],
        numbers: impl Iterator<Item = (&'a String, &'a f64)>,
    ) {
        for (name, number) in numbers.chain(tags.iter().map(|tag| (tag, &1.0))) {
            if let Ok(axis) = self.content.axes.find(name) {
                self.turn(
                    who,
                    Dial::Axis(axis, towards),
                    Cause::named(Basis::Start, self.content.axes.name(axis)),
                    |state| state.base = *number,
                );
            }
        }
    }

    pub(super) fn remove_character(&mut self, who: CharacterId) {
        self.abandon(who);
        for Place { group, .. } in self.state.characters[who].groups.clone() {
            self.leave(who, group);
            for seat in 0..self.state.groups[group].members.len() {
                let mate = self.state.groups[group].members[seat].who;
                // They may yet share another group, whose views are rebuilt from this bond.
                if self.state.shared_group(who, mate).is_none() {
                    self.drop_bond(mate, who);
                }
            }
        }
        // Her going may have set off someone's queued action, with her as a partner.
        self.stop(who, Stage::Interrupted);
        self.drop_dials(who, |_| true);
        let waiting = self.take_queue(who);
        if self.state.tracks_presence {
            self.set_whereabouts(who, Whereabouts::Anywhere);
        }
        if let Some(character) = self.state.characters.remove(who) {
            self.state.character_keys.remove(&character.key);
            self.out.former_characters.keep(
                who,
                character.key.clone(),
                character.shown_name().clone(),
            );
        }
        self.emit(EventKind::Removed { who });
        self.pass_word_on(waiting);
    }

    pub(super) fn set_skill(&mut self, who: CharacterId, skill: usize, level: f64) {
        let character = &mut self.state.characters[who];
        if character.skills.len() <= skill {
            character.skills.reserve_exact(skill + 1 - character.skills.len());
            character.skills.resize(skill + 1, 0.0);
        }
        character.skills[skill] = level;
        for place in character.groups.clone() {
            self.total_skills(place.group);
        }
    }

    fn total_skills(&mut self, group: GroupId) {
        let group = &mut self.state.groups[group];
        for member in &mut group.members {
            member.total_skill = self.state.characters[member.who].skills.iter().sum();
        }
        group.total_skill = group.members.iter().map(|member| member.total_skill).sum();
    }

    pub(super) fn add_checked_group(&mut self, key: &str, def: &GroupDef) -> Result<(), Error> {
        let find_group = |key: &str| {
            self.content.find_group(key).or_else(|_| self.read().find_group(&key.into()).map(drop))
        };
        let find = |key: &str| self.check_room_for_group(self.read().character_keyed(key)?);
        refuse_first(check_group(self.content, key, def, find, find_group))?;
        refuse_taken("group", key, self.state.group_keys.contains_key(key))?;
        at_most("groups", self.state.groups.len() + 1, limits::CHARACTERS)?;
        let members = def.members.iter().map(|key| self.state.character_keys[key.as_str()]);
        let members = self.read().in_order(members.collect());
        for (index, who) in members.iter().enumerate() {
            self.meet_as_outsiders(*who, &members[..index]);
        }
        let group = self.add_group(key, def);
        self.follow_definition(group, &GroupDef::default(), def);
        Ok(())
    }

    pub(super) fn add_group(&mut self, key: &str, def: &GroupDef) -> GroupId {
        let (key, name) = (Arc::<str>::from(key), def.name.as_deref().map(Arc::from));
        let group = self.state.groups.insert(Group {
            key: key.clone(),
            name,
            autonomy: def.autonomy,
            ..Group::default()
        });
        self.state.tracks_presence |= def.autonomy == Autonomy::Away;
        self.state.group_keys.insert(key, group);
        let mut keys: Vec<&str> = def.members.iter().map(|key| &**key).collect();
        keys.sort_unstable();
        self.state.groups[group].members.reserve_exact(keys.len());
        for key in keys {
            self.seat(self.state.character_keys[key], group);
        }
        self.reseat(group, &[]);
        let task = def.task.as_deref().and_then(|name| self.find_task(name).ok());
        self.set_task(group, task);
        group
    }

    pub(super) fn remove_group(&mut self, group: GroupId) {
        self.set_task(group, None);
        self.withdraw(group);
        self.drop_motion(group);
        self.roll(group).into_iter().for_each(|who| self.give_up_roles(who, group));
        let Some(removed) = self.state.groups.remove(group) else { return };
        for member in &removed.members {
            self.unseat(member, group);
        }
        self.state.group_keys.remove(&removed.key);
        self.out.former_groups.keep(group, removed.key.clone(), removed.shown_name().clone());
    }

    fn check_room_for_group(&self, who: CharacterId) -> Result<(), Error> {
        at_most(
            "groups for one character",
            self.state.characters[who].groups.len() + 1,
            limits::MEMBERSHIPS,
        )
    }

    pub(super) fn check_can_join(&self, who: CharacterId, group: GroupId) -> Result<(), Error> {
        refuse_taken(
            "member",
            &self.state.characters[who].key,
            self.state.seat(who, group).is_some(),
        )?;
        self.check_room_for_group(who)?;
        at_most("members in a group", self.state.groups[group].members.len() + 1, limits::MEMBERS)
    }

    pub(super) fn join(&mut self, who: CharacterId, group: GroupId) -> Result<(), Error> {
        self.check_can_join(who, group)?;
        let before = self.roll(group);
        self.meet_as_outsiders(who, &before);
        let seat = self.seat(who, group);
        self.reseat(group, &before);
        self.start_motivations(group, seat);
        self.take_in_newcomer(who, group);
        Ok(())
    }

    pub(super) fn leave(&mut self, who: CharacterId, group: GroupId) {
        self.excuse_from_floor(who, group);
        self.give_up_roles(who, group);
        let before = self.roll(group);
        let Some(seat) = self.state.seat(who, group) else { return };
        if self.read().is_full(group) {
            self.spread_word_of_room(group);
        }
        let member = self.state.groups[group].members.remove(seat);
        self.unseat(&member, group);
        self.reseat(group, &before);
        self.recount_answers(group);
    }

    pub(super) fn roll(&self, group: GroupId) -> Vec<CharacterId> {
        self.state.groups[group].members.iter().map(|member| member.who).collect()
    }

    /// Puts her in the list of members, with bonds to and from each. Follow with `reseat`.
    fn seat(&mut self, who: CharacterId, group: GroupId) -> usize {
        let (characters, groups) = (&mut self.state.characters, &mut self.state.groups);
        let start = self.settings.start_attraction;
        for mate in groups[group].members.iter().map(|member| member.who) {
            characters[who].bonds.or_insert(mate, || Bond::new(mate, start));
            characters[mate].bonds.or_insert(who, || Bond::new(who, start));
        }
        let members = &mut groups[group].members;
        let seat =
            members.partition_point(|member| characters[member.who].key < characters[who].key);
        members.insert(seat, Member::new(who));
        let places = &mut characters[who].groups;
        let order = places.partition_point(|place| groups[place.group].key < groups[group].key);
        places.insert(order, Place { group, seat: seat as u16 });
        self.emit(EventKind::Joined { who, group });
        seat
    }

    fn unseat(&mut self, member: &Member, group: GroupId) {
        if let Some(request) = member.plan_request {
            self.state.requests.remove(&request);
        }
        self.state.characters[member.who].groups.retain(|place| place.group != group);
        self.emit(EventKind::Left { who: member.who, group });
    }

    /// Renumbers the seats and rebuilds the views. Those who sat `before` keep their beliefs about
    /// each other; any other bond is first seen as it is.
    pub(super) fn reseat(&mut self, id: GroupId, before: &[CharacterId]) {
        let roll = self.roll(id);
        for (seat, who) in roll.iter().enumerate() {
            let places = self.state.characters[*who].groups.iter_mut();
            places.filter(|place| place.group == id).for_each(|place| place.seat = seat as u16);
            // Seating makes bonds without making room, so those to the removed would pile up.
            self.drop_stale_bonds(*who);
        }
        let personal = self.settings.group_model == GroupModel::FiveFactor
            && roll.len() <= self.settings.most_views as usize;
        let old_seats: Vec<_> =
            roll.iter().map(|who| before.iter().position(|old| old == who)).collect();
        let old_views = &self.state.groups[id].views;
        let views = Views::build(roll.len(), personal, |viewer, from, to| {
            let remembered =
                || old_views.belief(old_seats[viewer]?, old_seats[from]?, old_seats[to]?);
            let actual =
                || self.read().bond(roll[from], roll[to]).map_or(Tie::default(), Bond::tie);
            remembered().unwrap_or_else(actual)
        });
        self.state.groups[id].views = views;
        self.total_skills(id);
        self.unsettle_group(id);
    }
}
