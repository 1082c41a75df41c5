//! Handles for the things in a world, and references to them by handle or by name.

use alloc::string::String;
use core::num::NonZeroU32;

use serde::{Deserialize, Serialize};

use crate::state::arena::Handle;

// Each id serialises with a field named for its kind, which lets the JSON edge swap it for a name
// wherever it stands.
macro_rules! generational_ids {
    ($($(#[$doc:meta])* $name:ident $field:ident,)*) => {$(
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
        pub struct $name {
            $field: u32,
            generation: NonZeroU32,
        }

        impl Handle for $name {
            fn new(index: u32, generation: NonZeroU32) -> Self {
                Self { $field: index, generation }
            }

            fn index(self) -> usize {
                self.$field as usize
            }

            fn generation(self) -> NonZeroU32 {
                self.generation
            }
        }
    )*};
}

macro_rules! content_ids {
    ($($(#[$doc:meta])* $name:ident $field:ident,)*) => {$(
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
        pub struct $name {
            $field: u32,
        }

        impl $name {
            pub(crate) const fn at(index: usize) -> Self {
                Self { $field: index as u32 }
            }

            pub(crate) fn index(self) -> usize {
                self.$field as usize
            }
        }
    )*};
}

generational_ids! {
    /// A character. It survives a save and a load, and goes stale for good when she is removed.
    CharacterId character_id,
    /// A group. It survives a save and a load, and goes stale for good when the group is removed.
    GroupId group_id,
}

impl CharacterId {
    /// The id as one number, never 0, for another language or a game's own save.
    pub fn to_bits(self) -> u64 {
        self.bits()
    }

    /// The id that [`Self::to_bits`] gave. A world refuses one that is not its own as stale.
    pub fn from_bits(bits: u64) -> Option<Self> {
        Some(Self::new((bits >> 32) as u32, NonZeroU32::new(bits as u32)?))
    }
}

content_ids! {
    /// One of the scenario's actions, or one of the built-in remarks.
    ActionId action_id,
    /// One of the scenario's lines.
    LineId line_id,
    /// A name: of a signal, an urge, a band, a deed or a reason. [`World::word`](crate::World::word)
    /// spells it out.
    NameId name_id,
    /// One of the scenario's rules.
    RuleId rule_id,
}

/// A request that the game may answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(transparent)]
pub struct RequestId(pub(crate) u64);

impl From<RequestId> for u64 {
    fn from(id: RequestId) -> Self {
        id.0
    }
}

/// Names a thing in a command: by id, which is faster, or by its key in the scenario.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(untagged)]
pub enum Ref<Id> {
    /// By its key in the scenario.
    Key(String),
    /// By id.
    Id(Id),
}

impl<Id> From<&str> for Ref<Id> {
    fn from(key: &str) -> Self {
        Self::Key(key.into())
    }
}

impl<Id> From<String> for Ref<Id> {
    fn from(key: String) -> Self {
        Self::Key(key)
    }
}

impl<Id> From<&String> for Ref<Id> {
    fn from(key: &String) -> Self {
        Self::Key(key.clone())
    }
}

macro_rules! refer_by_id {
    ($($id:ident)*) => {$(
        impl From<$id> for Ref<$id> {
            fn from(id: $id) -> Self {
                Self::Id(id)
            }
        }
    )*};
}

refer_by_id!(CharacterId GroupId ActionId);
