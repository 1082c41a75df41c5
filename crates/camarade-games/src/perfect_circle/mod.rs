//! Perfect Circle: alchemists rework gems until they fit a portal.
//!
//! ```
//! use camarade_games::Setup;
//!
//! let play = Setup::bundled("perfect-circle").unwrap().start(1)?;
//! let party = play.world().groups().next().unwrap();
//! let board = play.board(party).unwrap();
//! assert!(board.steps().into_iter().any(|step| board.helps(step)));
//! # Ok::<(), camarade_games::Error>(())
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
#[cfg(test)]
mod tests;

pub(crate) use game::PerfectCircle;
pub(crate) use party::{check_abilities, deal_abilities, is_played_in};
pub(crate) use planner::{Planner, planning_depth};
pub(crate) use sale::choose_sale;
pub(crate) use score::{RESTOCK_MS, RESTOCK_POINTS, portal_points};
pub(crate) use skills::{Skills, deal_skills, missing_abilities};

pub use board::Board;
pub use gem::{Essence, Gem, Shape, Size};
pub use sale::SELL;
pub use step::{Ability, Step};
