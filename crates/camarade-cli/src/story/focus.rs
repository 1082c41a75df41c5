//! Whose story is told, when there are too many to tell.

use camarade::{CharacterId, EventKind, GroupId, World};
use camarade_games::Told;
use camarade_wire::json::{Roster, groups_by_name, sort_by_name};

use crate::failure::{Failure, Outcome};
use crate::terminal::clean;
use crate::words::list;

/// The most groups that are described in detail.
pub const MOST_FEATURED: usize = 4;
/// More characters than this are not one scene.
const CROWD: usize = 40;

pub struct Focus {
    /// The one group that the transcript follows, if it does not follow everyone.
    pub followed: Option<GroupId>,
    /// The groups described in detail. `None` stands for those who are in no group.
    pub featured: Vec<Option<GroupId>>,
    /// Nothing is to be cut.
    pub is_full: bool,
}

impl Focus {
    pub fn new(world: &World, follow: Option<&str>, is_full: bool) -> Outcome<Self> {
        let groups = groups_by_name(world);
        if let Some(name) = follow {
            let named = groups.iter().copied().find(|group| world.group_name(*group) == name);
            let group = named.or_else(|| world.group(name).ok()).ok_or_else(|| {
                let names = groups.iter().map(|group| clean(world.group_name(*group)));
                let known = list(&names.collect::<Vec<_>>(), 12);
                let known = if known.is_empty() { "none" } else { &known };
                Failure::input(format!("--follow: there is no group {name:?}. There are: {known}"))
            })?;
            return Ok(Self { followed: Some(group), featured: vec![Some(group)], is_full });
        }
        let at_work = world.scenario().groups.values().filter(|group| group.task.is_some());
        let are_apart = at_work.count() > 1 || groups.len() > 1 && world.characters().len() > CROWD;
        let followed = groups.first().copied().filter(|_| are_apart && !is_full);
        let mut featured: Vec<_> = groups.into_iter().map(Some).collect();
        featured.extend(loners(world).next().map(|_| None));
        if !is_full {
            featured.truncate(MOST_FEATURED);
        }
        Ok(Self { followed, featured, is_full })
    }

    /// Whether the transcript tells what happens in this group.
    pub fn tells(&self, group: Option<GroupId>) -> bool {
        self.followed.is_none() || self.followed == group
    }

    /// The members of a featured group, by name.
    pub fn members(world: &World, group: Option<GroupId>) -> Vec<CharacterId> {
        match group {
            Some(group) => sort_by_name(world, world.members(group).into_iter().flatten()),
            None => sort_by_name(world, loners(world)),
        }
    }

    /// The group in whose story an event belongs.
    pub fn group_of(&self, told: &Told, roster: &Roster) -> Option<GroupId> {
        let event = match told {
            Told::World(event) => event,
            Told::Game(_) if super::of_talk(told).is_some() => return self.followed,
            Told::Game(event) => return event.kind.group(),
        };
        let followed = |who| self.followed.filter(|group| roster.groups_of(who).contains(group));
        let home = |who, other| followed(who).or_else(|| roster.group_of(who, other));
        match event.kind {
            EventKind::Proposed { group, .. }
            | EventKind::Voted { group, .. }
            | EventKind::Decided { group, .. }
            | EventKind::TaskDone { group, .. }
            | EventKind::Discontent { group, .. }
            | EventKind::Motion { group, .. }
            | EventKind::MotionVoted { group, .. }
            | EventKind::MotionDecided { group, .. }
            | EventKind::Regrouped { group, .. }
            | EventKind::Role { group, .. }
            | EventKind::Defied { group, .. }
            | EventKind::Joined { group, .. }
            | EventKind::Left { group, .. } => Some(group),
            EventKind::Stage { group, who, .. } | EventKind::Remarked { group, who, .. } => {
                group.or_else(|| followed(who))
            }
            EventKind::Said(said) => said.group.or_else(|| followed(said.who)),
            EventKind::Heard { who, from, .. } => followed(who).or_else(|| home(from, Some(who))),
            EventKind::AttitudeChanged { who, .. } => home(who, None),
            EventKind::Felt { who, about: other, .. }
            | EventKind::BandChanged { who, towards: other, .. } => home(who, other),
            EventKind::Deed { by, to, .. } => by.or(to).map_or(self.followed, |who| home(who, to)),
            EventKind::Died { who, .. } => home(who, None),
            EventKind::BondChanged { who, towards, .. } => home(who, Some(towards)),
            _ => None,
        }
    }
}

fn loners(world: &World) -> impl Iterator<Item = CharacterId> {
    world.characters().filter(|who| world.groups_of(*who).is_ok_and(|groups| groups.len() == 0))
}
