//! The few places through which bonds and beliefs about them change.

use super::Sim;
use crate::equations;
use crate::event::EventKind;
use crate::ids::{CharacterId, GroupId};
use crate::reason::{Basis, Cause, Topic};
use crate::state::Few;
use crate::state::bond::Bond;
use crate::state::dial::Dial;
use crate::state::views::Tie;

/// The end of the range of attraction and influence.
pub(super) const EXTREME: f64 = 100.0;

impl Sim<'_> {
    /// Her bond towards the other, made if they have not met.
    #[inline]
    pub(super) fn bond_mut(&mut self, who: CharacterId, towards: CharacterId) -> &mut Bond {
        match self.state.characters[who].bonds.find(towards) {
            Some(place) => self.state.characters[who].bonds.at(place),
            None => self.meet(who, towards),
        }
    }

    #[cold]
    fn meet(&mut self, who: CharacterId, towards: CharacterId) -> &mut Bond {
        if self.state.characters[who].bonds.all().len() >= self.settings.most_acquaintances as usize
        {
            self.make_room_for_a_bond(who);
        }
        let start = self.settings.start_attraction;
        self.state.characters[who].bonds.or_insert(towards, || Bond::new(towards, start));
        self.form_first_impression(who, towards);
        self.state.characters[who].bonds.or_insert(towards, || Bond::new(towards, start))
    }

    fn make_room_for_a_bond(&mut self, who: CharacterId) {
        loop {
            let state = &*self.state;
            let bonds = state.characters[who].bonds.all().iter();
            let outside = bonds.filter(|bond| state.shared_group(who, bond.towards).is_none());
            if outside.clone().count() < self.settings.most_acquaintances as usize {
                return;
            }
            // What the game has tagged, bounded, locked or modified goes last.
            let is_authored = |towards| {
                let mut dials =
                    state.characters[who].extras.iter().flat_map(|extras| &extras.dials);
                dials.any(|(dial, held)| {
                    dial.towards() == Some(towards)
                        && (held.is_authored(self.read().range(*dial))
                            || matches!(dial, Dial::Axis(..)) && held.base != 0.0)
                })
            };
            let rank = |bond: &Bond| match state.characters.get(bond.towards) {
                Some(other) if is_authored(bond.towards) => (f64::MAX, other.dice.lot),
                Some(other) => (bond.importance(), other.dice.lot),
                None => (-1.0, 0),
            };
            let ranked = outside.map(|bond| (rank(bond), bond.towards));
            let weakest = ranked.min_by(|(a, _), (b, _)| a.0.total_cmp(&b.0).then(a.1.cmp(&b.1)));
            let Some((_, towards)) = weakest else { return };
            self.forget(who, towards);
        }
    }

    pub(super) fn drop_bond(&mut self, who: CharacterId, towards: CharacterId) {
        self.drop_dials(who, |dial| dial.towards() == Some(towards));
        let character = &mut self.state.characters[who];
        character.bonds.remove(towards);
        if let Some(extras) = &mut character.extras {
            extras.emotions_towards.remove(&towards);
        }
    }

    pub(super) fn drop_stale_bonds(&mut self, who: CharacterId) {
        let known = self.state.characters[who].bonds.all().iter().map(|bond| bond.towards);
        let stale: Few<_> = known.filter(|other| !self.state.characters.contains(*other)).collect();
        stale.into_iter().for_each(|other| self.drop_bond(who, other));
    }

    /// Returns a bond to what it is between strangers, so that its reasons still add up.
    fn forget(&mut self, who: CharacterId, towards: CharacterId) {
        let Some(bond) = self.read().bond(who, towards).cloned() else { return };
        self.drop_bond(who, towards);
        if self.state.characters.contains(towards) {
            let (cause, start) = (Cause::plain(Basis::Forgotten), self.settings.start_attraction);
            self.explain(who, Topic::Attraction { towards }, start - bond.attraction, cause);
            self.explain(who, Topic::Influence { towards }, -bond.influence, cause);
            self.explain(who, Topic::Familiarity { towards }, -bond.familiarity, cause);
            self.attraction_moved(who, towards, bond.attraction, start, cause);
        }
    }

    /// Moves her attraction by a step of the model, which first impressions enlarge.
    pub(super) fn move_attraction(
        &mut self,
        who: CharacterId,
        towards: CharacterId,
        step: f64,
        cause: Cause,
    ) {
        if step != 0.0 && self.settings.model_moves_bonds {
            let settings = self.settings;
            let bond = self.bond_mut(who, towards);
            let step = step * equations::first_impression(settings, bond.familiarity);
            let eased = equations::eased(settings, bond.attraction, step);
            self.add_attraction(who, towards, step, eased, cause);
        }
    }

    /// Moves her attraction by just this much.
    pub(super) fn shift_attraction(
        &mut self,
        who: CharacterId,
        towards: CharacterId,
        step: f64,
        cause: Cause,
    ) {
        if step != 0.0 {
            self.add_attraction(who, towards, step, step, cause);
        }
    }

    fn add_attraction(
        &mut self,
        who: CharacterId,
        towards: CharacterId,
        step: f64,
        eased: f64,
        cause: Cause,
    ) {
        if self.settings.rubs_off {
            // They meet first, or this very deed would be part of her first impression too.
            self.bond_mut(who, towards);
            self.rub_off(who, towards, step, cause);
        }
        let dial = Dial::Attraction(towards);
        if self.read().is_dialled(who, dial) {
            return self.step_dial(who, dial, Topic::Attraction { towards }, [step, eased], cause);
        }
        let key = self.ledger_key(cause);
        let bond = self.bond_mut(who, towards);
        let old = bond.attraction;
        let new = (old + eased).clamp(-EXTREME, EXTREME);
        bond.attraction = new;
        bond.ledger.enter(key, new - old);
        self.explain_step(who, Topic::Attraction { towards }, [step, eased, new - old], cause);
        self.attraction_moved(who, towards, old, new, cause);
    }

    pub(super) fn attraction_moved(
        &mut self,
        who: CharacterId,
        towards: CharacterId,
        old: f64,
        new: f64,
        cause: Cause,
    ) {
        let delta = new - old;
        if delta != 0.0 {
            self.update_standings(who, towards, Tie { attraction: delta, influence: 0.0 });
            self.emit(EventKind::BondChanged {
                who,
                towards,
                attraction: new,
                delta,
                cause: cause.action,
                reason: cause.name,
            });
        }
    }

    pub(super) fn move_influence(
        &mut self,
        who: CharacterId,
        towards: CharacterId,
        step: f64,
        cause: Cause,
    ) {
        let (settings, dial) = (self.settings, Dial::Influence(towards));
        if !settings.model_moves_bonds {
            return;
        }
        if self.read().is_dialled(who, dial) {
            let eased = equations::eased(settings, self.read().value(who, dial), step);
            return self.step_dial(who, dial, Topic::Influence { towards }, [step, eased], cause);
        }
        let bond = self.bond_mut(who, towards);
        let old = bond.influence;
        let eased = equations::eased(settings, old, step);
        let new = (old + eased).clamp(-EXTREME, EXTREME);
        bond.influence = new;
        self.explain_step(who, Topic::Influence { towards }, [step, eased, new - old], cause);
        self.update_standings(who, towards, Tie { attraction: 0.0, influence: new - old });
    }

    /// A dial would give one reason for the whole change, where a plain bond gives each stage of it.
    fn step_dial(
        &mut self,
        who: CharacterId,
        dial: Dial,
        topic: Topic,
        [step, eased]: [f64; 2],
        cause: Cause,
    ) {
        let old =
            core::mem::take(&mut self.out.gives_reasons).then(|| self.read().value(who, dial));
        self.turn_by_model(who, dial, cause, |base| base + eased);
        if let Some(old) = old {
            self.out.gives_reasons = true;
            self.explain_step(who, topic, [step, eased, self.read().value(who, dial) - old], cause);
        }
    }

    fn explain_step(&mut self, who: CharacterId, topic: Topic, stages: [f64; 3], cause: Cause) {
        const ROUNDING: f64 = 1e-12;
        if self.out.gives_reasons {
            let [step, eased, change] = stages;
            self.explain(who, topic, step, cause);
            self.explain(who, topic, eased - step, cause.under(Basis::Easing));
            if (change - eased).abs() > ROUNDING {
                self.explain(who, topic, change - eased, cause.under(Basis::Clamp));
            }
        }
    }

    pub(super) fn grow_familiar(
        &mut self,
        who: CharacterId,
        towards: CharacterId,
        size: f64,
        cause: Cause,
    ) {
        let share = self.settings.familiarity_step * size.min(1.0);
        let (dial, cause) = (Dial::Familiarity(towards), cause.under(Basis::Contact));
        if !self.settings.model_moves_bonds {
            return;
        }
        if self.read().is_dialled(who, dial) {
            return self.turn_by_model(who, dial, cause, |base| base + (1.0 - base) * share);
        }
        let bond = self.bond_mut(who, towards);
        let growth = (1.0 - bond.familiarity) * share;
        bond.familiarity += growth;
        self.explain(who, Topic::Familiarity { towards }, growth, cause);
    }

    pub(super) fn update_standings(
        &mut self,
        who: CharacterId,
        towards: CharacterId,
        change: Tie<f64>,
    ) {
        let characters = &self.state.characters;
        let Some(other) = characters.get(towards) else { return };
        for place in &characters[who].groups {
            if let Some(seat) = other.seat_in(place.group) {
                self.state.groups[place.group].views.own_bond_moved(
                    place.seat.into(),
                    seat,
                    change,
                );
            }
        }
        self.unsettle(who, towards);
    }

    /// Moves what the viewer believes of another's bond, by the rule that moves her own.
    pub(super) fn move_belief(
        &mut self,
        group: GroupId,
        viewer: usize,
        from: usize,
        to: usize,
        step: Tie<f64>,
    ) {
        let views = &mut self.state.groups[group].views;
        let Some(old) = views.belief(viewer, from, to).filter(|_| from != to) else { return };
        let moved = |old: f64, step: f64| match step {
            0.0 => old,
            _ => (old + equations::eased(self.settings, old, step)).clamp(-EXTREME, EXTREME),
        };
        let new = Tie {
            attraction: moved(old.attraction, step.attraction),
            influence: moved(old.influence, step.influence),
        };
        views.believe(viewer, from, to, new);
        // Beliefs move at every act, so their reasons are given only where faces put them in doubt.
        if self.settings.reads_faces && self.out.gives_reasons {
            let [who, from, towards] =
                [viewer, from, to].map(|seat| self.state.groups[group].members[seat].who);
            let cause = Cause { by: Some(towards), ..Cause::plain(Basis::Treated) };
            self.explain(
                who,
                Topic::Belief { group, from, towards },
                new.attraction - old.attraction,
                cause,
            );
        }
    }
}
