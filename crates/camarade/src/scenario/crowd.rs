//! Crowds, and writing a scenario's cast out in full.

use alloc::collections::{BTreeMap, BTreeSet};
use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use serde::{Deserialize, Serialize};

use super::names::{NameList, other_choices};
use super::{Autonomy, CharacterDef, GroupDef, REAL_PEOPLE, Scenario, is_default};
use crate::gather::Gather;
use crate::limits;
use crate::random::Random;

/// Many characters drawn from one archetype. Their keys are `KEY_1`, `KEY_2` and so on, and a
/// character with such a key refines that member.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct CrowdDef {
    /// How many there are.
    pub count: u32,
    /// What they are like; `real_people` if not given.
    #[serde(default, skip_serializing_if = "is_default")]
    pub archetype: Option<String>,
    /// Their names, in order. The rest take the archetype's name and a number, or a made-up name.
    #[serde(default, skip_serializing_if = "is_default")]
    pub names: Vec<String>,
    /// Splits them, in order, into groups of this many, with the keys `KEY_group_1` and so on.
    #[serde(default, skip_serializing_if = "is_default")]
    pub group_size: Option<u32>,
    /// What each of their groups has, such as a task or more members. Without `group_size` there
    /// is one group, with the crowd's key.
    #[serde(default, skip_serializing_if = "is_default")]
    pub group: Option<GroupDef>,
    /// Its former key, from which its members keep their names, traits and state.
    #[serde(default, skip_serializing_if = "is_default")]
    pub was: Option<String>,
}

impl CrowdDef {
    /// So many characters of an archetype, in no group.
    pub fn of(count: u32, archetype: impl Into<String>) -> Self {
        Self { count, archetype: Some(archetype.into()), ..Self::default() }
    }

    /// The same crowd, split into groups of this size, each like `group`.
    #[must_use]
    pub fn in_groups(self, size: u32, group: GroupDef) -> Self {
        Self { group_size: Some(size), group: Some(group), ..self }
    }

    pub(crate) fn archetype_key(&self) -> &str {
        self.archetype.as_deref().unwrap_or(REAL_PEOPLE)
    }

    pub(crate) fn groups(&self, key: &str) -> impl Iterator<Item = (String, GroupDef)> {
        let is_grouped = self.group_size.is_some() || self.group.is_some();
        let size = self.group_size.unwrap_or(self.count).max(1);
        let groups = if is_grouped { self.count.div_ceil(size) } else { 0 };
        (0..groups).map(move |index| {
            let mut group = self.group.clone().unwrap_or_default();
            let seats = index * size..(index * size).saturating_add(size).min(self.count);
            group.members.extend(seats.map(|seat| member_key(key, seat)));
            let group_key = |key: &str| match self.group_size {
                Some(_) => format!("{key}_group_{}", index + 1),
                None => key.into(),
            };
            if self.group_size.is_some() {
                let label = group.name.unwrap_or_else(|| key.replace('_', " "));
                group.name = Some(format!("{label} {}", index + 1));
            }
            group.was = self.was.as_deref().map(group_key);
            (group_key(key), group)
        })
    }
}

fn member_key(crowd: &str, seat: u32) -> String {
    format!("{crowd}_{}", seat + 1)
}

impl GroupDef {
    /// Her own members come first, so that a mistake in one is found at its place in the file.
    fn over(mut self, base: Self) -> Self {
        let Self {
            name,
            members,
            task,
            autonomy,
            kind,
            moves,
            most_members,
            offshoot,
            mut roles,
            mut attitudes,
            was,
        } = base;
        roles.extend(self.roles);
        attitudes.extend(self.attitudes);
        self.members.extend(members);
        Self {
            name: self.name.or(name),
            members: self.members,
            task: self.task.or(task),
            autonomy: if self.autonomy == Autonomy::default() { autonomy } else { self.autonomy },
            kind: self.kind.or(kind),
            moves: self.moves.over(moves),
            most_members: self.most_members.or(most_members),
            offshoot: self.offshoot.or(offshoot),
            roles,
            attitudes,
            was: self.was.or(was),
        }
    }
}

impl Scenario {
    /// The same scenario as a world with this seed plays it: each crowd has become characters and
    /// groups, and each character has taken what she lacks from her archetype.
    ///
    /// What [`Scenario::check`] refuses, such as an unknown archetype, is passed over.
    #[must_use]
    pub fn drawn(&self, seed: u64) -> Self {
        let mut drawn = Self { crowds: BTreeMap::new(), ..self.clone() };
        if self.is_too_large_to_draw() {
            return drawn;
        }
        self.add_crowds(&mut drawn, seed);
        let mut archetypes = BTreeMap::new();
        for (key, def) in drawn.characters.iter_mut().filter(|(_, def)| !def.is_plain()) {
            let archetype = archetypes.entry(def.archetype.clone()).or_insert_with(|| {
                def.archetype.as_ref().and_then(|key| self.archetype(key).ok()).unwrap_or_default()
            });
            *def = core::mem::take(def).drawn(archetype, seed, key);
        }
        drawn
    }

    /// A few lines could otherwise ask for more memory than there is.
    pub(crate) fn is_too_large_to_draw(&self) -> bool {
        const MOST_BYTES: u64 = 1 << 30;
        fn bytes(value: &impl Serialize) -> u64 {
            serde_json::to_string(value).map_or(0, |text| text.len() as u64)
        }
        let sizes: BTreeMap<&str, u64> = (self.archetypes.keys())
            .map(|key| (key.as_str(), bytes(&self.archetype(key).ok())))
            .gather();
        let size = |key: &str| sizes.get(key).copied().unwrap_or(0);
        let crowds = self.crowds.iter().map(|(key, crowd)| {
            let each = size(crowd.archetype_key()) + bytes(&(key, &crowd.was, &crowd.group));
            each.saturating_mul(crowd.count.into())
        });
        let others = self.characters.values().filter_map(|def| def.archetype.as_deref()).map(size);
        let heads: u64 = self.crowds.values().map(|crowd| u64::from(crowd.count)).sum();
        heads > limits::CROWDS as u64
            || crowds.chain(others).fold(0, u64::saturating_add) > MOST_BYTES
    }

    fn add_crowds(&self, drawn: &mut Self, seed: u64) {
        let mut nameless = Vec::new();
        for (crowd_key, crowd) in &self.crowds {
            let first_key = crowd.was.as_ref().unwrap_or(crowd_key);
            let luck = Random::new(seed).derive("names").derive(first_key);
            let made_up = NameList::new(luck);
            let title = self.archetype(crowd.archetype_key()).ok().and_then(|def| def.name);
            for seat in 0..crowd.count {
                let key = member_key(crowd_key, seat);
                let def: &mut CharacterDef = drawn.characters.entry(key.clone()).or_default();
                def.archetype.get_or_insert_with(|| crowd.archetype_key().into());
                def.was = def.was.take().or(crowd.was.as_ref().map(|was| member_key(was, seat)));
                let listed = crowd.names.get(seat as usize).cloned();
                let numbered = || title.as_ref().map(|title| format!("{title} {}", seat + 1));
                def.name = def.name.take().or(listed).or_else(numbered);
                if def.name.is_none() {
                    nameless.push((
                        seat,
                        key,
                        made_up.get(seat),
                        luck.derive(&member_key("", seat)),
                    ));
                }
            }
            for (key, group) in crowd.groups(crowd_key) {
                let own = drawn.groups.remove(&key).unwrap_or_default();
                drawn.groups.insert(key, own.over(group));
            }
        }
        if nameless.is_empty() {
            return;
        }
        // A name that is taken gains a family name; the lower seat has the first claim.
        nameless.sort_by_key(|(seat, ..)| *seat);
        let shown = |(key, def): (&String, &CharacterDef)| def.name.as_ref().unwrap_or(key).clone();
        let mut taken: BTreeSet<String> = drawn.characters.iter().map(shown).gather();
        for (_, key, first_choice, luck) in nameless {
            let longer = other_choices(&first_choice, luck);
            let mut choices = [first_choice.clone()].into_iter().chain(longer);
            let name = choices.find(|name| taken.insert(name.clone()));
            drawn.characters.entry(key).or_default().name = name;
        }
    }
}
