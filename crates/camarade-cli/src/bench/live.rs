//! Every group proposes, votes and works on a task, with the default settings.

use camarade::scenario::{ActionDef, TaskDef};
use camarade::{Interaction, Random, Scenario, World};

use super::crowd::{Crowd, FRAME, FRAMES_A_SECOND, SEED, Size};
use super::{Figure, cpu_seconds, quantile};
use crate::failure::{Failure, Outcome};

const TASK: &str = "camp";
/// Each is an action, and the skill that it takes.
const STEPS: [&str; 3] = ["gather", "build", "cook"];
/// Groups start with empty motivations, and take this long to reach their usual pace.
const WARM_UP_FRAMES: usize = 60 * FRAMES_A_SECOND;
const FRAMES: usize = 1_000;

pub fn measure(size: Size) -> Outcome<Vec<Figure>> {
    // This brings the engine's code into memory, which is no cost of any character.
    start(Size { groups: 1, ..size })?;
    let memory_before = resident_bytes()?;
    let mut crowd = start(size)?;
    let acts_before = acts(&crowd.world)?;

    // The mean has frames of its own, so that it holds no readings of the clock.
    let mean = cpu_seconds(|| crowd.frames(FRAMES))? / FRAMES as f64;
    let frames = (0..FRAMES).map(|_| cpu_seconds(|| crowd.frames(1)));
    let p99 = quantile(frames.collect::<Outcome<_>>()?, 0.99);

    let simulated = FRAME.as_secs_f64() * 2.0 * FRAMES as f64;
    let acts = (acts(&crowd.world)? - acts_before) as f64;
    let bytes = resident_bytes()?.saturating_sub(memory_before) as f64;
    Ok(vec![
        Figure("frame_us", mean * 1e6, "µs a frame"),
        Figure("frame_p99_us", p99 * 1e6, "µs a frame at the 99th percentile"),
        Figure("actions_per_s", acts / simulated, "actions and votes a simulated second"),
        Figure("bytes_per_character", bytes / size.characters() as f64, "bytes a character"),
    ])
}

pub fn start(size: Size) -> Outcome<Crowd> {
    let mut crowd = Crowd::new(&scenario())?;
    let mut random = Random::new(SEED).derive("skills");
    crowd.populate(size, Some(TASK), |mut member| {
        member.skills.extend(STEPS.map(|skill| (skill.into(), random.between(0.2, 0.8))));
        member
    })?;
    crowd.frames(WARM_UP_FRAMES)?;
    Ok(crowd)
}

/// The stages and the spread of skills give about one action or vote a group every five seconds.
fn scenario() -> Scenario {
    let mut scenario = Scenario::default();
    for step in STEPS {
        let mut action =
            ActionDef::meaning(Interaction::FacilitateProblem).staged(1_500, 1_000, 1_000, 500);
        (action.skill, action.odds) = (Some(step.into()), Some(0.7));
        scenario.actions.insert(step.into(), action);
    }
    let mut task = TaskDef::default();
    (task.steps, task.open_steps, task.repeat) = (STEPS.map(Into::into).into(), Some(2), true);
    scenario.tasks.insert(TASK.into(), task);
    scenario
}

/// The proposals put to the vote, and the steps carried out, in all groups.
fn acts(world: &World) -> Outcome<u64> {
    world.groups().try_fold(0, |sum, group| {
        let counts = world.group_counts(group)?;
        Ok(sum + u64::from(counts.proposals + counts.actions))
    })
}

/// Unlike a count of allocations, this includes what the allocator wastes, and slows nothing.
fn resident_bytes() -> Outcome<usize> {
    let memory = memory_stats::memory_stats().map(|stats| stats.physical_mem);
    memory.ok_or_else(|| Failure::other("this system does not say how much memory is in use"))
}
