//! Clocks, budgets and requests.

use std::time::Duration;

use bevy_app::prelude::*;
use bevy_camarade::games::Setup;
use bevy_camarade::{Command, prelude::*};
use bevy_ecs::prelude::*;
use bevy_time::prelude::*;

use crate::game::Game;

/// Mara tries the lock at each alarm, and the game's answer depends on the very millisecond.
fn pick_locks(
    asked: On<Requested>,
    camarade: Res<Camarade>,
    mut submit: MessageWriter<Submit>,
    mut commands: Commands,
) {
    let now = camarade.world().time_ms();
    if let Some(id) = asked.request.id() {
        submit.write(Submit::command(Command::outcome(id, now.is_multiple_of(2))));
    } else if now < 8000 {
        submit.write(Submit::command(Command::start("mara", "pick_lock")));
        commands.write_message(Submit::command(Command::alarm(Duration::from_millis(1111), 0)));
    }
}

fn locksmith(plugin: CamaradePlugin) -> Game {
    let mut game = Game::with(plugin);
    game.add_observer(pick_locks).insert_resource(Time::<Virtual>::from_max_delta(Duration::MAX));
    let handle = game.server().load("inn.toml");
    game.until(|game| game.server().is_loaded(&handle));
    game.insert_resource(ActiveScenario::new(handle, 1));
    // One step of the fixed clock, in which the world opens.
    game.frames(1, Time::<Fixed>::default().timestep());
    game.send(Command::alarm(Duration::from_millis(7), 0));
    game
}

fn story(mut game: Game) -> (u64, Vec<Happened>) {
    assert_eq!((game.time_ms(), game.heard::<Refused>()), (10_000, vec![]));
    (game.camarade().hash(), game.heard())
}

fn story_at(plugin: CamaradePlugin, frames: u32) -> (u64, Vec<Happened>) {
    let mut game = locksmith(plugin);
    game.frames(frames, Duration::from_secs(10) / frames);
    story(game)
}

#[test]
fn the_story_is_the_same_at_any_frame_rate_and_in_any_schedule() {
    let expected = story_at(CamaradePlugin::default(), 1);
    let outcomes = expected.1.iter().filter_map(|it| match it.kind()? {
        EventKind::Stage { stage, success, .. } if stage.name() == "outcome" => *success,
        _ => None,
    });
    assert_eq!(Vec::from_iter(outcomes), [true, false].repeat(4));

    assert_eq!(story_at(CamaradePlugin::default(), 250), expected);
    assert_eq!(story_at(CamaradePlugin::default(), 1280), expected);
    assert_eq!(story_at(CamaradePlugin::default().in_schedule(FixedUpdate), 40), expected);
}

#[test]
fn a_budget_spreads_the_same_story_over_more_frames() {
    let mut game = locksmith(CamaradePlugin::default().with_budget(1));
    game.frame(10_000);
    assert!(game.time_ms() < 10_000);
    game.until(|game| game.world().resource::<Camarade>().world().time_ms() == 10_000);
    assert_eq!(story(game), story_at(CamaradePlugin::default(), 1));
}

#[test]
fn a_bundled_game_plays_in_spite_of_a_budget() {
    let mut game = Game::with(CamaradePlugin::default().with_budget(1));
    let mut alone = Setup::bundled("perfect-circle").unwrap().endless(true).start(1).unwrap();
    game.insert_resource(Camarade::new(alone.clone()));
    game.seconds(10);
    alone.advance(Duration::from_secs(10));
    assert_eq!(game.camarade().hash(), alone.hash());
}

#[test]
fn the_world_keeps_virtual_time() {
    let mut game = Game::playing("camp.toml");
    game.world_mut().resource_mut::<Time<Virtual>>().pause();
    game.frame(100);
    assert_eq!(game.time_ms(), 0);

    let mut clock = game.world_mut().resource_mut::<Time<Virtual>>();
    clock.unpause();
    clock.set_relative_speed(2.0);
    game.frame(100);
    assert_eq!(game.time_ms(), 200);
}

#[test]
fn a_system_meets_a_new_world_at_time_zero() {
    let mut game = Game::new();
    game.request("camp.toml");
    while !game.is_open() {
        game.frame(100);
    }
    assert_eq!(game.time_ms(), 0);
}

#[test]
fn an_observer_may_close_the_world() {
    let mut game = Game::playing("camp.toml");
    let mara = game.spawn(Character::new("mara"));
    game.add_observer(|_: On<Requested>, mut commands: Commands| {
        commands.remove_resource::<Camarade>()
    });
    game.send(Command::alarm(Duration::from_millis(10), 0));
    game.seconds(1);
    assert!(!game.is_open() && game.linked(mara).is_none());
}
