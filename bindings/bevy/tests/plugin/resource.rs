//! Saves, strings, reasons, recordings and poison.

use std::panic::resume_unwind;

use bevy_asset::prelude::*;
use bevy_camarade::camarade::ErrorKind::{NotNow, Poisoned};
use bevy_camarade::games::Playthrough;
use bevy_camarade::wire::record::Recording;
use bevy_camarade::{ErrorKind, prelude::*};

use crate::game::{CAMP, Game, share_food};

#[test]
fn a_save_goes_on_as_the_world_would_have() {
    let (mut game, mut other) = (Game::playing("inn.toml"), Game::new());
    game.camarade().input(Input::begin("supper")).unwrap();
    game.seconds(5);
    other.insert_resource(Camarade::load(&game.camarade().save().unwrap()).unwrap());
    for game in [&mut game, &mut other] {
        game.camarade().input(Input::choose("line:praise")).unwrap();
        game.seconds(5);
    }
    assert!(other.liking("mara") > 0.0);
    assert_eq!(game.camarade().hash(), other.camarade().hash());
}

#[test]
fn a_string_table_is_an_asset() {
    let mut game = Game::playing("inn.toml");
    game.write("fr.csv", "id;translation\nline:soup;Et la soupe ?");
    let handle: Handle<StringsAsset> = game.server().load("fr.csv");
    game.until(|game| game.server().is_loaded(&handle));
    let table = game.world().resource::<Assets<StringsAsset>>().get(&handle).unwrap().clone();
    game.camarade().use_strings(&table, "fr").unwrap();
    game.camarade().input(Input::begin("supper")).unwrap();
    game.frame(0);
    assert_eq!(game.lines(), ["Et la soupe ?"]);
    assert_eq!(game.camarade().start_recording().unwrap_err().kind(), NotNow.into());
}

#[test]
fn reasons_are_messages_only_while_they_are_on() {
    let mut game = Game::playing("camp.toml");
    let mara = game.spawn(Character::new("mara"));
    for is_on in [false, true, false] {
        game.camarade().give_reasons(is_on);
        game.send(share_food());
        game.seconds(2);
        assert_eq!(game.heard::<ReasonGiven>().iter().any(|it| it.who == Some(mara)), is_on);
    }
    let no_journal = game.camarade().why(&Question::of("mara")).unwrap_err();
    assert_eq!(no_journal.kind(), ErrorKind::NothingOpen);
}

#[test]
fn a_recording_replays_with_its_messages_newcomers_and_reloads() {
    let mut game = Game::playing("camp.toml");
    game.camarade().start_recording().unwrap();
    game.spawn((Character::new("eli"), Newcomer::default()));
    game.send(share_food());
    game.seconds(2);
    game.edit("camp.toml", &CAMP.replace("75", "5"));
    game.next::<Reloaded>();
    game.seconds(2);
    assert_eq!(game.lines().len(), 1);
    assert_eq!(game.camarade().edit(|_| ()).unwrap_err().kind(), NotNow.into());
    game.camarade().stop_recording().unwrap();

    let recording = Recording::<Playthrough>::read(game.camarade().take_recording().as_bytes());
    let replay = recording.unwrap().replay().unwrap();
    assert!(replay.divergence.is_none());
    assert_eq!((replay.inputs, replay.hash), (3, format!("{:016x}", game.camarade().hash())));
}

#[test]
fn a_poisoned_world_is_reported_once_and_a_save_takes_its_place() {
    let mut game = Game::playing("camp.toml");
    let save = game.camarade().save().unwrap();
    let failed = game.camarade().edit::<()>(|_| resume_unwind(Box::new("a bug")));
    assert_eq!(failed.unwrap_err().kind(), Poisoned.into());
    game.send(share_food());
    game.edit("camp.toml", &CAMP.replace("75", "5"));
    game.seconds(2);
    let refused = game.next::<Refused>();
    assert_eq!((refused.subject, refused.error.kind()), (Subject::World, Poisoned.into()));
    assert!(game.camarade().is_poisoned() && game.camarade().save().is_err());

    game.insert_resource(Camarade::load(&save).unwrap());
    game.seconds(1);
    assert_eq!((game.time_ms(), game.liking("mara"), game.heard::<Refused>()), (1000, 0.0, vec![]));
}
