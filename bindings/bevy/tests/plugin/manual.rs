//! The code of `docs/bevy.md`, word for word, and what it should do.

use bevy_app::prelude::*;
use bevy_asset::prelude::*;
use bevy_camarade::{Command, prelude::*};
use bevy_ecs::prelude::*;
use bevy_ecs::system::RunSystemOnce;

use crate::game::Game;

#[derive(Component)]
struct Player;

fn start(mut commands: Commands, assets: Res<AssetServer>) {
    commands.insert_resource(ActiveScenario::new(assets.load("camp.toml"), 7));
    commands.spawn((Character::new("you"), Player));
    commands.spawn((Character::new("mara"), Feeling::default(), Expression::default()));
}

fn share_food(player: Single<&Character, With<Player>>, mut submit: MessageWriter<Submit>) {
    submit.write(Submit::command(Command::did(*player, "share_food").to("mara")));
}

#[derive(Component)]
struct Balloon(String);

fn show_lines(mut lines: MessageReader<Spoke>, mut commands: Commands) {
    for line in lines.read() {
        if let Some(speaker) = line.who {
            commands.entity(speaker).try_insert(Balloon(line.text.clone()));
        }
    }
}

#[derive(Component)]
struct Hearts;

fn show_hearts(mut events: MessageReader<Happened>, mut commands: Commands) {
    for event in events.read() {
        if let Some(EventKind::BondChanged { delta: 0.0.., .. }) = event.kind()
            && let Some(who) = event.who
        {
            commands.entity(who).try_insert(Hearts);
        }
    }
}

fn price(camarade: &Camarade, seller: &InWorld, buyer: &InWorld) -> Result<f64> {
    Ok(100.0 - camarade.world().bond(seller.id(), buyer.id())?.attraction / 2.0)
}

#[derive(Component)]
struct Morphs([f32; 52]);

fn drive_faces(mut faces: Query<(&Expression, &mut Morphs), Changed<Expression>>) {
    for (expression, mut morphs) in &mut faces {
        morphs.0 = *expression.blendshapes.weights();
    }
}

fn recruit(mut commands: Commands, mut submit: MessageWriter<Submit>) {
    commands.spawn((Character::new("eli"), Newcomer(CharacterDef::default().named("Eli"))));
    submit.write(Submit::command(Command::join("eli", "party")));
}

#[derive(Component)]
struct Lockpicks;

fn pick_lock(asked: On<Requested>, tools: Query<&Lockpicks>, mut submit: MessageWriter<Submit>) {
    if let Request::Outcome { id, .. } = asked.request {
        let success = asked.who.is_some_and(|who| tools.contains(who));
        submit.write(Submit::command(Command::outcome(id, success)));
    }
}

fn take_first_option(mut events: MessageReader<Happened>, mut submit: MessageWriter<Submit>) {
    for event in events.read() {
        if let Some(ConversationEvent::Offered { options, .. }) = event.conversation() {
            submit.write(Submit::input(Input::choose(&options[0].id)));
        }
    }
}

fn start_with_mods(mut commands: Commands, assets: Res<AssetServer>) {
    let with_mods = assets.load_builder().with_settings(|settings: &mut ScenarioSettings| {
        settings.layers.push("mods/shy.toml".into());
        settings.skip_bad_layers = true;
    });
    commands.insert_resource(ActiveScenario::new(with_mods.load("camp.toml"), 7));
}

#[derive(Resource)]
struct QuickSave(Vec<u8>);

fn quick_save(camarade: Res<Camarade>, mut commands: Commands) -> Result {
    commands.insert_resource(QuickSave(camarade.save()?));
    Ok(())
}

fn quick_load(save: Res<QuickSave>, mut commands: Commands) -> Result {
    commands.insert_resource(Camarade::load(&save.0)?);
    Ok(())
}

fn why_she_likes_you(camarade: &Camarade) -> Result<Vec<String>> {
    let answer = camarade.why(&Question::of("mara").towards("you"))?;
    Ok(answer.changes.into_iter().map(|change| change.text).collect())
}

fn run<M>(game: &mut Game, system: impl IntoSystem<(), (), M>) {
    game.world_mut().run_system_once(system).unwrap();
}

/// With the player's entity and Mara's.
fn camp() -> (Game, [Entity; 2]) {
    let mut game = Game::new();
    run(&mut game, start);
    game.until_open();
    let entities = ["you", "mara"].map(|key| game.world().resource::<CharacterEntities>().get(key));
    (game, entities.map(Option::unwrap))
}

#[test]
fn every_block_on_the_page_is_here() {
    let page = include_str!("../../../../docs/bevy.md");
    let blocks = page.split("\n```").filter_map(|block| block.strip_prefix("rust\n"));
    let blocks = Vec::from_iter(blocks);
    assert!(!blocks.is_empty());
    for block in blocks {
        assert!(include_str!("manual.rs").contains(block), "this is not run:\n{block}");
    }
}

#[test]
fn shared_food_shows_in_words_hearts_a_smile_and_a_price() {
    let (mut game, [you, mara]) = camp();
    game.world_mut().entity_mut(mara).insert(Morphs([0.0; 52]));
    game.add_systems(Update, (show_lines, show_hearts, drive_faces));
    game.camarade().journal(10_000);
    run(&mut game, share_food);
    game.seconds(2);

    let (said, ecs) = (game.lines(), game.world());
    assert_eq!(ecs.get::<Balloon>(mara).unwrap().0, said[0]);
    assert!(ecs.get::<Hearts>(mara).is_some());
    let face = &ecs.get::<Expression>(mara).unwrap().blendshapes;
    assert!(face.get("mouthSmileLeft").unwrap() > 0.1);
    assert_eq!(&ecs.get::<Morphs>(mara).unwrap().0, face.weights());
    assert!(price(ecs.resource(), ecs.get(mara).unwrap(), ecs.get(you).unwrap()).unwrap() < 100.0);
    let reasons = why_she_likes_you(ecs.resource()).unwrap();
    assert!(reasons.iter().any(|reason| reason.contains("share food")), "{reasons:?}");
}

#[test]
fn a_recruit_joins_the_party() {
    let (mut game, _) = camp();
    run(&mut game, recruit);
    game.frame(0);
    let world = game.camarade().world();
    assert_eq!(world.members(world.group("party").unwrap()).unwrap().count(), 3);
}

#[test]
fn only_she_who_has_lockpicks_opens_the_lock() {
    let mut game = Game::playing("inn.toml");
    let (you, mara) =
        (game.spawn(Character::new("you")), game.spawn((Character::new("mara"), Lockpicks)));
    game.add_observer(pick_lock);
    for (key, entity, opens) in [("you", you, false), ("mara", mara, true)].repeat(3) {
        game.send(Command::start(key, "pick_lock"));
        game.seconds(1);
        let outcome = game.heard::<Happened>().iter().find_map(|it| match it.kind()? {
            EventKind::Stage { success, .. } if it.who == Some(entity) => *success,
            _ => None,
        });
        assert_eq!(outcome, Some(opens));
    }
}

#[test]
fn the_first_option_is_praise() {
    let mut game = Game::playing("inn.toml");
    game.add_systems(Update, take_first_option);
    game.world_mut().write_message(Submit::input(Input::begin("supper")));
    game.seconds(8);
    assert!(game.liking("mara") > 0.0);
}

#[test]
fn a_mod_applies() {
    let mut game = Game::new();
    game.write("mods/shy.toml", "format = 1\ncharacters.mara.personality.extraversion = 10");
    run(&mut game, start_with_mods);
    game.until_open();
    let mara = &game.camarade().world().scenario().characters["mara"];
    assert_eq!(mara.personality.extraversion, Some(10.0));
}

#[test]
fn a_quick_load_undoes_what_came_after_the_save() {
    let (mut game, _) = camp();
    let hash = game.camarade().hash();
    run(&mut game, quick_save);
    run(&mut game, share_food);
    game.seconds(1);
    assert_ne!(game.camarade().hash(), hash);
    run(&mut game, quick_load);
    assert_eq!(game.camarade().hash(), hash);
}
