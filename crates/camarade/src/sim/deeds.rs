//! Deeds made on the spot, and judging any deed by one's own values.

use alloc::boxed::Box;
use alloc::vec::Vec;

use super::Sim;
use super::control::bad_value;
use super::feeling::{Reach, Stirring};
use super::impression::Conduct;
use super::reading::Reading;
use super::situation::Situation;
use crate::content::actions::DEED;
use crate::content::cue::Cue;
use crate::content::gauges::AxisKind;
use crate::content::stakes::Worth;
use crate::deed::Deed;
use crate::emotion::Emotion;
use crate::error::{Error, within};
use crate::event::EventKind;
use crate::ids::CharacterId;
use crate::interaction::Interaction;
use crate::limits;
use crate::reason::{Basis, Cause};
use crate::state::activity::{Improvised, Order, Sight, Source};
use crate::state::dial::Dial;

impl<'a> Reading<'a> {
    pub fn meaning(&self, order: &Order, success: bool) -> Option<Interaction> {
        order
            .deed
            .as_ref()
            .map_or_else(|| self.content.action(order.action).meaning(success), |deed| deed.means)
    }

    pub fn worth(&self, order: &Order) -> Worth {
        order.deed.as_ref().map_or(self.content.action(order.action).worth, |deed| deed.worth)
    }

    pub fn cause(&self, basis: Basis, order: &Order) -> Cause {
        Cause::of(basis, order.who, order)
    }

    /// How far it goes with her values, from -1 to 1; `None` if it bears on no value.
    pub(super) fn approval(&self, who: CharacterId, order: &Order) -> Option<f64> {
        let values = order
            .deed
            .as_ref()
            .map_or(&self.content.action(order.action).values, |deed| &deed.values);
        let agreement =
            values.iter().map(|(value, shown)| shown * self.value(who, Dial::Axis(*value, None)));
        (!values.is_empty()).then(|| agreement.sum::<f64>().clamp(-1.0, 1.0))
    }
}

impl Sim<'_> {
    pub(super) fn improvise(&mut self, deed: &Deed) -> Result<(), Error> {
        let read = self.read();
        let (by, target) = (read.find_if_given(&deed.by)?, read.find_if_given(&deed.to)?);
        let group = deed.group.as_ref().map(|group| read.find_group(group)).transpose()?;
        let witnesses =
            deed.witnesses.as_deref().map(|all| read.find_witnesses(all)).transpose()?;
        let size = within("size", deed.size.unwrap_or(1.0), 0.0..=limits::ACTION_SIZE)?;
        let usual = Worth::usual(deed.means);
        let worth = Worth {
            target: within("effect", deed.effect.unwrap_or(usual.target), -1.0..=1.0)?,
            ..usual
        };
        let values = deed
            .values
            .iter()
            .map(|(name, shown)| self.content.find_axis_with(AxisKind::Value, false, name, *shown));
        let values = values.collect::<Result<Vec<_>, _>>()?;
        match (by, group) {
            (Some(by), _) if Some(by) == target => {
                return Err(bad_value("nobody can be both doer and target"));
            }
            (Some(by), Some(group)) => _ = read.find_seat(by, group)?,
            (None, None) if target.is_none() && witnesses.is_none() => {
                return Err(bad_value("a deed with no doer needs a target, a group or witnesses"));
            }
            _ => {}
        }
        let name = self.intern(&deed.name)?;

        self.emit(EventKind::Deed { name, by, to: target });
        let order = |who| Order {
            target,
            group,
            size,
            success: Some(true),
            is_immediate: deed.at_once,
            deed: Some(Box::new(Improvised {
                name,
                means: deed.means,
                worth,
                values: values.clone(),
            })),
            ..Order::new(who, DEED, Source::Game)
        };
        match by {
            Some(by) => self.report(Order { witnesses, ..order(by) }),
            None => {
                let witnesses = witnesses.unwrap_or_else(|| self.around(target, group));
                witnesses.into_iter().for_each(|who| self.tell(Sight::Incident, order(who)));
            }
        }
        Ok(())
    }

    /// Who sees something befall a character, or a whole group.
    fn around(
        &self,
        target: Option<CharacterId>,
        group: Option<crate::GroupId>,
    ) -> Vec<CharacterId> {
        let read = self.read();
        let hers = target
            .into_iter()
            .flat_map(|who| &self.state.characters[who].groups)
            .map(|place| place.group);
        let groups = group.into_iter().chain(hers.filter(|_| group.is_none()));
        let members = groups
            .flat_map(|group| self.roll(group))
            .filter(|who| read.reaches(target.unwrap_or(*who), *who));
        let bystanders = target.into_iter().flat_map(|who| read.bystanders(who));
        read.in_order(members.chain(bystanders).chain(target).collect())
    }

    /// Returns her approval times the deed's size, or 0.
    pub(super) fn judge_by_values(
        &mut self,
        who: CharacterId,
        order: &Order,
        doer: Option<CharacterId>,
    ) -> f64 {
        let Some(approval) = self.read().approval(who, order).filter(|approval| *approval != 0.0)
        else {
            return 0.0;
        };
        let size = self.content.action(order.action).size(self.settings) * order.size;
        let cause = Cause { by: doer, ..self.read().cause(Basis::Values, order) };
        let novelty =
            doer.map_or(1.0, |doer| self.novelty(who, doer, Conduct::ByHerValues, approval * size));
        self.emit(EventKind::Judged {
            who,
            by: doer,
            action: order.action,
            deed: cause.name,
            approval: approval * size,
        });
        if let Some(doer) = doer {
            self.shift_attraction(
                who,
                doer,
                self.settings.values_step * approval * size * novelty,
                cause,
            );
        }
        if self.settings.feelings {
            let emotion = if approval > 0.0 { Emotion::Happiness } else { Emotion::Disgust };
            let intensity = approval.abs() * size * novelty * self.settings.values_feeling;
            self.stir(who, Stirring::new(emotion, intensity, cause, Reach::Unnoticed));
        }
        approval * size
    }

    /// Something that nobody did. `order.who` is the witness.
    pub(super) fn see_incident(&mut self, order: &Order) {
        let (read, who) = (self.read(), order.who);
        let share = order
            .target
            .filter(|target| *target != who)
            .map_or(1.0, |target| read.sympathy(who, target));
        let effect = read.worth(order).target * order.size * share;
        let cause = Cause { by: None, ..read.cause(Basis::Outcome, order) };
        if self.settings.feelings {
            let emotion = if effect > 0.0 { Emotion::Happiness } else { Emotion::Sadness };
            self.stir(who, Stirring::new(emotion, effect.abs(), cause, Reach::Unnoticed));
        }
        let approval = self.judge_by_values(who, order, None);
        self.remember_deed(who, order, None, effect + approval);
        self.cue(Situation { other: None, approval, ..Situation::deed(who, order) });
    }
}

impl Situation {
    pub(super) fn deed(who: CharacterId, order: &Order) -> Self {
        let name = order.deed.as_ref().map(|deed| deed.name);
        Self {
            topic: name.map(|name| name.index() as u32),
            deed: name,
            ..Self::seen(who, order, Cue::SeesDeed)
        }
    }
}
