//! Roles: those that emerge, those that are assigned, and what becomes of a leader who fails.

use alloc::vec::Vec;

use super::mean;
use super::ties::Ties;
use crate::content::cue::Cue;
use crate::content::society::{LEADER, OUTCAST, PEACEMAKER};
use crate::event::EventKind;
use crate::ids::{CharacterId, GroupId, NameId};
use crate::reason::{Basis, Cause, Topic};
use crate::scenario::{Autonomy, RoleDef};
use crate::sim::Sim;
use crate::sim::reading::Reading;
use crate::sim::situation::Situation;
use crate::society::RoleChange;
use crate::state::Few;
use crate::state::activity::Order;
use crate::state::society::{Holding, Matter};

/// A peacemaker is judged on this many of the worst quarrels, so that a large group is quick.
const QUARRELS_WEIGHED: usize = 8;

impl<'a> Reading<'a> {
    pub fn holdings(&self, group: GroupId) -> &'a [Holding] {
        self.society(group).map_or(&[], |society| &society.roles)
    }

    pub fn role_def(&self, role: NameId) -> Option<&'a RoleDef> {
        let roles = &self.content.roles.all;
        roles.iter().find(|(name, _)| *name == role).map(|(_, def)| def)
    }

    fn leadership(&self, group: GroupId) -> impl Iterator<Item = &'a Holding> + use<'a> {
        let read = *self;
        self.holdings(group)
            .iter()
            .filter(move |held| read.role_def(held.role).is_some_and(|def| def.leads))
    }

    /// Each seat's weight in the members' mean view, where an average member has 1.
    pub(super) fn weights(&self, id: GroupId) -> Vec<f64> {
        let group = &self.state.groups[id];
        let (size, mut weights) = (group.members.len(), alloc::vec![0.0; group.members.len()]);
        for viewer in 0..size {
            let scales = self.scales(group, viewer);
            let total = scales.total();
            (0..size).for_each(|seat| weights[seat] += scales.weight(seat) / total);
        }
        weights
    }

    /// Each seat's claim to a role, where 1 is just enough, and what the claim rests on.
    fn claims(&self, group: GroupId, role: NameId, ties: &Ties) -> (Basis, Vec<Option<f64>>) {
        let settings = self.settings;
        if role == self.content.word(OUTCAST) {
            // Where all dislike all, nobody stands out.
            let cohesion = ties.cohesion().min(0.0);
            let claim = |seat| Some((cohesion - ties.received(seat)) / settings.outcast_dislike);
            return (Basis::Attraction, ties.seats().map(claim).collect());
        }
        if role == self.content.word(PEACEMAKER) {
            let mut quarrels = ties.quarrels(settings.quarrel);
            quarrels.truncate(QUARRELS_WEIGHED);
            let claim = |seat: usize| {
                let others = quarrels.iter().filter(|(a, b)| *a != seat && *b != seat);
                others.clone().next()?;
                let trust = mean(others.map(|(a, b)| ties.of(*a, seat).min(ties.of(*b, seat))));
                let bent = settings.weights_peacemaking.factor(self.nature(ties.members[seat]));
                Some(trust * bent / settings.peacemaker_trust)
            };
            return (Basis::Attraction, ties.seats().map(claim).collect());
        }
        let disgraced = self.society(group).and_then(|society| society.disgraced);
        let disgraced =
            disgraced.filter(|(_, until)| self.state.now() < *until).map(|(who, _)| who);
        let claim = |(weight, who): (f64, &CharacterId)| {
            (Some(*who) != disgraced && self.autonomy(*who) != Autonomy::Away)
                .then_some((weight - 1.0) / settings.leader_lead)
        };
        (Basis::Standing, self.weights(group).into_iter().zip(&ties.members).map(claim).collect())
    }

    /// The roles that should change hands, as things stand. A claim must be clearly better than
    /// the holder's, or hers clearly gone, so that no role flickers.
    pub(super) fn contests(&self, group: GroupId, ties: &Ties) -> Few<Matter> {
        let (holdings, margin) = (self.holdings(group), self.settings.role_margin);
        let leader = self.content.word(LEADER);
        let contest = |role: NameId| {
            let holder = match role == leader {
                true => self.leadership(group).next(),
                false => holdings.iter().find(|held| held.role == role),
            };
            if holder.is_some_and(|held| held.is_assigned) {
                return None;
            }
            if ties.members.len() <= 2 {
                return holder.filter(|_| role != leader).map(|_| Matter::Role(role, None));
            }
            let (_, claims) = self.claims(group, role, ties);
            let is_free = |seat: &usize| {
                holdings.iter().all(|held| held.who != ties.members[*seat] || held.is_assigned)
            };
            let held = holder.and_then(|held| claims[self.state.seat(held.who, group)?]);
            let to_beat = held.map_or(1.0, |claim| (claim + margin).max(1.0));
            match ties.best(|seat| claims[Some(seat).filter(is_free)?]) {
                Some((seat, claim)) if claim >= to_beat => {
                    Some(Matter::Role(role, Some(ties.members[seat])))
                }
                // A leader stays until there is a better one.
                _ if role != leader && held.is_some_and(|claim| claim < 1.0 - margin) => {
                    Some(Matter::Role(role, None))
                }
                _ => None,
            }
        };
        let roles = [LEADER, OUTCAST, PEACEMAKER].map(|role| self.content.word(role));
        roles.into_iter().filter_map(contest).collect()
    }
}

impl Sim<'_> {
    pub fn assign_role(&mut self, who: CharacterId, group: GroupId, role: NameId) {
        let leads = |role| self.read().role_def(role).is_some_and(|def| def.leads);
        let gives_way = |held: &&Holding| {
            (held.who, held.role) == (who, role)
                || !held.is_assigned && (held.role == role || leads(role) && leads(held.role))
        };
        let displaced: Few<_> =
            self.read().holdings(group).iter().filter(gives_way).copied().collect();
        if !displaced.iter().any(|held| held.is_assigned) {
            displaced
                .iter()
                .for_each(|held| self.lose_role(held.who, group, held.role, RoleChange::Assigned));
            self.gain_role(
                Holding { who, role, is_assigned: true, weight: 0.0 },
                group,
                RoleChange::Assigned,
            );
        }
    }

    fn gain_role(&mut self, holding: Holding, group: GroupId, why: RoleChange) {
        self.society_mut(group).roles.push(holding);
        self.weigh_roles(group);
        self.announce_role(holding.who, group, holding.role, true, why);
    }

    pub fn lose_role(&mut self, who: CharacterId, group: GroupId, role: NameId, why: RoleChange) {
        let found = self
            .read()
            .holdings(group)
            .iter()
            .position(|held| (held.who, held.role) == (who, role));
        if let Some(index) = found {
            self.society_mut(group).roles.remove(index);
            self.announce_role(who, group, role, false, why);
        }
    }

    fn announce_role(
        &mut self,
        who: CharacterId,
        group: GroupId,
        role: NameId,
        held: bool,
        why: RoleChange,
    ) {
        if self.read().role_def(role).is_some_and(|def| def.leads) {
            self.society_mut(group).failures = 0;
        }
        self.emit(EventKind::Role { who, group, role, held, why });
        let situation = Situation::new(who, if held { Cue::GainsRole } else { Cue::LosesRole });
        if why != RoleChange::Left {
            self.cue(Situation {
                group: Some(group),
                topic: Some(role.index() as u32),
                ..situation
            });
        }
        self.unsettle_group(group);
    }

    pub fn give_up_roles(&mut self, who: CharacterId, group: GroupId) {
        while let Some(held) = self.read().holdings(group).iter().find(|held| held.who == who) {
            self.lose_role(who, group, held.role, RoleChange::Left);
        }
    }

    /// Gives each assigned role its weight as the scenario now has it, and drops any that is gone.
    pub fn weigh_roles(&mut self, group: GroupId) {
        let read = self.read();
        let weighed = read.holdings(group).iter().filter_map(|held| {
            let weight = read.role_def(held.role)?.weight.unwrap_or(self.settings.role_weight);
            Some(Holding { weight: if held.is_assigned { weight } else { 0.0 }, ..*held })
        });
        let weighed = weighed.collect();
        if let Some(society) = &mut self.state.groups[group].society {
            society.roles = weighed;
        }
    }

    pub(super) fn pass_on_role(
        &mut self,
        group: GroupId,
        role: NameId,
        heir: Option<CharacterId>,
        ties: &Ties,
    ) {
        let (read, topic) = (self.read(), Topic::Role { group, role });
        // Another role may have come to her in this same review.
        if read.holdings(group).iter().any(|held| Some(held.who) == heir && !held.is_assigned) {
            return;
        }
        let holder =
            read.holdings(group).iter().find(|held| held.role == role).map(|held| held.who);
        let (basis, claims) = read.claims(group, role, ties);
        for who in holder.into_iter().chain(heir) {
            let claim = self.state.seat(who, group).and_then(|seat| claims[seat]);
            self.explain_parts(who, topic, &[(Basis::Start, -1.0), (basis, claim.unwrap_or(0.0))]);
        }
        if let Some(holder) = holder {
            self.lose_role(holder, group, role, RoleChange::Emerged);
        }
        if let Some(who) = heir {
            self.gain_role(
                Holding { who, role, is_assigned: false, weight: 0.0 },
                group,
                RoleChange::Emerged,
            );
        }
    }

    /// The peacemaker takes the edge off the worst quarrel between two who both like her.
    pub(super) fn make_peace(&mut self, group: GroupId, ties: &Ties) {
        let (read, role) = (self.read(), self.content.word(PEACEMAKER));
        let held =
            read.holdings(group).iter().find(|held| held.role == role && read.is_her_own(held.who));
        let Some(seat) = held.and_then(|held| self.state.seat(held.who, group)) else { return };
        let listens = |one: usize| one != seat && ties.of(one, seat) > 0.0;
        let mut quarrels = ties.quarrels(self.settings.quarrel).into_iter();
        let Some((a, b)) = quarrels.find(|(a, b)| listens(*a) && listens(*b)) else { return };
        let cause = read.because(Basis::Peacemaking, Some(ties.members[seat]), "peacemaking");
        for (from, to) in
            [(a, b), (b, a)].into_iter().filter(|(from, to)| ties.of(*from, *to) < 0.0)
        {
            let step = self.settings.peacemaking * ties.of(from, seat) / 100.0;
            self.move_attraction(ties.members[from], ties.members[to], step, cause);
        }
    }

    /// A step of the group's work has come out. If she leads the group, it is held to her account.
    pub fn hold_to_account(&mut self, order: &Order, group: GroupId) {
        let read = self.read();
        let Some(&held) = read.leadership(group).find(|held| held.who == order.who) else { return };
        if !self.settings.roles || read.role_def(held.role).is_some_and(|def| def.fixed) {
            return;
        }
        let failures = &mut self.society_mut(group).failures;
        *failures =
            if order.success == Some(true) { failures.saturating_sub(1) } else { *failures + 1 };
        if *failures >= self.settings.leader_failures && self.state.groups[group].members.len() > 1
        {
            self.depose(held, group);
        }
    }

    fn depose(&mut self, held: Holding, group: GroupId) {
        let (who, until) = (held.who, self.read().after(self.settings.movement_grudge));
        let topic = Topic::Role { group, role: held.role };
        let failures = f64::from(self.society_mut(group).failures);
        self.explain(who, topic, -failures, Cause::plain(Basis::Performed));
        self.society_mut(group).disgraced = Some((who, until));
        self.lose_role(who, group, held.role, RoleChange::Deposed);
        let (read, cause) =
            (self.read(), self.read().because(Basis::Performed, Some(who), "deposed"));
        let ties = read.ties(group);
        let (basis, claims) = read.claims(group, self.content.word(LEADER), &ties);
        let has_it = |who| {
            read.holdings(group).iter().any(|other| (other.who, other.role) == (who, held.role))
        };
        let heir = ties.best(|seat| {
            claims[seat].filter(|_| ties.members[seat] != who && !has_it(ties.members[seat]))
        });
        for other in ties.members.iter().filter(|other| **other != who) {
            self.move_influence(who, *other, -self.settings.leader_disgrace, cause);
        }
        if let Some((seat, claim)) = heir {
            self.explain(ties.members[seat], topic, claim, Cause::plain(basis));
            self.gain_role(Holding { who: ties.members[seat], ..held }, group, RoleChange::Deposed);
        }
    }
}
