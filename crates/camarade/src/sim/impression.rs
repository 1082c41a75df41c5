//! What one character has come to expect of another, and ERiSA's path from an event to liking.

use super::Sim;
use super::reading::Reading;
use crate::affect_equations;
use crate::expectation::follow;
use crate::ids::CharacterId;
use crate::reason::Basis;
use crate::state::activity::Order;
use crate::state::affect::remaining;
use crate::state::dial::Dial;

/// Treatment runs from -1 to 1.
const WIDTH: f64 = 2.0;

/// She keeps apart how someone treats her, how they treat others, and how they live up to her values.
#[derive(Clone, Copy)]
pub(super) enum Conduct {
    ToHer,
    ToOthers,
    ByHerValues,
}

impl Reading<'_> {
    /// How much of a kindness on its way is still news to her, from 0 to 1. She learns nothing yet.
    pub(super) fn freshness(&self, who: CharacterId, order: &Order) -> f64 {
        let kindness = match self.meaning(order, true) {
            Some(means) if means.is_instrumental() => 0.0,
            Some(means) => means.sign(),
            None => self.worth(order).target,
        };
        let came = kindness * self.content.action(order.action).size(self.settings) * order.size;
        let is_kind = came > 0.0 && !order.is_performer(who);
        let Some(bond) = self.bond(who, order.who).filter(|_| is_kind) else { return 1.0 };
        let is_to_her = order.target.is_none_or(|target| target == who);
        let conduct = if is_to_her { Conduct::ToHer } else { Conduct::ToOthers };
        let left = remaining(self.state.now() - bond.expects.since, self.forgetting());
        let expected = f64::from(bond.expects.conduct[conduct as usize] * left);
        affect_equations::unexpectedness(self.settings, came.min(1.0), expected).min(1.0)
    }
}

impl Sim<'_> {
    /// How unexpected this treatment is from the doer, where 1 is out of the blue; she learns from it.
    pub(super) fn novelty(
        &mut self,
        who: CharacterId,
        doer: CharacterId,
        conduct: Conduct,
        came: f64,
    ) -> f64 {
        let settings = self.settings;
        if !settings.feelings || settings.habituation == 0.0 || came == 0.0 {
            return 1.0;
        }
        let (now, forgetting, came) =
            (self.state.now(), self.read().forgetting(), came.clamp(-1.0, 1.0));
        let expects = &mut self.bond_mut(who, doer).expects;
        let left = remaining(now - core::mem::replace(&mut expects.since, now), forgetting);
        expects.conduct = expects.conduct.map(|expected| expected * left);
        let expected = f64::from(expects.conduct[conduct as usize]);
        expects.conduct[conduct as usize] = follow(expected, came, WIDTH) as f32;
        affect_equations::unexpectedness(settings, came, expected)
    }

    /// An action that is no interaction, such as a joke, moves liking through the emotion that it
    /// gives (ERiSA 3 to 5). Returns its novelty.
    pub(super) fn be_affected(&mut self, who: CharacterId, order: &Order) -> f64 {
        let (read, settings) = (self.read(), self.settings);
        let action = self.content.action(order.action);
        let (size, cause) = (action.size(settings) * order.size, read.cause(Basis::Emotion, order));
        let event = read.worth(order).target * size;
        if !settings.feelings
            || order.success == Some(false)
            || event == 0.0 && action.urges.is_empty()
        {
            return 1.0;
        }
        if order.is_performer(who) || order.target.is_some_and(|target| target != who) {
            let (other, contact) = if who == order.who {
                (order.target, size)
            } else {
                (Some(order.who), size * self.settings.onlookers_contact)
            };
            if let Some(other) = other.filter(|other| self.state.characters.contains(*other)) {
                self.grow_familiar(who, other, contact, cause);
            }
            return 1.0;
        }
        let gain = read.gain(who, order.who, event > 0.0);
        let novelty =
            self.novelty(who, order.who, Conduct::ToHer, if event == 0.0 { size } else { event });
        self.feed_urges(who, order, novelty);
        let emotion = self.carry_over(who, order.who, event * gain * novelty);
        if settings.model_moves_bonds {
            self.shift_attraction(
                who,
                order.who,
                affect_equations::liking_step(settings, emotion),
                cause,
            );
        }
        self.grow_familiar(who, order.who, size, cause);
        novelty
    }

    /// ERiSA 4: her emotion towards the other, with what is left of it from earlier events.
    fn carry_over(&mut self, who: CharacterId, other: CharacterId, value: f64) -> f64 {
        if !self.settings.erisa_carry_over {
            return value;
        }
        let (now, fading) = (self.state.now(), self.read().fading(who));
        let (emotion, since) = self.state.characters[who]
            .extras_mut()
            .emotions_towards
            .entry(other)
            .or_insert((0.0, now));
        let half_life = if *emotion > 0.0 { fading.pleasant } else { fading.unpleasant };
        *emotion = *emotion * f64::from(remaining(now - core::mem::replace(since, now), half_life))
            + value;
        *emotion
    }

    /// ERiSA 6.
    pub(super) fn feed_urges(&mut self, who: CharacterId, order: &Order, novelty: f64) {
        let action = self.content.action(order.action);
        for (urge, amount) in &action.urges {
            let read = self.read();
            // Whatever relieves an unpleasant urge is pleasant.
            let is_pleasant = self.content.urges.get(*urge).is_unpleasant == (*amount < 0.0);
            let step = amount
                * action.size(self.settings)
                * order.size
                * read.gain(who, order.who, is_pleasant)
                * novelty;
            self.turn_by_model(
                who,
                Dial::Urge(*urge),
                read.cause(Basis::Emotion, order),
                |level| level + step,
            );
        }
    }
}
