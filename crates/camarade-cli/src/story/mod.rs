//! Events as a story: the words for each, whom to follow, and where it turns.

pub mod aftermath;
mod chronicle;
mod focus;
mod lead;
mod line;
mod narrator;
mod standing;

pub use chronicle::{Chronicles, Turn};
pub use focus::{Focus, MOST_FEATURED};
pub use line::{Kind, Line};
pub use narrator::{Detail, Narrator};
pub use standing::{Circle, NOTICEABLE};
