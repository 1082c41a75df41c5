//! What one character thinks the group should do next.

use super::sketch::{Recipe, Route, Sketch};
use super::{Board, Skills, Step};
use camarade::Random;
use serde::{Deserialize, Serialize};

const DEEPEST: u32 = 4;

/// How many of the portal's needs a planner weighs, beyond one for each step of her depth.
const NEEDS_IN_MIND: u32 = 1;

/// How many she keeps in view beyond the first step, so that a large portal costs no more thought.
const NEEDS_LOOKED_AHEAD: usize = 2;

// What makes a step attractive, measured in steps saved.
const PER_GEM_PLACED: f64 = 0.6;
const PER_SKILL: f64 = 0.6;
/// The reach of personal taste. The more of it, the less members' plans agree.
const TASTE: f64 = 0.8;
/// How much a step counts beside the one before it.
const DISCOUNT: f64 = 0.5;

/// How many steps ahead a character looks: from 1 for the careless to 4 for the careful. `care`
/// is that of [`Request::Options`](camarade::Request::Options), from 0 to 1.
pub fn planning_depth(care: f64) -> u32 {
    ((care * f64::from(DEEPEST)) as u32).min(DEEPEST - 1) + 1
}

/// A step in a plan.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Choice {
    /// What to do. The planner may lack the ability herself.
    pub step: Step,
    /// How good she thinks it, above 0 and up to 1 for her best.
    pub value: f64,
}

/// One character's way of thinking about the puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Planner {
    taste: u64,
    depth: u32,
}

/// A step tried in the mind, and where it leads.
struct Node {
    step: Step,
    sketch: Sketch,
    route: Route,
    worth: f64,
}

impl Planner {
    /// A planner whose tastes come from a stream of her own, and who looks `depth` steps ahead
    /// (1 to 4; see [`planning_depth`]).
    pub fn new(mut personal: Random, depth: u32) -> Self {
        Self { taste: personal.bits(), depth }
    }

    /// Her choices for the next step, the best first: up to three at depth 1 and six at depth 4.
    ///
    /// Each [`helps`](Board::helps), so any mixture of members' plans opens the portal in the
    /// end. The list is empty only when the portal is open.
    pub fn plan(&self, board: &Board, skills: &Skills) -> Vec<Choice> {
        let depth = self.depth.clamp(1, DEEPEST);
        let sketch = Sketch::new(board.gems(), board.needs());
        let route = sketch.route();
        let mut recipes: Vec<&Recipe> = route.recipes().collect();
        recipes.sort_by_cached_key(|recipe| {
            Random::new(!self.taste ^ u64::from(recipe.need.subject())).bits()
        });

        // She thinks about her favourite needs, and about more only if those lead nowhere.
        let saves_steps = |node: &Node| node.route.steps() < route.steps();
        let (mut steps, mut nodes) = (Vec::with_capacity(32), Vec::with_capacity(16));
        for (considered, recipe) in (0..).zip(recipes) {
            if considered >= NEEDS_IN_MIND + depth && nodes.iter().any(saves_steps) {
                break;
            }
            let tried = steps.len();
            sketch.list_steps(recipe, &mut steps);
            nodes.extend(self.expand(&sketch, &route, &steps[tried..], skills));
        }
        // Robbing one need to serve another is a last resort.
        if nodes.iter().any(saves_steps) {
            nodes.retain(saves_steps);
        }
        let mut beam: Vec<&Node> = nodes.iter().collect();
        beam.sort_by(|a, b| b.worth.total_cmp(&a.worth));
        beam.truncate(depth as usize + 2);

        let mut plan = Vec::with_capacity(beam.len());
        for node in beam {
            let mut value = node.worth;
            if depth > 1 {
                let sketch = node.sketch.narrowed(&node.route, NEEDS_LOOKED_AHEAD);
                let narrowed = Node { sketch, route: sketch.route(), ..*node };
                value += self.look_ahead(&narrowed, depth - 1, skills, &mut steps);
            }
            plan.push(Choice { step: node.step, value });
        }
        plan.sort_by(|a, b| b.value.total_cmp(&a.value));
        let best = plan.first().map_or(0.0, |choice| choice.value);
        for choice in &mut plan {
            choice.value = 1.0 / (1.0 + (best - choice.value));
        }
        plan
    }

    /// Tries each step, and keeps those that make progress.
    fn expand(
        &self,
        from: &Sketch,
        before: &Route,
        steps: &[Step],
        skills: &Skills,
    ) -> impl Iterator<Item = Node> {
        steps.iter().filter_map(move |&step| {
            let sketch = from.after(step);
            let route = sketch.route();
            let worth = f64::from(before.steps()) - f64::from(route.steps())
                + PER_GEM_PLACED * f64::from(from.needs_left() - sketch.needs_left())
                + PER_SKILL * skills.level(step.ability())
                + TASTE * Random::new(self.taste ^ u64::from(step.subject())).unit();
            route.improves_on(before).then_some(Node { step, sketch, route, worth })
        })
    }

    /// The worth of the best steps to follow, working always on the need that is nearest done.
    fn look_ahead(&self, node: &Node, depth: u32, skills: &Skills, steps: &mut Vec<Step>) -> f64 {
        if depth == 0 {
            return 0.0;
        }
        let Some(nearest) = node.route.recipes().min_by_key(|recipe| recipe.steps) else {
            // The portal is open, which no further step could better.
            return 1.0 + PER_GEM_PLACED + PER_SKILL + TASTE;
        };
        steps.clear();
        node.sketch.list_steps(nearest, steps);
        let next = self
            .expand(&node.sketch, &node.route, steps, skills)
            .max_by(|a, b| a.worth.total_cmp(&b.worth));
        next.map_or(0.0, |next| {
            DISCOUNT * (next.worth + self.look_ahead(&next, depth - 1, skills, steps))
        })
    }
}
