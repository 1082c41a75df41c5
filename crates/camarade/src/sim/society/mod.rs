//! Life between tasks: groups change their members, roles emerge, and word gets round.
//!
//! Nothing here runs on a schedule of its own. A change in a bond sets a timer for the character
//! (`roaming`) and for her groups (`review`), and a timer is set again only while something is
//! undecided, so a settled group costs nothing.

mod attitudes;
mod charter;
mod defiance;
mod faces;
mod gossip;
mod motion;
mod regroup;
mod review;
mod roaming;
mod roles;
mod ties;

use super::Sim;
use super::reading::Reading;
use super::situation::Situation;
use crate::content::cue::Cue;
use crate::ids::{CharacterId, GroupId};
use crate::random::Random;
use crate::reason::{Basis, Cause, Topic};
use crate::state::society::{Roaming, Society};
use crate::time::Period;

/// The parts of a score, each with the rule behind it.
type Parts<const N: usize> = [(Basis, f64); N];

fn total(parts: &[(Basis, f64)]) -> f64 {
    parts.iter().map(|(_, amount)| amount).sum()
}

fn mean(values: impl Iterator<Item = f64>) -> f64 {
    let (sum, count) = values.fold((0.0, 0.0), |(sum, count), value| (sum + value, count + 1.0));
    if count > 0.0 { sum / count } else { 0.0 }
}

impl<'a> Reading<'a> {
    pub fn society(&self, group: GroupId) -> Option<&'a Society> {
        self.state.groups.get(group)?.society.as_deref()
    }

    fn roaming(&self, who: CharacterId) -> Option<&'a Roaming> {
        self.state.characters[who].extras.as_ref()?.roaming.as_deref()
    }

    /// The group's members but her.
    fn others_in(
        &self,
        group: GroupId,
        who: CharacterId,
    ) -> impl Iterator<Item = CharacterId> + Clone + use<'a> {
        self.state.groups[group]
            .members
            .iter()
            .map(|member| member.who)
            .filter(move |other| *other != who)
    }

    fn has_player(&self, group: GroupId) -> bool {
        self.state.groups[group]
            .members
            .iter()
            .any(|member| self.state.characters[member.who].is_player)
    }

    /// Her luck for one purpose at this instant, which leaves her other streams as they were.
    fn luck(&self, who: CharacterId, purpose: &str) -> Random {
        Random::new(self.state.characters[who].dice.lot ^ self.state.played()).derive(purpose)
    }

    fn has_lasted(&self, since: u64, period: Period) -> bool {
        self.state.now() - since >= self.settings.ms(period)
    }

    fn after(&self, period: Period) -> u64 {
        self.state.now().saturating_add(self.settings.ms(period))
    }

    /// A time for a timer, about this far off. It varies, so that a village does not think in step.
    fn in_about(&self, who: CharacterId, length: f64) -> u64 {
        let wait = length * self.luck(who, "wait").between(0.5, 1.5);
        self.state.played().saturating_add(wait as u64).saturating_add(1)
    }

    fn because(&self, basis: Basis, by: Option<CharacterId>, word: &str) -> Cause {
        Cause { by, ..Cause::named(basis, self.content.word(word)) }
    }
}

impl Sim<'_> {
    fn society_mut(&mut self, group: GroupId) -> &mut Society {
        self.state.groups[group].society.get_or_insert_default()
    }

    fn roaming_mut(&mut self, who: CharacterId) -> &mut Roaming {
        self.state.characters[who].extras_mut().roaming.get_or_insert_default()
    }

    fn explain_parts(&mut self, who: CharacterId, topic: Topic, parts: &[(Basis, f64)]) {
        for (basis, amount) in parts {
            self.explain(who, topic, *amount, Cause::plain(*basis));
        }
    }

    fn cue_in(&mut self, who: CharacterId, cue: Cue, group: GroupId, other: Option<CharacterId>) {
        self.cue(Situation { group: Some(group), other, ..Situation::new(who, cue) });
    }

    /// A bond of hers has moved, so she and the groups that she shares with the other think again.
    #[inline]
    pub fn unsettle(&mut self, who: CharacterId, towards: CharacterId) {
        if self.settings.movement || self.settings.roles {
            self.schedule_pondering(who);
            for place in self.state.characters[who].groups.clone() {
                if self.state.seat(towards, place.group).is_some() {
                    self.schedule_review(place.group);
                }
            }
        }
    }

    /// Its members, or the settings, have changed.
    pub fn unsettle_group(&mut self, group: GroupId) {
        if self.settings.movement || self.settings.roles {
            self.schedule_review(group);
            self.roll(group).into_iter().for_each(|who| self.schedule_pondering(who));
        }
    }

    /// She has come back, or gone, so her groups may have more to decide.
    pub fn unsettle_her_groups(&mut self, who: CharacterId) {
        if self.settings.movement || self.settings.roles {
            self.state.characters[who]
                .groups
                .clone()
                .into_iter()
                .for_each(|place| self.schedule_review(place.group));
        }
    }

    /// The group may be open to outsiders who had given it up.
    pub fn spread_word_of_room(&mut self, group: GroupId) {
        if self.settings.movement {
            let (read, members) = (self.read(), &self.state.groups[group].members);
            let bonds =
                members.iter().flat_map(|member| self.state.characters[member.who].bonds.all());
            let known = read.in_order(bonds.map(|bond| bond.towards).collect());
            known.into_iter().for_each(|who| self.schedule_pondering(who));
        }
    }

    /// Timers that were set under other settings are let go, to be set again under the new.
    pub fn forget_appointments(&mut self) {
        let societies = self.state.groups.values_mut().filter_map(|group| group.society.as_mut());
        societies.for_each(|society| society.reviews_at = None);
        let roamings = self
            .state
            .characters
            .values_mut()
            .filter_map(|one| one.extras.as_mut()?.roaming.as_mut());
        roamings.for_each(|roaming| roaming.ponders_at = None);
    }
}
