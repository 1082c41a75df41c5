//! What Yarn is refused or cut off at.

/// Bytes of Yarn in a scenario.
pub const SOURCE: usize = 4 << 20;
/// Lines of Yarn in a scenario, without the blank ones.
pub const LINES: usize = 100_000;
/// `<<declare>>`s in a scenario.
pub const DECLARATIONS: usize = 2_000;
/// Bytes in a line of Yarn, or in a string that it builds.
pub const TEXT: usize = 4_000;
/// Levels of `<<if>>` and of options within each other.
pub const NESTING: usize = 24;
/// Levels of brackets in an expression.
pub const BRACKETS: usize = 6;
/// Operators in an expression.
pub const OPERATORS: usize = 40;
/// Instructions with no line, choice or `<<wait>>` among them. More is taken for an endless loop.
pub const STEPS: u32 = 20_000;
/// Decks that `deal` keeps, and cards in each.
pub const CARDS: u32 = 1_000;
/// The nodes that a game may give one conversation to play in a row.
pub const NODES_IN_A_ROW: usize = 100;
