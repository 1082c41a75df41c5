//! One spectator, made from her cohort and her number at the moment that she is looked at.

use super::Nature;
use crate::emotion::Emotion;
use crate::query::Spectator;
use crate::random::Random;
use crate::sim::reading::Reading;
use crate::state::affect::{GONE, remaining};
use crate::state::audience::Reaction;

impl Reading<'_> {
    pub fn spectator(&self, index: u32, number: u32) -> Spectator {
        let (settings, now, (audience, def)) =
            (self.settings, self.state.now(), self.audience(index));
        let mut own = Random::new(audience.lot ^ u64::from(number) << 20);
        let seat = own.below(audience.cohorts.len() as u32) as usize;
        let (cohort, nature) = (&audience.cohorts[seat], Nature::of(audience, seat));
        // Most are quick, and a few lag well behind. Nor is she equally quick every time.
        let slowness = own.unit();
        let spread =
            settings.audience_slowest.0.saturating_sub(settings.perception_fastest.0) as f64;
        let shows_at = |at: u64| {
            let draw = Random::new(nature.lot ^ u64::from(number) << 20 ^ at).unit();
            at + settings.perception_fastest.0
                + (spread * (slowness + draw) / 2.0 * slowness.max(draw)) as u64
        };
        let expressiveness = own.between(0.6, 1.4);
        let shown = |reaction: &Reaction| {
            let age = now.checked_sub(shows_at(reaction.at))?;
            let intensity = f64::from(
                reaction.intensity * remaining(age, settings.reaction_half_life.0 as f32),
            ) * expressiveness;
            Some((reaction.emotion, intensity.min(1.0), age))
        };
        let latest = cohort
            .reactions
            .iter()
            .find_map(shown)
            .filter(|(_, intensity, _)| *intensity >= GONE.into());
        let (emotion, intensity, for_ms) = latest.unwrap_or((Emotion::Neutral, 0.0, 0));
        let [pleasure, boredom] = self.left_of(audience);
        let (to_please, to_bore, to_call) = (own.unit(), own.unit(), own.unit());
        let wished = audience.wish.filter(|wish| now >= shows_at(wish.since));
        let wished = wished.and_then(|wish| def.likings.iter().find(|one| one.name == wish.name));
        Spectator {
            emotion,
            intensity,
            for_ms,
            is_pleased: cohort.pleasure * pleasure > to_please,
            is_bored: cohort.boredom * boredom > to_bore,
            is_calling: wished.is_some_and(|liking| {
                (1.0 + Nature::taste(audience, seat, def, liking)) / 2.0 > to_call
            }),
        }
    }
}
