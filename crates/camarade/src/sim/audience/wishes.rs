//! Calling out for a move. An audience calls only while there is a show, so an idle one costs nothing.

use super::Nature;
use crate::event::EventKind;
use crate::ids::CharacterId;
use crate::sim::Sim;
use crate::state::agenda::{Due, Timer};
use crate::state::audience::Wish;

impl Sim<'_> {
    /// They have seen a move, which `granted_by` someone if it was the one that they called for.
    pub(super) fn follow_wish(&mut self, index: u32, granted_by: Option<CharacterId>) {
        self.audience_mut(index).is_watching = true;
        if granted_by.is_some() {
            self.end_wish(index, granted_by);
        } else if self.audience_mut(index).calls_at.is_none() {
            self.pause_before_wishing(index);
        }
    }

    fn end_wish(&mut self, index: u32, granted_by: Option<CharacterId>) {
        if let Some(wish) = self.audience_mut(index).wish.take() {
            let audience = self.content.audiences.name(index);
            self.emit(EventKind::WishEnded { audience, wish: wish.name, granted_by });
        }
        self.pause_before_wishing(index);
    }

    fn pause_before_wishing(&mut self, index: u32) {
        let can_wish =
            self.content.audiences.get(index).likings.iter().any(|one| one.can_be_wished);
        let (pause, audience) = (self.settings.wish_pause.0 as f64, self.audience_mut(index));
        audience.calls_at = None;
        if can_wish && audience.is_watching {
            let wait = pause * audience.dice.between(0.5, 1.5);
            self.call_in(index, wait as u64);
        }
    }

    fn call_in(&mut self, index: u32, wait: u64) {
        let at = self.state.played() + wait.max(1);
        let audience = self.audience_mut(index);
        audience.calls_at = Some(at);
        let timer = Timer::new(at, audience.lot, 0, Due::Wishes);
        self.state.agenda.add(timer);
    }

    pub fn call_out(&mut self) {
        let played = self.state.played();
        for index in self.every_audience() {
            let audience = self.audience_mut(index);
            match (audience.calls_at == Some(played), audience.wish) {
                (false, _) => {}
                (true, Some(_)) => self.end_wish(index, None),
                (true, None) => self.make_wish(index),
            }
        }
    }

    /// One cohort calls for something that it likes, most likely what they have not seen for longest.
    fn make_wish(&mut self, index: u32) {
        let mut dice = self.audience_mut(index).dice;
        let (read, since) = (self.read(), self.state.now());
        let (audience, def) = read.audience(index);
        let caller = dice.below(audience.cohorts.len() as u32) as usize;
        let is_theirs = |who| {
            def.favours.iter().any(|key| self.state.character_keys.get(key.as_str()) == Some(&who))
        };
        let options = def.likings.iter().filter(|one| one.can_be_wished);
        let has_choice = options.clone().nth(1).is_some();
        let scored = options.filter(|one| !has_choice || audience.last_wish != Some(one.name)).map(
            |liking| {
                let seen = audience
                    .performers
                    .iter()
                    .filter(|one| is_theirs(one.who))
                    .flat_map(|one| &one.moves);
                let lately = seen.clone().filter(|seen| liking.actions.contains(seen)).count()
                    as f64
                    / (seen.count() as f64 + 1.0);
                (
                    Nature::taste(audience, caller, def, liking) / 2.0 - lately + dice.unit(),
                    liking.name,
                )
            },
        );
        let wished = scored.max_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, name)| name);
        let audience = self.audience_mut(index);
        (audience.dice, audience.is_watching, audience.calls_at) = (dice, false, None);
        if let Some(name) = wished {
            (audience.wish, audience.last_wish) = (Some(Wish { name, since }), Some(name));
            let duration_ms = self.settings.wish_length.0;
            self.call_in(index, duration_ms);
            self.emit(EventKind::Wished {
                audience: self.content.audiences.name(index),
                wish: name,
                duration_ms,
            });
        }
    }
}
