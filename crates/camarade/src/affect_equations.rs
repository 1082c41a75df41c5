//! ERiSA's equations, and our appraisal of an action against its odds and its stakes.

use crate::emotion::Emotion;
use crate::personality::{Personality, Trait};
use crate::settings::{Gain, Settings};

/// ERiSA 2. Its *Likes* is attraction over 100, and its *Knows* is familiarity.
pub(crate) fn relationship(attraction: f64, familiarity: f64) -> f64 {
    attraction / 100.0 * familiarity
}

/// ERiSA 3, in points of attraction.
pub(crate) fn liking_step(settings: &Settings, emotion: f64) -> f64 {
    100.0 * settings.erisa_liking * emotion
}

/// The factor of ERiSA 5. As published it can be negative, which turns a kindness into an offence.
pub(crate) fn gain(
    kind: Gain,
    personality: &Personality,
    relationship: f64,
    is_pleasant: bool,
) -> f64 {
    let [extraversion, neuroticism] =
        [Trait::Extraversion, Trait::Neuroticism].map(|which| personality.centred(which));
    match kind {
        Gain::Paper => extraversion - neuroticism + relationship,
        Gain::SignSafe if is_pleasant => libm::exp(extraversion - neuroticism + relationship),
        Gain::SignSafe => libm::exp(neuroticism),
    }
}

/// How much an act moves her beside one that came out of the blue: less if she expected as much,
/// more if she expected the opposite.
pub(crate) fn unexpectedness(settings: &Settings, came: f64, expected: f64) -> f64 {
    1.0 + settings.habituation
        * ((1.0 - expected / came).clamp(0.0, settings.most_unexpected) - 1.0)
}

/// What an action's two outcomes are worth to one character.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Interest {
    pub success: f64,
    pub failure: f64,
}

impl Interest {
    fn gap(self) -> f64 {
        (self.success - self.failure).abs().min(1.0)
    }

    /// Confidence or, below 0, fear. `boldness` shifts the odds in her favour as she sees them.
    pub fn prospect(self, settings: &Settings, odds: f64, boldness: f64) -> f64 {
        let good_odds = if self.success > self.failure { odds } else { 1.0 - odds };
        // Nobody is sanguine about the certain, or anxious about the impossible.
        let doubt = (4.0 * odds * (1.0 - odds) * 2.0).min(1.0);
        let ease = good_odds + boldness * doubt - settings.assurance;
        let strength = |distance: f64| self.gap() * (0.3 + 0.7 * distance.min(1.0));
        if ease > settings.calm {
            strength(ease / (1.0 - settings.assurance)) * settings.confidence
        } else if ease < -settings.calm && self.success.min(self.failure) < 0.0 {
            -strength(-ease / settings.assurance)
        } else {
            0.0
        }
    }

    /// What she feels at the outcome, after that prospect. `is_blamed` if she holds someone to it.
    pub fn outcome(
        self,
        settings: &Settings,
        success: bool,
        prospect: f64,
        is_blamed: bool,
    ) -> (Emotion, f64) {
        let (came, missed) =
            if success { (self.success, self.failure) } else { (self.failure, self.success) };
        let was_counted_on = prospect > 0.0;
        if came > missed && prospect < 0.0 {
            (Emotion::Relief, came.max(-prospect))
        } else if came >= missed {
            (Emotion::Happiness, came)
        } else {
            let pain =
                (-came).max(if was_counted_on { prospect * settings.unmet_prospect } else { 0.0 });
            match (is_blamed, was_counted_on) {
                (true, _) => (Emotion::Anger, pain),
                (false, true) => (Emotion::Disappointment, pain),
                (false, false) => (Emotion::Sadness, pain),
            }
        }
    }
}
