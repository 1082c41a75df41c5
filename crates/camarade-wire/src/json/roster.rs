//! Who is in which group, as of the event being read.

use std::collections::BTreeMap;

use camarade::{CharacterId, Event, EventKind, GroupId, World};

/// Memberships, kept up from events.
///
/// By the time an event is read the world has moved on, and she may have left the group that she
/// was in. Asking the world would make the output depend on the length of a step.
#[derive(Clone, Debug, Default)]
pub struct Roster(BTreeMap<CharacterId, Vec<GroupId>>);

impl Roster {
    /// The memberships as they are now.
    pub fn of(world: &World) -> Self {
        let groups = |who| world.groups_of(who).into_iter().flatten().collect();
        Self(world.characters().map(|who| (who, groups(who))).collect())
    }

    /// Takes in an event. Give it every one, in order, each after it has been written.
    pub fn follow(&mut self, event: &Event) {
        match event.kind {
            EventKind::Joined { who, group, .. } => {
                let groups = self.0.entry(who).or_default();
                if !groups.contains(&group) {
                    groups.push(group);
                }
            }
            EventKind::Left { who, group, .. } => {
                self.0.entry(who).or_default().retain(|other| *other != group);
            }
            EventKind::Removed { who, .. } => drop(self.0.remove(&who)),
            _ => {}
        }
    }

    /// Her groups.
    pub fn groups_of(&self, who: CharacterId) -> &[GroupId] {
        self.0.get(&who).map_or(&[], Vec::as_slice)
    }

    /// One of her groups: one that she shares with the other, if there is one.
    pub fn group_of(&self, who: CharacterId, other: Option<CharacterId>) -> Option<GroupId> {
        let theirs = other.map_or(&[][..], |other| self.groups_of(other));
        // By id, since the order of joining is lost in a save.
        self.groups_of(who).iter().copied().min_by_key(|group| (!theirs.contains(group), *group))
    }
}
