//! Storage with generational ids, which hands out the same ids after a save and a load.

use alloc::vec::Vec;
use core::marker::PhantomData;
use core::num::NonZeroU32;
use core::ops::{Index, IndexMut};

use serde::{Deserialize, Serialize};

use crate::cloning::clone_by_field;

pub(crate) trait Handle: Copy {
    fn new(index: u32, generation: NonZeroU32) -> Self;
    fn index(self) -> usize;
    fn generation(self) -> NonZeroU32;

    /// One number that sorts as index and generation do.
    #[inline]
    fn bits(self) -> u64 {
        (self.index() as u64) << 32 | u64::from(self.generation().get())
    }
}

/// The id of something that the game never sees.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct Slot(u32, NonZeroU32);

impl Handle for Slot {
    fn new(index: u32, generation: NonZeroU32) -> Self {
        Self(index, generation)
    }

    fn index(self) -> usize {
        self.0 as usize
    }

    fn generation(self) -> NonZeroU32 {
        self.1
    }
}

#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct Arena<Id, T> {
    entries: Vec<Entry<T>>,
    free: Vec<u32>,
    id: PhantomData<Id>,
}

clone_by_field!(Arena<Id, T> { entries, free, id });

#[derive(Debug, Serialize, Deserialize)]
struct Entry<T> {
    generation: NonZeroU32,
    value: Option<T>,
}

clone_by_field!(Entry<T> { generation, value });

impl<Id, T> Default for Arena<Id, T> {
    fn default() -> Self {
        Self { entries: Vec::new(), free: Vec::new(), id: PhantomData }
    }
}

impl<Id: Handle, T> Arena<Id, T> {
    pub fn len(&self) -> usize {
        self.entries.len() - self.free.len()
    }

    pub fn insert(&mut self, value: T) -> Id {
        let index = self.free.pop().unwrap_or_else(|| {
            self.entries.push(Entry { generation: NonZeroU32::MIN, value: None });
            self.entries.len() as u32 - 1
        });
        let entry = &mut self.entries[index as usize];
        entry.value = Some(value);
        Id::new(index, entry.generation)
    }

    pub fn remove(&mut self, id: Id) -> Option<T> {
        let value = self.lend(id)?;
        self.release(id);
        Some(value)
    }

    /// Takes the value out but keeps its id, so that it can be read while the rest of the state
    /// changes. Follow with [`Self::give_back`] or [`Self::release`].
    pub fn lend(&mut self, id: Id) -> Option<T> {
        self.place_of(id)?.take()
    }

    pub fn give_back(&mut self, id: Id, value: T) {
        self.entries[id.index()].value = Some(value);
    }

    pub fn release(&mut self, id: Id) {
        self.entries[id.index()].generation =
            id.generation().checked_add(1).unwrap_or(NonZeroU32::MIN);
        self.free.push(id.index() as u32);
    }

    #[inline]
    pub fn get(&self, id: Id) -> Option<&T> {
        let entry = self.entries.get(id.index())?;
        entry.value.as_ref().filter(|_| entry.generation == id.generation())
    }

    #[inline]
    pub fn get_mut(&mut self, id: Id) -> Option<&mut T> {
        self.place_of(id)?.as_mut()
    }

    #[inline]
    fn place_of(&mut self, id: Id) -> Option<&mut Option<T>> {
        let entry = self.entries.get_mut(id.index())?;
        (entry.generation == id.generation()).then_some(&mut entry.value)
    }

    pub fn values_mut(&mut self) -> impl Iterator<Item = &mut T> {
        self.entries.iter_mut().filter_map(|entry| entry.value.as_mut())
    }

    pub fn retain(&mut self, mut is_kept: impl FnMut(&mut T) -> bool) {
        for index in 0..self.entries.len() {
            let Entry { generation, value } = &mut self.entries[index];
            let id = Id::new(index as u32, *generation);
            if value.take_if(|value| !is_kept(value)).is_some() {
                self.release(id);
            }
        }
    }

    pub fn contains(&self, id: Id) -> bool {
        self.get(id).is_some()
    }

    /// In the order of ids, which must never reach the story.
    pub fn iter(&self) -> impl Iterator<Item = (Id, &T)> {
        let entries = self.entries.iter().zip(0..);
        entries.filter_map(|(Entry { generation, value }, index)| {
            Some((Id::new(index, *generation), value.as_ref()?))
        })
    }
}

impl<Id: Handle, T> Index<Id> for Arena<Id, T> {
    type Output = T;

    #[inline]
    fn index(&self, id: Id) -> &T {
        self.get(id).expect("ids are checked at the edge")
    }
}

impl<Id: Handle, T> IndexMut<Id> for Arena<Id, T> {
    #[inline]
    fn index_mut(&mut self, id: Id) -> &mut T {
        self.get_mut(id).expect("ids are checked at the edge")
    }
}
