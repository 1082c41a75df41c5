//! Loading scenarios, and reloading them.

use bevy_asset::prelude::*;
use bevy_camarade::camarade::ErrorKind::{BadSave, BadScenario};
use bevy_camarade::{author, prelude::*};

use crate::game::{CAMP, Game, INN, SUPPER, share_food};

fn request_with(game: &mut Game, path: &'static str, settings: fn(&mut ScenarioSettings)) {
    let handle = game.server().load_builder().with_settings(settings).load(path);
    game.insert_resource(ActiveScenario::new(handle, 1));
}

fn name(game: &mut Game, key: &str) -> String {
    let world = game.camarade().world();
    world.name(world.character(key).unwrap()).into()
}

/// The file and line of the first mistake.
fn place(refused: &Refused) -> (&str, u32) {
    let mistake = &refused.error.diagnostics()[0];
    (mistake.file.as_deref().unwrap(), mistake.line.unwrap())
}

#[test]
fn a_scenario_brings_the_files_that_it_names() {
    let mut game = Game::new();
    game.write("act/one.toml", "format = 1\nbuilds_on = ['duel', 'parts/#1.toml']")
        .write("act/parts/#1.toml", "format = 1\ncast.file = 'crew.csv'")
        .write("act/parts/crew.csv", "name,o,c,e,a,n\nAda,80,20,50,30,10\nBo,20,40,10,50,30");
    game.open("act/one.toml");
    let world = game.camarade().world();
    let names = Vec::from_iter(world.characters().map(|who| world.name(who)));
    assert!(names.contains(&"Ada") && names.contains(&"Gorm"), "{names:?}");
}

#[test]
fn an_untyped_load_knows_a_scenario_by_its_ending() {
    let mut game = Game::new();
    game.write("camp.camarade.toml", CAMP);
    let handle = game.server().load_builder().load_untyped("camp.camarade.toml");
    game.until(|game| game.server().is_loaded_with_dependencies(&handle));
    assert_eq!(game.world().resource::<Assets<ScenarioAsset>>().len(), 1);
}

#[test]
fn a_mistake_is_refused_with_its_line_and_an_edit_mends_it() {
    let mut game = Game::new();
    game.write("camp.toml", "format = 1\n\n[charcters.mara]");
    game.request("camp.toml");
    let refused = game.next::<Refused>();
    let asset = game.world().resource::<ActiveScenario>().handle().id();
    assert_eq!((&refused.subject, place(&refused)), (&Subject::Scenario(asset), ("camp.toml", 3)));

    game.edit("camp.toml", CAMP);
    game.until_open();
    assert_eq!(name(&mut game, "mara"), "Mara");
}

#[test]
fn a_mistake_in_the_yarn_is_refused_with_its_line_until_it_is_mended() {
    let mut game = Game::new();
    game.write("talk/supper.yarn", &SUPPER.replace("share_food", "share_fod"));
    game.request("inn.toml");
    assert_eq!(place(&game.next()), ("talk/supper.yarn", 5));

    game.edit("talk/supper.yarn", SUPPER);
    game.until_open();
    assert_eq!(game.heard::<Refused>(), []);
}

#[test]
fn a_missing_file_is_refused_by_name() {
    let mut game = Game::new();
    game.request("nowhere.toml");
    let error = game.next::<Refused>().error;
    assert!(error.kind() == BadScenario.into() && error.to_string().contains("nowhere.toml"));

    game.write("inn.toml", &INN.replace("supper.yarn", "lunch.yarn"));
    game.request("inn.toml");
    let refused = game.next::<Refused>();
    assert_eq!(place(&refused), ("inn.toml", 5));
    assert!(refused.error.to_string().contains("there is no file \"talk/lunch.yarn\""));
}

#[test]
fn layers_come_from_any_source_and_a_bad_one_can_be_skipped() {
    let mut game = Game::new();
    game.mods.insert_asset_text("a/mod.toml".as_ref(), "format = 1\nbuilds_on = ['part.toml']");
    game.mods.insert_asset_text("a/part.toml".as_ref(), "format = 1\ncharacters.mara.name = 'M'");
    game.write("bad.toml", "format = 1\ncharacters.mara.nme = 'X'");
    request_with(&mut game, "camp.toml", |settings| {
        settings.layers = vec!["mods://a/mod.toml".into(), "bad.toml".into()];
        settings.skip_bad_layers = true;
    });
    game.until_open();
    assert_eq!(name(&mut game, "mara"), "M");

    let (ecs, active) = (game.world(), game.world().resource::<ActiveScenario>());
    let asset = ecs.resource::<Assets<ScenarioAsset>>().get(active.handle()).unwrap();
    assert!(asset.warnings().iter().any(|it| it.message.contains("bad.toml is skipped")));
}

#[test]
fn a_file_keeps_to_its_folder_and_a_layer_to_the_assets() {
    let mut game = Game::new();
    let climber = "format = 1\nbuilds_on = ['../camp.toml']";
    game.write("act/one.toml", climber).write("act/two.toml", climber);
    game.request("act/one.toml");
    assert!(game.next::<Refused>().error.to_string().contains("outside the folder"));

    request_with(&mut game, "camp.toml", |settings| settings.layers.push("../mod.toml".into()));
    assert!(game.next::<Refused>().error.to_string().contains("outside the asset folder"));

    request_with(&mut game, "act/two.toml", |settings| settings.allow.push(String::new()));
    game.until_open();
    assert_eq!(name(&mut game, "mara"), "Mara");
}

#[test]
fn an_edit_to_any_of_its_files_reloads_the_world_and_keeps_its_state() {
    let mut game = Game::playing("inn.toml");
    game.send(share_food());
    game.seconds(5);
    let liking = game.liking("mara");

    game.edit("camp.toml", &CAMP.replace("You\"", "Yew\""));
    game.next::<Reloaded>();
    game.edit("talk/supper.yarn", &SUPPER.replace("soup?", "stew?"));
    game.next::<Reloaded>();
    assert_eq!((name(&mut game, "you"), game.time_ms()), ("Yew".into(), 5000));
    assert!(liking > 0.0 && (game.liking("mara") - liking).abs() < 1e-9);

    game.camarade().input(Input::begin("supper")).unwrap();
    game.frame(0);
    assert_eq!(game.lines().last().unwrap(), "How was the stew?");
}

#[test]
fn a_bad_edit_leaves_the_world_running_until_it_is_mended() {
    let mut game = Game::playing("inn.toml");
    game.edit("camp.toml", &CAMP.replace("title", "titel"));
    assert_eq!(place(&game.next()), ("camp.toml", 3));
    game.seconds(1);
    assert_eq!(game.time_ms(), 1000);

    game.edit("camp.toml", &CAMP.replace("You\"", "Yew\""));
    game.next::<Reloaded>();
    assert_eq!(name(&mut game, "you"), "Yew");
}

#[test]
fn a_file_that_an_edit_names_is_awaited_through_its_creation_and_its_mistakes() {
    let mut game = Game::playing("inn.toml");
    game.edit("inn.toml", &INN.replace("supper.yarn", "lunch.yarn"));
    assert_eq!(place(&game.next()), ("inn.toml", 5));
    game.seconds(1);
    game.edit("talk/lunch.yarn", &SUPPER.replace("share_food", "share_fod"));
    assert_eq!(place(&game.next()), ("talk/lunch.yarn", 5));
    game.seconds(1);
    game.edit("talk/lunch.yarn", SUPPER);
    game.next::<Reloaded>();
    game.seconds(1);
    assert_eq!((game.heard::<Refused>(), game.heard::<Reloaded>()), (vec![], vec![]));
}

#[test]
fn a_scenario_made_in_code_reloads_with_events_unread() {
    let asset =
        |text: &str| ScenarioAsset::from(author::scenario::read("camp.toml", text).unwrap());
    let mut game = Game::new();
    let handle = game.world_mut().add_asset(asset(CAMP));
    game.insert_resource(ActiveScenario::new(handle.clone(), 1));
    game.until_open();

    game.camarade().give_reasons(true);
    game.camarade().submit(share_food()).unwrap();
    let mut assets = game.world_mut().resource_mut::<Assets<ScenarioAsset>>();
    assets.insert(&handle, asset(&CAMP.replace("You\"", "Yew\""))).unwrap();
    game.next::<Reloaded>();
    assert_eq!(name(&mut game, "you"), "Yew");
    assert!(!game.heard::<Happened>().is_empty());
}

#[test]
fn a_save_resumes_on_a_patched_scenario() {
    let mut old = Game::playing("camp.toml");
    old.send(share_food());
    old.seconds(2);
    let save = old.camarade().save().unwrap();

    let mut game = Game::new();
    game.write("camp.toml", &CAMP.replace("You\"", "Yew\""));
    let handle = game.server().load("camp.toml");
    let damaged = ActiveScenario::resume(handle.clone(), &save[..save.len() / 2]);
    assert_eq!(damaged.unwrap_err().kind(), BadSave.into());
    game.insert_resource(ActiveScenario::resume(handle, &save).unwrap());
    game.until_open();
    assert_eq!((name(&mut game, "you"), game.time_ms()), ("Yew".into(), 2000));
    assert!((game.liking("mara") - old.liking("mara")).abs() < 1e-9);
}
