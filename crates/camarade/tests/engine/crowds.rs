//! Archetypes and crowds.

use std::collections::BTreeSet;
use std::time::Duration;

use camarade::scenario::{CharacterDef, NameList};
use camarade::{Command, ErrorKind, Personality, Random, Scenario, Trait, World};

use crate::scene::assert_close;

const TOWN: &str = r#"
    tags = ["armed", "sworn"]
    actions.dig = { means = "facilitate_problem", stages = { commit = "2s" }, skill = "spade" }
    tasks.ditch = { steps = ["dig"], repeat = true }
    archetypes.guard = { personality = { agreeableness = 30, openness = 20 }, spread = 10, tags = ["armed"], skills = { spade = 0.4 }, player = true }
    archetypes.captain = { archetype = "guard", personality = { openness = 70 }, spread = { openness = 0 }, tags = ["sworn"] }
    characters.ida = { archetype = "captain", personality = { neuroticism = 50 }, player = false }
    crowds.folk = { count = 12, names = ["Abe"], group_size = 5, group = { task = "ditch" } }
    crowds.watch = { count = 3, archetype = "guard", group = { members = ["ida"] } }
    characters.folk_2 = { name = "Bea", personality = { extraversion = 3 } }
    groups.folk_group_3 = { members = ["ida"] }
    bonds = [{ from = "folk_12", to = "watch_1", attraction = 40 }]
"#;

fn read(text: &str) -> Scenario {
    toml::from_str(text).unwrap()
}

fn person(world: &World, key: &str) -> (String, Personality) {
    let who = world.character(key).unwrap();
    (world.name(who).into(), world.personality(who).unwrap())
}

#[test]
fn a_character_overrides_her_archetypes_field_by_field() {
    let ida = &read(TOWN).drawn(1).characters["ida"];
    assert_eq!((ida.personality.openness, ida.personality.neuroticism), (Some(70.0), Some(50.0)));
    assert_eq!((ida.player, ida.skills["spade"]), (Some(false), 0.4));
    assert_eq!(ida.tags, ["armed", "sworn"]);
    let kindness = |seed| read(TOWN).drawn(seed).characters["ida"].personality.agreeableness;
    let mean = (0..200).filter_map(kindness).sum::<f64>() / 200.0;
    assert!((mean - 30.0).abs() < 2.5 && kindness(1) != kindness(2), "{mean}");
}

#[test]
fn a_crowd_is_split_into_groups_and_can_be_refined() {
    let world = World::new(&read(TOWN), 1).unwrap();
    let groups = &world.scenario().groups;
    assert_eq!(groups["folk_group_3"].members, ["ida", "folk_11", "folk_12"]);
    assert_eq!(groups["folk_group_3"].task.as_deref(), Some("ditch"));
    assert_eq!(groups["watch"].members.len(), 4);
    let (abe, bea) = (person(&world, "folk_1"), person(&world, "folk_2"));
    assert_eq!((&*abe.0, &*bea.0, bea.1.extraversion), ("Abe", "Bea", 3.0));
}

#[test]
fn real_people_have_the_surveys_means_spreads_and_correlations_and_distinct_names() {
    let cast = read("crowds.a.count = 6000\ncrowds.b.count = 4000").drawn(3).characters;
    let column = |which| {
        let values = Vec::from_iter(cast.values().filter_map(|def| def.personality.get(which)));
        let mean = values.iter().sum::<f64>() / 1e4;
        let spread = (values.iter().map(|x| (x - mean) * (x - mean)).sum::<f64>() / 1e4).sqrt();
        (mean, spread, Vec::from_iter(values.iter().map(|x| (x - mean) / spread)))
    };
    let [o, c, e, a, n] = Trait::ALL.map(column);
    for (got, mean, spread) in [(&o, 72., 16.), (&c, 65., 19.), (&a, 73., 18.), (&n, 43., 24.)] {
        assert!((got.0 - mean).abs() < 1.2 && (got.1 - spread).abs() < 1.5, "{mean}");
    }
    for (x, y, wanted) in [(&a, &e, 0.46), (&c, &n, -0.23), (&o, &n, -0.09), (&c, &o, 0.2)] {
        let got = x.2.iter().zip(&y.2).map(|(x, y)| x * y).sum::<f64>() / 1e4;
        assert!((got - wanted).abs() < 0.04, "{got} for {wanted}");
    }
    assert_eq!(BTreeSet::from_iter(cast.values().map(|def| &def.name)).len(), 10_000);
}

#[test]
fn a_list_of_names_never_repeats() {
    let list = NameList::new(Random::new(1));
    let places = (0..5_000).chain((4..1_700).map(|round| round * 1_600));
    let names = Vec::from_iter(places.map(|place| list.get(place)));
    assert_eq!(BTreeSet::from_iter(&names).len(), names.len());
}

#[test]
fn a_drawn_scenario_and_a_save_give_the_same_story() {
    let mut world = World::new(&read(TOWN), 9).unwrap();
    let mut drawn = World::new(world.scenario(), 9).unwrap();
    assert_eq!(drawn.scenario(), world.scenario());
    let mut loaded = World::load(&world.save().unwrap()).unwrap();
    for world in [&mut world, &mut drawn, &mut loaded] {
        world.advance(Duration::from_secs(120));
    }
    assert_eq!([drawn.hash(), loaded.hash()], [world.hash(); 2]);
}

#[test]
fn a_reload_grows_shrinks_and_renames_a_crowd_and_changes_nobody_else() {
    let mut world = World::new(&read(TOWN), 4).unwrap();
    let before = [7, 12].map(|n| person(&world, &format!("folk_{n}")));
    let seventh = world.character("folk_7").unwrap();
    let mut reload = |text: String| {
        world.events();
        (world.reload(&read(&text)).unwrap().len(), world.clone())
    };
    let (_, grown) = reload(TOWN.replace("count = 12", "count = 40"));
    assert_eq!([7, 12].map(|n| person(&grown, &format!("folk_{n}"))), before);
    let fresh = World::new(&read(&TOWN.replace("count = 12", "count = 40")), 4).unwrap();
    assert_eq!(person(&grown, "folk_40"), person(&fresh, "folk_40"));
    assert_eq!(reload(TOWN.into()).0, 28 + 5);

    let renamed = TOWN.replace("folk", "serf").replace("count = 12", "count = 12, was = 'folk'");
    let (dropped, renamed) = reload(renamed);
    assert_eq!((dropped, renamed.character("serf_7")), (0, Ok(seventh)));
    assert_eq!(person(&renamed, "serf_7"), before[0]);
}

#[test]
fn a_retuned_archetype_moves_its_characters() {
    let mut world = World::new(&read(TOWN), 4).unwrap();
    let before = person(&world, "watch_2").1;
    world.events();
    world.reload(&read(&TOWN.replace("agreeableness = 30", "agreeableness = 45"))).unwrap();
    assert_close(person(&world, "watch_2").1.agreeableness, before.agreeableness + 15.0);
}

#[test]
fn a_game_spawns_the_character_that_the_scenario_would_have_drawn() {
    let mut world = World::new(&read(TOWN), 5).unwrap();
    world.submit(Command::add_character("watch_4", CharacterDef::like("guard"))).unwrap();
    let larger = World::new(&read(&TOWN.replace("count = 3", "count = 4")), 5).unwrap();
    assert_eq!(person(&world, "watch_4").1, person(&larger, "watch_4").1);
    let refusal = world.submit(Command::add_character("x", CharacterDef::like("gaurd")));
    assert_eq!(refusal.unwrap_err().kind(), ErrorKind::UnknownName);
}

#[test]
fn a_mistake_shows_once_where_it_is_written() {
    for (text, path) in [
        (
            "archetypes.a.tags = ['x']\ncrowds.c = { count = 9, archetype = 'a' }",
            "archetypes.a.tags.0",
        ),
        ("archetypes.a.archetype = 'a'\ncharacters.b.archetype = 'a'", "archetypes.a.archetype"),
        ("archetypes.a.spread = nan\ncharacters.b.archetype = 'a'", "archetypes.a.spread"),
        ("crowds.c = { count = 9, archetype = 'nobody' }", "crowds.c.archetype"),
        ("crowds.c = { count = 9, group_size = 2, group.task = 'x' }", "crowds.c.group.task"),
        ("crowds.c = { count = 9, group_size = 0 }", "crowds.c.group_size"),
        ("crowds.c = { count = 201, group = {} }", "crowds.c.count"),
        ("crowds.c = { count = 4000000000 }", "crowds.c.count"),
        ("crowds.c = { count = 2, names = ['A', 'A'] }", "crowds.c.names.1"),
        (
            "characters.x = {}\ncrowds.c = { count = 40, group_size = 1, group.members = ['x'] }",
            "crowds.c.group",
        ),
    ] {
        let paths = Vec::from_iter(read(text).check().iter().map(|it| it.path.join(".")));
        assert_eq!(paths, [path], "{text}");
    }
}
