//! What a character remembers: a few things that mattered.

use super::Sim;
use super::commands::{at_most, not_now};
use super::reading::Reading;
use crate::error::Error;
use crate::ids::{CharacterId, NameId, Ref};
use crate::limits;
use crate::state::activity::Order;
use crate::state::affect::remaining;
use crate::state::extras::{Known, Memory};

/// The doer and the target that a command asks for, where it gives them.
pub(super) struct People {
    by: Option<Known>,
    to: Option<Known>,
}

impl People {
    fn are_in(&self, memory: &Memory) -> bool {
        self.by.as_ref().is_none_or(|by| memory.doer() == Some(by.id))
            && self.to.as_ref().is_none_or(|to| memory.target() == Some(to.id))
    }
}

impl<'a> Reading<'a> {
    /// A stale id still names someone whom she remembers.
    pub(super) fn find_people(
        &self,
        who: CharacterId,
        by: &Option<Ref<CharacterId>>,
        to: &Option<Ref<CharacterId>>,
    ) -> Result<People, Error> {
        let find = |person: &Ref<CharacterId>| {
            self.find_character(person).map(|id| self.known(id)).or_else(|error| {
                let memories = self.memories(who).iter();
                let mut people = memories.flat_map(|memory| memory.by.iter().chain(&memory.to));
                people.find(|known| Ref::Id(known.id) == *person).cloned().ok_or(error)
            })
        };
        Ok(People {
            by: by.as_ref().map(find).transpose()?,
            to: to.as_ref().map(find).transpose()?,
        })
    }

    pub fn known(&self, id: CharacterId) -> Known {
        Known { id, name: self.state.characters[id].shown_name().clone() }
    }

    pub fn memories(&self, who: CharacterId) -> &'a [Memory] {
        self.state.characters[who].extras.as_ref().map_or(&[], |extras| &extras.memories)
    }

    /// How much it still matters: by how strongly it felt, and how long ago.
    pub fn vividness(&self, memory: &Memory) -> f32 {
        let half_life = self.settings.ms(self.settings.memory_half_life) as f32;
        memory.feeling.abs()
            * if memory.is_pinned {
                1.0
            } else {
                remaining(self.state.now() - memory.at, half_life)
            }
    }

    /// Her memories under a key; only those of this doer, if one is given.
    pub fn recall(
        &self,
        who: CharacterId,
        key: &str,
        by: Option<CharacterId>,
    ) -> impl Iterator<Item = &'a Memory> + use<'a> {
        let key = self.word_id(key);
        self.memories(who).iter().filter(move |memory| {
            Some(memory.key) == key && by.is_none_or(|by| memory.doer() == Some(by))
        })
    }
}

impl Sim<'_> {
    /// Only deeds made on the spot, and actions marked `memorable`, are ever remembered.
    pub(super) fn remember_deed(
        &mut self,
        who: CharacterId,
        order: &Order,
        by: Option<CharacterId>,
        feeling: f64,
    ) {
        let (read, action) = (self.read(), self.content.action(order.action));
        let key = order
            .deed
            .as_ref()
            .map(|deed| deed.name)
            .or(action.def.memorable.then_some(action.name));
        if let Some(key) = key.filter(|_| order.success != Some(false)) {
            let to = order.target.filter(|target| self.state.characters.contains(*target));
            self.remember(
                who,
                key,
                by.map(|by| read.known(by)),
                to.map(|to| read.known(to)),
                feeling,
            );
        }
    }

    pub(super) fn remember(
        &mut self,
        who: CharacterId,
        key: NameId,
        by: Option<Known>,
        to: Option<Known>,
        feeling: f64,
    ) {
        if feeling.abs() < self.settings.least_memory {
            return;
        }
        let new = Memory {
            key,
            by,
            to,
            at: self.state.now(),
            count: 1,
            feeling: feeling.clamp(-1.0, 1.0) as f32,
            is_pinned: false,
        };
        let memories = &mut self.state.characters[who].extras_mut().memories;
        let is_same = |old: &&mut Memory| {
            (old.key, old.doer(), old.target()) == (key, new.doer(), new.target())
        };
        if let Some(old) = memories.iter_mut().find(is_same) {
            let feeling =
                if old.feeling.abs() > new.feeling.abs() { old.feeling } else { new.feeling };
            (old.at, old.count, old.feeling) = (new.at, old.count.saturating_add(1), feeling);
        } else {
            memories.push(new);
            self.forget_the_faintest(who);
        }
    }

    fn forget_the_faintest(&mut self, who: CharacterId) {
        loop {
            let read = self.read();
            let loose =
                read.memories(who).iter().enumerate().filter(|(_, memory)| !memory.is_pinned);
            let is_full = loose.clone().count() > self.settings.most_memories as usize;
            let faintest = loose.min_by(|a, b| read.vividness(a.1).total_cmp(&read.vividness(b.1)));
            let Some((index, _)) = faintest.filter(|_| is_full) else { return };
            self.state.characters[who].extras_mut().memories.remove(index);
        }
    }

    /// Pins her most vivid memory under the key, and gives her one if she has none.
    pub(super) fn pin(&mut self, who: CharacterId, key: &str, people: People) -> Result<(), Error> {
        let read = self.read();
        let vivid = read
            .recall(who, key, None)
            .filter(|memory| people.are_in(memory))
            .max_by(|a, b| read.vividness(a).total_cmp(&read.vividness(b)));
        let index = vivid.and_then(|vivid| {
            read.memories(who).iter().position(|memory| core::ptr::eq(memory, vivid))
        });
        let pinned = read.memories(who).iter().filter(|memory| memory.is_pinned).count();
        at_most(
            "pinned memories",
            pinned + usize::from(vivid.is_none_or(|vivid| !vivid.is_pinned)),
            limits::PINNED_MEMORIES,
        )?;
        let (People { by, to }, at) = (people, self.state.now());
        let key = self.intern(key)?;
        let memories = &mut self.state.characters[who].extras_mut().memories;
        match index {
            Some(index) => memories[index].is_pinned = true,
            None => {
                memories.push(Memory { key, by, to, at, count: 1, feeling: 0.0, is_pinned: true })
            }
        }
        Ok(())
    }

    pub(super) fn forget_memory(
        &mut self,
        who: CharacterId,
        key: &str,
        people: People,
    ) -> Result<(), Error> {
        let key = self
            .read()
            .recall(who, key, None)
            .find(|memory| people.are_in(memory))
            .ok_or_else(|| not_now("she has no such memory"))?
            .key;
        let memories = &mut self.state.characters[who].extras_mut().memories;
        memories.retain(|memory| memory.key != key || !people.are_in(memory));
        Ok(())
    }
}
