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

/// Whether any group has a task, or the script gives it one.
pub fn has_work(world: &camarade::World) -> bool {
    let (scenario, sets_task) = (world.scenario(), |command: &camarade::Command| {
        matches!(command, camarade::Command::SetTask { task: Some(_), .. })
    });
    scenario.groups.values().any(|group| group.task.is_some())
        || scenario.script.iter().filter_map(|step| step.command.as_ref()).any(sets_task)
}
