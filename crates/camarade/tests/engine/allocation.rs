//! Once its buffers have grown, a frame allocates nothing.

use std::time::Duration;

use camarade::{Command, Stop, World};

use crate::scene::*;

const FRAME: Duration = Duration::from_millis(16);
const FRAMES_A_MINUTE: usize = 3_750;

/// Now and then a buffer meets a new peak, so this is the count in the median minute.
fn allocations_a_minute(mut world: World) -> u64 {
    let mut events = Vec::new();
    let mut minute = |world: &mut World| {
        let mut told = 0;
        let counted = allocation_counter::measure(|| {
            for _ in 0..FRAMES_A_MINUTE {
                let mut time = FRAME;
                while let Stop::Request(_) = world.advance(std::mem::take(&mut time)) {}
                world.events_into(&mut events);
                told += events.drain(..).count();
            }
        });
        assert!(told > 20, "only {told} events");
        counted.count_total
    };
    let mut counts: Vec<u64> = (0..29).map(|_| minute(&mut world)).skip(20).collect();
    counts.sort_unstable();
    counts[counts.len() / 2]
}

fn lively() -> World {
    World::new(&Scene::lively().0, 1).unwrap()
}

#[test]
fn a_group_that_votes_works_and_talks_allocates_nothing() {
    assert_eq!(allocations_a_minute(lively()), 0);
}

#[test]
fn nor_does_one_that_the_game_has_placed() {
    let mut world = lively();
    for who in FIVE {
        world.submit(Command::place(who, Some("camp"))).unwrap();
    }
    assert_eq!(allocations_a_minute(world), 0);
}

#[test]
fn nor_does_one_whose_members_wait_their_turn_to_speak() {
    let mut world = lively();
    world.submit(Command::set_setting("speech.turns", true)).unwrap();
    assert_eq!(allocations_a_minute(world), 0);
}

#[test]
fn a_copy_over_another_world_reuses_its_buffers_and_goes_on_alike() {
    let scene = (0..40).fold(Scene::of(FIVE), |scene, group| {
        scene.group(&format!("group{group}"), FIVE.map(|key| format!("{key}{group}")))
    });
    let mut source = World::new(&scene.0, 1).unwrap();
    let mut copy = source.clone();
    source.submit(Command::did("ann", "praise").to("bo")).unwrap();
    let counted = allocation_counter::measure(|| copy.clone_from(&source)).count_total;
    assert!(counted < 50, "{counted} allocations for 205 characters");

    // A larger world, with more of everything to leave behind.
    let mut small = lively();
    small.advance(Duration::from_secs(60));
    copy.clone_from(&small);
    for world in [&mut copy, &mut small] {
        world.advance(Duration::from_secs(60));
    }
    assert!(copy.save().unwrap() == small.save().unwrap());
}
