//! The fixed limits of a world. The others are settings, under `limits.`.

/// The most characters in one world.
pub const CHARACTERS: usize = 4_000_000;
/// The most characters in all of a scenario's crowds.
pub const CROWDS: usize = 1_000_000;
/// The longest chain of archetypes that build on each other.
pub const ARCHETYPE_DEPTH: usize = 16;
/// The most members in one group.
pub const MEMBERS: usize = 200;
/// The most groups that one character is in.
pub const MEMBERSHIPS: usize = 32;
/// The longest key or name, in bytes.
pub const NAME_BYTES: usize = 1_024;
/// The longest title, label, comparison or line, in bytes.
pub const TEXT_BYTES: usize = 10_000;
/// The most comparisons in one rule or line.
pub const COMPARISONS: usize = 100;
/// The most different skills in one scenario.
pub const SKILLS: usize = 500;
/// The most modifiers that one scenario defines.
pub const MODIFIERS: usize = 2_000;
/// The most tastes and wishes of one audience.
pub const TASTES: usize = 500;
/// The most choices in one member's plan.
pub const CHOICES: usize = 64;
/// The most steps in one task.
pub const TASK_STEPS: usize = 10_000;
/// The most alarms that are set at once.
pub const ALARMS: u32 = 1_000_000;
/// The largest size of an action, where 1 is ordinary.
pub const ACTION_SIZE: f64 = 100.0;
/// The most events, and the most reasons, that wait to be read. Further ones are counted in an
/// [`EventKind::Overflow`](crate::EventKind::Overflow), and the story goes on unchanged.
pub const UNREAD: usize = 1_000_000;
/// The largest amount, fact or axis value, either side of 0.
pub const NUMBER: f64 = 1e12;
/// The most different names in one world, over actions, bands, reasons, deeds, places and the like.
pub const WORDS: usize = 65_535;
/// The most memories that the game pins for one character.
pub const PINNED_MEMORIES: usize = 256;
/// The most rumours that are going round at once. The oldest gives way.
pub const RUMOURS: usize = 1_000_000;
/// The most audiences in one world.
pub const AUDIENCES: usize = 64;
/// The most performers whom one audience watches.
pub const PERFORMERS: usize = 64;
/// The most spectators in one audience.
pub const SPECTATORS: usize = 1_000_000;
