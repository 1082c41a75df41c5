//! What a group allows, what kind it is, and setting all that from its definition.

use alloc::sync::Arc;

use crate::content::actions::GAME_TASK;
use crate::ids::{CharacterId, GroupId};
use crate::limits;
use crate::reason::Basis;
use crate::scenario::{GroupDef, Moves};
use crate::sim::Sim;
use crate::sim::reading::Reading;
use crate::society::{Move, Permission, RoleChange};
use crate::state::group::Task;
use crate::state::society::{Charter, LostGroup, Plan};

impl Charter {
    fn of(def: &GroupDef) -> Self {
        Self {
            kind: def.kind.as_deref().map(Arc::from),
            moves: def.moves,
            most_members: def.most_members,
            offshoot: def.offshoot.as_deref().map(Arc::from),
        }
    }

    /// The game may have set moves since, and keeps those that the author has left alone.
    fn edit(&mut self, was: Self, new: Self) {
        *self = Self { moves: self.moves.edited(was.moves, new.moves), ..new };
    }
}

impl<'a> Reading<'a> {
    pub(super) fn charter(&self, group: GroupId) -> &'a Charter {
        const PLAIN: &Charter =
            &Charter { kind: None, moves: Moves::UNSET, most_members: None, offshoot: None };
        self.society(group).map_or(PLAIN, |society| &society.charter)
    }

    pub(super) fn permission(&self, group: GroupId, which: Move) -> Permission {
        self.permitted_by(self.charter(group), which)
    }

    pub(super) fn permission_for(&self, plan: &Plan) -> Permission {
        let lost = self.roaming(plan.who).and_then(|roaming| roaming.lost.as_ref());
        match lost.filter(|_| plan.kind == Move::Found) {
            Some(lost) => self.permitted_by(&lost.charter, plan.kind),
            None => self.permission(plan.group, plan.kind),
        }
    }

    fn permitted_by(&self, charter: &Charter, which: Move) -> Permission {
        let settings = self.settings;
        let usual = match which {
            Move::Leave => settings.may_leave,
            Move::Join => settings.may_join,
            Move::Expel => settings.may_expel,
            Move::Split => settings.may_split,
            Move::Dissolve => settings.may_dissolve,
            Move::Found => settings.may_found,
        };
        if settings.movement {
            charter.moves.get(which).unwrap_or(usual)
        } else {
            Permission::Forbid
        }
    }

    /// Whether she could be made a member, within the world's limits.
    pub(super) fn can_seat(&self, who: CharacterId, group: GroupId) -> bool {
        let character = &self.state.characters[who];
        self.state.groups.get(group).is_some_and(|group| group.members.len() < limits::MEMBERS)
            && character.seat_in(group).is_none()
            && character.groups.len() < limits::MEMBERSHIPS
    }

    /// Whether the group is small enough for her to think of asking.
    pub(super) fn has_room(&self, who: CharacterId, group: GroupId) -> bool {
        self.can_seat(who, group) && !self.is_full(group)
    }

    pub fn is_full(&self, group: GroupId) -> bool {
        let most = self.charter(group).most_members.unwrap_or(self.settings.most_members);
        self.state.groups[group].members.len() >= most as usize
    }

    /// What another group like this one would be made from.
    pub(super) fn pattern(&self, id: GroupId) -> LostGroup {
        let task = self.state.groups[id].task.as_ref().and_then(|task| match task {
            Task::Game => Some(GAME_TASK),
            Task::Steps { task, .. } => self.content.task_names.iter().nth(*task as usize),
        });
        LostGroup { id, charter: self.charter(id).clone(), task: task.map(Arc::from) }
    }
}

impl Sim<'_> {
    /// Takes up whatever differs between two definitions of a group. The groups that it names exist.
    pub fn follow_definition(&mut self, group: GroupId, was: &GroupDef, def: &GroupDef) {
        if Charter::of(was) != Charter::of(def) {
            self.society_mut(group).charter.edit(Charter::of(was), Charter::of(def));
        }
        let find =
            |sim: &Self, (member, role): (&alloc::string::String, &alloc::string::String)| {
                let who = *sim.state.character_keys.get(member.as_str())?;
                sim.state.seat(who, group).and(Some((who, sim.content.words.id(role)?)))
            };
        for lost in was.roles.iter().filter(|(member, role)| def.roles.get(*member) != Some(role)) {
            if let Some((who, role)) = find(self, lost) {
                self.lose_role(who, group, role, RoleChange::Assigned);
            }
        }
        for gained in def.roles.iter().filter(|(member, role)| was.roles.get(*member) != Some(role))
        {
            if let Some((who, role)) = find(self, gained) {
                self.assign_role(who, group, role);
            }
        }
        let named = def
            .attitudes
            .keys()
            .chain(was.attitudes.keys().filter(|key| !def.attitudes.contains_key(*key)));
        for key in named.filter(|key| was.attitudes.get(*key) != def.attitudes.get(*key)) {
            if let Some(&towards) = self.state.group_keys.get(key.as_str()) {
                self.take_stance(
                    group,
                    towards,
                    def.attitudes.get(key).copied().unwrap_or(0.0),
                    Basis::Start,
                );
            }
        }
    }

    pub fn set_moves(&mut self, group: GroupId, moves: Moves) {
        let own = &mut self.society_mut(group).charter.moves;
        *own = moves.over(*own);
        self.unsettle_group(group);
        self.spread_word_of_room(group);
    }

    /// She has just been seated.
    pub fn take_in_newcomer(&mut self, who: CharacterId, group: GroupId) {
        let read = self.read();
        if read.is_adrift(who, read.charter(group).kind.as_deref()) {
            self.roaming_mut(who).lost = None;
        }
        self.adopt_stances(who, group);
    }
}
