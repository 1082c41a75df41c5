//! Events as a story: the words for each, whom to follow, and where it turns.

pub mod aftermath;
mod chronicle;
mod focus;
mod lead;
mod line;
mod narrator;
mod regard;
mod standing;

pub use chronicle::{Chronicles, Turn};
pub use focus::{Focus, MOST_FEATURED};
pub use line::{Kind, Line};
pub use narrator::{Detail, Narrator, of_talk};
pub use regard::Regard;
pub use standing::{Circle, NOTICEABLE};
