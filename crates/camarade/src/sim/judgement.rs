//! What an interaction does to one mind: article 4.26 to 4.35, and the thesis's §4.3.2.

use super::Sim;
use super::reply::Provocation;
use crate::equations;
use crate::event::Occasion;
use crate::ids::{CharacterId, GroupId};
use crate::interaction::Interaction;
use crate::reason::{Basis, Cause};
use crate::settings::GroupModel;
use crate::state::activity::{Happening, Order};
use crate::state::views::Tie;

/// An interaction as one character weighs it.
pub(super) struct Judgement<'a> {
    pub who: CharacterId,
    pub order: &'a Order,
    pub means: Interaction,
    /// The group in which she meets it, and her seat there.
    pub seat: Option<(GroupId, usize)>,
    /// The action's size times the interaction's strength.
    pub force: f64,
    pub size: f64,
}

impl Judgement<'_> {
    pub fn cause(&self, basis: Basis) -> Cause {
        Cause::of(basis, self.order.who, self.order)
    }

    fn is_to_everyone(&self) -> bool {
        self.means.is_to_group() || self.order.target.is_none()
    }
}

impl Sim<'_> {
    /// `novelty` is how unexpected it was, which scales all that a kindness or a slight does.
    pub(super) fn judge(
        &mut self,
        who: CharacterId,
        happening: &Happening,
        means: Interaction,
        novelty: f64,
    ) {
        let order = &happening.order;
        let action = self.content.action(order.action);
        if self.settings.group_model == GroupModel::None {
            return;
        }
        let seat_in = |group: GroupId| Some((group, self.state.seat(who, group)?));
        let seat = order
            .group
            .and_then(seat_in)
            .or_else(|| seat_in(self.state.shared_group(who, order.who)?));
        let strength = match (seat, happening.shared_strength) {
            (Some((group, _)), Some(strength)) if order.group == Some(group) => strength,
            (Some((group, seat)), _) => {
                let read = self.read();
                read.strength(order, group, &read.scales(&self.state.groups[group], seat))
            }
            (None, _) => order.performers().count() as f64,
        };
        let size = action.size(self.settings) * order.size;
        let mut judgement =
            Judgement { who, order, means, seat, force: size * strength * novelty, size };
        if means.is_instrumental() {
            return self.judge_work(&judgement);
        }
        if judgement.is_to_everyone() {
            judgement.force *= self.settings.bond_whole_group;
        }
        self.judge_treatment(&judgement);
    }

    /// How much her personality enlarges an interaction. The article's strength has no such term.
    fn sensitivity(&self, who: CharacterId, is_instrumental: bool, is_positive: bool) -> f64 {
        let settings = self.settings;
        let weights = match (is_instrumental, is_positive) {
            _ if settings.group_model != GroupModel::FiveFactor => return 1.0,
            (false, true) => &settings.weights_kindness,
            (false, false) => &settings.weights_slight,
            (true, true) => &settings.weights_success,
            (true, false) => &settings.weights_failure,
        };
        weights.factor(self.read().temper(who))
    }

    /// The points of attraction for an act that she takes as this kind (or, below 0, this unkind).
    pub(super) fn attraction_step(&self, who: CharacterId, kindness: f64) -> f64 {
        let slight = if kindness < 0.0 { self.settings.bond_slight } else { 1.0 };
        self.settings.bond_step * kindness * slight * self.sensitivity(who, false, kindness >= 0.0)
    }

    fn judge_treatment(&mut self, judgement: &Judgement<'_>) {
        let &Judgement { who, order, means, force, size, .. } = judgement;
        let is_performer = order.is_performer(who);
        let is_target = !is_performer && (order.target == Some(who) || judgement.is_to_everyone());
        let ignores_opinions = self.settings.group_model == GroupModel::FiveFactor;
        if !is_performer && !is_target && means.is_opinion() && ignores_opinions {
            return;
        }
        let step = self.attraction_step(who, means.sign() * force);
        self.believe_treated(judgement, step);
        if means == Interaction::Discourage {
            self.close_ranks(who, order, force);
        }
        if is_performer {
            if let Some(target) =
                order.target.filter(|target| self.state.characters.contains(*target))
            {
                self.grow_familiar(who, target, size, judgement.cause(Basis::Contact));
            }
        } else if is_target {
            self.be_treated(judgement, step);
        } else if let Some(target) = order.target {
            self.take_sides(judgement, target);
        }
    }

    /// Article 4.28 to 4.31.
    fn be_treated(&mut self, judgement: &Judgement<'_>, step: f64) {
        let &Judgement { who, order, means, force, size, .. } = judgement;
        for performer in order.performers() {
            let cause = Cause::of(Basis::Treated, performer, order);
            self.move_attraction(who, performer, step, cause);
            self.grow_familiar(who, performer, size, cause);
        }
        if !means.is_opinion() {
            let force = force * self.sensitivity(who, false, means.is_positive());
            self.stir_work(
                judgement,
                means.sign() * force * self.settings.stir_encouraged,
                Basis::Treated,
            );
            if !means.is_positive() {
                self.stir_selfishness(
                    judgement,
                    force * self.settings.stir_resentment,
                    Basis::Treated,
                );
            }
            let amount = means.sign() * force * self.settings.reply_treated;
            self.provoke(judgement, Provocation { amount, occasion: Occasion::Reply });
        }
    }

    /// Article 4.32 to 4.35.
    fn take_sides(&mut self, judgement: &Judgement<'_>, target: CharacterId) {
        let &Judgement { who, order, means, force, size, .. } = judgement;
        let stake = if self.settings.balance { self.read().attraction(who, target) } else { 0.0 };
        let kindness = equations::balance(means.sign(), stake) * force;
        let step = self.attraction_step(who, kindness) * self.settings.bond_observer;
        for performer in order.performers() {
            let cause = Cause::of(Basis::Balance, performer, order);
            self.move_attraction(who, performer, step, cause);
            self.grow_familiar(who, performer, size * self.settings.onlookers_contact, cause);
        }
        if !means.is_opinion() {
            let amount = kindness * self.settings.reply_sides;
            self.provoke(judgement, Provocation { amount, occasion: Occasion::TakingSides });
        }
    }

    /// She supposes that the targets take it as she would.
    fn believe_treated(&mut self, judgement: &Judgement<'_>, step: f64) {
        let step = Tie { attraction: step, influence: 0.0 };
        self.in_each_view(judgement, |sim, group, viewer, performer| {
            if judgement.is_to_everyone() {
                for member in 0..sim.state.groups[group].members.len() {
                    sim.move_belief(group, viewer, member, performer, step);
                }
            } else if let Some(target) =
                judgement.order.target.and_then(|who| sim.state.seat(who, group))
            {
                sim.move_belief(group, viewer, target, performer, step);
            }
        });
    }

    /// Calls `update(group, her seat, a performer's seat)` wherever she keeps a view of a performer.
    fn in_each_view(
        &mut self,
        judgement: &Judgement<'_>,
        update: impl Fn(&mut Self, GroupId, usize, usize),
    ) {
        for index in 0..self.state.characters[judgement.who].groups.len() {
            let place = self.state.characters[judgement.who].groups[index];
            if self.state.groups[place.group].views.are_personal()
                && self.settings.model_moves_bonds
            {
                for performer in judgement.order.performers() {
                    if let Some(seat) = self.state.seat(performer, place.group) {
                        update(self, place.group, place.seat.into(), seat);
                    }
                }
            }
        }
    }

    /// Article 4.26 and 4.27.
    fn judge_work(&mut self, judgement: &Judgement<'_>) {
        let &Judgement { who, order, means, seat, size, .. } = judgement;
        let settings = self.settings;
        let is_planned = seat.is_some_and(|(group, seat)| {
            self.state.groups[group].members[seat].plans(order.action, order.subject)
        });
        let is_selfish = self.content.action(order.action).def.selfish;
        let force = judgement.force
            * self.sensitivity(who, true, means.is_positive())
            * if is_planned && !is_selfish { settings.influence_relevance } else { 1.0 };
        let gained = settings.influence_step
            * force
            * if means.is_positive() { 1.0 } else { -settings.influence_failure };
        // Only the thesis has the observer's own influence move.
        let ceded = if settings.group_model == GroupModel::FiveFactor {
            -gained * settings.influence_observer
        } else {
            0.0
        };
        self.believe_performed(judgement, gained, ceded);
        if order.is_performer(who) {
            return self.be_credited(judgement, gained, force);
        }
        for performer in order.performers() {
            let cause = Cause::of(Basis::Witnessed, performer, order);
            self.move_influence(who, performer, ceded, cause);
            self.grow_familiar(who, performer, size * self.settings.onlookers_contact, cause);
        }
        let (amount, occasion) = match (means.is_positive(), is_selfish) {
            (true, _) => (force * settings.reply_success, Occasion::Success),
            (false, false) => (-force * settings.reply_failure, Occasion::Failure),
            (false, true) => (-force * settings.reply_failure, Occasion::Selfishness),
        };
        self.provoke(judgement, Provocation { amount, occasion });
    }

    fn be_credited(&mut self, judgement: &Judgement<'_>, gained: f64, force: f64) {
        let &Judgement { who, order, means, seat, .. } = judgement;
        let cause = Cause::of(Basis::Performed, who, order);
        let saw_it = |other| order.witnesses.as_ref().is_none_or(|all| all.contains(&other));
        if let Some((group, _)) = seat {
            for index in 0..self.state.groups[group].members.len() {
                let other = self.state.groups[group].members[index].who;
                if other != who && saw_it(other) {
                    self.move_influence(who, other, gained, cause);
                }
            }
        }
        let is_outsider = |target: &CharacterId| {
            self.state.characters.contains(*target)
                && seat.is_none_or(|(group, _)| self.state.seat(*target, group).is_none())
        };
        if let Some(target) = order.target.filter(is_outsider).filter(|target| saw_it(*target)) {
            self.move_influence(who, target, gained, cause);
        }
        if means.is_positive() || self.settings.group_model == GroupModel::Classic {
            self.stir_work(
                judgement,
                means.sign() * force * self.settings.stir_outcome,
                Basis::Performed,
            );
        } else {
            self.stir_selfishness(
                judgement,
                force * self.settings.stir_resentment,
                Basis::Performed,
            );
        }
    }

    fn believe_performed(&mut self, judgement: &Judgement<'_>, gained: f64, ceded: f64) {
        self.in_each_view(judgement, |sim, group, viewer, performer| {
            for member in 0..sim.state.groups[group].members.len() {
                sim.move_belief(
                    group,
                    viewer,
                    performer,
                    member,
                    Tie { attraction: 0.0, influence: gained },
                );
                if !judgement.order.is_performer(sim.state.groups[group].members[member].who) {
                    sim.move_belief(
                        group,
                        viewer,
                        member,
                        performer,
                        Tie { attraction: 0.0, influence: ceded },
                    );
                }
            }
        });
    }
}
