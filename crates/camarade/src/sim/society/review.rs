//! A group takes stock: of its roles, of anyone whom it cannot bear, and of whether it holds.

use super::ties::Ties;
use crate::ids::GroupId;
use crate::reason::{Basis, Cause, Topic};
use crate::scenario::Autonomy;
use crate::sim::Sim;
use crate::society::{Move, Permission};
use crate::state::Few;
use crate::state::agenda::Due;
use crate::state::society::{Matter, Plan};

impl Sim<'_> {
    pub(super) fn schedule_review(&mut self, id: GroupId) {
        let read = self.read();
        let is_set = read.society(id).is_some_and(|society| society.reviews_at.is_some());
        if let Some(first) = self.state.groups[id].members.first().filter(|_| !is_set) {
            let who = first.who;
            let at = read.in_about(who, self.settings.ms(self.settings.review_interval) as f64);
            self.society_mut(id).reviews_at = Some(at);
            self.set_timer(who, at, Due::Review(id));
        }
    }

    pub fn review(&mut self, group: GroupId) {
        if self.read().society(group).and_then(|society| society.reviews_at)
            != Some(self.state.played())
        {
            return;
        }
        // What was brewing keeps until they are back, or no quarrel would outlast a night.
        if self.state.groups[group].autonomy == Autonomy::Away {
            self.society_mut(group).reviews_at = None;
            return;
        }
        let (ties, now) = (self.read().ties(group), self.state.now());
        let mut matters =
            if self.settings.roles { self.read().contests(group, &ties) } else { Few::new() };
        matters.extend(self.trouble(group, &ties));

        let society = self.society_mut(group);
        let since = |matter: Matter| {
            let known = society.brewing.iter().find(|(old, _)| *old == matter);
            (matter, known.map_or(now, |(_, since)| *since))
        };
        let brewing: Few<_> = matters.into_iter().map(since).collect();
        (society.brewing, society.reviews_at) = (brewing.clone(), None);
        if !brewing.is_empty() {
            self.schedule_review(group);
        }
        if self.settings.roles {
            self.make_peace(group, &ties);
        }
        // The trouble comes last, since the group may not outlive it.
        for (matter, since) in brewing {
            let (read, settings) = (self.read(), self.settings);
            match matter {
                Matter::Role(role, heir) if read.has_lasted(since, settings.role_patience) => {
                    self.pass_on_role(group, role, heir, &ties)
                }
                Matter::Role(..) => {}
                _ if read.has_lasted(since, settings.movement_patience) => {
                    self.come_to_a_head(group, matter, &ties)
                }
                _ => {}
            }
        }
    }

    /// What is wrong with the group, if it may do something about it.
    fn trouble(&self, group: GroupId, ties: &Ties) -> Option<Matter> {
        let (read, settings) = (self.read(), self.settings);
        let may = |which| read.permission(group, which) != Permission::Forbid;
        let can_act = |but: Option<usize>| {
            ties.seats().any(|seat| Some(seat) != but && read.is_her_own(ties.members[seat]))
        };
        if !settings.movement
            || self.state.groups[group].autonomy != Autonomy::Free
            || !can_act(None)
        {
            return None;
        }
        if may(Move::Split) && read.seceders(group, ties).is_some() {
            return Some(Matter::Rift);
        }

        let scapegoat = ties.best(|seat| Some(-ties.received(seat)));
        let scapegoat = scapegoat.filter(|(_, dislike)| *dislike > settings.expel_dislike);
        if may(Move::Dissolve)
            && !read.has_player(group)
            && ties.cohesion() < -settings.dissolve_dislike
        {
            return Some(Matter::Collapse);
        }
        // Of two, neither has a majority.
        let scapegoat = scapegoat
            .filter(|(seat, _)| may(Move::Expel) && ties.members.len() > 2 && can_act(Some(*seat)));
        scapegoat.map(|(seat, _)| Matter::Expulsion(ties.members[seat]))
    }

    fn come_to_a_head(&mut self, group: GroupId, matter: Matter, ties: &Ties) {
        let (now, rests_until) =
            (self.state.now(), self.read().after(self.settings.movement_settle));
        let society = self.society_mut(group);
        if now < society.rests_until || society.motion.is_some() {
            return;
        }
        society.rests_until = rests_until;
        match matter {
            Matter::Expulsion(who) => {
                let Some(seat) = self.state.seat(who, group) else { return };
                let is_free =
                    |from: &usize| *from != seat && self.read().is_her_own(ties.members[*from]);
                if let Some((mover, _)) =
                    ties.best(|from| Some(from).filter(is_free).map(|from| -ties.of(from, seat)))
                {
                    self.raise_motion(
                        Plan::new(Move::Expel, who, group),
                        ties.members[mover],
                        false,
                    );
                }
            }
            Matter::Rift => {
                if let Some(camp) = self.read().seceders(group, ties) {
                    self.attempt(Plan::new(Move::Split, camp[0], group));
                }
            }
            Matter::Collapse => {
                let (topic, limit) = (Topic::Dissolving { group }, self.settings.dissolve_dislike);
                for &who in &ties.members {
                    self.explain(who, topic, -limit, Cause::plain(Basis::Start));
                    self.explain(who, topic, -ties.cohesion(), Cause::plain(Basis::Attraction));
                }
                self.attempt(Plan::new(Move::Dissolve, ties.members[0], group));
            }
            Matter::Role(..) => {}
        }
    }
}
