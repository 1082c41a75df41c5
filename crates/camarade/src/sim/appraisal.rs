//! What a character feels about an action: before its outcome, at it, and if it never comes.

use super::Sim;
use super::feeling::{Reach, Stirring};
use super::reading::Reading;
use crate::affect_equations::{self, Interest};
use crate::emotion::Emotion;
use crate::event::Stage;
use crate::expectation::follow;
use crate::ids::{ActionId, CharacterId};
use crate::personality::Trait;
use crate::reason::{Basis, Cause};
use crate::settings::Staging;
use crate::state::activity::{Order, Source};
use crate::state::affect::remaining;
use crate::state::character::Hope;

fn prospect_emotion(prospect: f64) -> Emotion {
    match prospect {
        0.0 => Emotion::Neutral,
        _ if prospect > 0.0 => Emotion::Confidence,
        _ => Emotion::Fear,
    }
}

impl Reading<'_> {
    /// Her own part in it, her group's, and that of those whom she likes or dislikes.
    fn interest(&self, who: CharacterId, order: &Order) -> Interest {
        let action = self.content.action(order.action);
        let (worth, size) = (self.worth(order), action.size(self.settings) * order.size);
        let is_performer = order.is_performer(who);
        let for_doer = if is_performer { 1.0 } else { self.sympathy(who, order.who) };
        let for_target = match order.target {
            _ if worth.target == 0.0 => 0.0,
            // Goodwill towards strangers does not survive the decision to hurt one.
            Some(target)
                if is_performer && worth.target < 0.0 && self.attraction(who, target) <= 0.0 =>
            {
                self.sympathy(who, target).min(0.0)
            }
            Some(target) if target != who => self.sympathy(who, target),
            _ if is_performer => 0.0,
            _ if self.meaning(order, true).is_none() => {
                self.gain(who, order.who, worth.target > 0.0)
            }
            Some(_) => 1.0,
            None => self.settings.bond_whole_group,
        };
        let is_member = || order.group.is_some_and(|group| self.state.seat(who, group).is_some());
        let for_group =
            if worth.group != 0.0 && !(is_performer && action.def.selfish) && is_member() {
                worth.group
            } else {
                0.0
            };
        Interest {
            success: size * (for_doer * worth.win + for_target * worth.target + for_group),
            failure: size * (-for_doer * worth.lose - for_group.max(0.0)),
        }
    }

    /// ERiSA's gain on what this other does to her.
    pub(super) fn gain(&self, who: CharacterId, other: CharacterId, is_pleasant: bool) -> f64 {
        let relationship = self.relationship(who, other);
        affect_equations::gain(
            self.settings.gain,
            &self.state.characters[who].personality,
            relationship,
            is_pleasant,
        )
    }

    pub fn relationship(&self, who: CharacterId, other: CharacterId) -> f64 {
        self.bond(who, other)
            .map_or(0.0, |bond| affect_equations::relationship(bond.attraction, bond.familiarity))
    }

    /// How much better than it looks this action has lately gone, as far as she still remembers.
    fn hope(&self, who: CharacterId, action: ActionId) -> f64 {
        let hope = self.state.characters[who].hopes.iter().find(|hope| hope.action == action);
        hope.map_or(0.0, |hope| {
            (hope.bias * remaining(self.state.now() - hope.since, self.forgetting())).into()
        })
    }

    pub fn forgetting(&self) -> f32 {
        if self.settings.expectations_relax {
            self.settings.ms(self.settings.forgetting) as f32
        } else {
            f32::INFINITY
        }
    }

    /// The chance of success, as she expects it.
    pub fn expected_odds(&self, who: CharacterId, action: ActionId, seems: f64) -> f64 {
        if seems == 0.0 || seems == 1.0 {
            return seems;
        }
        (seems + self.settings.outcome_learning * self.hope(who, action)).clamp(0.0, 1.0)
    }
}

impl Sim<'_> {
    pub(super) fn anticipates(&self) -> bool {
        self.settings.feelings && self.settings.staging != Staging::Atomic
    }

    fn prospect_mut(&mut self, who: CharacterId, order: &Order) -> &mut f32 {
        if order.is_performer(who) {
            &mut self.state.characters[who].prospect
        } else {
            &mut self.bond_mut(who, order.who).prospect
        }
    }

    /// What she had felt about how it would turn out, which is now over.
    fn take_prospect(&mut self, who: CharacterId, order: &Order) -> f64 {
        if order.is_staged { core::mem::take(self.prospect_mut(who, order)).into() } else { 0.0 }
    }

    /// In a crowd, only the feelings of those in the thick of it draw the eye.
    fn reach(&self, who: CharacterId, order: &Order) -> Reach {
        let group = order.group.and_then(|group| self.state.groups.get(group));
        let is_crowded = group.is_some_and(|group| self.read().crowding(group) < 1.0);
        if is_crowded && who != order.who && order.target != Some(who) {
            Reach::Unnoticed
        } else {
            Reach::Noticed
        }
    }

    /// What a stage other than the outcome does to a performer or a witness.
    pub(super) fn react_to_stage(&mut self, who: CharacterId, order: &Order, stage: Stage) {
        match stage {
            Stage::Intend | Stage::Commit if self.anticipates() => {
                if stage == Stage::Intend {
                    // She may have missed the end of an earlier action.
                    self.take_prospect(who, order);
                }
                self.anticipate(who, order);
            }
            Stage::Cancelled | Stage::Interrupted => self.appraise_no_outcome(who, order),
            _ => {}
        }
    }

    /// Confidence or fear, about her own action or one that she sees. Returns what it was before.
    pub(super) fn anticipate(&mut self, who: CharacterId, order: &Order) -> f64 {
        let (read, settings) = (self.read(), self.settings);
        let heart =
            if order.is_performer(who) { self.state.characters[who].heart.into() } else { 0.0 };
        let boldness = settings.weights_boldness.sum(read.nature(who)) + heart;
        let prospect = read.interest(who, order).prospect(
            settings,
            read.expected_odds(who, order.action, order.seems.into()),
            boldness,
        );
        let prospect = prospect * if prospect > 0.0 { read.freshness(who, order) } else { 1.0 };
        let prospect = if prospect.abs() < settings.least_emotion { 0.0 } else { prospect };
        let stored = self.prospect_mut(who, order);
        let before = f64::from(*stored);
        let (emotion, ends) = (prospect_emotion(prospect), prospect_emotion(before));
        if emotion != ends || (prospect - before).abs() >= settings.felt_again {
            *stored = prospect as f32;
            let cause = Cause::of(Basis::Prospect, order.who, order);
            self.stir(
                who,
                Stirring {
                    ends,
                    ..Stirring::new(emotion, prospect.abs(), cause, self.reach(who, order))
                },
            );
        }
        before
    }

    /// A friend's confidence steadies her in what she is doing, and a friend's fear shakes her.
    pub(super) fn take_heart(&mut self, who: CharacterId, seen: Emotion, shared: f64) {
        if matches!(seen, Emotion::Confidence | Emotion::Fear)
            && self.state.characters[who].doing.is_some()
        {
            let heart = &mut self.state.characters[who].heart;
            *heart = (*heart + (seen.valence() * shared * self.settings.reassurance) as f32)
                .clamp(-0.5, 0.5);
            self.think_again(who);
        }
    }

    /// Weighs her own action anew. If that turns her to fear in time, she may back out.
    fn think_again(&mut self, who: CharacterId) {
        let activity = self.read().activity(who).filter(|activity| activity.stage < Stage::Outcome);
        let Some((order, stage)) =
            activity.map(|activity| (activity.order.clone(), activity.stage))
        else {
            return;
        };
        if !self.anticipates() {
            return;
        }
        let before = self.anticipate(who, &order);
        let character = &self.state.characters[who];
        let is_hers_to_drop =
            stage == Stage::Intend && order.source != Source::Game && !character.is_player;
        if before >= 0.0
            && character.prospect < 0.0
            && is_hers_to_drop
            && self.content.action(order.action).def.back_out
        {
            self.stop(who, Stage::Cancelled);
            self.take_up_next(who);
        }
    }

    /// `novelty` is how unexpected it was from this doer. Returns how it felt, from -1 to 1.
    pub(super) fn appraise_outcome(
        &mut self,
        who: CharacterId,
        order: &Order,
        novelty: f64,
    ) -> f64 {
        let prospect = self.take_prospect(who, order);
        let (read, success) = (self.read(), order.success != Some(false));
        let interest = read.interest(who, order);
        let is_in_doubt = order.seems > 0.0 && order.seems < 1.0;
        let odds = read.expected_odds(who, order.action, order.seems.into());
        let foreseen = if success { odds } else { 1.0 - odds };

        let culprit =
            if success { Some(order.who) } else { order.target.filter(|_| order.is_foiled) };
        let culprit =
            culprit.filter(|culprit| *culprit != who && !(success && order.is_performer(who)));
        let mildness = self.state.characters[who].personality.centred(Trait::Agreeableness);
        let is_blamed = culprit.is_some()
            && mildness
                < if prospect < 0.0 { -self.settings.mildness } else { self.settings.mildness };
        let (emotion, intensity) = interest.outcome(self.settings, success, prospect, is_blamed);
        let intensity = intensity * if is_in_doubt { 1.5 - foreseen * 0.7 } else { 1.0 };
        // Habit wears down what she can feel, not an excess that she never felt.
        let fullest = 1.0 / read.sensitivity(who, emotion.valence());
        let intensity = if novelty < 1.0 { intensity.min(fullest) } else { intensity } * novelty;

        let by = if emotion == Emotion::Anger { culprit } else { Some(order.who) };
        let cause = Cause { by, ..self.read().cause(Basis::Outcome, order) };
        let felt = Stirring::new(emotion, intensity, cause, self.reach(who, order));
        if is_in_doubt && foreseen < self.settings.astonishing {
            // The emotion that follows moves her mood, so the surprise need not.
            let surprise = Stirring::new(Emotion::Surprise, intensity, cause, Reach::Unnoticed);
            self.stir(who, surprise);
        }
        self.stir(who, Stirring { ends: prospect_emotion(prospect), ..felt });
        if self.settings.reads_faces && felt.reach != Reach::Unnoticed {
            let came = if success { interest.success } else { interest.failure };
            let sensitivity = self.read().sensitivity(who, came);
            self.betray_regard(who, order, came * sensitivity, intensity * sensitivity);
        }
        if is_in_doubt {
            self.learn_outcome(who, order, success);
        }
        emotion.valence() * intensity.max(0.0)
    }

    /// The simple predictor, starting from how the action looks.
    fn learn_outcome(&mut self, who: CharacterId, order: &Order, success: bool) {
        let seems = f64::from(order.seems);
        let level = follow(
            (seems + self.read().hope(who, order.action)).clamp(0.0, 1.0),
            f64::from(u8::from(success)),
            1.0,
        );
        let hope =
            Hope { action: order.action, bias: (level - seems) as f32, since: self.state.now() };
        let hopes = &mut self.state.characters[who].hopes;
        match hopes.iter_mut().find(|known| known.action == order.action) {
            Some(known) => *known = hope,
            None => {
                hopes.reserve_exact(1);
                hopes.push(hope);
            }
        }
        if self.read().activity(who).is_some_and(|own| own.order.action == order.action) {
            self.think_again(who);
        }
    }

    /// The action ended before its outcome. What she feared is a relief, unless it was her own.
    pub(super) fn appraise_no_outcome(&mut self, who: CharacterId, order: &Order) {
        let prospect = self.take_prospect(who, order);
        let ends = prospect_emotion(prospect);
        if prospect < 0.0 && !order.is_performer(who) {
            let cause = Cause::of(Basis::Outcome, order.who, order);
            self.stir(
                who,
                Stirring {
                    ends,
                    ..Stirring::new(
                        Emotion::Relief,
                        -prospect * self.settings.unmet_prospect,
                        cause,
                        Reach::Noticed,
                    )
                },
            );
        } else {
            self.calm(who, ends);
        }
    }
}
