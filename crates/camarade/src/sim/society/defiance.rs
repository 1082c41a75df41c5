//! Going ahead after losing the vote.

use super::total;
use crate::content::cue::Cue;
use crate::equations;
use crate::event::{Ballot, EventKind};
use crate::ids::GroupId;
use crate::reason::{Basis, Cause, Topic};
use crate::sim::Sim;
use crate::sim::situation::Situation;
use crate::state::Few;
use crate::state::activity::Order;
use crate::state::group::Floor;

impl Sim<'_> {
    /// Whether the proposer of a rejected step does it all the same. If so, she has begun it.
    pub fn defies(&mut self, order: &Order, id: GroupId) -> bool {
        let (read, settings, who) = (self.read(), self.settings, order.who);
        let can_act = settings.defiance && read.is_her_own(who) && self.can_stop(who);
        let Some(seat) = self.state.seat(who, id).filter(|_| can_act) else { return false };
        // Her vessel emptied into the proposal, so what counts is how fast it fills.
        let [eagerness, _] = self.eagerness(id, seat);
        let frustration = f64::from(self.state.groups[id].rejections.saturating_sub(1));
        let parts = [
            (Basis::Start, settings.defiance_start),
            (Basis::Personality, settings.weights_defiance.sum(read.nature(who))),
            (
                Basis::Motivation,
                settings.defiance_motivation * libm::log(eagerness.max(f64::MIN_POSITIVE)),
            ),
            (Basis::Impatience, settings.vote_impatience * frustration),
            (Basis::Chance, equations::logistic_noise(read.luck(who, "defiance").unit())),
        ];
        for (basis, amount) in parts {
            self.explain(
                who,
                Topic::Defiance { group: id },
                amount,
                Cause::new(basis, who, order.action),
            );
        }
        let defies = total(&parts) > 0.0;
        if defies {
            self.emit(EventKind::Defied {
                who,
                group: id,
                action: order.action,
                subject: order.subject,
            });
            self.cue(Situation::own(order, Cue::Defies));
            self.pay_for_defiance(order, id);
            self.state.groups[id].floor = Floor::Working(who);
            self.start(order.clone());
        }
        defies
    }

    fn pay_for_defiance(&mut self, order: &Order, group: GroupId) {
        let (read, who) = (self.read(), order.who);
        let cause = Cause {
            action: Some(order.action),
            ..read.because(Basis::Defiance, Some(who), "defiance")
        };
        let members = self.state.groups[group].members.iter();
        let there = members.filter(|member| member.who != who && read.reaches(who, member.who));
        // Her backers do not mind, and those who said nothing mind half as much as her opponents.
        let offended = there.filter_map(|member| match member.ballot {
            Some(Ballot::Disagree) => Some((member.who, 1.0)),
            None => Some((member.who, 0.5)),
            Some(_) => None,
        });
        for (other, share) in offended.collect::<Few<_>>() {
            let cost = share * self.settings.defiance_cost;
            self.move_attraction(other, who, -cost, cause);
            self.move_influence(who, other, -cost * self.settings.defiance_influence, cause);
            self.cue(Situation::seen(other, order, Cue::SeesDefiance));
        }
    }
}
