//! Looking at what characters feel, expect and show.

use super::World;
use crate::emotion::Emotion;
use crate::error::Error;
use crate::expression::{Expression, Inputs};
use crate::ids::{ActionId, CharacterId};
use crate::query::{Feeling, Looking};
use crate::settings::Staging;
use crate::state::dial::Dial;

impl World {
    /// Her strongest emotion, and her mood.
    pub fn feeling(&self, who: CharacterId) -> Result<Feeling, Error> {
        let read = self.read_about(who)?;
        let (emotion, intensity) = read.affect(who).strongest();
        Ok(Feeling { emotion, intensity: intensity.into(), mood: read.value(who, Dial::Mood) })
    }

    /// How strongly she feels one emotion, from 0 to 1.
    pub fn emotion(&self, who: CharacterId, emotion: Emotion) -> Result<f64, Error> {
        Ok(self.read_about(who)?.affect(who).level(emotion).into())
    }

    /// What she believes another to feel, and how strongly.
    pub fn believed_feeling(
        &self,
        who: CharacterId,
        other: CharacterId,
    ) -> Result<(Emotion, f64), Error> {
        self.read_about(other)?;
        Ok(self.read_about(who)?.believed_feeling(who, other))
    }

    /// The level of one of her urges.
    pub fn urge(&self, who: CharacterId, urge: &str) -> Result<f64, Error> {
        Ok(self.read_about(who)?.value(who, Dial::Urge(self.content.urges.find(urge)?)))
    }

    /// An urge's thresholds under the gain in use, lowest first.
    pub fn urge_bands(&self, urge: &str) -> Result<alloc::vec::Vec<(&str, f64)>, Error> {
        let bands = self.read()?.bands(Dial::Urge(self.content.urges.find(urge)?));
        let edges = bands.into_iter().flat_map(|bands| (1..).map_while(|band| bands.edge(band)));
        Ok(edges.map(|(edge, name)| (self.word(name), edge)).collect())
    }

    /// ERiSA's relationship, from -1 to 1: how much she likes the other, times how well she knows them.
    pub fn relationship(&self, who: CharacterId, other: CharacterId) -> Result<f64, Error> {
        self.read_about(other)?;
        Ok(self.read_about(who)?.relationship(who, other))
    }

    /// The next value of a signal, as she predicts it; `None` while she has no idea.
    pub fn expected(&self, who: CharacterId, signal: &str) -> Result<Option<f64>, Error> {
        let (read, signal) = (self.read_about(who)?, self.content.signals.find(signal)?);
        let def = self.content.signals.get(signal);
        let mut watched = read.watched(who, signal).copied().unwrap_or_default();
        watched.relax_to(self.state.now(), read.forgetting(), def);
        Ok(watched.expectation.expected(def))
    }

    /// The chance that she gives an action by an average doer, from its looks and how it has gone.
    pub fn expected_odds(&self, who: CharacterId, action: ActionId) -> Result<f64, Error> {
        let read = self.read_about(who)?;
        let seems = self.content.action(read.find_action(&action.into())?).apparent_odds();
        Ok(read.expected_odds(who, action, seems))
    }

    /// One of the game's facts.
    pub fn fact(&self, fact: &str) -> Result<f64, Error> {
        Ok(self.read()?.state.facts[self.content.facts.find(fact)? as usize])
    }

    /// Her face, posture, gaze and balloon at this instant. They never jump.
    pub fn expression(&self, who: CharacterId) -> Result<Expression, Error> {
        self.with_inputs(who, Expression::of)
    }

    /// Writes her expression, without its balloon, as one row of
    /// [named numbers](Expression::channel_names).
    pub fn channels(
        &self,
        who: CharacterId,
        row: &mut [f32; Expression::CHANNELS],
    ) -> Result<(), Error> {
        self.with_inputs(who, |inputs| Expression::write_channels(inputs, row))
    }

    fn with_inputs<T>(
        &self,
        who: CharacterId,
        show: impl FnOnce(&Inputs) -> T,
    ) -> Result<T, Error> {
        let (read, character, now) = (self.read()?, self.character_state(who)?, self.state.now());
        let (mut felt, fading) = (character.affect, read.fading(who));
        felt.fade_to(now, &fading);
        let extras = character.extras.as_deref();
        let shown = match read.settings.staging {
            Staging::Mistimed => {
                let late = extras.and_then(|extras| extras.shown_late.as_deref());
                &late.copied().unwrap_or_default().at(now, &fading)
            }
            _ => &felt,
        };
        let openness = 1.0 - extras.map_or(0.0, |extras| extras.mask.worn(now));
        let mut levels = shown.shown_levels();
        for level in &mut levels {
            *level *= openness;
        }
        // Unless the game has taken charge of her mood, it has just been worked out with the rest.
        let is_overruled = read.dial_state(who, Dial::Mood).is_some();
        let mood = if is_overruled { read.value(who, Dial::Mood) as f32 } else { felt.mood };
        let emotion = if openness > 0.0 { shown.face() } else { Emotion::Neutral };
        Ok(show(&Inputs {
            levels,
            emotion,
            intensity: levels.get(emotion as usize).copied().unwrap_or(0.0),
            mood: (mood + felt.mood_lag).clamp(-1.0, 1.0) * openness,
            personality: character.personality,
            time_ms: now,
            seed: character.dice.lot,
            speech: extras.and_then(|extras| extras.speech),
            gaze: character.bearing.attention(now),
            effort: character.bearing.effort(now),
        }))
    }

    /// Whom she is looking at, if anyone.
    pub fn looking(&self, who: CharacterId) -> Result<Option<Looking>, Error> {
        let (bearing, now) = (&self.character_state(who)?.bearing, self.state.now());
        let is_there = |other: &CharacterId| self.state.characters.contains(*other);
        let attention = f64::from(bearing.attention(now));
        Ok(bearing.looks_at.filter(is_there).filter(|_| attention > 0.0).map(|at| Looking {
            at,
            before: bearing.looked_at.filter(is_there),
            turn: bearing.turn(now).into(),
            attention,
        }))
    }
}
