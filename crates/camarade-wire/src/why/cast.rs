//! Everyone who has been in a world, and finding one of them by what a person would type.

use std::collections::BTreeMap;

use camarade::english::{exact_clock, list};
use camarade::{CharacterId, ErrorKind, GroupId, World};
use serde::{Deserialize, Serialize};

use super::{Question, look_up};
use crate::Error;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Person {
    pub key: String,
    pub name: String,
    /// Each group that she has been in: its name, by its key.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    groups: BTreeMap<String, String>,
    /// It outlasts a change of key, and no newcomer takes it.
    pub id: CharacterId,
    #[serde(skip)]
    added_ms: u64,
    #[serde(skip)]
    pub removed_ms: Option<u64>,
}

impl Person {
    pub fn new(world: &World, id: CharacterId, groups: impl IntoIterator<Item = GroupId>) -> Self {
        let named = |group| (world.group_key(group).into(), world.group_name(group).into());
        let (key, name) = (world.key(id).into(), world.name(id).into());
        let groups = groups.into_iter().map(named).collect();
        Self { key, name, groups, id, added_ms: 0, removed_ms: None }
    }

    pub fn with_groups(world: &World, id: CharacterId) -> Self {
        Self::new(world, id, world.groups_of(id).into_iter().flatten())
    }

    fn is_in(&self, group: &str) -> bool {
        self.groups.iter().any(|(key, name)| key == group || name == group)
    }

    fn is_there_at(&self, time_ms: u64) -> bool {
        self.added_ms <= time_ms && self.removed_ms.is_none_or(|removed_ms| time_ms < removed_ms)
    }

    fn shares_a_group_with(&self, other: &Self) -> bool {
        self.groups.keys().any(|group| other.groups.contains_key(group))
    }
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Cast(BTreeMap<CharacterId, Person>);

/// Keeps those who fit, unless nobody does.
fn prefer(people: &mut Vec<&Person>, fits: impl Fn(&Person) -> bool) {
    if people.iter().any(|person| fits(person)) {
        people.retain(|person| fits(person));
    }
}

impl Cast {
    pub fn enter(&mut self, mut person: Person, since_ms: u64) {
        person.added_ms = since_ms;
        if let Some(mut known) = self.0.remove(&person.id) {
            known.groups.append(&mut person.groups);
            person = Person { key: person.key, name: person.name, ..known };
        }
        self.0.insert(person.id, person);
    }

    pub fn note_arrival(&mut self, who: CharacterId, time_ms: u64) {
        self.0.entry(who).and_modify(|person| person.added_ms = time_ms);
    }

    pub fn note_removal(&mut self, who: CharacterId, time_ms: u64) {
        self.0.entry(who).and_modify(|person| person.removed_ms = Some(time_ms));
    }

    pub fn get(&self, who: CharacterId) -> Option<&Person> {
        self.0.get(&who)
    }

    pub fn key(&self, who: CharacterId) -> String {
        self.get(who).map(|person| person.key.clone()).unwrap_or_default()
    }

    fn groups(&self) -> impl Iterator<Item = (&String, &String)> {
        self.0.values().flat_map(|person| &person.groups)
    }

    pub fn group_name(&self, key: &str) -> Option<&str> {
        self.groups().find(|(known, _)| *known == key).map(|(_, name)| &**name)
    }

    /// The key of the group with this key or name.
    pub fn find_group(&self, typed: &str) -> Result<&str, Error> {
        let found = self.spelt_group(typed)?;
        let named = self.groups().find(|(_, name)| *name == found).map(|(key, _)| &**key);
        Ok(named.filter(|_| self.group_name(found).is_none()).unwrap_or(found))
    }

    fn spelt_group(&self, typed: &str) -> Result<&str, Error> {
        let mut groups: Vec<&str> = self.groups().flat_map(|(key, name)| [&**key, name]).collect();
        groups.sort_unstable();
        groups.dedup();
        look_up("group", typed, &groups)
    }

    /// The two whom a question names.
    pub fn find(
        &self,
        question: &Question,
        time_ms: u64,
    ) -> Result<(CharacterId, Option<CharacterId>), Error> {
        let mut hers = self.named(&question.of, time_ms)?;
        if let Some(typed) = &question.group {
            let group = self.spelt_group(typed)?;
            hers.retain(|person| person.is_in(group));
            if hers.is_empty() {
                let why = format!("nobody in the group {group:?} is called {:?}", question.of);
                return Err(Error::new(ErrorKind::NotMember, why));
            }
        }
        let Some(towards) = &question.towards else {
            return Ok((only(&question.of, hers)?.id, None));
        };
        let mut others = self.named(towards, time_ms)?;
        prefer(&mut hers, |her| others.iter().any(|other| her.shares_a_group_with(other)));
        let her = only(&question.of, hers)?;
        prefer(&mut others, |other| other.id != her.id);
        prefer(&mut others, |other| her.shares_a_group_with(other));
        match only(towards, others)?.id {
            other if other == her.id => {
                Err(Error::new(ErrorKind::BadValue, "a bond is between two different characters"))
            }
            other => Ok((her.id, Some(other))),
        }
    }

    fn named(&self, typed: &str, time_ms: u64) -> Result<Vec<&Person>, Error> {
        let wanted = typed.trim().to_lowercase();
        let fits = |person: &&Person| {
            person.key.to_lowercase() == wanted || person.name.to_lowercase() == wanted
        };
        let mut found: Vec<_> = self.0.values().filter(fits).collect();
        if found.is_empty() {
            let mut names: Vec<_> = self.0.values().map(|person| &*person.name).collect();
            names.sort_unstable();
            names.dedup();
            let name = look_up("character", typed, &names)?;
            found.extend(self.0.values().filter(|person| person.name == name));
        }
        if let Some(added_ms) =
            found.iter().map(|person| person.added_ms).min().filter(|added_ms| *added_ms > time_ms)
        {
            let why = format!("{typed:?} is not in the world until {}", exact_clock(added_ms));
            return Err(Error::new(ErrorKind::UnknownName, why));
        }
        found.retain(|person| person.added_ms <= time_ms);
        // Of those who have held one key in turn, the latest.
        let all = found.clone();
        found.retain(|one| {
            one.is_there_at(time_ms)
                || all.iter().all(|other| other.key != one.key || other.added_ms <= one.added_ms)
        });
        prefer(&mut found, |person| person.key == typed);
        Ok(found)
    }
}

fn only<'a>(typed: &str, mut people: Vec<&'a Person>) -> Result<&'a Person, Error> {
    prefer(&mut people, |person| person.name == typed);
    if let [only] = people[..] {
        return Ok(only);
    }
    let place = |person: &&Person| match person.groups.values().next() {
        Some(group) => format!("{:?} in the group {group:?}", person.key),
        None => format!("{:?}", person.key),
    };
    let all = list(&people.iter().map(place).collect::<Vec<_>>(), 4);
    let why = format!(
        "{} characters are called {typed:?}: {all}. Give the group, or the key",
        people.len()
    );
    Err(Error::new(ErrorKind::BadValue, why))
}
