//! The group model's equations, one small function each.
//!
//! "Article" is Prada and Paiva's; "thesis" is the one that extends it to five factors.

use crate::settings::{GroupModel, Settings};

/// Turns a leaning of any size into a factor: 1 at 0, rising, and `lean(-x) = 1 / lean(x)`.
/// It serves where an exponential would, without the cost or the runaway growth.
pub(crate) fn lean(x: f64) -> f64 {
    if x >= 0.0 { 1.0 + x } else { 1.0 / (1.0 - x) }
}

/// Article 4.9, moved so that an average member has 0, and held within -1 to 1.
pub(crate) fn relative_skill(own: f64, group_total: f64, members: f64) -> f64 {
    if group_total > 0.0 { (own / group_total * members - 1.0).min(1.0) } else { 0.0 }
}

/// Article 4.8, with its terms on one scale and measured from the group's mean, so that an average
/// member weighs 1. `respect` is how much more the viewer values influence than attraction.
pub(crate) fn weight(settings: &Settings, skill: f64, liked: f64, sway: f64, respect: f64) -> f64 {
    let sum = settings.position_skill * skill
        + settings.position_attraction * liked / respect
        + settings.position_influence * sway * respect;
    (1.0 + sum).max(settings.position_floor)
}

/// Article 4.15.
pub(crate) fn strength(settings: &Settings, performers: f64, supporters: f64) -> f64 {
    performers + supporters * settings.position_supporter
}

/// Thesis 5.2: the pace at which a bond moves outwards, `distance` from neutral.
pub(crate) fn five_factor_pace(distance: f64) -> f64 {
    const LN_1_2: f64 = 0.182_321_556_793_954_6;
    // Nearer than this, the curve is within 0.0002 of 1.
    const FLAT: f64 = 40.0;
    if distance < FLAT { 1.0 } else { libm::exp(-0.2 * libm::exp(LN_1_2 * (distance - 80.0))) }
}

/// What a step really does to a bond that stands at `value`: thesis 5.1 or 5.2, then our easing.
/// The result has the step's sign.
pub(crate) fn eased(settings: &Settings, value: f64, step: f64) -> f64 {
    let distance = value.abs();
    let is_outward = value * step > 0.0;
    let own_curve = settings.bond_curve.at(distance);
    let pace = match (settings.group_model, own_curve, is_outward) {
        (_, Some(pace), true) => pace,
        (GroupModel::Classic, None, true) => 1.0 - distance / 100.0,
        (GroupModel::Classic, None, false) => 1.0 + distance / 100.0,
        (_, None, true) => five_factor_pace(distance),
        (_, _, false) => 1.0,
    };
    let pull = settings.bond_easing * distance / 100.0;
    step * pace * if is_outward { 1.0 - pull } else { 1.0 + pull }
}

/// Ours: change calms as two characters come to know each other.
pub(crate) fn first_impression(settings: &Settings, familiarity: f64) -> f64 {
    1.0 + settings.first_impression * (1.0 - familiarity)
}

/// Article 4.32 to 4.35: what an act of this sign means to one who likes its target this much.
pub(crate) fn balance(sign: f64, attraction_for_target: f64) -> f64 {
    sign * attraction_for_target / 100.0
}

pub(crate) fn logistic(log_odds: f64) -> f64 {
    1.0 / (1.0 + libm::exp(-log_odds))
}

/// The draw that makes a score come out above 0 with the chance `logistic(score)`.
pub(crate) fn logistic_noise(unit: f64) -> f64 {
    let unit = unit.clamp(1e-9, 1.0 - 1e-9);
    libm::log(unit / (1.0 - unit))
}

/// Article figure 11, which draws twice: `Some(true)` to encourage, with chance p; `Some(false)`
/// to discourage, with chance (1 - p)²; or silence.
pub(crate) fn answer_to_obstruction(p: f64, first_draw: f64, second_draw: f64) -> Option<bool> {
    if first_draw < p { Some(true) } else { (second_draw < 1.0 - p).then_some(false) }
}

/// The odds once a partner with odds of her own helps: she may save a failure.
pub(crate) fn helped(settings: &Settings, odds: f64, partners_odds: f64) -> f64 {
    odds + (1.0 - odds) * settings.odds_help * partners_odds
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_five_factor_curve_is_flat_then_falls() {
        for (distance, pace) in
            [(0.0, 1.0), (70.0, 0.968_215), (80.0, 0.818_731), (90.0, 0.289_862)]
        {
            assert!((five_factor_pace(distance) - pace).abs() < 1e-5, "at {distance}");
        }
    }

    #[test]
    fn a_bond_at_the_extreme_moves_back_at_full_pace() {
        let settings = Settings { bond_easing: 0.0, ..Settings::default() };
        assert_eq!(eased(&settings, 99.0, -10.0), -10.0);
        assert!(eased(&settings, 99.0, 10.0) < 0.1);
    }

    #[test]
    fn obstruction_draws_encouragement_with_p_and_discouragement_with_its_complement_squared() {
        let draws = || (0..100).map(|i| (f64::from(i) + 0.5) / 100.0);
        let count = |answer| {
            let pairs = draws().flat_map(|first| draws().map(move |second| (first, second)));
            pairs.filter(|(a, b)| answer_to_obstruction(0.3, *a, *b) == answer).count()
        };
        assert_eq!((count(Some(true)), count(Some(false)), count(None)), (3000, 4900, 2100));
    }
}
