//! What characters think of groups that they are not in.

use alloc::collections::BTreeSet;

use super::mean;
use crate::equations;
use crate::error::Error;
use crate::event::EventKind;
use crate::ids::{CharacterId, GroupId};
use crate::reason::{Basis, Cause, Topic};
use crate::sim::Sim;
use crate::sim::bonds::EXTREME;
use crate::sim::control::bad_value;
use crate::sim::reading::Reading;
use crate::state::Few;
use crate::state::activity::Order;

impl<'a> Reading<'a> {
    pub fn attitudes(&self, who: CharacterId) -> &'a [(GroupId, f64)] {
        self.state.characters[who].extras.as_ref().map_or(&[], |extras| &extras.attitudes)
    }

    pub fn attitude(&self, who: CharacterId, group: GroupId) -> f64 {
        let found = self.attitudes(who).iter().find(|(known, _)| *known == group);
        found.map_or(0.0, |(_, attitude)| *attitude)
    }

    /// The other's groups that she is not in.
    fn foreign_groups(
        &self,
        who: CharacterId,
        other: CharacterId,
    ) -> impl Iterator<Item = GroupId> + use<'a> {
        let (state, theirs) = (
            self.state,
            self.state.characters.get(other).into_iter().flat_map(|other| &other.groups),
        );
        theirs.map(|place| place.group).filter(move |group| state.seat(who, *group).is_none())
    }

    /// Her mean attitude to those of the other's groups about which she has one.
    pub fn prejudice(&self, who: CharacterId, other: CharacterId) -> f64 {
        if self.attitudes(who).is_empty() {
            return 0.0;
        }
        let attitudes = self.foreign_groups(who, other).map(|group| self.attitude(who, group));
        mean(attitudes.filter(|attitude| *attitude != 0.0))
    }

    /// Her attraction for the other or, if she has no bond, what it would be on meeting.
    pub fn regard_for(&self, who: CharacterId, other: CharacterId) -> f64 {
        let first = || {
            self.settings.start_attraction
                + self.settings.attitude_share * self.prejudice(who, other)
        };
        self.bond(who, other)
            .map_or_else(|| first().clamp(-EXTREME, EXTREME), |bond| bond.attraction)
    }

    /// Her hostility, from 0 to 1, to the group that she likes least.
    pub(super) fn worst_rivalry(&self, who: CharacterId) -> f64 {
        let is_foreign =
            |group| self.state.groups.contains(group) && self.state.seat(who, group).is_none();
        let foreign = self.attitudes(who).iter().filter(|(group, _)| is_foreign(*group));
        foreign.map(|(_, attitude)| -attitude / EXTREME).fold(0.0, f64::max)
    }
}

impl Sim<'_> {
    pub fn introduce(&mut self, who: CharacterId, other: CharacterId) -> Result<(), Error> {
        if who == other {
            return Err(bad_value("it takes two to meet"));
        }
        for (from, to) in [(who, other), (other, who)] {
            self.bond_mut(from, to).is_hearsay = false;
            self.schedule_pondering(from);
        }
        Ok(())
    }

    /// Those who are about to share a group form their first impressions while they do not.
    pub fn meet_as_outsiders(&mut self, who: CharacterId, others: &[CharacterId]) {
        for (from, to) in others.iter().flat_map(|other| [(who, *other), (*other, who)]) {
            if self.read().prejudice(from, to) != 0.0 {
                self.bond_mut(from, to);
            }
        }
    }

    /// The scenario's group-mates were seated before anyone had an attitude. An authored bond stands.
    pub fn judge_first_mates(&mut self) {
        let scenario = &self.content.scenario;
        if scenario.groups.values().all(|group| group.attitudes.is_empty()) {
            return;
        }
        let mut authored = BTreeSet::new();
        authored.extend(scenario.bonds.iter().map(|bond| (bond.from.as_str(), bond.to.as_str())));
        for def in scenario.groups.values() {
            for (from, to) in
                def.members.iter().flat_map(|from| def.members.iter().map(move |to| (from, to)))
            {
                if from != to && authored.insert((from, to)) {
                    let [from, to] = [from, to].map(|key| self.state.character_keys[key.as_str()]);
                    self.form_first_impression(from, to);
                }
            }
        }
    }

    /// She has just come to know of the other.
    pub fn form_first_impression(&mut self, who: CharacterId, other: CharacterId) {
        let step = self.settings.attitude_share * self.read().prejudice(who, other);
        if step != 0.0 {
            self.shift_attraction(
                who,
                other,
                step,
                self.read().because(Basis::Prejudice, None, "prejudice"),
            );
        }
    }

    pub fn set_attitude(&mut self, who: CharacterId, group: GroupId, attitude: f64, cause: Cause) {
        let delta = attitude - self.read().attitude(who, group);
        if delta == 0.0 {
            return;
        }
        let (groups, extras) = (&self.state.groups, self.state.characters[who].extras_mut());
        extras.attitudes.retain(|(known, _)| *known != group && groups.contains(*known));
        extras.attitudes.extend((attitude != 0.0).then_some((group, attitude)));
        self.announce_attitude(who, group, attitude, delta, cause);
        self.schedule_pondering(who);
        while let attitudes = &mut self.state.characters[who].extras_mut().attitudes
            && attitudes.len() > self.settings.most_attitudes as usize
            && let Some(faintest) = (0..attitudes.len())
                .min_by(|a, b| attitudes[*a].1.abs().total_cmp(&attitudes[*b].1.abs()))
        {
            let (group, attitude) = attitudes.remove(faintest);
            self.announce_attitude(who, group, 0.0, -attitude, Cause::plain(Basis::Forgotten));
        }
    }

    fn announce_attitude(
        &mut self,
        who: CharacterId,
        group: GroupId,
        attitude: f64,
        delta: f64,
        cause: Cause,
    ) {
        self.explain(who, Topic::Attitude { group }, delta, cause);
        self.emit(EventKind::AttitudeChanged {
            who,
            towards_group: group,
            attitude,
            delta,
            by: cause.by,
        });
    }

    /// Gives all the members, and any who join later, an attitude.
    pub fn take_stance(&mut self, group: GroupId, towards: GroupId, attitude: f64, basis: Basis) {
        let mut stances = core::mem::take(&mut self.society_mut(group).stances);
        stances.retain(|(known, _)| *known != towards && self.state.groups.contains(*known));
        stances.extend((attitude != 0.0).then_some((towards, attitude)));
        stances.drain(..stances.len().saturating_sub(self.settings.most_attitudes as usize));
        self.society_mut(group).stances = stances;
        for who in self.roll(group) {
            self.set_attitude(who, towards, attitude, Cause::plain(basis));
        }
    }

    /// A newcomer takes on her group's attitudes where she has none of her own.
    pub(super) fn adopt_stances(&mut self, who: CharacterId, group: GroupId) {
        let stances = self.read().society(group).map(|society| society.stances.clone());
        for (towards, attitude) in stances.unwrap_or_default() {
            if self.state.groups.contains(towards) && self.read().attitude(who, towards) == 0.0 {
                self.set_attitude(who, towards, attitude, Cause::plain(Basis::Belonging));
            }
        }
    }

    /// What the other has done has moved her attraction by `step`, and some of it sticks to their groups.
    pub fn rub_off(&mut self, who: CharacterId, other: CharacterId, step: f64, cause: Cause) {
        let is_their_doing = matches!(
            cause.basis,
            Basis::Treated
                | Basis::Balance
                | Basis::Values
                | Basis::Hearsay
                | Basis::Death
                | Basis::Emotion
                | Basis::Rejection
        );
        if !is_their_doing {
            return;
        }
        for group in self.read().foreign_groups(who, other).collect::<Few<_>>() {
            let old = self.read().attitude(who, group);
            let step = equations::eased(self.settings, old, step * self.settings.attitude_rub_off);
            self.set_attitude(
                who,
                group,
                (old + step).clamp(-EXTREME, EXTREME),
                Cause { by: Some(other), ..cause },
            );
        }
    }

    /// She has seen a hostile act of this force. If it was between one of her own and a rival, she
    /// warms to her own.
    pub fn close_ranks(&mut self, who: CharacterId, order: &Order, force: f64) {
        let read = self.read();
        let Some(target) = order.target.filter(|_| !read.attitudes(who).is_empty()) else { return };
        let sides =
            [(target, order.who), (order.who, target)].into_iter().find_map(|(ours, theirs)| {
                let mut groups = self.state.characters[who].groups.iter().map(|place| place.group);
                let group = groups.find(|group| {
                    self.state.seat(ours, *group).is_some()
                        && self.state.seat(theirs, *group).is_none()
                })?;
                Some((group, theirs, -read.prejudice(who, theirs) / EXTREME))
                    .filter(|(.., hostility)| *hostility > 0.0)
            });
        let Some((group, rival, hostility)) = sides else { return };
        let step = self.settings.rivalry_step
            * hostility
            * force
            * read.crowding(&self.state.groups[group]);
        let cause = Cause {
            action: Some(order.action),
            ..read.because(Basis::Rivalry, Some(rival), "rivalry")
        };
        for mate in read.others_in(group, who).collect::<Few<_>>() {
            self.move_attraction(who, mate, step, cause);
        }
    }
}
