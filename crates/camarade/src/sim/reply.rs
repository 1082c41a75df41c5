//! Answering what others do, with an encouragement or a discouragement.

use super::Sim;
use super::judgement::Judgement;
use super::situation::Situation;
use crate::content::actions::{DISCOURAGE, ENCOURAGE};
use crate::equations::{self, lean};
use crate::event::Occasion;
use crate::ids::{CharacterId, GroupId};
use crate::interaction::Interaction;
use crate::reason::{Basis, Cause, Topic};
use crate::settings::GroupModel;
use crate::state::activity::{Order, Source};
use crate::state::agenda::Due;
use crate::state::character::Reply;

/// A push towards encouraging the doer or, below 0, towards discouraging her.
#[derive(Clone, Copy)]
pub(super) struct Provocation {
    pub amount: f64,
    pub occasion: Occasion,
}

impl Sim<'_> {
    pub(super) fn provoke(&mut self, judgement: &Judgement<'_>, provocation: Provocation) {
        let &Judgement { who, order, seat, .. } = judgement;
        let is_too_deep = u32::from(order.depth()) >= self.settings.reply_depth;
        if provocation.amount == 0.0
            || is_too_deep
            || self.state.characters[who].is_player
            || self.out.is_muted
        {
            return;
        }
        // In a crowd, most leave it to someone else.
        let crowding =
            seat.map_or(1.0, |(group, _)| self.read().crowding(&self.state.groups[group]));
        if crowding < 1.0
            && order.target != Some(who)
            && !self.state.characters[who].dice.choice.chance(crowding)
        {
            return;
        }
        let is_kind = match self.settings.group_model {
            GroupModel::FiveFactor => self.fill_wish(judgement, provocation),
            _ => self.react_by_chance(judgement, provocation),
        };
        let (Some(is_kind), None) = (is_kind, self.state.characters[who].reply) else { return };
        let wait = self.hesitation(who);
        let until = self.state.now() + wait;
        self.state.characters[who].reply = Some(Reply {
            until,
            to: order.who,
            about: order.target.filter(|target| *target != who),
            group: seat.map(|(group, _)| group),
            is_kind,
            occasion: provocation.occasion,
            depth: order.depth() + 1,
        });
        self.set_timer(who, self.state.played() + wait, Due::Reply(who));
    }

    /// The time that she takes to find her words.
    pub(super) fn hesitation(&mut self, who: CharacterId) -> u64 {
        let share = self.state.characters[who].dice.choice.between(0.4, 1.6);
        (self.settings.reply_delay.0 as f64 * share) as u64
    }

    /// Article 4.24 and 4.25: her liking for the other, and the other's position and influence.
    pub(super) fn favour(
        &self,
        who: CharacterId,
        other: CharacterId,
        seat: Option<(GroupId, usize)>,
    ) -> [f64; 2] {
        let read = self.read();
        let standing = seat.and_then(|(id, own)| {
            let (group, theirs) = (&self.state.groups[id], self.state.seat(other, id)?);
            let scales = read.scales(group, own);
            let believed = group.views.belief(own, theirs, own).map(|tie| tie.influence);
            let influence =
                believed.or_else(|| Some(read.bond(other, who)?.influence)).unwrap_or(0.0);
            Some((scales.weight(theirs) - scales.weight(own) + influence / 100.0) / 2.0)
        });
        [read.attraction(who, other) / 100.0, standing.unwrap_or(0.0)]
            .map(|part| part * self.settings.reply_favour)
    }

    /// The thesis's social vessels. Returns which has filled, if either has.
    fn fill_wish(&mut self, judgement: &Judgement<'_>, provocation: Provocation) -> Option<bool> {
        let &Judgement { who, order, seat, .. } = judgement;
        let (read, towards) = (self.read(), order.who);
        let is_kind = provocation.amount > 0.0;
        let favour: f64 = self.favour(who, towards, seat).iter().sum();
        let leaning = match is_kind {
            true => self.settings.weights_encourage.factor(read.temper(who)) * lean(favour),
            false => self.settings.weights_discourage.factor(read.temper(who)) * lean(-favour),
        };
        let (leak, now) = (read.leak(who), self.state.now());
        let character = &mut self.state.characters[who];
        let poured = provocation.amount.abs() * leaning * character.dice.choice.between(0.0, 2.0);
        let can_speak = character.reply.is_none();
        let wishes = &mut self.bond_mut(who, towards).wishes;
        let before = core::mem::replace(wishes, wishes.leaked(now, leak));
        let leaked = *wishes;
        let level = if is_kind { &mut wishes.warm } else { &mut wishes.hostile };
        let (old, new) = (*level, (*level + poured as f32).min(1.0));
        let spills = new >= 1.0 && can_speak;
        *level = if spills { 0.0 } else { new };
        let (warmth, hostility) = (Topic::Warmth { towards }, Topic::Hostility { towards });
        let topic = if is_kind { warmth } else { hostility };
        for (topic, amount, cause) in [
            (warmth, leaked.warm - before.warm, Cause::plain(Basis::Time)),
            (hostility, leaked.hostile - before.hostile, Cause::plain(Basis::Time)),
            (topic, new - old, judgement.cause(basis_of(provocation.occasion))),
            (topic, if spills { -new } else { 0.0 }, Cause::plain(Basis::Spent)),
        ] {
            self.explain(who, topic, amount.into(), cause);
        }
        spills.then_some(is_kind)
    }

    /// The article's figures 9 and 11.
    fn react_by_chance(
        &mut self,
        judgement: &Judgement<'_>,
        provocation: Provocation,
    ) -> Option<bool> {
        let &Judgement { who, order, seat, .. } = judgement;
        let (read, settings) = (self.read(), self.settings);
        let temper = read.temper(who);
        let standing = seat.map_or(1.0, |(id, seat)| {
            let group = &self.state.groups[id];
            read.scales(group, seat).weight(seat) * (0.5 + f64::from(group.members[seat].spirit))
        });
        // Taking sides is as likely as she cares about the target.
        let concern = if provocation.occasion == Occasion::TakingSides {
            provocation.amount.abs().min(1.0)
        } else {
            1.0
        };
        let motivated_to_act =
            settings.reply_chance * settings.weights_speak.factor(temper) * standing * concern;
        let favour: f64 = self.favour(who, order.who, seat).iter().sum();
        let p = equations::logistic(settings.weights_agree.sum(temper) + 2.0 * favour);
        let dice = &mut self.state.characters[who].dice.choice;
        if !dice.chance(motivated_to_act) {
            return None;
        }
        match provocation.occasion {
            Occasion::Failure | Occasion::Selfishness => {
                equations::answer_to_obstruction(p, dice.unit(), dice.unit())
            }
            _ if provocation.amount > 0.0 => dice.chance(p).then_some(true),
            _ => dice.chance(1.0 - p).then_some(false),
        }
    }

    pub(super) fn make_reply(&mut self, who: CharacterId) {
        let reply = self.state.characters.get_mut(who).and_then(|character| character.reply.take());
        if let Some(reply) = reply.filter(|reply| {
            self.state.now() <= reply.until
                && self.state.characters.contains(reply.to)
                && self.read().reaches(who, reply.to)
        }) {
            self.remark(who, reply, None);
        }
    }

    /// `step` is the action and subject that the remark concerns, if any.
    pub(super) fn remark(
        &mut self,
        who: CharacterId,
        reply: Reply,
        step: Option<(crate::ids::ActionId, u32)>,
    ) {
        let Reply { to, about, group, is_kind, occasion, depth, .. } = reply;
        let (action, means) = if is_kind {
            (ENCOURAGE, Interaction::Encourage)
        } else {
            (DISCOURAGE, Interaction::Discourage)
        };
        let order = Order {
            target: Some(to),
            group,
            ..Order::new(who, action, Source::Remark { occasion, depth })
        };
        let situation = Situation {
            target: about,
            action: step.map(|(action, _)| action),
            subject: step.map_or(0, |(_, subject)| subject),
            ..Situation::remark(&order, means, occasion)
        };
        self.report(order);
        self.cue(situation);
    }
}

fn basis_of(occasion: Occasion) -> Basis {
    match occasion {
        Occasion::Reply => Basis::Treated,
        Occasion::TakingSides => Basis::Balance,
        _ => Basis::Witnessed,
    }
}
