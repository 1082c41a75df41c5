//! Carrying an author's edits of starting values into a world that has moved on from them.

use alloc::collections::BTreeMap;
use alloc::string::String;
use alloc::vec::Vec;

use super::Sim;
use crate::content::renumbering::{Renames, Renumbering, Table};
use crate::content::{Content, Names};
use crate::gather::Gather;
use crate::ids::CharacterId;
use crate::reason::{Basis, Cause};
use crate::scenario::{BondDef, CharacterDef};
use crate::state::dial::Dial;

/// For each skill and axis of the new scenario, its name in the old one, if it was there.
pub(super) struct FormerNames<'a> {
    skills: Vec<Option<&'a str>>,
    axes: Vec<Option<&'a str>>,
}

impl<'a> FormerNames<'a> {
    pub fn new(old: &'a Content, new: &Content, numbers: &Renumbering) -> Self {
        let list = |old: &'a Names, new: &Names, table: &Table| {
            let mut former = alloc::vec![None; new.iter().count()];
            for (index, name) in (0..).zip(old.iter()) {
                if let Some(index) = table.get(index) {
                    former[index as usize] = Some(name);
                }
            }
            former
        };
        Self {
            skills: list(&old.skills, &new.skills, &numbers.skills),
            axes: list(&old.axes.names, &new.axes.names, &numbers.axes),
        }
    }
}

fn marked(name: &str, tags: &[String], numbers: &BTreeMap<String, f64>) -> Option<f64> {
    numbers.get(name).copied().or(tags.iter().any(|tag| tag == name).then_some(1.0))
}

impl Sim<'_> {
    pub(super) fn edit_skills_and_marks(
        &mut self,
        who: CharacterId,
        [was, def]: [&CharacterDef; 2],
        former: &FormerNames<'_>,
    ) {
        for (skill, (name, former)) in self.content.skills.iter().zip(&former.skills).enumerate() {
            let level = def.skills.get(name);
            if former.and_then(|name| was.skills.get(name)) != level {
                self.set_skill(who, skill, level.copied().unwrap_or(0.0));
            }
        }
        self.edit_marks(who, None, [was, def], former, |def, name| {
            def.values.get(name).copied().or(marked(name, &def.tags, &def.axes))
        });
    }

    fn edit_marks<Def>(
        &mut self,
        who: CharacterId,
        towards: Option<CharacterId>,
        [was, def]: [&Def; 2],
        former: &FormerNames<'_>,
        given: impl Fn(&Def, &str) -> Option<f64>,
    ) {
        let axes = &self.content.axes;
        for (axis, (name, former)) in (0..).zip(axes.names.iter().zip(&former.axes)) {
            let number = given(def, name);
            if former.and_then(|name| given(was, name)) != number {
                self.turn(who, Dial::Axis(axis, towards), Cause::plain(Basis::Edit), |state| {
                    state.base = number.unwrap_or(axes.get(axis).start)
                });
            }
        }
    }

    /// A bond says how two characters start out. An edit moves it by as much, so that what has
    /// passed between them since still counts.
    pub(super) fn edit_bonds(
        &mut self,
        old: &Content,
        characters: &Renames<'_>,
        former: &FormerNames<'_>,
    ) {
        let (content, unwritten) = (self.content, BondDef::default());
        let mut pairs = BTreeMap::<_, [&BondDef; 2]>::new();
        for def in &old.scenario.bonds {
            let pair = [&def.from, &def.to].map(|key| characters.now(key));
            pairs.entry(pair).or_insert([&unwritten; 2])[0] = def;
        }
        for def in &content.scenario.bonds {
            pairs.entry([&def.from, &def.to]).or_insert([&unwritten; 2])[1] = def;
        }
        for (pair, [was, def]) in pairs.into_iter().filter(|(_, [was, def])| was != def) {
            let [Some(from), Some(to)] =
                pair.map(|key| self.state.character_keys.get(key).copied())
            else {
                continue;
            };
            if self.read().bond(from, to).is_none() {
                if *def != unwritten {
                    self.add_bond(from, to, def);
                }
                continue;
            }
            let usual = self.settings.start_attraction;
            for (dial, by) in [
                (
                    Dial::Attraction(to),
                    def.attraction.unwrap_or(usual) - was.attraction.unwrap_or(usual),
                ),
                (Dial::Influence(to), def.influence - was.influence),
                (Dial::Familiarity(to), def.familiarity - was.familiarity),
            ] {
                if by != 0.0 {
                    let cause = Cause::plain(Basis::Edit);
                    self.turn(from, dial, cause, |state| state.move_base(state.base + by));
                }
            }
            self.edit_marks(from, Some(to), [was, def], former, |def, name| {
                marked(name, &def.tags, &def.axes)
            });
        }
    }

    /// A fact that still has its first value takes the new one. Nobody is cued.
    pub(super) fn edit_facts(&mut self, old: &Content, numbers: &Renumbering) {
        for (index, (_, first)) in (0..).zip(&old.facts.all) {
            if let Some(fact) = numbers.facts.get(index)
                && self.state.facts[fact as usize] == *first
            {
                self.state.facts[fact as usize] = *self.content.facts.get(fact);
            }
        }
    }

    /// Gives a modifier that has just been tied to a tag to those who have that tag already.
    pub(super) fn catch_up_with_tags(&mut self, old: &Content, numbers: &Renumbering) {
        let content = self.content;
        let mut is_new = alloc::vec![true; content.modifiers.all.len()];
        for (index, (_, was)) in (0..).zip(&old.modifiers.all) {
            if let Some(modifier) = numbers.modifiers.get(index) {
                let def = content.modifiers.get(modifier);
                is_new[modifier as usize] = def.gauge != was.gauge
                    || def.while_tag != was.while_tag.and_then(|tag| numbers.axis(tag));
            }
        }
        for (modifier, (_, def)) in (0..).zip(&content.modifiers.all) {
            let Some(tag) = def.while_tag.filter(|_| is_new[modifier as usize]) else { continue };
            for who in self.everyone() {
                let read = self.read();
                let extras = self.state.characters[who].extras.iter();
                let lacks_it = |dial: &Dial| {
                    let mut applied =
                        read.dial_state(who, *dial).into_iter().flat_map(|state| &state.modifiers);
                    applied.all(|one| one.modifier != modifier)
                };
                let dials: Vec<_> = (extras.flat_map(|extras| extras.dials.keys()))
                    .filter(|dial| **dial == Dial::Axis(tag, dial.towards()))
                    .filter(|dial| read.value(who, **dial) != 0.0)
                    .filter_map(|dial| def.gauge.dial(dial.towards()))
                    .filter(lacks_it)
                    .collect();
                dials.into_iter().for_each(|dial| self.add_modifier(who, dial, modifier, 1.0));
            }
        }
    }

    /// Memories hold names, for the sake of the dead. The living go by their present ones.
    pub(super) fn refresh_remembered_names(&mut self) {
        let names: BTreeMap<_, _> =
            self.state.characters.iter().map(|(who, her)| (who, her.shown_name().clone())).gather();
        let extras = self.state.characters.values_mut().flat_map(|her| &mut her.extras);
        for memory in extras.flat_map(|extras| &mut extras.memories) {
            for known in memory.by.iter_mut().chain(&mut memory.to) {
                if let Some(name) = names.get(&known.id) {
                    known.name = name.clone();
                }
            }
        }
    }
}
