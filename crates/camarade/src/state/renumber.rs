//! Rewrites every index that the state holds into its scenario. A new field that holds one needs a
//! line here.

use alloc::collections::BTreeMap;
use alloc::vec::Vec;

use super::State;
use super::activity::Order;
use super::character::Character;
use super::extras::{Extras, Whereabouts};
use super::group::{Floor, Group, Task};
use super::society::Matter;
use super::speech::{UsedLines, Utterance};
use crate::content::renumbering::Renumbering;
use crate::gather::Gather;

/// Rewrites a value in place. False if it has no new number, so that `retain_mut` drops it.
fn keep<T: Copy>(value: &mut T, renumber: impl FnOnce(T) -> Option<T>) -> bool {
    renumber(*value).map(|new| *value = new).is_some()
}

fn rekey<K: Ord, V>(map: &mut BTreeMap<K, V>, renumber: impl Fn(K) -> Option<K>) {
    *map = core::mem::take(map)
        .into_iter()
        .filter_map(|(key, value)| Some((renumber(key)?, value)))
        .gather();
}

/// Moves each number of a list to its new index, over `fresh`.
fn rearrange(old: &[f64], mut fresh: Vec<f64>, renumber: impl Fn(u32) -> Option<u32>) -> Vec<f64> {
    for (index, number) in
        (0..).zip(old).filter_map(|(index, number)| Some((renumber(index)? as usize, *number)))
    {
        fresh.resize(fresh.len().max(index + 1), 0.0);
        fresh[index] = number;
    }
    fresh
}

impl State {
    /// Actions under way, proposals, tasks and dials that have no new number must have been ended.
    pub fn renumber(&mut self, new: &Renumbering, first_facts: Vec<f64>) {
        self.characters.values_mut().for_each(|character| character.renumber(new));
        self.groups.values_mut().for_each(|group| group.renumber(new));
        self.activities.values_mut().for_each(|activity| _ = activity.order.renumber(new));
        self.happenings.retain(|happening| happening.order.renumber(new));
        self.rumours.all.retain(|_, rumour| rumour.order.renumber(new));
        rekey(&mut self.audiences, |name| Some(new.word(name)));
        for audience in self.audiences.values_mut() {
            audience.wish.iter_mut().for_each(|wish| wish.name = new.word(wish.name));
            audience.last_wish = audience.last_wish.map(|name| new.word(name));
            for performer in &mut audience.performers {
                performer.moves.retain_mut(|action| keep(action, |action| new.action(action)));
            }
        }
        self.calendar.retain(|_, dial| keep(dial, |dial| new.dial(dial)));
        rekey(&mut self.places, |(place, lot)| Some((new.word(place), lot)));
        self.facts = rearrange(&self.facts, first_facts, |fact| new.facts.get(fact));
        self.used_lines.renumber(new);
        self.words = new.made_up_words.clone();
    }
}

impl Order {
    fn renumber(&mut self, new: &Renumbering) -> bool {
        if let Some(deed) = &mut self.deed {
            deed.name = new.word(deed.name);
            deed.values.retain_mut(|(value, _)| keep(value, |value| new.axis(value)));
        }
        keep(&mut self.action, |action| new.action(action))
    }
}

impl Character {
    fn renumber(&mut self, new: &Renumbering) {
        self.skills = rearrange(&self.skills, Vec::new(), |skill| new.skills.get(skill));
        self.hopes.retain(|hope| keep(&mut hope.action, |action| new.action(action)));
        self.mood_ledger.rename(|key| new.word(key));
        for bond in self.bonds.all_mut() {
            bond.seen_doing =
                bond.seen_doing.and_then(|(action, stage)| Some((new.action(action)?, stage)));
            bond.ledger.rename(|key| new.word(key));
        }
        if let Some(extras) = &mut self.extras {
            extras.renumber(new);
        }
    }
}

impl Extras {
    fn renumber(&mut self, new: &Renumbering) {
        self.queued.take_if(|order| !order.renumber(new));
        rekey(&mut self.resting, |rule| new.rules.get(rule));
        self.used_lines.renumber(new);
        if let Some(speaking) = &mut self.speaking {
            speaking.line = speaking.line.and_then(|line| new.line(line));
            speaking.queue.retain_mut(|Utterance { said, .. }| {
                said.action = said.action.and_then(|action| new.action(action));
                said.deed = said.deed.map(|deed| new.word(deed));
                keep(&mut said.line, |line| new.line(line))
            });
        }
        self.last_line = self.last_line.and_then(|line| new.line(line));
        self.senses.table = self.senses.table.and_then(|table| new.emotion_tables.get(table));
        rekey(&mut self.senses.priorities, |signal| new.signals.get(signal));
        rekey(&mut self.senses.watched, |signal| new.signals.get(signal));
        rekey(&mut self.dials, |dial| new.dial(dial));
        for dial in self.dials.values_mut() {
            dial.ledger.rename(|key| new.word(key));
            dial.modifiers.retain_mut(|applied| {
                keep(&mut applied.modifier, |modifier| new.modifiers.get(modifier))
            });
        }
        self.memories.iter_mut().for_each(|memory| memory.key = new.word(memory.key));
        if let Whereabouts::Place(place) = &mut self.whereabouts {
            *place = new.word(*place);
        }
    }
}

impl UsedLines {
    fn renumber(&mut self, new: &Renumbering) {
        self.spent = self.spent.iter().filter_map(|line| new.line(*line)).gather();
        rekey(&mut self.resting, |wordings| new.wordings.get(wordings));
    }
}

impl Group {
    fn renumber(&mut self, new: &Renumbering) {
        let action = |action| new.action(action);
        self.recent_lines.retain_mut(|line| keep(line, |line| new.line(line)));
        if let Some(Task::Steps { task, open, .. }) = &mut self.task {
            keep(task, |task| new.tasks.get(task));
            open.retain(|step| keep(step, action));
        }
        if let Some(society) = &mut self.society {
            society.roles.iter_mut().for_each(|held| held.role = new.word(held.role));
            for (matter, _) in &mut society.brewing {
                if let Matter::Role(role, _) = matter {
                    *role = new.word(*role);
                }
            }
        }
        if let Floor::Voting(proposal) = &mut self.floor {
            keep(&mut proposal.step.action, action);
        }
        for member in &mut self.members {
            member.plan.retain_mut(|step| keep(&mut step.action, action));
        }
    }
}
