//! Saves, whole and damaged, and the bound on memory that their size shows.

use std::time::Duration;

use camarade::scenario::CharacterDef;
use camarade::{Command, ErrorKind, EventKind, Request, Stop, World};
use xxhash_rust::xxh64::xxh64;

use crate::scene::*;

fn a_save() -> Vec<u8> {
    Scene::lively().play().wait(MINUTE).world.save().unwrap()
}

fn refusal(bytes: &[u8]) -> camarade::Error {
    World::load(bytes).map(drop).unwrap_err()
}

#[test]
fn a_save_in_mid_action_with_a_percept_on_its_way_applies_nothing_twice() {
    let mut unbroken = Scene::still(TRIO).play();
    unbroken.submit(Command::start("ann", "hug").to("bo")).wait(2_100);
    assert_eq!(unbroken.attraction("bo", "ann"), 0.0);
    let mut resumed = unbroken.clone();
    assert_eq!(resumed.reload().wait(MINUTE).events, unbroken.wait(MINUTE).events);
    assert_eq!(resumed.count(|kind| matches!(kind, EventKind::BondChanged { .. })), 1.0);
}

#[test]
fn a_save_keeps_unread_events_an_open_request_and_the_time_still_owed() {
    let mut world = Scene::still(TRIO).play().world;
    world.submit(Command::start("ann", "shoot")).unwrap();
    let Stop::Request(Request::Outcome { id, .. }) = world.advance(Duration::from_secs(9)) else {
        panic!()
    };
    let mut loaded = World::load(&world.save().unwrap()).unwrap();
    assert_eq!(loaded.events(), world.events());
    loaded.submit(Command::outcome(id, true)).unwrap();
    assert_eq!((loaded.advance(Duration::ZERO), loaded.time_ms()), (Stop::Done, 9_000));
}

#[test]
fn saving_what_was_loaded_gives_the_same_bytes() {
    let save = a_save();
    assert!(World::load(&save).unwrap().save().unwrap() == save);
}

#[test]
fn the_games_own_bytes_come_back_with_the_world() {
    let save = Scene::of(TRIO).play().world.save_with(b"three rubies").unwrap();
    assert_eq!(World::load_with(&save).unwrap().1, b"three rubies");
}

#[test]
fn a_save_with_a_flipped_bit_is_refused() {
    let save = a_save();
    for place in (0..64).chain((64..save.len()).step_by(37)) {
        let mut damaged = save.clone();
        damaged[place] ^= 1 << (place % 8);
        let cause = if place < 8 { "not a Camarade save" } else { "corrupt" };
        let error = refusal(&damaged);
        assert!(error.kind() == ErrorKind::BadSave && error.to_string().contains(cause), "{error}");
    }
}

#[test]
fn a_truncated_save_is_called_truncated() {
    let save = a_save();
    for length in (1..save.len()).step_by(11).chain([save.len() - 1]) {
        let error = refusal(&save[..length]);
        assert!(
            error.kind() == ErrorKind::BadSave && error.to_string().contains("truncated"),
            "{error}"
        );
    }
}

#[test]
fn other_files_are_not_taken_for_saves() {
    for bytes in [&b""[..], b"format = 1", &[a_save(), vec![b'\n']].concat()] {
        assert_eq!(refusal(bytes).kind(), ErrorKind::BadSave);
    }
}

#[test]
fn a_save_from_a_later_release_is_called_that() {
    for version in [8, 12] {
        let mut save = a_save();
        save[version] += 1;
        let checksum = xxh64(&save[32..], xxh64(&save[8..16], 0));
        save[24..32].copy_from_slice(&checksum.to_le_bytes());
        assert_eq!(refusal(&save).kind(), ErrorKind::NewerSave);
    }
}

/// A save is about as large after five times as many rounds as after the first `rounds`.
fn assert_levels_off(mut play: Play, rounds: u32, round: impl Fn(&mut Play)) {
    let mut size_after = |rounds: std::ops::Range<u32>| {
        rounds.for_each(|_| round(&mut play));
        play.world.save().unwrap().len()
    };
    let (early, late) = (size_after(0..rounds), size_after(rounds..5 * rounds));
    assert!(late < early + early / 5, "{early} bytes grew to {late}");
}

#[test]
fn a_saves_size_levels_off_however_long_a_group_works() {
    assert_levels_off(Scene::lively().play(), 15, |play| {
        play.wait(MINUTE);
    });
}

#[test]
fn a_saves_size_levels_off_however_many_pass_through_a_group() {
    // The names of the last 4,096 to be removed are kept, so it takes that many to level off.
    assert_levels_off(Scene::still(["ann", "bo"]).play(), 4_200, |play| {
        play.submit(Command::add_character("guest", CharacterDef::default()));
        play.submit(Command::join("guest", "team")).submit(Command::leave("guest", "team"));
        play.submit(Command::remove_character("guest"));
    });
}
