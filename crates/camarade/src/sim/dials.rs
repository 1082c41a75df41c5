//! Values with bands, bounds, a lock or modifiers: reading them, turning them, and their timers.

use super::Sim;
use super::bonds::EXTREME;
use super::reading::Reading;
use super::situation::Situation;
use crate::content::bands::Bands;
use crate::content::cue::Cue;
use crate::event::EventKind;
use crate::ids::{CharacterId, NameId};
use crate::reason::{Basis, Cause, Topic};
use crate::settings::Gain;
use crate::state::affect::remaining;
use crate::state::agenda::Due;
use crate::state::dial::{Dial, DialState};
use crate::state::views::Tie;

impl<'a> Reading<'a> {
    pub fn dial_state(&self, who: CharacterId, dial: Dial) -> Option<&'a DialState> {
        self.state.characters[who].extras.as_ref()?.dials.get(&dial)
    }

    #[inline]
    pub fn is_dialled(&self, who: CharacterId, dial: Dial) -> bool {
        self.bands(dial).is_some() || self.dial_state(who, dial).is_some()
    }

    #[inline]
    pub fn bands(&self, dial: Dial) -> Option<&'a Bands> {
        let content = self.content;
        let bands = match dial {
            Dial::Attraction(_) => &content.bands.attraction,
            Dial::Influence(_) => &content.bands.influence,
            Dial::Familiarity(_) => &content.bands.familiarity,
            Dial::Mood => &content.bands.mood,
            Dial::Urge(urge) => {
                let urge = content.urges.get(urge);
                urge.paper_bands
                    .as_ref()
                    .filter(|_| self.settings.gain == Gain::Paper)
                    .unwrap_or(&urge.bands)
            }
            Dial::Axis(axis, _) => &content.axes.get(axis).bands,
            Dial::Trait(_) => return None,
        };
        (!bands.is_empty()).then_some(bands)
    }

    pub fn range(&self, dial: Dial) -> [f64; 2] {
        match dial {
            Dial::Attraction(_) | Dial::Influence(_) => [-EXTREME, EXTREME],
            Dial::Familiarity(_) => [0.0, 1.0],
            Dial::Mood => [-1.0, 1.0],
            Dial::Urge(urge) => [0.0, self.content.urges.get(urge).max],
            Dial::Trait(_) => [0.0, 100.0],
            Dial::Axis(axis, _) => self.content.axes.get(axis).range,
        }
    }

    pub fn half_life(&self, who: CharacterId, dial: Dial) -> Option<f64> {
        match dial {
            Dial::Mood if !self.settings.mood_is_last_emotion => {
                Some(self.settings.ms(self.settings.mood_half_life) as f64)
            }
            Dial::Urge(urge) => {
                let usual = self.content.urges.get(urge).half_life?;
                Some(
                    self.settings.ms(usual) as f64
                        * self.settings.weights_urge.factor(self.nature(who)),
                )
            }
            _ => None,
        }
    }

    /// The value as it counts now, modifiers included.
    pub fn value(&self, who: CharacterId, dial: Dial) -> f64 {
        if let Some(state) = self.dial_state(who, dial) {
            return state.value_at(self.state.now(), self.half_life(who, dial));
        }
        match dial {
            Dial::Attraction(towards) => self.attraction(who, towards),
            Dial::Influence(towards) => self.bond(who, towards).map_or(0.0, |bond| bond.influence),
            Dial::Familiarity(towards) => {
                self.bond(who, towards).map_or(0.0, |bond| bond.familiarity)
            }
            Dial::Mood => self.affect(who).mood.into(),
            Dial::Urge(_) => 0.0,
            Dial::Trait(which) => self.state.characters[who].personality.get(which),
            Dial::Axis(axis, _) => self.content.axes.get(axis).start,
        }
    }

    pub fn band(&self, who: CharacterId, dial: Dial) -> Option<NameId> {
        let bands = self.bands(dial)?;
        bands.name(
            self.dial_state(who, dial)
                .map_or_else(|| bands.of(self.value(who, dial)), |state| state.band),
        )
    }

    fn dial_name(&self, dial: Dial) -> NameId {
        match dial {
            Dial::Urge(urge) => self.content.urges.name(urge),
            Dial::Axis(axis, _) => self.content.axes.name(axis),
            Dial::Attraction(_) => self.content.word("attraction"),
            Dial::Influence(_) => self.content.word("influence"),
            Dial::Familiarity(_) => self.content.word("familiarity"),
            Dial::Mood | Dial::Trait(_) => self.content.word("mood"),
        }
    }

    fn topic(&self, dial: Dial) -> Topic {
        match dial {
            Dial::Attraction(towards) => Topic::Attraction { towards },
            Dial::Influence(towards) => Topic::Influence { towards },
            Dial::Familiarity(towards) => Topic::Familiarity { towards },
            Dial::Mood => Topic::Mood,
            Dial::Urge(_) => Topic::Urge { urge: self.dial_name(dial) },
            Dial::Trait(which) => Topic::Trait { which },
            Dial::Axis(_, towards) => Topic::Axis { axis: self.dial_name(dial), towards },
        }
    }
}

impl Sim<'_> {
    /// The dial's state, anchored at the present; made from the plain value if there was none.
    fn anchored_dial(&mut self, who: CharacterId, dial: Dial) -> &mut DialState {
        if let Some(towards) = dial.towards() {
            self.bond_mut(who, towards);
        } else if dial == Dial::Mood {
            self.anchored_affect(who);
        }
        let (read, now) = (self.read(), self.state.now());
        let (value, half_life, topic) =
            (read.value(who, dial), read.half_life(who, dial), read.topic(dial));
        let faded = read
            .dial_state(who, dial)
            .map_or(0.0, |state| value - state.value_at(state.since, half_life));
        let (bounds, band) =
            (read.range(dial), read.bands(dial).map_or(0, |bands| bands.of(value)));
        self.explain(who, topic, faded, Cause::plain(Basis::Time));
        let dials = &mut self.state.characters[who].extras_mut().dials;
        let state = dials.entry(dial).or_insert_with(|| DialState::new(value, now, bounds, band));
        if let Some(half_life) = half_life.filter(|_| !state.is_locked) {
            state.ledger.fade(remaining(now - state.since, half_life as f32));
        }
        (state.base, state.since) = (state.base_at(now, half_life), now);
        state
    }

    /// The model moves a value, unless the game has locked it.
    pub(super) fn turn_by_model(
        &mut self,
        who: CharacterId,
        dial: Dial,
        cause: Cause,
        moved: impl FnOnce(f64) -> f64,
    ) {
        self.turn(who, dial, cause, |state| {
            if !state.is_locked {
                state.move_base(moved(state.base));
            }
        });
    }

    /// Changes a dial's state, and sees to all that follows from its new value.
    pub(super) fn turn(
        &mut self,
        who: CharacterId,
        dial: Dial,
        cause: Cause,
        change: impl FnOnce(&mut DialState),
    ) {
        let state = self.anchored_dial(who, dial);
        let (old, old_base) = (state.confine(state.base + state.offset), state.base);
        // Bringing the base back within its bounds is not this cause's doing.
        let counted_from = state.confine_base(old_base);
        change(state);
        let new = state.confine(state.base + state.offset);
        let base_change = if state.base == old_base { 0.0 } else { state.base - counted_from };
        self.explain(who, self.read().topic(dial), new - old, cause);
        self.enter_in_ledger(who, dial, base_change, cause);
        match dial {
            Dial::Attraction(towards) => {
                self.bond_mut(who, towards).attraction = new;
                self.attraction_moved(who, towards, old, new, cause);
            }
            Dial::Influence(towards) => {
                self.bond_mut(who, towards).influence = new;
                self.update_standings(who, towards, Tie { attraction: 0.0, influence: new - old });
            }
            Dial::Familiarity(towards) => self.bond_mut(who, towards).familiarity = new,
            Dial::Mood => self.state.characters[who].affect.mood_lag += (old - new) as f32,
            Dial::Trait(which) if new != old => self.retune(who, |sim| {
                let personality = &mut sim.state.characters[who].personality;
                *personality = personality.with(which, new);
            }),
            Dial::Axis(axis, towards) => self.follow_tag(who, axis, towards, old, new),
            Dial::Trait(_) | Dial::Urge(_) => {}
        }
        self.watch(who, dial);
    }

    /// Makes a change that alters how fast her values fade, which must not reach into the past.
    pub(super) fn retune(&mut self, who: CharacterId, change: impl FnOnce(&mut Self)) {
        let fading = self.anchor_all(who);
        change(self);
        fading.into_iter().for_each(|dial| self.watch(who, dial));
    }

    /// Anchors all of hers that fades. Returns the dials among it.
    pub(super) fn anchor_all(&mut self, who: CharacterId) -> alloc::vec::Vec<Dial> {
        self.anchored_affect(who);
        let dials = self.state.characters[who]
            .extras
            .iter()
            .flat_map(|extras| extras.dials.keys().copied());
        let fading: alloc::vec::Vec<_> =
            dials.filter(|dial| matches!(dial, Dial::Mood | Dial::Urge(_))).collect();
        fading.iter().for_each(|dial| _ = self.anchored_dial(who, *dial));
        fading
    }

    /// Announces each band that the value has crossed into, and sets the dial's one timer.
    pub(super) fn watch(&mut self, who: CharacterId, dial: Dial) {
        let (content, settings) = (self.content, self.settings);
        let read = Reading { content, settings, state: self.state };
        let Some(state) = read.dial_state(who, dial) else { return };
        let (value, half_life, gauge) =
            (read.value(who, dial), read.half_life(who, dial), read.dial_name(dial));
        let (mut band, mut next_time, mut crossings) =
            (state.band, state.next_expiry(), crate::state::Few::new());
        if let Some(bands) = read.bands(dial) {
            while let Some(next) = bands.step(band, value, settings.band_margin) {
                crossings.push((bands.name(band), bands.name(next), next.abs() > band.abs()));
                band = next;
            }
            let exits = bands.exits(band, settings.band_margin).into_iter().flatten();
            let now = self.state.now();
            next_time = exits
                .filter_map(|exit| state.fades_past(exit, now, half_life))
                .chain(next_time)
                .min();
        }
        let soonest = self.state.now() + 1;
        let character = &mut self.state.characters[who];
        let timer = next_time.map(|at| character.dice.timer(at.max(soonest), Due::Dial(who)));
        if let Some(state) = character.extras_mut().dials.get_mut(&dial) {
            state.band = band;
            if let Some(old) = core::mem::replace(&mut state.timer, timer) {
                self.state.calendar.remove(&old);
            }
            self.state.calendar.extend(timer.map(|timer| (timer, dial)));
        }
        for (previous, band, outward) in crossings {
            let towards = dial.towards();
            self.emit(EventKind::BandChanged {
                who,
                gauge,
                towards,
                band,
                previous,
                outward,
                value,
            });
            let cue = if outward { Cue::Band } else { Cue::BandEased };
            let topic = if outward { band } else { previous }.map(|name| name.index() as u32);
            self.cue(Situation { topic, other: towards, ..Situation::new(who, cue) });
        }
    }

    /// Drops her dials that `is_dropped` picks, with their timers.
    pub(super) fn drop_dials(&mut self, who: CharacterId, is_dropped: impl Fn(Dial) -> bool) {
        let Some(extras) = &mut self.state.characters[who].extras else { return };
        for (_, state) in extras.dials.extract_if(.., |dial, _| is_dropped(*dial)) {
            state.timer.and_then(|timer| self.state.calendar.remove(&timer));
        }
    }

    pub(super) fn dial_timed_out(&mut self, who: CharacterId, dial: Dial) {
        let is_there = |who| self.state.characters.contains(who);
        if is_there(who) && dial.towards().is_none_or(is_there) {
            self.expire_modifiers(who, dial);
            self.watch(who, dial);
        }
    }
}
