//! A board as a planner imagines it: cheap to copy, change and measure.

use super::{Gem, Size, Step};

/// The most gems that a portal asks for.
pub(super) const MOST_NEEDS: usize = 12;

/// More steps than any one need takes: four gems, two changes to each, and three merges.
const OUT_OF_REACH: u32 = 15;

// Sets of kinds, one bit each, as `Gem::new` numbers them.
const SMALL_KINDS: u64 = 0xf_ffff;
const ROUND_KINDS: u64 = 0x111_1111_1111_1111;
const RUBY_KINDS: u64 = 0xf | 0xf << 20 | 0xf << 40;

/// Loose gems, counted by kind.
#[derive(Clone, Copy)]
struct Pile {
    counts: [u8; 64],
    kinds: u64,
}

impl Pile {
    fn add(&mut self, gem: Gem) {
        let count = &mut self.counts[gem.subject() as usize % 64];
        *count = count.saturating_add(1);
        self.kinds |= 1 << gem.subject();
    }

    fn remove(&mut self, gem: Gem) {
        let count = &mut self.counts[gem.subject() as usize % 64];
        *count = count.saturating_sub(1);
        self.kinds &= !(u64::from(*count == 0) << gem.subject());
    }

    fn has(&self, count: u8, gem: Gem) -> bool {
        self.counts[gem.subject() as usize % 64] >= count
    }

    /// The gem of a size that takes the fewest changes to look like the need, and how many.
    fn likest(&self, size: Size, need: Gem) -> Option<(u32, Gem)> {
        let sized = self.kinds & (SMALL_KINDS << (20 * size as u32));
        let shaped = sized & (ROUND_KINDS << need.shape() as u32);
        let coloured = sized & (RUBY_KINDS << (4 * need.essence() as u32));
        let (changes, kinds) = match (shaped & coloured, shaped | coloured) {
            (0, 0) => (2, sized),
            (0, either) => (1, either),
            (both, _) => (0, both),
        };
        Some((changes, Gem::from_subject(kinds.trailing_zeros())?))
    }

    /// The two likest gems of a size, and the steps to make them one.
    fn likest_pair(&mut self, size: Size, need: Gem) -> Option<(u32, [Gem; 2])> {
        let (changes, first) = self.likest(size, need)?;
        self.remove(first);
        let second = self.likest(size, need);
        self.add(first);
        second.map(|(more, second)| (changes + more + 1, [first, second]))
    }

    /// Sets aside what makes the need in the fewest steps, and returns any offcuts to the pile.
    fn claim(&mut self, need: Gem) -> Recipe {
        let mut recipe = Recipe::empty(need);
        let mut whole = (OUT_OF_REACH, need);
        for (splits, &size) in (0..).zip(&Size::ALL[need.size() as usize..]) {
            match self.likest(size, need) {
                Some((changes, gem)) if changes + splits < whole.0 => {
                    whole = (changes + splits, gem)
                }
                _ => {}
            }
        }
        // A merge is a step itself, so it cannot beat a gem that is one step away.
        if let Some(half) = need.size().smaller().filter(|_| whole.0 > 1) {
            self.claim_part(half, &mut recipe);
            self.claim_part(half, &mut recipe);
            recipe.steps += 1;
            if recipe.steps < whole.0 {
                return recipe;
            }
            recipe.gems().iter().for_each(|&gem| self.add(gem));
            recipe = Recipe::empty(need);
        }
        let (steps, gem) = whole;
        recipe.steps = steps;
        if steps < OUT_OF_REACH {
            self.set_aside(gem, &mut recipe);
            for &size in &Size::ALL[need.size() as usize..gem.size() as usize] {
                self.add(gem.resized(size));
            }
        }
        recipe
    }

    /// Sets aside one half of a merge: a gem of that size, or two of the size below.
    fn claim_part(&mut self, size: Size, recipe: &mut Recipe) {
        let one = self.likest(size, recipe.need);
        let pair = size.smaller().and_then(|half| self.likest_pair(half, recipe.need));
        match (one, pair) {
            (Some((steps, gem)), _) if pair.is_none_or(|(other, _)| steps <= other) => {
                recipe.steps += steps;
                self.set_aside(gem, recipe);
            }
            (_, Some((steps, gems))) => {
                recipe.steps += steps;
                gems.into_iter().for_each(|gem| self.set_aside(gem, recipe));
            }
            _ => recipe.steps += OUT_OF_REACH,
        }
    }

    fn set_aside(&mut self, gem: Gem, recipe: &mut Recipe) {
        self.remove(gem);
        recipe.gems[usize::from(recipe.count)] = gem;
        recipe.count += 1;
    }
}

/// The gems from which one need is to be made, and the steps that it takes.
#[derive(Clone, Copy)]
pub(super) struct Recipe {
    pub need: Gem,
    gems: [Gem; 4],
    count: u8,
    pub steps: u32,
}

impl Recipe {
    fn empty(need: Gem) -> Self {
        Self { need, gems: [need; 4], count: 0, steps: 0 }
    }

    fn gems(&self) -> &[Gem] {
        &self.gems[..self.count.into()]
    }
}

/// One way to open the portal: each need in turn takes the gems that suit it best.
#[derive(Clone, Copy)]
pub(super) struct Route {
    recipes: [Option<Recipe>; MOST_NEEDS],
    steps: u32,
    /// The number of needs, then the steps of each, as the digits of one number.
    rank: u64,
}

impl Route {
    pub fn recipes(&self) -> impl Iterator<Item = &Recipe> {
        self.recipes.iter().map_while(Option::as_ref)
    }

    pub fn steps(&self) -> u32 {
        self.steps
    }

    /// Whether fewer needs are left or, failing that, the first need that differs is nearer.
    ///
    /// This is why a group cannot go round in circles. The order is the same for every member and
    /// has no endless descent; and while the portal is shut some step descends, because the first
    /// need has the pick of all the gems. The total of steps gives no such promise.
    pub fn improves_on(&self, other: &Self) -> bool {
        self.rank < other.rank
    }
}

#[derive(Clone, Copy)]
pub(super) struct Sketch {
    pile: Pile,
    needs: [Option<Gem>; MOST_NEEDS],
}

impl Sketch {
    pub fn new(gems: &[Gem], needs: &[Gem]) -> Self {
        let mut pile = Pile { counts: [0; 64], kinds: 0 };
        gems.iter().for_each(|&gem| pile.add(gem));
        Self { pile, needs: std::array::from_fn(|index| needs.get(index).copied()) }
    }

    pub fn needs_left(&self) -> u32 {
        self.needs.iter().flatten().count() as u32
    }

    /// The board after a step that can be done, and succeeds.
    pub fn after(mut self, step: Step) -> Self {
        (0..step.gems_used()).for_each(|_| self.pile.remove(step.gem()));
        for _ in 0..step.gems_made() {
            match self.needs.iter_mut().find(|need| **need == Some(step.result())) {
                Some(need) => *need = None,
                None => self.pile.add(step.result()),
            }
        }
        self
    }

    /// The same gems, with only the few needs that are nearest done on this route.
    pub fn narrowed(mut self, route: &Route, most: usize) -> Self {
        let mut recipes = route.recipes;
        recipes.sort_by_key(|recipe| recipe.map_or(u32::MAX, |recipe| recipe.steps));
        self.needs =
            std::array::from_fn(|i| recipes[i].filter(|_| i < most).map(|recipe| recipe.need));
        self
    }

    /// For each gem, how many more steps its need would take with the spare gems in its place.
    pub fn setbacks(self) -> impl Fn(Gem) -> u32 {
        let mut spare = self.pile;
        let recipes: Vec<_> = self.needs.iter().flatten().map(|need| spare.claim(*need)).collect();
        move |gem| {
            let user = recipes.iter().rfind(|recipe| recipe.gems().contains(&gem));
            user.filter(|_| !spare.has(1, gem)).map_or(0, |recipe| {
                let mut pile = spare;
                recipe.gems().iter().for_each(|&own| pile.add(own));
                pile.remove(gem);
                pile.claim(recipe.need).steps.saturating_sub(recipe.steps)
            })
        }
    }

    pub fn route(&self) -> Route {
        let mut pile = self.pile;
        let mut route = Route { recipes: [None; MOST_NEEDS], steps: 0, rank: 0 };
        for (slot, &need) in route.recipes.iter_mut().zip(self.needs.iter().flatten()) {
            let recipe = slot.insert(pile.claim(need));
            route.steps += recipe.steps;
            route.rank = route.rank << 4 | u64::from(recipe.steps);
        }
        route.rank |= u64::from(self.needs_left()) << (4 * MOST_NEEDS);
        route
    }

    /// How many steps it takes to meet the needs one by one, taking any short cut on the way.
    pub fn play_out(mut self) -> u32 {
        let (mut route, mut steps, mut taken) = (self.route(), Vec::new(), 0);
        loop {
            steps.clear();
            route.recipes().take(1).for_each(|first| self.list_steps(first, &mut steps));
            let best = (steps.iter().map(|&step| (step, self.after(step).route())))
                .filter(|(_, next)| next.improves_on(&route))
                .min_by_key(|(_, next)| next.steps());
            let Some((step, next)) = best else { return taken };
            (self, route, taken) = (self.after(step), next, taken + 1);
        }
    }

    /// Adds the steps of a recipe that can be done now to a list, each once.
    pub fn list_steps(&self, recipe: &Recipe, steps: &mut Vec<Step>) {
        let need = recipe.need;
        for &gem in recipe.gems() {
            let resize = match gem.size().cmp(&need.size()) {
                std::cmp::Ordering::Less => Step::merge(gem),
                std::cmp::Ordering::Equal => None,
                std::cmp::Ordering::Greater => Step::split(gem),
            };
            let (cut, turn) =
                (Step::reshape(gem, need.shape()), Step::transmute(gem, need.essence()));
            for step in [resize, cut, turn].into_iter().flatten() {
                if self.pile.has(step.gems_used(), gem) && !steps.contains(&step) {
                    steps.push(step);
                }
            }
        }
    }
}
