//! The stages of an action, and the ways in which it ends early.

use super::Sim;
use super::commands::not_now;
use super::situation::Situation;
use crate::content::cue::{Cue, Moment};
use crate::error::Error;
use crate::event::{EventKind, Stage};
use crate::ids::CharacterId;
use crate::request::Request;
use crate::scenario::Resolver;
use crate::state::Asked;
use crate::state::activity::{Activity, Order, Sight};
use crate::state::agenda::Due;
use crate::state::arena::Slot;

fn after(stage: Stage) -> Stage {
    Stage::ALL[stage as usize + 1]
}

impl Sim<'_> {
    pub(super) fn can_stop(&self, who: CharacterId) -> bool {
        let stage = self.read().activity(who).map(|activity| activity.stage);
        !matches!(stage, Some(Stage::Commit | Stage::Recover))
    }

    /// A deed with no stages to wait through. It does not occupy her.
    pub(super) fn report(&mut self, mut order: Order) {
        self.place(&mut order);
        let success = order.success.take().unwrap_or(true);
        order.seems = self.content.action(order.action).apparent_odds() as f32;
        self.announce(&order, Stage::Intend, 0);
        self.announce(&order, Stage::Commit, 0);
        order.success = Some(success);
        self.conclude(&order);
        for stage in [Stage::Recover, Stage::Settle, Stage::Done] {
            self.announce(&order, stage, 0);
        }
    }

    /// Every performer must be able to stop what she is doing.
    pub(super) fn start(&mut self, mut order: Order) {
        self.place(&mut order);
        for who in order.performers() {
            self.stop(who, Stage::Cancelled);
        }
        let (odds, now) = (self.odds(&order), self.state.played());
        let action = self.content.action(order.action);
        (order.seems, order.is_staged) =
            (action.def.seems.unwrap_or(odds) as f32, !action.is_instant());
        let activity =
            Activity { order, stage: Stage::Intend, since: now, until: now, odds, request: None };
        let id = self.state.activities.insert(activity);
        for who in self.state.activities[id].order.performers() {
            let character = &mut self.state.characters[who];
            (character.doing, character.prospect, character.heart) = (Some(id), 0.0, 0.0);
        }
        self.enter(id, Stage::Intend);
    }

    /// Settles which group it counts in: one shared with the target, or else her first.
    fn place(&self, order: &mut Order) {
        let named = order.group.filter(|group| self.state.seat(order.who, *group).is_some());
        order.group = named
            .or_else(|| self.state.shared_group(order.who, order.target?))
            .or_else(|| self.state.characters[order.who].groups.first().map(|place| place.group));
    }

    /// Enters a stage, and passes straight through any that take no time.
    fn enter(&mut self, id: Slot, mut stage: Stage) {
        let now = self.state.played();
        while let Some(order) = self.state.activities.get(id).map(|activity| activity.order.clone())
        {
            let length = self.stage_length(&order, stage);
            let activity = &mut self.state.activities[id];
            if stage <= Stage::Outcome
                && order.target.is_some_and(|who| !self.state.characters.contains(who))
            {
                return self.interrupt(order.who);
            }
            match stage {
                Stage::Outcome => return self.reach_outcome(id),
                Stage::Done => {
                    self.end(id, Stage::Done);
                    return order.performers().for_each(|who| self.take_up_next(who));
                }
                _ => (activity.stage, activity.since, activity.until) = (stage, now, now + length),
            }
            self.announce(&order, stage, length);
            if length > 0 {
                self.set_timer(order.who, now + length, Due::StageEnd(id, stage));
                self.show_stage(&order, stage);
                if stage == Stage::Settle {
                    order.performers().for_each(|who| self.start_queued(who));
                }
                return;
            }
            stage = after(stage);
        }
    }

    fn stage_length(&self, order: &Order, stage: Stage) -> u64 {
        let length = self.content.action(order.action).def.stages.length(stage);
        match self.manner(order).slower {
            slower if length > 0 && slower != 0.0 => {
                ((length as f64 * (1.0 + slower).max(0.1)) as u64).max(1)
            }
            _ => length,
        }
    }

    pub(super) fn stage_timed_out(&mut self, id: Slot, stage: Stage) {
        let is_current =
            |activity: &Activity| activity.stage == stage && activity.request.is_none();
        if self.state.activities.get(id).is_some_and(is_current) {
            self.enter(id, after(stage));
        }
    }

    pub(super) fn end_stage_early(&mut self, id: Slot, success: Option<bool>) -> Result<(), Error> {
        let activity = &mut self.state.activities[id];
        if success.is_some() && activity.stage != Stage::Commit {
            return Err(not_now("an outcome can be given only during commit"));
        }
        activity.order.success = success.or(activity.order.success);
        match (activity.request, success) {
            (Some(_), Some(success)) => self.resolve(id, success),
            (Some(request), None) => self.lapse(request),
            (None, _) => {
                let next = after(activity.stage);
                self.enter(id, next);
            }
        }
        Ok(())
    }

    fn reach_outcome(&mut self, id: Slot) {
        let Activity { order, odds, .. } = &self.state.activities[id];
        if let Some(success) = order.success {
            return self.resolve(id, success);
        }
        if self.is_foiled(order) {
            self.state.activities[id].order.is_foiled = true;
            return self.resolve(id, false);
        }
        let Order { who, group, action, target, subject, .. } = *order;
        let drawn = self.state.characters[who].dice.luck.chance(*odds);
        if self.content.action(action).def.outcome == Resolver::Drawn {
            return self.resolve(id, drawn);
        }
        let (request, deadline_ms) = self.ask(who, Asked::Outcome { activity: id, drawn });
        self.state.activities[id].request = Some(request);
        let request = Request::Outcome {
            id: request,
            who,
            group,
            action,
            to: target,
            subject,
            drawn,
            deadline_ms,
        };
        self.out.requests.push_back(request);
    }

    pub(super) fn resolve(&mut self, id: Slot, success: bool) {
        let activity = &mut self.state.activities[id];
        if let Some(request) = activity.request.take() {
            self.state.requests.remove(&request);
        }
        (activity.stage, activity.order.success) = (Stage::Recover, Some(success));
        let order = activity.order.clone();
        self.conclude(&order);
        self.enter(id, Stage::Recover);
    }

    pub(super) fn interrupt(&mut self, who: CharacterId) {
        self.stop(who, Stage::Interrupted);
        self.take_up_next(who);
    }

    /// Ends her part in whatever she is doing. If she leads it, it ends for all.
    pub(super) fn stop(&mut self, who: CharacterId, how: Stage) {
        let Some(id) = self.state.characters[who].doing else { return };
        let activity = &mut self.state.activities[id];
        let how = if activity.stage == Stage::Settle { Stage::Done } else { how };
        if activity.order.who == who {
            let partners = activity.order.partners.clone();
            self.end(id, how);
            // Only an interruption ends a stage in which a partner may have queued an action.
            let next =
                if how == Stage::Interrupted { Self::take_up_next } else { Self::cue_if_free };
            return partners.into_iter().for_each(|partner| next(self, partner));
        }
        activity.order.partners.retain(|partner| *partner != who);
        let order = activity.order.clone();
        self.state.characters[who].doing = None;
        self.announce_to(who, &order, how, 0);
        if order.success.is_none() {
            self.state.activities[id].odds = self.odds(&order);
        }
        if !self.content.action(order.action).is_instant() {
            self.show_stage(&Order { who, partners: Default::default(), ..order }, how);
        }
    }

    fn end(&mut self, id: Slot, how: Stage) {
        let Some(Activity { order, stage, request, .. }) = self.state.activities.remove(id) else {
            return;
        };
        if let Some(request) = request {
            self.state.requests.remove(&request);
        }
        for who in order.performers() {
            self.state.characters[who].doing = None;
        }
        self.announce(&order, how, 0);
        if !self.content.action(order.action).is_instant() {
            self.show_stage(&order, how);
        }
        if stage < Stage::Outcome {
            self.give_up_floor(&order);
        }
    }

    /// Her action is over, and she has not replaced it with another.
    pub(super) fn take_up_next(&mut self, who: CharacterId) {
        self.start_queued(who);
        self.cue_if_free(who);
    }

    fn cue_if_free(&mut self, who: CharacterId) {
        if self.state.characters[who].doing.is_none() {
            self.cue(Situation::new(who, Cue::Free));
        }
    }

    fn start_queued(&mut self, who: CharacterId) {
        let extras = self.state.characters[who].extras.as_mut();
        let Some(mut order) = extras.and_then(|extras| extras.queued.take()) else { return };
        order
            .partners
            .retain(|partner| self.state.characters.contains(*partner) && self.can_stop(*partner));
        if self.can_stop(who)
            && order.target.is_none_or(|target| self.state.characters.contains(target))
        {
            self.start(*order);
        }
    }

    /// Lets the performers' rules and lines, and the witnesses, know of a stage.
    fn show_stage(&mut self, order: &Order, stage: Stage) {
        let Some(moment) = Moment::of(stage, order.success) else { return };
        self.cue(Situation::own(order, Cue::Own(moment)));
        self.show(Sight::Stage(stage), order);
        self.perform(order, stage);
        let now = self.state.now();
        for who in order.performers() {
            let bearing = &mut self.state.characters[who].bearing;
            bearing.strain(now, stage < Stage::Outcome);
            if let Some(target) = order.target.filter(|_| stage < Stage::Outcome) {
                bearing.look_at(now, target);
            }
            self.react_to_stage(who, order, stage);
        }
    }

    pub(super) fn announce(&mut self, order: &Order, stage: Stage, duration_ms: u64) {
        if !self.content.action(order.action).is_remark && order.deed.is_none() {
            order.performers().for_each(|who| self.announce_to(who, order, stage, duration_ms));
        }
    }

    fn announce_to(&mut self, who: CharacterId, order: &Order, stage: Stage, duration_ms: u64) {
        let is_before_outcome = stage < Stage::Outcome;
        self.emit(EventKind::Stage {
            who,
            action: order.action,
            stage,
            to: order.target,
            led_by: (who != order.who).then_some(order.who),
            group: order.group,
            subject: order.subject,
            duration_ms,
            success: order.success.filter(|_| !is_before_outcome),
        });
    }
}
