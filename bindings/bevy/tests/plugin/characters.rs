//! Entities that stand for characters.

use bevy_app::prelude::*;
use bevy_camarade::camarade::ErrorKind::UnknownName;
use bevy_camarade::{Command, prelude::*};
use bevy_ecs::prelude::*;

use crate::game::{CAMP, Game, share_food};

fn eli() -> impl Bundle {
    (Character::new("eli"), Newcomer(CharacterDef::default().named("Eli")))
}

#[test]
fn an_entity_is_linked_while_her_world_is_open() {
    let mut game = Game::new();
    let mara = game.spawn(Character::new("mara"));
    game.open("camp.toml");
    assert_eq!(game.linked(mara), Some("mara"));

    game.world_mut().remove_resource::<Camarade>();
    game.frame(0);
    assert_eq!(game.linked(mara), None);
}

#[test]
fn an_unknown_key_is_refused_once_and_waits_for_her() {
    let mut game = Game::playing("camp.toml");
    let entity = game.spawn(Character::new("marra"));
    game.seconds(1);
    let refused = game.next::<Refused>();
    assert_eq!(refused.subject, Subject::Character(entity));
    assert_eq!(refused.error.kind(), UnknownName.into());
    assert!(refused.error.to_string().contains("did you mean \"mara\"?"));

    game.send(Command::add_character("marra", CharacterDef::default()));
    game.frame(0);
    assert_eq!(game.linked(entity), Some("marra"));
}

#[test]
fn a_character_can_be_added_and_named_in_the_frame_of_her_spawning() {
    let mut game = Game::new();
    let (eli, bo) = (game.spawn(eli()), game.spawn(Character::new("bo")));
    game.send(Command::add_character("bo", CharacterDef::default()));
    game.send(Command::meet("eli", "bo"));
    game.open("camp.toml");
    game.frame(0);
    assert_eq!(game.heard::<Refused>(), []);
    assert_eq!((game.linked(eli), game.linked(bo)), (Some("eli"), Some("bo")));
}

#[test]
fn a_newcomer_who_cannot_be_added_is_refused() {
    let mut game = Game::playing("camp.toml");
    let entity = game.spawn((Character::new("eli"), Newcomer(CharacterDef::like("dragon"))));
    let refused = game.next::<Refused>();
    assert_eq!(refused.subject, Subject::Character(entity));
    assert!(refused.error.to_string().contains("dragon"));
}

#[test]
fn a_dead_newcomer_keeps_her_entity_and_returns_only_in_a_new_story() {
    let mut game = Game::playing("camp.toml");
    let eli = game.spawn(eli());
    game.send(Command::die("eli"));
    game.frame(0);
    let is_death = |it: &Happened| matches!(it.kind(), Some(EventKind::Died { .. }));
    assert_eq!(game.heard().into_iter().find(is_death).unwrap().who, Some(eli));
    assert_eq!(game.linked(eli), None);

    *game.camarade() = Camarade::load(&game.camarade().save().unwrap()).unwrap();
    game.frame(0);
    assert_eq!((game.heard::<Refused>(), game.linked(eli)), (vec![], None));

    game.open("camp.toml");
    assert_eq!(game.linked(eli), Some("eli"));
}

#[test]
fn she_outlives_her_entities() {
    let mut game = Game::playing("camp.toml");
    let [body, portrait] = [(); 2].map(|()| game.spawn(Character::new("mara")));
    game.send(share_food());
    game.seconds(2);
    assert_eq!((game.next::<Spoke>().who, game.linked(portrait)), (Some(body), Some("mara")));

    game.world_mut().despawn(body);
    assert_eq!(game.world().resource::<CharacterEntities>().get("mara"), Some(portrait));
    game.world_mut().entity_mut(portrait).remove::<Character>();
    game.frame(0);
    assert_eq!(game.world().resource::<CharacterEntities>().get("mara"), None);
    assert!(game.linked(portrait).is_none() && game.liking("mara") > 0.0);
}

#[test]
fn a_load_links_by_key_where_ids_differ() {
    let mut other = Game::new();
    other.write("camp.toml", &format!("{CAMP}\n[characters.abe]\n[characters.bo]"));
    other.open("camp.toml");
    let mut game = Game::playing("camp.toml");
    let mara = game.spawn(Character::new("mara"));
    game.frame(0);
    let before = *game.world().get::<InWorld>(mara).unwrap();

    *game.camarade() = Camarade::load(&other.camarade().save().unwrap()).unwrap();
    game.frame(0);
    assert_eq!(game.linked(mara), Some("mara"));
    assert_ne!(game.world().get(mara), Some(&before));
}

#[test]
fn entities_follow_a_reload_that_renames_adds_and_removes() {
    let mut game = Game::new();
    game.write("cast.toml", "format = 1\ncharacters = { ann = {}, bo = {} }");
    game.open("cast.toml");
    let [ann, bo, cy] = ["ann", "bo", "cy"].map(|key| game.spawn(Character::new(key)));
    game.frame(0);

    game.edit("cast.toml", "format = 1\ncharacters = { anna = { was = 'ann' }, cy = {} }");
    assert_eq!(game.next::<Reloaded>().dropped[0].key, "bo");
    assert_eq!([ann, bo, cy].map(|it| game.linked(it)), [Some("anna"), None, Some("cy")]);
    assert_eq!(game.world().get(ann), Some(&Character::new("anna")));
}

#[test]
fn feelings_and_faces_are_current_and_change_only_with_their_values() {
    #[derive(Resource, Default, Debug, PartialEq)]
    struct Changes(usize, usize);
    let mut game = Game::playing("camp.toml");
    game.init_resource::<Changes>().add_systems(
        Update,
        |feelings: Query<(), Changed<Feeling>>,
         faces: Query<(), Changed<Expression>>,
         mut changes: ResMut<Changes>| *changes = Changes(feelings.count(), faces.count()),
    );
    let [_, mara] = ["you", "mara"]
        .map(|key| game.spawn((Character::new(key), Feeling::default(), Expression::default())));
    game.frame(0);
    game.frame(0);
    assert_eq!(game.world().resource::<Changes>(), &Changes(0, 0));

    game.send(Command::feel("mara", Emotion::Fear, 0.8, "wolves"));
    game.frame(200);
    assert_eq!(game.world().resource::<Changes>(), &Changes(1, 2));
    let (ecs, world) = (game.world(), game.world().resource::<Camarade>().world());
    let (who, feeling) = (world.character("mara").unwrap(), ecs.get::<Feeling>(mara).unwrap());
    assert_eq!(feeling.emotion, Emotion::Fear);
    assert_eq!(feeling.intensity, world.feeling(who).unwrap().intensity);
    assert_eq!(**ecs.get::<Expression>(mara).unwrap(), world.expression(who).unwrap());
}
