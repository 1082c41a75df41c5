//! Feeling an emotion, showing it, and seeing it in others.

use super::Sim;
use super::reading::Reading;
use super::situation::Situation;
use crate::content::actions::DEED;
use crate::content::cue::Cue;
use crate::emotion::Emotion;
use crate::event::EventKind;
use crate::ids::CharacterId;
use crate::random::scramble;
use crate::reason::{Basis, Cause, Topic};
use crate::settings::{Staging, Temper};
use crate::state::activity::{Order, Sight, Source};
use crate::state::affect::{Affect, Fading, remaining};
use crate::state::agenda::Due;
use crate::state::bond::SeenFeeling;
use crate::state::dial::Dial;

/// An emotion, and what it came from.
#[derive(Clone, Copy)]
pub(super) struct Stirring {
    pub emotion: Emotion,
    pub intensity: f64,
    /// Which way it moves her mood, where that is not the emotion's own valence.
    pub valence: f64,
    pub cause: Cause,
    /// An emotion that it puts an end to.
    pub ends: Emotion,
    pub reach: Reach,
}

/// What those around her make of it.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Reach {
    /// They take no notice, which keeps feelings from echoing round a group.
    Unnoticed,
    /// They notice. They saw its cause too, and have their own feelings about that.
    Noticed,
    /// They notice, and feel for or against her.
    Catching,
}

impl Stirring {
    pub fn new(emotion: Emotion, intensity: f64, cause: Cause, reach: Reach) -> Self {
        Self {
            emotion,
            intensity,
            valence: emotion.valence(),
            cause,
            ends: Emotion::Neutral,
            reach,
        }
    }
}

impl Reading<'_> {
    /// Her traits, all five: feelings take notice of them under any group model.
    pub fn nature(&self, who: CharacterId) -> Temper {
        Temper::of(&self.state.characters[who].personality)
    }

    /// How much more strongly than an average character she feels an emotion of this valence.
    pub fn sensitivity(&self, who: CharacterId, valence: f64) -> f64 {
        let settings = self.settings;
        let weights =
            if valence < 0.0 { &settings.weights_distress } else { &settings.weights_delight };
        weights.factor(self.nature(who))
    }

    pub fn fading(&self, who: CharacterId) -> Fading {
        let (settings, nature) = (self.settings, self.nature(who));
        let usual = settings.emotion_half_life.0 as f64;
        Fading {
            pleasant: (usual * settings.weights_savouring.factor(nature)) as f32,
            unpleasant: (usual * settings.weights_brooding.factor(nature)) as f32,
            surprise: settings.surprise_half_life.0 as f32,
            mood: if settings.mood_is_last_emotion {
                f32::INFINITY
            } else {
                settings.ms(settings.mood_half_life) as f32
            },
        }
    }

    pub fn affect(&self, who: CharacterId) -> Affect {
        self.state.characters[who].affect.at(self.state.now(), &self.fading(who))
    }

    /// How strongly she believes the other to feel an emotion. She supposes that it fades as hers do.
    pub fn believed_feeling(&self, who: CharacterId, other: CharacterId) -> (Emotion, f64) {
        let seen = self.bond(who, other).map(|bond| bond.seen_feeling).unwrap_or_default();
        let left = seen.intensity
            * remaining(self.state.now() - seen.at, self.fading(who).of(seen.emotion));
        if left < crate::state::affect::GONE {
            (Emotion::Neutral, 0.0)
        } else {
            (seen.emotion, left.into())
        }
    }

    /// How much of another's fortune she shares: above 0 for a friend, below 0 for an enemy.
    pub fn sympathy(&self, who: CharacterId, other: CharacterId) -> f64 {
        self.settings.empathy * self.fondness(who, other)
    }

    /// What another means to her, from -1 to 1.
    pub fn fondness(&self, who: CharacterId, other: CharacterId) -> f64 {
        let goodwill =
            self.settings.goodwill + self.settings.weights_goodwill.sum(self.nature(who));
        (self.attraction(who, other) / 100.0 + goodwill).clamp(-1.0, 1.0)
    }
}

impl Sim<'_> {
    /// Feels an emotion that the model has given, as strongly as her personality makes it.
    pub(super) fn stir(&mut self, who: CharacterId, stirring: Stirring) {
        let intensity = stirring.intensity * self.read().sensitivity(who, stirring.valence);
        self.feel_if_enough(who, Stirring { intensity, ..stirring });
    }

    pub(super) fn feel_if_enough(&mut self, who: CharacterId, stirring: Stirring) {
        if stirring.intensity >= self.settings.least_emotion && stirring.intensity > 0.0 {
            self.feel(who, stirring);
        } else {
            self.calm(who, stirring.ends);
        }
    }

    /// Ends an emotion, with nothing in its place.
    pub(super) fn calm(&mut self, who: CharacterId, emotion: Emotion) {
        if emotion != Emotion::Neutral {
            let affect = self.anchored_affect(who);
            affect.set(emotion, 0.0);
            affect.name_face();
        }
    }

    pub(super) fn anchored_affect(&mut self, who: CharacterId) -> &mut Affect {
        let (now, fading) = (self.state.now(), self.read().fading(who));
        let dial = self.read().dial_state(who, Dial::Mood);
        let (is_plain, is_locked) = (dial.is_none(), dial.is_some_and(|dial| dial.is_locked));
        let character = &mut self.state.characters[who];
        let before = f64::from(character.affect.mood);
        let mood_left = character.affect.fade_to(now, &fading);
        character.mood_ledger.fade(if is_locked { 1.0 } else { mood_left });
        if is_plain {
            let faded = f64::from(character.affect.mood) - before;
            self.explain(who, Topic::Mood, faded, Cause::plain(Basis::Time));
        }
        &mut self.state.characters[who].affect
    }

    pub(super) fn feel(&mut self, who: CharacterId, stirring: Stirring) {
        let Stirring { emotion, cause, reach, .. } = stirring;
        let intensity = stirring.intensity.min(1.0);
        let affect = self.anchored_affect(who);
        affect.set(stirring.ends, 0.0);
        affect.feel(emotion, intensity as f32);
        self.explain(who, Topic::Emotion { emotion }, intensity, cause);
        let about = cause.by.filter(|by| *by != who);
        if self.settings.staging == Staging::Mistimed {
            let now = self.state.played();
            let draw = scramble(self.state.characters[who].dice.lot ^ now ^ emotion as u64);
            let (soonest, latest) =
                (self.settings.mistimed_soonest.0, self.settings.mistimed_latest.0);
            let at = now + soonest + draw % latest.saturating_sub(soonest).max(1);
            self.set_timer(who, at, Due::ShowLate(who, emotion, (intensity as f32).to_bits()));
        } else {
            self.emit(EventKind::Felt {
                who,
                emotion,
                intensity,
                about,
                action: cause.action,
                reason: cause.name,
            });
        }
        self.leave_mood(who, Stirring { intensity, ..stirring });
        let situation = Situation::new(who, Cue::Feels);
        self.cue(Situation {
            topic: Some(emotion as u32),
            other: about,
            action: cause.action,
            ..situation
        });
        let intensity = intensity * self.read().openness_of_face(who);
        if reach != Reach::Unnoticed
            && !self.out.is_muted
            && intensity > 0.0
            && intensity >= self.settings.noticed_emotion
        {
            let sight = Sight::Feeling {
                emotion,
                intensity: intensity as f32,
                is_catching: reach == Reach::Catching,
            };
            self.show(sight, &Order::new(who, DEED, Source::Game));
        }
    }

    /// Under `mistimed`, the face follows a second affect, which each feeling reaches late.
    pub(super) fn show_late(&mut self, who: CharacterId, emotion: Emotion, intensity: f32) {
        if self.state.characters.contains(who) {
            let (now, fading) = (self.state.now(), self.read().fading(who));
            let shown = self.state.characters[who].extras_mut().shown_late.get_or_insert_default();
            shown.fade_to(now, &fading);
            shown.feel(emotion, intensity);
            self.emit(EventKind::Felt {
                who,
                emotion,
                intensity: intensity.into(),
                about: None,
                action: None,
                reason: None,
            });
        }
    }

    /// The affect has just been anchored.
    pub(super) fn leave_mood(&mut self, who: CharacterId, stirring: Stirring) {
        let settings = self.settings;
        let moved = |mood: f64| match settings.mood_is_last_emotion {
            // The thesis counts any surprise as pleasant.
            true if stirring.emotion == Emotion::Surprise => 1.0,
            true => stirring.emotion.valence(),
            false => {
                mood + (stirring.valence - mood)
                    * stirring.valence.abs()
                    * stirring.intensity
                    * settings.mood_step
            }
        };
        if self.read().is_dialled(who, Dial::Mood) {
            return self.turn_by_model(who, Dial::Mood, stirring.cause, moved);
        }
        let affect = &mut self.state.characters[who].affect;
        let (old, new) = (affect.mood, moved(affect.mood.into()) as f32);
        (affect.mood, affect.mood_lag) = (new, affect.mood_lag + old - new);
        let change = f64::from(new) - f64::from(old);
        self.explain(who, Topic::Mood, change, stirring.cause);
        self.enter_in_ledger(who, Dial::Mood, change, stirring.cause);
    }

    pub(super) fn see_feeling(
        &mut self,
        who: CharacterId,
        other: CharacterId,
        seen: SeenFeeling,
        is_catching: bool,
    ) {
        self.bond_mut(who, other).seen_feeling = seen;
        if is_catching || self.state.characters[who].doing.is_some() {
            self.share_feeling(who, other, seen, is_catching);
        }
        let situation = Situation::new(who, Cue::SeesFeeling);
        self.cue(Situation { topic: Some(seen.emotion as u32), other: Some(other), ..situation });
    }

    fn share_feeling(
        &mut self,
        who: CharacterId,
        other: CharacterId,
        SeenFeeling { emotion, intensity, .. }: SeenFeeling,
        is_catching: bool,
    ) {
        let shared =
            self.read().sympathy(who, other) * f64::from(intensity) * self.settings.contagion;
        if is_catching {
            let caught = match (emotion, shared > 0.0) {
                (
                    Emotion::Fear | Emotion::Confidence | Emotion::Surprise | Emotion::Relief,
                    true,
                ) => emotion,
                (Emotion::Surprise, false) => Emotion::Neutral,
                _ if emotion.valence() * shared > 0.0 => Emotion::Happiness,
                (_, true) => Emotion::Sadness,
                (_, false) => Emotion::Disgust,
            };
            if caught != Emotion::Neutral {
                let cause = Cause { by: Some(other), ..Cause::plain(Basis::Empathy) };
                self.stir(who, Stirring::new(caught, shared.abs(), cause, Reach::Unnoticed));
            }
        }
        self.take_heart(who, emotion, shared);
    }
}
