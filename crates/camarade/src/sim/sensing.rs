//! The game's signals and facts.

use alloc::collections::BTreeMap;
use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use super::Sim;
use super::feeling::{Reach, Stirring};
use super::situation::Situation;
use crate::content::cue::Cue;
use crate::emotion::Emotion;
use crate::error::{Error, ErrorKind};
use crate::event::EventKind;
use crate::expectation::{Attention, EmotionTable, Mood, Reading, Tolerance};
use crate::gather::Gather;
use crate::ids::CharacterId;
use crate::reason::{Basis, Cause};
use crate::scenario::CharacterDef;
use crate::state::dial::Dial;

impl Sim<'_> {
    pub(super) fn give_senses(&mut self, who: CharacterId, def: &CharacterDef) {
        let has_extras = self.state.characters[who].extras.is_some();
        if has_extras
            || def.emotion_table.is_some()
            || def.attention.unwrap_or_default() != Attention::default()
            || !def.priorities.is_empty()
        {
            let (content, senses) =
                (self.content, &mut self.state.characters[who].extras_mut().senses);
            senses.table = def
                .emotion_table
                .as_deref()
                .and_then(|name| content.emotion_tables.find(name).ok());
            senses.attention = def.attention.unwrap_or_default();
            senses.priorities = def
                .priorities
                .iter()
                .filter_map(|(name, priority)| Some((content.signals.find(name).ok()?, *priority)))
                .gather();
        }
    }

    /// Values that arrive together compete for her attention.
    pub(super) fn sense(
        &mut self,
        who: CharacterId,
        values: &BTreeMap<String, f64>,
    ) -> Result<(), Error> {
        let signals = &self.content.signals;
        let check = |(name, value): (&String, &f64)| {
            let signal = signals.find(name)?;
            let refuse = |why| Error::new(ErrorKind::BadValue, format!("signal {name:?}: {why}"));
            signals.get(signal).accepts(*value).map(|()| (signal, *value)).map_err(refuse)
        };
        let values = values.iter().map(check).collect::<Result<Vec<_>, _>>()?;

        let (now, forgetting) = (self.state.now(), self.read().forgetting());
        let senses = &mut self.state.characters[who].extras_mut().senses;
        let tolerance = match senses.attention.tolerance() {
            Tolerance::Share(_) => Tolerance::Share(self.settings.signal_tolerance),
            learned => learned,
        };
        let mut readings = Vec::new();
        for (signal, value) in values {
            let watched = senses.watched.entry(signal).or_default();
            watched.relax_to(now, forgetting, signals.get(signal));
            let reading =
                watched.expectation.sense(signals.get(signal), value, tolerance).ok().flatten();
            (watched.value, watched.sensation) = (value, reading.map(|reading| reading.sensation));
            readings.extend(reading.map(|reading| (signal, reading)));
        }
        let chosen = senses
            .attention
            .choose(readings, |signal| senses.priorities.get(signal).copied().unwrap_or(1.0));
        for (signal, reading) in chosen {
            self.attend_to(who, signal, &reading);
        }
        Ok(())
    }

    fn attend_to(&mut self, who: CharacterId, signal: u32, reading: &Reading) {
        let Reading { value, expected, sensation, salience, .. } = *reading;
        let name = self.content.signals.name(signal);
        self.emit(EventKind::Sensed { who, signal: name, value, expected, sensation, salience });
        if self.settings.feelings {
            let character = &self.state.characters[who];
            let table = match character.extras.as_ref().and_then(|extras| extras.senses.table) {
                Some(table) => self.content.emotion_tables.get(table).build(&character.personality),
                None => EmotionTable::for_personality(&character.personality),
            };
            let response =
                table.get(Mood::from_valence(self.read().value(who, Dial::Mood)), sensation);
            let cause = Cause::named(Basis::Sensation, name);
            let mut stirring =
                Stirring::new(response.emotion, response.intensity, cause, Reach::Catching);
            if response.emotion == Emotion::Surprise {
                stirring.valence = sensation.valence();
            }
            if response.emotion == Emotion::Neutral {
                self.anchored_affect(who);
                self.leave_mood(who, stirring);
            } else {
                self.feel_if_enough(who, stirring);
            }
        }
        self.cue(Situation { topic: Some(signal), ..Situation::new(who, Cue::Senses) });
    }

    pub(super) fn set_fact(&mut self, fact: u32, value: f64) {
        let book = &self.content.rulebook;
        let is_news = core::mem::replace(&mut self.state.facts[fact as usize], value) != value;
        let is_awaited =
            book.is_awaited(Cue::Fact, Some(fact)) || book.reads_fact_on_anything(fact);
        if is_news && is_awaited {
            for who in self.everyone() {
                self.cue(Situation { topic: Some(fact), ..Situation::new(who, Cue::Fact) });
                self.follow_rules();
            }
        }
    }
}
