//! The odds of an action, and what follows at the instant of its outcome.

use super::Sim;
use super::situation::Situation;
use crate::content::cue::{Cue, Moment};
use crate::equations;
use crate::event::{EventKind, Occasion, Stage};
use crate::ids::{ActionId, CharacterId};
use crate::interaction::Interaction;
use crate::reason::{Basis, Cause, Topic};
use crate::scenario::Manner;
use crate::settings::GroupModel;
use crate::state::activity::{Order, Sight, Source};

impl Sim<'_> {
    pub(super) fn odds(&mut self, order: &Order) -> f64 {
        let base = self.content.action(order.action).def.odds.unwrap_or(1.0);
        let cause = Cause::of(Basis::Start, order.who, order);
        self.explain(order.who, Topic::Odds, base, cause);
        if base == 0.0 || base == 1.0 {
            return base;
        }
        let (mut odds, parts) = self.own_odds(order.who, order.action, base);
        for (basis, amount) in parts {
            self.explain(order.who, Topic::Odds, amount, cause.under(basis));
        }
        let nerves = (odds + self.manner(order).odds).clamp(0.0, 1.0) - odds;
        self.explain(order.who, Topic::Odds, nerves, cause.under(Basis::Emotion));
        odds += nerves;
        for partner in &order.partners {
            let helped = equations::helped(
                self.settings,
                odds,
                self.own_odds(*partner, order.action, base).0,
            );
            self.explain(
                order.who,
                Topic::Odds,
                helped - odds,
                Cause::of(Basis::Help, *partner, order),
            );
            odds = helped;
        }
        odds
    }

    /// How what the doer feels now bears on her action.
    pub(super) fn manner(&self, order: &Order) -> Manner {
        let (manners, mut sum) = (&self.content.action(order.action).def.manner, Manner::default());
        if !manners.is_empty() {
            let affect = self.read().affect(order.who);
            for (emotion, manner) in manners {
                sum.slower += manner.slower * f64::from(affect.level(*emotion));
                sum.odds += manner.odds * f64::from(affect.level(*emotion));
            }
        }
        sum
    }

    pub(super) fn is_foiled(&self, order: &Order) -> bool {
        let foils = &self.content.action(order.action).foiled_by;
        let answer = order
            .target
            .filter(|_| !foils.is_empty())
            .and_then(|target| self.read().activity(target));
        answer.is_some_and(|answer| {
            answer.stage == Stage::Commit && foils.contains(&answer.order.action)
        })
    }

    /// Her odds alone, and what makes them differ from `base`.
    fn own_odds(&self, who: CharacterId, action: ActionId, base: f64) -> (f64, [(Basis, f64); 3]) {
        let (read, settings) = (self.read(), self.settings);
        let skill = read
            .skill_for(who, action)
            .map_or(0.0, |level| settings.odds_skill * (2.0 * level - 1.0));
        let effort = match settings.group_model {
            GroupModel::FiveFactor => settings.weights_effort.sum(read.temper(who)),
            _ => 0.0,
        };
        let raw = base + skill + effort;
        let odds =
            raw.clamp(settings.odds_margin.min(base), (1.0 - settings.odds_margin).max(base));
        (odds, [(Basis::Skill, skill), (Basis::Personality, effort), (Basis::Clamp, odds - raw)])
    }

    /// `order.success` is known.
    pub(super) fn conclude(&mut self, order: &Order) {
        self.announce(order, Stage::Outcome, 0);
        let action = self.content.action(order.action);
        match action.def.means {
            Some(means) if action.is_remark => self.announce_remark(order, means),
            _ if order.deed.is_some() => {}
            _ => {
                let moment =
                    if order.success == Some(true) { Moment::Success } else { Moment::Failure };
                self.cue(Situation::own(order, Cue::Own(moment)));
            }
        }
        self.count(order);
        if order.is_staged {
            let now = self.state.now();
            order
                .performers()
                .for_each(|who| self.state.characters[who].bearing.strain(now, false));
        }
        self.show(Sight::Stage(Stage::Outcome), order);
        self.perform(order, Stage::Outcome);
        self.make_progress(order);
        self.give_up_floor(order);
        let is_busy = |target: &CharacterId| {
            self.state.characters.get(*target).is_some_and(|target| target.doing.is_some())
        };
        if let Some(target) = order
            .target
            .filter(|_| action.def.interrupts && order.success == Some(true))
            .filter(is_busy)
        {
            self.interrupt(target);
        }
    }

    fn announce_remark(&mut self, order: &Order, means: Interaction) {
        let Order { who, target: to, group, .. } = *order;
        let Source::Remark { occasion, .. } = order.source else {
            let occasion = Occasion::Unprompted;
            self.emit(EventKind::Remarked { who, to, group, means, occasion });
            return self.cue(Situation::remark(order, means, occasion));
        };
        // The reply that this came from gives the cue, since it knows whom the remark is about.
        self.emit(EventKind::Remarked { who, to, group, means, occasion });
    }

    fn count(&mut self, order: &Order) {
        let Some(group) = order.group.filter(|group| self.state.groups.contains(*group)) else {
            return;
        };
        let (action, success) = (self.content.action(order.action), order.success == Some(true));
        let (meant, means) =
            (self.read().meaning(order, true), self.read().meaning(order, success));
        let is_work = order.source == Source::Vote
            || !action.def.selfish && meant == Some(Interaction::FacilitateProblem);
        self.state.groups[group].counts.actions += u32::from(is_work);
        for who in order.performers() {
            let Some(seat) = self.state.seat(who, group) else { continue };
            let counts = &mut self.state.groups[group].members[seat].counts;
            let count = match means {
                _ if is_work && success => &mut counts.success,
                _ if is_work => &mut counts.failure,
                _ if action.def.selfish && success => &mut counts.selfish,
                Some(Interaction::Agree) => &mut counts.agree,
                Some(Interaction::Disagree) => &mut counts.disagree,
                Some(Interaction::Encourage | Interaction::EncourageGroup) => &mut counts.encourage,
                Some(Interaction::Discourage | Interaction::DiscourageGroup) => {
                    &mut counts.discourage
                }
                _ => continue,
            };
            *count = count.saturating_add(1);
        }
        if is_work {
            self.hold_to_account(order, group);
        }
    }
}
