//! One portal and the gems before it.

use super::gem::carats;
use super::sketch::Sketch;
use super::{Essence, Gem, Shape, Step, deal};
use camarade::Random;
use serde::{Deserialize, Serialize};

/// The share of failures that shatter the gem.
const SHATTER_CHANCE: f64 = 0.2;

/// A puzzle in progress. It can always be finished: a loss that would prevent it brings new gems.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Board {
    portal: u32,
    gems: Vec<Gem>,
    needs: Vec<Gem>,
    placed: Vec<Gem>,
    restocks: u32,
    supplier: Random,
}

/// What a step or a sale did, beyond the obvious.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub(super) struct Change {
    /// Gems that went into the portal.
    pub placed: Vec<Gem>,
    /// Whether that opened it.
    pub opened: bool,
    /// The gem that a failure destroyed.
    pub shattered: Option<Gem>,
    /// New gems, if too few were left. The group owes [`RESTOCK_POINTS`](super::RESTOCK_POINTS)
    /// and [`RESTOCK_MS`](super::RESTOCK_MS) for them.
    pub restocked: Vec<Gem>,
}

impl Board {
    /// The puzzle of a portal, counted from 1. It takes all four abilities.
    pub fn deal(seed: u64, portal: u32) -> Self {
        let mut supplier = Random::new(seed).derive("portal").derive(&portal.to_string());
        let (mut gems, needs) = deal::puzzle(portal, &mut supplier);
        gems.sort();
        Self { portal, gems, needs, placed: Vec::new(), restocks: 0, supplier }
    }

    /// Which portal this is.
    pub fn portal(&self) -> u32 {
        self.portal
    }

    /// The loose gems, the smallest first.
    pub fn gems(&self) -> &[Gem] {
        &self.gems
    }

    /// What the portal still asks for.
    pub fn needs(&self) -> &[Gem] {
        &self.needs
    }

    /// What it has been given, in order.
    pub fn placed(&self) -> &[Gem] {
        &self.placed
    }

    /// How often the group has had to buy gems for this portal.
    pub fn restocks(&self) -> u32 {
        self.restocks
    }

    /// Every step that the gems allow: first those that help, and among equals those that make a
    /// gem that the portal asks for.
    pub fn steps(&self) -> Vec<Step> {
        let steps_on = |gem| {
            let cuts = Shape::ALL.map(|shape| Step::reshape(gem, shape));
            let turns = Essence::ALL.map(|essence| Step::transmute(gem, essence));
            [Step::merge(gem), Step::split(gem)].into_iter().chain(cuts).chain(turns).flatten()
        };
        let kinds = self.gems.chunk_by(PartialEq::eq).map(|twins| twins[0]);
        let mut steps: Vec<_> = kinds.flat_map(steps_on).filter(|step| self.can(*step)).collect();
        steps.sort_by_cached_key(|step| (!self.helps(*step), !self.needs.contains(&step.result())));
        steps
    }

    /// Whether the portal has all that it asked for.
    pub fn is_open(&self) -> bool {
        self.needs.is_empty()
    }

    /// Whether the portal is still shut and the gems for this step are at hand.
    pub fn can(&self, step: Step) -> bool {
        let at_hand = self.gems.iter().filter(|&&gem| gem == step.gem()).count();
        !self.is_open() && at_hand >= step.gems_used().into()
    }

    /// Whether this step brings the portal closer. Every step of a fresh plan does; one that was
    /// planned before the board last changed may not.
    pub fn helps(&self, step: Step) -> bool {
        let now = Sketch::new(&self.gems, &self.needs);
        self.can(step) && now.after(step).route().improves_on(&now.route())
    }

    /// Carries out a step. `None`, and no change, unless it [`can`](Self::can) be done.
    pub(super) fn succeed(&mut self, step: Step) -> Option<Change> {
        if !self.can(step) {
            return None;
        }
        for _ in 0..step.gems_used() {
            remove(&mut self.gems, step.gem());
        }
        let mut placed = Vec::new();
        for _ in 0..step.gems_made() {
            let fits = remove(&mut self.needs, step.result());
            if fits { &mut placed } else { &mut self.gems }.push(step.result());
        }
        self.gems.sort();
        self.placed.extend(&placed);
        Some(Change { placed, opened: self.is_open(), ..Change::default() })
    }

    /// Botches a step, which may shatter a gem. `None` unless it [`can`](Self::can) be done.
    pub(super) fn fail(&mut self, step: Step, luck: &mut Random) -> Option<Change> {
        if !self.can(step) {
            return None;
        }
        if !luck.chance(SHATTER_CHANCE) {
            return Some(Change::default());
        }
        Some(Change { shattered: Some(step.gem()), ..self.lose(step.gem())? })
    }

    /// Takes a loose gem away for sale. `None` if there is no such gem.
    pub(super) fn sell(&mut self, gem: Gem) -> Option<Change> {
        self.lose(gem)
    }

    fn lose(&mut self, gem: Gem) -> Option<Change> {
        if !remove(&mut self.gems, gem) {
            return None;
        }
        // Steps turn any gems into any others of the same mass, so mass alone decides solvability.
        let shortfall = carats(&self.needs).saturating_sub(carats(&self.gems));
        let mut change = Change::default();
        if shortfall > 0 {
            change.restocked = deal::restock(shortfall, &self.needs, &mut self.supplier);
            self.gems.extend(&change.restocked);
            self.gems.sort();
            self.restocks = self.restocks.saturating_add(1);
        }
        Some(change)
    }
}

fn remove(gems: &mut Vec<Gem>, gem: Gem) -> bool {
    gems.iter().position(|&other| other == gem).map(|index| gems.remove(index)).is_some()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::perfect_circle::{Essence, Shape, Size};

    fn ruby(size: Size) -> Gem {
        Gem::new(size, Shape::Round, Essence::Ruby)
    }

    fn rubies(gems: &[Size], needs: &[Size]) -> Board {
        let [gems, needs] = [gems, needs].map(|sizes| sizes.iter().copied().map(ruby).collect());
        Board { gems, needs, ..Board::deal(1, 1) }
    }

    #[test]
    fn a_gem_that_fits_goes_into_the_portal_and_its_twin_stays() {
        let mut board = rubies(&[Size::Medium], &[Size::Small]);
        let change = board.succeed(Step::split(ruby(Size::Medium)).unwrap()).unwrap();
        assert!(change.opened);
        assert_eq!(change.placed, [ruby(Size::Small)]);
        assert_eq!(board.gems(), [ruby(Size::Small)]);
    }

    #[test]
    fn nothing_happens_to_gems_that_are_not_there() {
        let mut board = rubies(&[Size::Small, Size::Large], &[Size::Medium]);
        let before = board.clone();
        let merge = Step::merge(ruby(Size::Small)).unwrap();
        assert_eq!(board.succeed(merge), None);
        assert_eq!(board.fail(merge, &mut Random::new(1)), None);
        assert_eq!(board.sell(ruby(Size::Medium)), None);
        assert_eq!(board, before);
    }

    #[test]
    fn new_gems_come_only_when_too_few_are_left() {
        let mut board = rubies(&[Size::Small; 3], &[Size::Medium]);
        assert_eq!(board.sell(ruby(Size::Small)).unwrap().restocked, []);
        assert_ne!(board.sell(ruby(Size::Small)).unwrap().restocked, []);
        assert_eq!(board.restocks(), 1);
        assert!(carats(board.gems()) > carats(board.needs()));
    }
}
