//! What the group earns and pays.

use super::deal::intended_steps;

/// The points that the group pays for new gems.
pub const RESTOCK_POINTS: u32 = 50;

/// How long the group waits for new gems, in milliseconds.
pub const RESTOCK_MS: u64 = 20_000;

const POINTS_PER_STEP: u64 = 10;

/// The time for a step, talk included, at which a group earns half the bonus for speed.
const PAR_MS_PER_STEP: u64 = 15_000;

/// The points for opening a portal in this time: its base, which grows with its difficulty, and a
/// bonus for speed of up to twice as much.
pub fn portal_points(portal: u32, took_ms: u64) -> u32 {
    let steps = u64::from(intended_steps(portal));
    let (base, par_ms) = (steps * POINTS_PER_STEP, steps * PAR_MS_PER_STEP);
    (base + 2 * base * par_ms / par_ms.saturating_add(took_ms)) as u32
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn speed_and_difficulty_pay() {
        assert!(portal_points(1, 120_000) > portal_points(1, 180_000));
        assert!(portal_points(2, 180_000) > portal_points(1, 180_000));
        assert_eq!(portal_points(1, 0), 3 * portal_points(1, u64::MAX));
    }
}
