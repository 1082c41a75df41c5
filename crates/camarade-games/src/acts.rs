//! Counting acts from events.

use camarade::{EventKind, Stage, World};

/// Whether an event is an act as the summary counts them: a proposal, a vote, a kindness, a slight
/// or a selfish act. The summary has only those done in her present groups; events have them all.
pub fn is_act(world: &World, event: &EventKind) -> bool {
    match *event {
        EventKind::Proposed { .. } | EventKind::Voted { .. } | EventKind::Remarked { .. } => true,
        EventKind::Stage { stage: Stage::Outcome, success: Some(true), action, .. } => {
            let def = world.scenario().actions.get(world.action_key(action));
            def.is_some_and(|def| def.selfish || def.means.is_some_and(|it| !it.is_instrumental()))
        }
        _ => false,
    }
}
