//! Commands in; events and refusals out.

use bevy_camarade::camarade::ErrorKind::{NotNow, UnknownName};
use bevy_camarade::{Command, ErrorKind, prelude::*};
use bevy_ecs::prelude::*;

use crate::game::{Game, share_food};

#[test]
fn events_and_lines_name_their_entities() {
    let mut game = Game::playing("camp.toml");
    let [you, mara] = ["you", "mara"].map(|key| game.spawn(Character::new(key)));
    game.send(share_food());
    game.seconds(2);

    let is_bond = |it: &Happened| matches!(it.kind(), Some(EventKind::BondChanged { .. }));
    let bond = game.heard().into_iter().find(is_bond).unwrap();
    assert_eq!((bond.who, bond.other), (Some(mara), Some(you)));
    let line = game.next::<Spoke>();
    assert_eq!((line.who, line.name.as_deref()), (Some(mara), Some("Mara")));
    let written = game.camarade().world().lines().find(|(id, _)| *id == line.line).unwrap().1;
    assert!(line.line.starts_with("thanks") && line.text == written && !line.duration.is_zero());
}

#[test]
fn a_conversation_takes_inputs_and_speaks_in_lines() {
    let mut game = Game::playing("inn.toml");
    game.world_mut().write_message(Submit::input(Input::begin("supper")));
    game.seconds(5);
    assert_eq!(game.lines(), ["How was the soup?"]);

    game.world_mut().write_message(Submit::input(Input::choose("line:wet")));
    game.seconds(1);
    let narration = game.next::<Spoke>();
    assert_eq!((narration.name, &*narration.text), (None, "The fire burns low."));
}

#[test]
fn a_refusal_names_its_message_and_the_rest_go_on_in_order() {
    let mut game = Game::playing("inn.toml");
    let juggle = Submit::command(Command::did("you", "juggle"));
    let too_soon = Submit::input(Input::next());
    let batch = [too_soon.clone(), juggle.clone(), Submit::command(share_food())];
    game.world_mut().write_message_batch(batch);
    game.seconds(1);

    let refusals = game.heard::<Refused>().into_iter().map(|it| (it.subject, it.error.kind()));
    let expected =
        [(Subject::Submit(too_soon), NotNow.into()), (Subject::Submit(juggle), UnknownName.into())];
    assert_eq!(Vec::from_iter(refusals), expected);
    assert!(game.liking("mara") > 0.0);
}

#[test]
fn commands_wait_for_the_scenario_however_long_it_takes() {
    let (mut early, mut late) = (Game::new(), Game::playing("camp.toml"));
    early.send(share_food());
    early.seconds(3);
    early.open("camp.toml");
    late.send(share_food());
    early.seconds(2);
    late.seconds(2);
    assert!(early.liking("mara") > 0.0);
    assert_eq!(early.camarade().hash(), late.camarade().hash());
}

#[test]
fn commands_wait_while_the_systems_do_not_run() {
    #[derive(Resource)]
    struct Playing;
    let mut game = Game::playing("camp.toml");
    game.configure_sets(bevy_app::PreUpdate, CamaradeSystems.run_if(resource_exists::<Playing>));
    game.send(share_food());
    game.seconds(3);
    assert_eq!(game.time_ms(), 0);

    game.insert_resource(Playing);
    game.seconds(1);
    assert!(game.liking("mara") > 0.0);
}

#[test]
fn messages_do_not_pile_up_for_ever_with_no_world() {
    let mut game = Game::new();
    game.world_mut().write_message_batch(vec![Submit::input(Input::next()); 100_001]);
    assert_eq!(game.next::<Refused>().error.kind(), ErrorKind::NothingOpen);
    assert!(game.world().resource::<Messages<Submit>>().is_empty());
}
