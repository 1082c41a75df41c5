//! The names that events and state refer to by id.

use alloc::collections::BTreeMap;
use alloc::sync::Arc;
use alloc::vec::Vec;

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::gather::Gather;
use crate::ids::NameId;

#[derive(Clone, Debug, Default)]
pub(crate) struct Words {
    list: Vec<Arc<str>>,
    ids: BTreeMap<Arc<str>, NameId>,
}

impl Words {
    pub fn intern(&mut self, word: &str) -> NameId {
        self.id(word).unwrap_or_else(|| {
            let (word, id) = (Arc::<str>::from(word), NameId::at(self.list.len()));
            self.list.push(word.clone());
            self.ids.insert(word, id);
            id
        })
    }

    pub fn id(&self, word: &str) -> Option<NameId> {
        self.ids.get(word).copied()
    }

    pub fn get(&self, id: NameId) -> Option<&str> {
        self.list.get(id.index()).map(|word| &**word)
    }

    pub fn iter(&self) -> impl Iterator<Item = &str> {
        self.list.iter().map(|word| &**word)
    }

    pub fn len(&self) -> usize {
        self.list.len()
    }
}

impl Serialize for Words {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.list.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Words {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let list = Vec::<Arc<str>>::deserialize(deserializer)?;
        Ok(Self { ids: list.iter().cloned().zip((0..).map(NameId::at)).gather(), list })
    }
}
