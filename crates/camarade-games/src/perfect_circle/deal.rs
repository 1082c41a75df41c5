//! Making puzzles, and the numbers that set the game's pace.

use super::gem::carats;
use super::sketch::{MOST_NEEDS, Sketch};
use super::{Essence, Gem, Shape, Size};
use camarade::Random;

/// The pace of the game: about how many successful steps each portal takes. Later portals are
/// like the last. Puzzles can be made from about 8 to 30 steps long.
const STEPS_PER_PORTAL: [u32; 4] = [16, 21, 26, 30];

/// Carats dealt beyond what the portal needs: the room for sales and accidents.
const SPARE_CARATS: u32 = 8;

/// Carats that a restock brings beyond the shortfall, so that the next loss is not another.
const RESTOCK_SPARE_CARATS: u32 = 4;

/// How many puzzles are drawn at most, to keep the one nearest the wanted length.
const DRAFTS: u32 = 16;

pub(super) fn intended_steps(portal: u32) -> u32 {
    STEPS_PER_PORTAL[portal.clamp(1, STEPS_PER_PORTAL.len() as u32) as usize - 1]
}

/// The loose gems and the needs of a portal.
pub(super) fn puzzle(portal: u32, luck: &mut Random) -> (Vec<Gem>, Vec<Gem>) {
    let steps = intended_steps(portal);
    let mut try_one = || {
        let (gems, needs) = draft(steps, luck);
        (Sketch::new(&gems, &needs).play_out().abs_diff(steps), (gems, needs))
    };
    let mut best = try_one();
    for _ in 1..DRAFTS {
        if best.0 == 0 {
            break;
        }
        best = std::cmp::min_by_key(best, try_one(), |&(miss, _)| miss);
    }
    best.1
}

/// A solvable puzzle that takes every ability.
fn draft(steps: u32, luck: &mut Random) -> (Vec<Gem>, Vec<Gem>) {
    let (mut essences, mut shapes) = (Essence::ALL, Shape::ALL);
    luck.shuffle(&mut essences);
    luck.shuffle(&mut shapes);

    // No loose gem has the first shape or the first essence, so someone must reshape and transmute.
    let mut needs = vec![Gem::new(Size::Large, shapes[0], essences[0])];
    let count = (steps / 3 + luck.below(3)).clamp(2, MOST_NEEDS as u32);
    // Loose gems have the third shape and essence too, so needs that do make an easier puzzle.
    let (need_shapes, need_essences) = (2 + luck.below(2) as usize, 2 + luck.below(2) as usize);
    for index in 1..count {
        let size = if index == 1 { Size::Small } else { pick(&Size::ALL, luck) };
        needs.push(Gem::new(
            size,
            pick(&shapes[..need_shapes], luck),
            pick(&essences[..need_essences], luck),
        ));
    }

    // There are too few small gems and too few large ones, so someone must split and merge.
    let mut sizes = Vec::new();
    for size in [Size::Small, Size::Large] {
        let needed = needs.iter().filter(|need| need.size() == size).count();
        sizes.extend((0..luck.below(needed as u32)).map(|_| size));
    }
    let rest = carats(&needs) + SPARE_CARATS - sizes.iter().map(|size| size.carats()).sum::<u32>();
    sizes.extend((0..rest.div_ceil(2)).map(|_| Size::Medium));
    let gems = sizes.iter().map(|&size| rough(size, &shapes[2..], &essences[2..], &needs, luck));
    (gems.collect(), needs)
}

/// New gems that more than make up a shortfall of carats.
pub(super) fn restock(shortfall: u32, needs: &[Gem], luck: &mut Random) -> Vec<Gem> {
    let mut gems = Vec::new();
    while carats(&gems) < shortfall + RESTOCK_SPARE_CARATS {
        let size = pick(&[Size::Small, Size::Medium], luck);
        gems.push(rough(size, &Shape::ALL, &Essence::ALL, needs, luck));
    }
    gems
}

/// A gem that the portal does not take as it is. Callers offer looks that no need has.
fn rough(
    size: Size,
    shapes: &[Shape],
    essences: &[Essence],
    needs: &[Gem],
    luck: &mut Random,
) -> Gem {
    let needs = &needs[..needs.len().min(MOST_NEEDS)];
    loop {
        let gem = Gem::new(size, pick(shapes, luck), pick(essences, luck));
        if !needs.contains(&gem) {
            return gem;
        }
    }
}

fn pick<T: Copy>(items: &[T], luck: &mut Random) -> T {
    items[luck.below(items.len() as u32) as usize]
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::perfect_circle::Board;

    #[test]
    fn every_puzzle_has_gems_to_spare_and_takes_all_four_abilities() {
        for seed in 0..60 {
            for portal in [0, 1, 2, 3, 4, 5, 40, u32::MAX] {
                let board = Board::deal(seed, portal);
                let (gems, needs) = (board.gems(), board.needs());
                assert!(carats(gems) >= carats(needs) + SPARE_CARATS);
                assert!(gems.iter().all(|gem| !needs.contains(gem)));
                assert!(needs.iter().any(|need| gems.iter().all(|g| g.shape() != need.shape())));
                assert!(needs.iter().any(|n| gems.iter().all(|g| g.essence() != n.essence())));
                for size in [Size::Small, Size::Large] {
                    let count = |all: &[Gem]| all.iter().filter(|gem| gem.size() == size).count();
                    assert!(count(gems) < count(needs));
                }
            }
        }
    }

    #[test]
    fn a_puzzle_comes_from_the_seed_and_the_portal() {
        assert_eq!(Board::deal(7, 9), Board::deal(7, 9));
        assert_ne!(Board::deal(7, 9).needs(), Board::deal(8, 9).needs());
        assert_ne!(Board::deal(7, 9).needs(), Board::deal(7, 10).needs());
    }
}
