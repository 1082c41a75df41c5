//! Perfect Circle: alchemists rework gems until they fit a portal.
//!
//! ```
//! use camarade::Random;
//! use camarade_games::perfect_circle::{Board, Planner, deal_skills};
//!
//! let skills = deal_skills(1, "party", &["Ana", "Rui"]);
//! let ana = Planner::new(Random::new(1).derive("Ana"), 3);
//! let mut board = Board::deal(1, 1);
//! while let Some(best) = ana.plan(&board, &skills[0]).first() {
//!     println!("Let's {}.", best.step);
//!     board.succeed(best.step);
//! }
//! assert!(board.is_open());
//! ```

mod board;
mod deal;
mod game;
mod gem;
mod party;
mod planner;
mod sale;
mod score;
mod sketch;
mod skills;
mod step;
mod table;

pub(crate) use game::PerfectCircle;
pub(crate) use party::{check_abilities, deal_abilities, is_played_in};

pub use board::{Board, Change};
pub use gem::{Essence, Gem, Shape, Size};
pub use planner::{Choice, Planner, planning_depth};
pub use sale::{SELL, choose_sale};
pub use score::{RESTOCK_MS, RESTOCK_POINTS, portal_points};
pub use skills::{Skills, deal_skills, missing_abilities};
pub use step::{Ability, Step};
