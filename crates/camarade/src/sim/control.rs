//! The game overrules the model: exact amounts, modifiers, settings and skips of time.

use alloc::format;
use alloc::vec::Vec;

use super::Sim;
use super::feeling::{Reach, Stirring};
use super::reading::Reading;
use crate::content::gauges::{AxisKind, GaugeKind};
use crate::emotion::Emotion;
use crate::error::{Error, ErrorKind, within};
use crate::event::EventKind;
use crate::gauge::{Adjustment, Change, Gauge, Modification};
use crate::ids::{CharacterId, GroupId, NameId, Ref};
use crate::limits;
use crate::reason::{Basis, Cause};
use crate::state::agenda::Due;
use crate::state::dial::{Applied, Dial};
use crate::time::Millis;

pub(super) fn bad_value(message: impl Into<alloc::string::String>) -> Error {
    Error::new(ErrorKind::BadValue, message)
}

impl Reading<'_> {
    pub fn find_dial(&self, gauge: &Gauge) -> Result<(CharacterId, Dial), Error> {
        self.find_dial_of(
            self.content.find_gauge(&gauge.name)?,
            &gauge.name,
            &gauge.who,
            gauge.towards.as_ref(),
        )
    }

    fn find_dial_of(
        &self,
        kind: GaugeKind,
        name: &str,
        who: &Ref<CharacterId>,
        towards: Option<&Ref<CharacterId>>,
    ) -> Result<(CharacterId, Dial), Error> {
        let who = self.find_character(who)?;
        let towards = towards.map(|towards| self.find_character(towards)).transpose()?;
        if towards == Some(who) {
            return Err(bad_value("a bond is between two different characters"));
        }
        let mismatch = || match kind.is_of_a_bond() {
            true => bad_value(format!("{name:?} belongs to a bond: say towards whom")),
            false => bad_value(format!("{name:?} is her own, and is not towards anyone")),
        };
        Ok((who, kind.dial(towards).ok_or_else(mismatch)?))
    }
}

impl Sim<'_> {
    /// The id of a name that the game has made up. Call it last of a command's checks.
    pub(super) fn intern(&mut self, word: &str) -> Result<NameId, Error> {
        if let Some(known) = self.read().word_id(word) {
            return Ok(known);
        }
        crate::content::check_name(word)?;
        let given = self.content.words.len();
        super::commands::at_most(
            "names of reasons, deeds and places",
            given + self.state.words.len() + 1,
            limits::WORDS,
        )?;
        Ok(NameId::at(given + self.state.words.intern(word).index()))
    }

    pub(super) fn game_cause(&mut self, reason: Option<&str>) -> Result<Cause, Error> {
        let name = reason.map(|reason| self.intern(reason)).transpose()?;
        Ok(Cause { name, ..Cause::plain(Basis::Game) })
    }

    pub(super) fn adjust(&mut self, adjustment: &Adjustment) -> Result<(), Error> {
        let (who, dial) = self.read().find_dial(&adjustment.gauge)?;
        let ([low, high], name) = (self.read().range(dial), &adjustment.gauge.name);
        match adjustment.change {
            Change::Set(value) => _ = within(name, value, low..=high)?,
            Change::Add(amount) => {
                _ = within("the amount", amount, -limits::NUMBER..=limits::NUMBER)?
            }
            Change::Bound([least, most]) => {
                within("the lower bound", least, low..=high)?;
                within("the upper bound", most, least..=high)?;
            }
            Change::Lock(_) => {}
        }
        let is_tag = matches!(dial, Dial::Axis(axis, _) if self.content.axes.get(axis).kind == AxisKind::Tag);
        let numbers = match adjustment.change {
            Change::Set(number) | Change::Add(number) => [number; 2],
            Change::Bound(bounds) => bounds,
            Change::Lock(_) => [0.0; 2],
        };
        if is_tag && numbers.iter().any(|number| libm::trunc(*number) != *number) {
            return Err(bad_value(format!("{name:?} is a tag, which is 1 or 0")));
        }
        let cause = self.game_cause(adjustment.reason.as_deref())?;
        self.turn(who, dial, cause, |state| match adjustment.change {
            Change::Set(value) => state.base = state.confine(value) - state.offset,
            Change::Add(amount) => state.move_base(state.base + amount),
            Change::Bound(bounds) => {
                state.bounds = bounds;
                state.base = state.confine_base(state.base);
            }
            Change::Lock(is_locked) => state.is_locked = is_locked,
        });
        Ok(())
    }

    pub(super) fn force_feeling(
        &mut self,
        who: CharacterId,
        emotion: Emotion,
        intensity: f64,
        reason: Option<&str>,
    ) -> Result<(), Error> {
        within("the intensity", intensity, 0.0..=1.0)?;
        let cause = self.game_cause(reason)?;
        if emotion == Emotion::Neutral {
            // All at once, or the face would turn to each emotion that was still to be ended.
            let affect = self.anchored_affect(who);
            Emotion::FELT.iter().for_each(|emotion| affect.set(*emotion, 0.0));
            affect.name_face();
        } else if intensity == 0.0 {
            self.calm(who, emotion);
        } else {
            self.feel(
                who,
                Stirring {
                    ends: emotion,
                    ..Stirring::new(emotion, intensity, cause, Reach::Catching)
                },
            );
        }
        Ok(())
    }

    pub(super) fn modify(&mut self, change: &Modification) -> Result<(), Error> {
        let modifier = self.content.modifiers.find(&change.modifier)?;
        let gauge = self.content.modifiers.get(modifier).gauge;
        let (who, dial) = self.read().find_dial_of(
            gauge,
            &change.modifier,
            &change.who,
            change.towards.as_ref(),
        )?;
        let scale = within(
            "the scale",
            change.scale.unwrap_or(1.0),
            -limits::ACTION_SIZE..=limits::ACTION_SIZE,
        )?;
        if change.remove {
            self.remove_modifier(who, dial, modifier)
        } else {
            self.add_modifier(who, dial, modifier, scale)
        }
        Ok(())
    }

    pub(super) fn add_modifier(&mut self, who: CharacterId, dial: Dial, modifier: u32, scale: f64) {
        let def = self.content.modifiers.get(modifier);
        let until = def.lasts.map(|lasts| self.state.now().saturating_add(self.settings.ms(lasts)));
        self.change_modifiers(who, dial, modifier, |applied| {
            applied.push(Applied { modifier, amount: def.amount * scale, until });
            if applied.iter().filter(|one| one.modifier == modifier).count() > def.stacks {
                applied
                    .remove(applied.iter().position(|one| one.modifier == modifier).unwrap_or(0));
            }
        });
    }

    fn remove_modifier(&mut self, who: CharacterId, dial: Dial, modifier: u32) {
        let state = self.read().dial_state(who, dial);
        if state.is_some_and(|state| state.modifiers.iter().any(|one| one.modifier == modifier)) {
            self.change_modifiers(who, dial, modifier, |applied| {
                applied.retain(|one| one.modifier != modifier)
            });
        }
    }

    pub(super) fn expire_modifiers(&mut self, who: CharacterId, dial: Dial) {
        let now = self.state.now();
        let is_over = |one: &Applied| one.until.is_some_and(|until| until <= now);
        while let Some(state) = self.read().dial_state(who, dial)
            && let Some(&Applied { modifier, .. }) = state.modifiers.iter().find(|one| is_over(one))
        {
            self.change_modifiers(who, dial, modifier, |applied| {
                applied.retain(|one| one.modifier != modifier || !is_over(one))
            });
        }
    }

    fn change_modifiers(
        &mut self,
        who: CharacterId,
        dial: Dial,
        modifier: u32,
        change: impl FnOnce(&mut Vec<Applied>),
    ) {
        let modifiers = &self.content.modifiers;
        self.turn(who, dial, Cause::named(Basis::Modifier, modifiers.name(modifier)), |state| {
            change(&mut state.modifiers);
            state.sum_modifiers(|modifier| modifiers.get(modifier).falloff);
        });
    }

    /// Brings the modifiers that hold "while" a tag does into line with it.
    pub(super) fn follow_tag(
        &mut self,
        who: CharacterId,
        axis: u32,
        towards: Option<CharacterId>,
        old: f64,
        new: f64,
    ) {
        if self.content.axes.get(axis).kind != AxisKind::Tag || (old == 0.0) == (new == 0.0) {
            return;
        }
        for (modifier, (_, def)) in (0..).zip(&self.content.modifiers.all) {
            match def.gauge.dial(towards).filter(|_| def.while_tag == Some(axis)) {
                Some(dial) if new != 0.0 => self.add_modifier(who, dial, modifier, 1.0),
                Some(dial) => self.remove_modifier(who, dial, modifier),
                None => {}
            }
        }
    }

    pub(super) fn ledger_key(&self, cause: Cause) -> NameId {
        let action = || cause.action.map(|action| self.content.action(action).name);
        cause.name.or_else(action).unwrap_or_else(|| self.content.word("other"))
    }

    pub(super) fn enter_in_ledger(
        &mut self,
        who: CharacterId,
        dial: Dial,
        amount: f64,
        cause: Cause,
    ) {
        if amount == 0.0 {
            return;
        }
        let key = self.ledger_key(cause);
        match dial {
            Dial::Attraction(towards) => self.bond_mut(who, towards).ledger.enter(key, amount),
            Dial::Mood => self.state.characters[who].mood_ledger.enter(key, amount),
            _ => {
                if let Some(state) = self.state.characters[who].extras_mut().dials.get_mut(&dial) {
                    state.ledger.enter(key, amount);
                }
            }
        }
    }

    /// Moves the world's clock and leaves the clock of stages, votes and motivations where it is.
    pub(super) fn skip(&mut self, length: u64) -> Result<(), Error> {
        let end = self.state.now().saturating_add(length);
        if end > Millis::MAX.0 {
            return Err(Error::new(ErrorKind::Limit, "that would pass the end of time"));
        }
        self.out.is_muted = true;
        // What they have seen, they take in before the days go by.
        let slowest = self.slowest_perception();
        for timer in self.state.agenda.take_early(slowest, |due| matches!(due, Due::Percept(..))) {
            self.fire(timer.due);
        }
        self.emit(EventKind::TimeSkipped { duration_ms: length });
        while let Some(at) = self.state.next_in_calendar().filter(|at| *at <= end) {
            self.state.skipped = at - self.state.played();
            self.run_calendar();
        }
        self.state.skipped = end - self.state.played();
        self.out.is_muted = false;
        Ok(())
    }

    /// Call under the old settings, so that new rates do not reach into the past.
    pub fn before_new_settings(&mut self) {
        self.expire_rumours();
        self.anchor_audiences();
        for who in self.everyone() {
            self.anchor_all(who);
        }
    }

    pub fn after_new_settings(&mut self) {
        self.forget_appointments();
        self.seat_audiences();
        for who in self.everyone() {
            self.retune(who, |_| {});
            self.schedule_whim(who);
            self.schedule_pondering(who);
        }
        for group in self.every_group() {
            self.weigh_roles(group);
            self.reseat(group, &self.roll(group));
            self.start_all_motivations(group);
        }
        self.follow_rules();
        self.run_due();
    }

    pub(super) fn everyone(&self) -> Vec<CharacterId> {
        self.state.character_keys.values().copied().collect()
    }

    pub(super) fn every_group(&self) -> Vec<GroupId> {
        self.state.group_keys.values().copied().collect()
    }
}
