//! Selling the group's gems for oneself.

use super::sketch::Sketch;
use super::{Board, Gem};
use camarade::{Personality, Random};

/// The name of the action. Its subject is [`Gem::subject`].
pub const SELL: &str = "sell";

impl Gem {
    /// The coins that it earns its seller: from 10 for a small round gem to 80 for a large hexagon.
    pub fn price(self) -> u32 {
        self.size().carats() * (8 + 2 * self.shape().edges())
    }

    /// How much its sale offends the others: from 0.5 for the cheapest gem to 2 for the dearest.
    pub fn sale_weight(self) -> f64 {
        0.5 + 0.5 * self.size() as u8 as f64 + 0.1 * f64::from(self.shape().edges() - 1)
    }
}

/// The gem that a character would sell, if any is loose. The agreeable and conscientious take
/// one that the group can spare; the others go by price.
pub fn choose_sale(board: &Board, seller: &Personality, luck: &mut Random) -> Option<Gem> {
    let scruples = (seller.agreeableness + seller.conscientiousness) / 200.0;
    let setback = Sketch::new(board.gems(), board.needs()).setbacks();
    let appeals = board.gems().iter().map(|&gem| {
        let setback = f64::from(setback(gem));
        let gain = f64::from(gem.price()) / 10.0;
        (gem, (1.0 - scruples) * gain - scruples * setback + luck.unit())
    });
    appeals.max_by(|a, b| a.1.total_cmp(&b.1)).map(|(gem, _)| gem)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::perfect_circle::{Essence, Shape, Size};

    #[test]
    fn size_and_edges_make_a_sale_dearer_and_graver() {
        let worth = |size, shape| {
            let gem = Gem::new(size, shape, Essence::Opal);
            (gem.price(), gem.sale_weight())
        };
        assert_eq!(worth(Size::Small, Shape::Round), (10, 0.5));
        assert_eq!(worth(Size::Small, Shape::Hexagon), (20, 1.0));
        assert_eq!(worth(Size::Large, Shape::Hexagon), (80, 2.0));
    }

    #[test]
    fn the_unscrupulous_take_dearer_gems() {
        let takings = |traits| -> u32 {
            let seller = Personality::from_ocean([traits; 5]);
            let sale = |seed| choose_sale(&Board::deal(seed, 3), &seller, &mut Random::new(seed));
            (0..40).map(|seed| sale(seed).unwrap().price()).sum()
        };
        assert!(takings(10.0) > takings(90.0) * 5 / 4);
    }
}
