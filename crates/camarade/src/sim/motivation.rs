//! When members act of their own accord: the thesis's vessels, and the article's idle cycles.

use super::Sim;
use super::judgement::Judgement;
use crate::equations::lean;
use crate::ids::{CharacterId, GroupId};
use crate::reason::{Basis, Cause, Topic};
use crate::scenario::Autonomy;
use crate::settings::GroupModel;
use crate::state::NEVER;
use crate::state::activity::{Order, Source};
use crate::state::agenda::Due;
use crate::state::group::{Floor, Member};
use crate::state::vessel::Vessel;

/// A motivation that leads to a step of the task.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Drive {
    Work,
    Selfishness,
}

impl Sim<'_> {
    pub(super) fn member_mut(&mut self, group: GroupId, seat: usize) -> &mut Member {
        &mut self.state.groups[group].members[seat]
    }

    fn is_driven(&self, group: GroupId, seat: usize) -> bool {
        let group = &self.state.groups[group];
        let character = &self.state.characters[group.members[seat].who];
        group.task.is_some()
            && !character.is_player
            && character.autonomy.min(group.autonomy) == Autonomy::Free
    }

    /// Vessels start part full, so that members do not act in step.
    pub(super) fn start_motivations(&mut self, group: GroupId, seat: usize) {
        if self.is_driven(group, seat) && self.member_mut(group, seat).work.jitter == 0.0 {
            let who = self.member_mut(group, seat).who;
            for drive in [Drive::Work, Drive::Selfishness] {
                let level = self.state.characters[who].dice.choice.unit();
                self.restart(group, seat, drive, level);
            }
        }
        self.set_pace(group, seat);
        self.set_wake(group, seat);
    }

    pub(super) fn restart(&mut self, group: GroupId, seat: usize, drive: Drive, level: f64) {
        let (who, now) = (self.member_mut(group, seat).who, self.state.played());
        let spread = if self.settings.group_model == GroupModel::None {
            0.0
        } else {
            self.settings.motivation_jitter
        };
        let jitter = self.state.characters[who].dice.choice.between(1.0 - spread, 1.0 + spread);
        let basis = if level == 0.0 { Basis::Spent } else { Basis::Start };
        self.change_vessel(group, seat, drive, Cause::plain(basis), |vessel| {
            vessel.restart(now, level, jitter)
        });
    }

    /// Every change to a vessel comes through here, so that its reasons add up to its level.
    fn change_vessel(
        &mut self,
        group: GroupId,
        seat: usize,
        drive: Drive,
        cause: Cause,
        change: impl FnOnce(&mut Vessel),
    ) {
        // The classic model's motivation is her spirit; there the vessel only keeps time.
        let is_explained =
            self.out.gives_reasons && self.settings.group_model != GroupModel::Classic;
        let now = self.state.played();
        let member = self.member_mut(group, seat);
        let (who, vessel, topic) = match drive {
            Drive::Work => (member.who, &mut member.work, Topic::Work { group }),
            Drive::Selfishness => (member.who, &mut member.selfish, Topic::Selfishness { group }),
        };
        let before = *vessel;
        change(vessel);
        if is_explained {
            let (level, new_level) = (before.level(now), vessel.level(now));
            self.explain(who, topic, level - before.last_level(), Cause::plain(Basis::Time));
            self.explain(who, topic, new_level - level, cause);
        }
    }

    /// Article 4.20 and 4.23: her eagerness to work, and to act for herself, where 1 is average.
    pub(super) fn eagerness(&self, id: GroupId, seat: usize) -> [f64; 2] {
        let (read, settings, group) = (self.read(), self.settings, &self.state.groups[id]);
        let member = &group.members[seat];
        let (temper, scales) = (read.temper(member.who), read.scales(group, seat));
        let position = lean(settings.motivation_position * (scales.weight(seat) - 1.0));
        let work = settings.weights_work.factor(temper)
            * position
            * lean(settings.motivation_skill * scales.relative_skill(seat));
        match settings.group_model {
            GroupModel::FiveFactor => [work, settings.weights_selfish.factor(temper) / position],
            GroupModel::Classic => [work * (0.5 + f64::from(member.spirit)), 0.0],
            GroupModel::None => [1.0, 0.0],
        }
    }

    pub(super) fn set_pace(&mut self, group: GroupId, seat: usize) {
        let (read, settings, now) = (self.read(), self.settings, self.state.played());
        let [work, selfish] =
            if self.is_driven(group, seat) { self.eagerness(group, seat) } else { [0.0; 2] };
        let members = &self.state.groups[group].members;
        // A group's pace is that of five, or of a half as many again for a pair.
        let share =
            if settings.group_scaling { (5.0 / members.len() as f64).min(1.5) } else { 1.0 };
        let leak = read.leak(members[seat].who);
        for (drive, eagerness, interval) in [
            (Drive::Work, work, settings.work_interval),
            (Drive::Selfishness, selfish, settings.selfish_interval),
        ] {
            let rise = eagerness * share * settings.pace / interval.0 as f64;
            self.change_vessel(group, seat, drive, Cause::plain(Basis::Time), |vessel| {
                vessel.set_rates(now, rise * f64::from(vessel.jitter), leak)
            });
        }
    }

    /// She has one timer. An earlier one replaces it; a later one is set when it fires.
    fn set_wake(&mut self, group: GroupId, seat: usize) {
        if !self.is_driven(group, seat) {
            return;
        }
        let soonest = self.state.played() + 1;
        let member = self.member_mut(group, seat);
        let at =
            member.work.full_at().min(member.selfish.full_at()).max(member.turn_at).max(soonest);
        if at < member.wake_at && member.plan_request.is_none() {
            member.wake_at = at;
            let who = member.who;
            self.set_timer(who, at, Due::Wake(who, group));
        }
    }

    pub(super) fn wake_on_timer(&mut self, who: CharacterId, group: GroupId) {
        let now = self.state.played();
        if let Some(seat) =
            self.state.seat(who, group).filter(|seat| self.member_mut(group, *seat).wake_at == now)
        {
            self.member_mut(group, seat).wake_at = NEVER;
            self.wake(group, seat);
        }
    }

    /// Acts on a full vessel if she can, and sets her next timer.
    pub(super) fn wake(&mut self, group: GroupId, seat: usize) {
        if !self.is_driven(group, seat) {
            return;
        }
        let now = self.state.played();
        let (floor, quiet_until) =
            (self.state.groups[group].floor, self.state.groups[group].quiet_until);
        let member = self.member_mut(group, seat);
        let (who, turn_at) = (member.who, member.turn_at);
        let drive = if member.selfish.is_full(now) {
            Some(Drive::Selfishness)
        } else {
            member.work.is_full(now).then_some(Drive::Work)
        };
        if let Some(drive) = drive.filter(|_| turn_at <= now) {
            let is_occupied =
                self.read().activity(who).is_some_and(|doing| doing.stage != crate::Stage::Settle);
            if !matches!(floor, Floor::Free) {
                self.member_mut(group, seat).turn_at = NEVER;
            } else if now < quiet_until || is_occupied {
                self.draw_turn(group, seat);
            } else if self.has_fresh_plan(group, seat) {
                self.restart(group, seat, drive, 0.0);
                self.act_on_plan(group, seat, drive);
            }
        }
        self.set_pace(group, seat);
        self.set_wake(group, seat);
    }

    /// The eager tend to get their word in first.
    fn draw_turn(&mut self, group: GroupId, seat: usize) {
        let [eagerness, _] = self.eagerness(group, seat);
        let who = self.member_mut(group, seat).who;
        let draw = self.state.characters[who].dice.choice.unit();
        let pause = self.settings.vote_pause.0 as f64 * (0.5 + draw / eagerness);
        self.member_mut(group, seat).turn_at = self.state.played() + pause as u64 + 1;
    }

    /// Frees the floor, if this action holds it.
    pub(super) fn give_up_floor(&mut self, order: &Order) {
        let Some(group) =
            order.group.filter(|_| matches!(order.source, Source::Vote | Source::Selfishness))
        else {
            return;
        };
        if self
            .state
            .groups
            .get(group)
            .is_some_and(|group| matches!(group.floor, Floor::Working(who) if who == order.who))
        {
            self.free_floor(group);
        }
    }

    pub(super) fn free_floor(&mut self, id: GroupId) {
        let quiet_until = self.state.played() + self.settings.vote_pause.0 / 2;
        let group = &mut self.state.groups[id];
        (group.floor, group.quiet_until) = (Floor::Free, quiet_until);
        for seat in 0..group.members.len() {
            if self.member_mut(id, seat).turn_at == NEVER {
                self.draw_turn(id, seat);
                self.set_wake(id, seat);
            }
        }
    }

    pub(super) fn stir_work(&mut self, judgement: &Judgement<'_>, amount: f64, basis: Basis) {
        let Some((group, seat)) = judgement.seat else { return };
        let (now, is_classic) =
            (self.state.played(), self.settings.group_model == GroupModel::Classic);
        let cause = judgement.cause(basis);
        if is_classic {
            // The same pull towards the middle as the article's bonds have.
            let spirit = &mut self.member_mut(group, seat).spirit;
            let old = f64::from(*spirit);
            let room = if amount > 0.0 { 1.0 - old } else { old };
            *spirit = (old + amount.clamp(-1.0, 1.0) * room) as f32;
            let moved = f64::from(*spirit) - old;
            self.explain(judgement.who, Topic::Work { group }, moved, cause);
        } else {
            self.change_vessel(group, seat, Drive::Work, cause, |vessel| vessel.stir(now, amount));
        }
        self.set_wake(group, seat);
    }

    pub(super) fn stir_selfishness(
        &mut self,
        judgement: &Judgement<'_>,
        amount: f64,
        basis: Basis,
    ) {
        let Some((group, seat)) =
            judgement.seat.filter(|_| self.settings.group_model == GroupModel::FiveFactor)
        else {
            return;
        };
        let now = self.state.played();
        self.change_vessel(group, seat, Drive::Selfishness, judgement.cause(basis), |vessel| {
            vessel.stir(now, amount)
        });
        self.set_wake(group, seat);
    }
}
