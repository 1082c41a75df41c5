//! Emotions and mood: values that fade, and so are rewritten only by events.

use serde::{Deserialize, Serialize};

use crate::emotion::Emotion;

const EMOTIONS: usize = Emotion::FELT.len();
/// The face makes up half of its distance from the feeling in this time.
const FACE_HALF_LIFE: f32 = 110.0;
/// The least time for which one emotion names the face.
const FACE_HOLD: u64 = 700;
/// How much stronger another emotion must be to take the face over.
const FACE_MARGIN: f32 = 1.15;
/// An emotion that has faded below this is over.
pub(crate) const GONE: f32 = 0.025;

/// What is left after `elapsed` of something with this half-life.
#[inline(always)]
pub(crate) fn remaining(elapsed: u64, half_life: f32) -> f32 {
    let halvings = elapsed as f32 / half_life;
    if elapsed == 0 {
        1.0
    } else if halvings > 24.0 {
        0.0
    } else {
        libm::exp2f(-halvings)
    }
}

/// One character's half-lives, in milliseconds.
#[derive(Clone, Copy)]
pub(crate) struct Fading {
    pub pleasant: f32,
    pub unpleasant: f32,
    pub surprise: f32,
    pub mood: f32,
}

impl Fading {
    pub fn of(&self, emotion: Emotion) -> f32 {
        match emotion.valence() {
            0.0 => self.surprise,
            1.0 => self.pleasant,
            _ => self.unpleasant,
        }
    }
}

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Affect {
    pub since: u64,
    /// In the order of [`Emotion::FELT`].
    levels: [f32; EMOTIONS],
    pub mood: f32,
    /// How far the face is behind the feeling. It takes up each jump, and then shrinks to nothing.
    lag: [f32; EMOTIONS],
    pub mood_lag: f32,
    /// The emotion that names the face before `face_turns_at`, and from then on.
    face: [Emotion; 2],
    face_turns_at: u64,
}

impl Affect {
    /// The same affect, anchored at a later time.
    pub fn at(mut self, now: u64, fading: &Fading) -> Self {
        self.fade_to(now, fading);
        self
    }

    /// Returns the share of the mood that is left.
    pub fn fade_to(&mut self, now: u64, fading: &Fading) -> f32 {
        let elapsed = now - core::mem::replace(&mut self.since, now);
        let pleasant = remaining(elapsed, fading.pleasant);
        let unpleasant = remaining(elapsed, fading.unpleasant);
        let is_surprised = self.levels[Emotion::Surprise as usize] > 0.0;
        let surprise = if is_surprised { remaining(elapsed, fading.surprise) } else { 0.0 };
        let shares = Fading { pleasant, unpleasant, surprise, mood: 0.0 };
        let behind = remaining(elapsed, FACE_HALF_LIFE);
        // Denormal numbers are slow, and nobody can see what is this small.
        let tidy = |value: f32| if value.abs() < 1e-7 { 0.0 } else { value };
        for (i, emotion) in Emotion::FELT.iter().enumerate() {
            self.levels[i] = tidy(self.levels[i] * shares.of(*emotion));
            self.lag[i] = tidy(self.lag[i] * behind);
        }
        let mood_left = remaining(elapsed, fading.mood);
        self.mood = tidy(self.mood * mood_left);
        self.mood_lag = tidy(self.mood_lag * behind);
        mood_left
    }

    pub fn level(&self, emotion: Emotion) -> f32 {
        self.levels.get(emotion as usize).copied().unwrap_or(0.0)
    }

    pub fn set(&mut self, emotion: Emotion, level: f32) {
        if let Some(old) = self.levels.get_mut(emotion as usize) {
            self.lag[emotion as usize] += *old - level;
            *old = level;
        }
    }

    /// A new emotion crowds out the others: its opposites by its own intensity, the rest by half.
    pub fn feel(&mut self, emotion: Emotion, intensity: f32) {
        // An emotion that comes back to a calm face is held as long as a new one.
        if self.face() == Emotion::Neutral {
            self.face = [Emotion::Neutral; 2];
        }
        for (i, other) in Emotion::FELT.iter().enumerate() {
            let crowding =
                if other.valence() * emotion.valence() < 0.0 { intensity } else { intensity / 2.0 };
            let old = self.levels[i];
            self.levels[i] =
                if *other == emotion { old.max(intensity) } else { old * (1.0 - crowding) };
            self.lag[i] += old - self.levels[i];
        }
        self.name_face();
    }

    pub fn name_face(&mut self) {
        let (shown, (strongest, level)) =
            (self.face[usize::from(self.since >= self.face_turns_at)], self.strongest());
        let takes_over = level > self.level(shown) * FACE_MARGIN;
        let next = if takes_over { strongest } else { shown };
        if self.since < self.face_turns_at {
            self.face[1] = next;
        } else if next != shown {
            let earliest =
                if shown == Emotion::Neutral { 0 } else { self.face_turns_at + FACE_HOLD };
            (self.face, self.face_turns_at) = ([shown, next], self.since.max(earliest));
        }
    }

    pub fn strongest(&self) -> (Emotion, f32) {
        let felt = Emotion::FELT.iter().zip(self.levels).filter(|(_, level)| *level >= GONE);
        felt.fold(
            (Emotion::Neutral, 0.0),
            |best, (emotion, level)| if level > best.1 { (*emotion, level) } else { best },
        )
    }

    /// The emotion that names the face, which changes less readily than the strongest one.
    pub fn face(&self) -> Emotion {
        let named = self.face[usize::from(self.since >= self.face_turns_at)];
        let is_held = self.since < self.face_turns_at + FACE_HOLD;
        if is_held || self.level(named) >= GONE { named } else { self.strongest().0 }
    }

    pub fn shown_levels(&self) -> [f32; EMOTIONS] {
        core::array::from_fn(|i| (self.levels[i] + self.lag[i]).clamp(0.0, 1.0))
    }
}
