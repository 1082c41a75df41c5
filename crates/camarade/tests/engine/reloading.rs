//! A running world takes a changed scenario.

use std::collections::BTreeMap;
use std::time::Duration;

use camarade::{Command, ErrorKind, Gauge, Random, Scenario, Stage, Stop, World};

use crate::scene::{MINUTE, Play, Scene, obliging};

const CAMP: &str = r#"
    bond_tags = ["spouse"]
    facts = { alarm = 0 }
    urges.stress = { half_life = "1m", bands = { frayed = 10 } }
    modifiers.married = { gauge = "attraction", amount = 30, while = "spouse" }
    actions.gift = { means = "encourage", memorable = true }
    actions.swing = { stages = { intend = "1s", commit = "1s" } }
    characters.ann = { personality = { extraversion = 80 } }
    characters.bo = {}
    characters.you = { player = true }
    groups.camp = { members = ["ann", "bo", "you"] }
"#;

/// The camp with these pieces of its text replaced.
fn camp(edits: &[(&str, &str)]) -> Scenario {
    let text = edits.iter().fold(CAMP.to_owned(), |text, (old, new)| {
        assert!(text.contains(old), "{old}");
        text.replace(old, new)
    });
    toml::from_str(&text).unwrap()
}

fn lived_in() -> Play {
    let mut play = Play::of(World::new(&camp(&[]), 1).unwrap());
    play.submit(Command::did("you", "gift").to("ann"))
        .submit(Command::tag_bond("ann", "bo", "spouse", true))
        .submit(Command::set(Gauge::of("ann", "stress"), 40.0))
        .submit(Command::set_fact("alarm", 2.0))
        .wait(5_000);
    play
}

fn dropped(play: &mut Play, scenario: &Scenario) -> Vec<String> {
    let dropped = play.world.reload(scenario).unwrap();
    dropped.iter().map(|thing| format!("{} {}", thing.what, thing.key)).collect()
}

#[test]
fn the_same_scenario_changes_nothing() {
    let mut play = lived_in();
    let hash = play.world.hash();
    assert!(dropped(&mut play, &camp(&[])).is_empty());
    assert_eq!(play.world.hash(), hash);
}

#[test]
fn what_is_new_has_its_default_what_is_lost_is_reported_and_a_setting_is_retuned() {
    let mut play = lived_in();
    let liking = play.attraction("ann", "you");
    let edited = camp(&[
        ("urges.stress", "settings.bond.step = 9\nurges.hunger"),
        ("alarm = 0", "aid = 7, alarm = 0"),
    ]);
    assert_eq!(dropped(&mut play, &edited), ["urge stress"]);
    let world = &play.world;
    assert_eq!(world.urge(play.id("ann"), "hunger").unwrap(), 0.0);
    assert_eq!([world.fact("aid").unwrap(), world.fact("alarm").unwrap()], [7.0, 2.0]);
    assert!(
        world.settings().iter().any(|setting| setting.key == "bond.step" && setting.value == "9")
    );
    assert_eq!(play.attraction("ann", "you"), liking);
}

#[test]
fn a_renamed_thing_keeps_its_state() {
    let mut play = lived_in();
    let (ann, stress) = (play.id("ann"), play.world.urge(play.id("ann"), "stress").unwrap());
    let edited = camp(&[
        ("characters.ann = {", "characters.zoe = { was = \"ann\","),
        ("[\"ann\",", "[\"zoe\","),
        ("actions.gift = {", "actions.present = { was = \"gift\","),
        ("urges.stress = {", "urges.anxiety = {}\nurges.strain = { was = \"stress\","),
    ]);
    assert!(dropped(&mut play, &edited).is_empty());
    assert_eq!(play.id("zoe"), ann);
    assert_eq!(play.world.urge(ann, "strain").unwrap(), stress);
    assert_eq!(
        play.world.explain(&Gauge::attraction("zoe", "you")).unwrap().rows[0].key,
        "present"
    );
    assert_eq!(play.world.memories(ann).unwrap()[0].key, "present");
    play.wait(10 * MINUTE);
    assert_eq!(play.world.band(&Gauge::of(ann, "strain")).unwrap(), None);
}

#[test]
fn an_edit_applies_and_what_play_changed_stays() {
    let mut play = lived_in();
    play.submit(Command::set(Gauge::of("ann", "openness"), 5.0));
    let before = play.attraction("ann", "bo");
    dropped(
        &mut play,
        &camp(&[("extraversion = 80", "extraversion = 20"), ("amount = 30", "amount = 45")]),
    );
    let traits = play.world.personality(play.id("ann")).unwrap();
    assert_eq!([traits.extraversion, traits.openness], [20.0, 5.0]);
    assert!((play.attraction("ann", "bo") - before - 15.0).abs() < 1e-9);
}

#[test]
fn the_cast_follows_the_file_but_the_dead_stay_dead() {
    let mut play = lived_in();
    play.submit(Command::die("you")).wait(1_000);
    let edited = camp(&[("characters.bo = {}", "characters.cy = {}"), ("\"bo\",", "\"cy\",")]);
    assert_eq!(dropped(&mut play, &edited), ["character bo"]);
    let members = play.world.members(play.world.group("camp").unwrap()).unwrap();
    assert_eq!(members.map(|who| play.world.key(who)).collect::<Vec<_>>(), ["ann", "cy"]);
}

#[test]
fn an_action_under_way_goes_on_unless_it_is_gone() {
    let mut play = lived_in();
    play.submit(Command::start("you", "swing").to("bo")).wait(100);
    let mut without = play.clone();
    dropped(&mut play, &camp(&[("actions.gift", "actions.a_new_first = {}\nactions.gift")]));
    assert_eq!(play.wait(1_000).doing("you"), Some(("swing", Stage::Commit)));
    assert_eq!(
        dropped(&mut without, &camp(&[("actions.swing", "actions.other")])),
        ["action swing"]
    );
    assert_eq!(without.wait(1_000).doing("you"), None);
}

#[test]
fn a_refused_reload_changes_nothing() {
    let mut play = lived_in();
    play.submit(Command::add_character("cy", Default::default()));
    let hash = play.world.hash();
    for (edit, kind) in [
        (("\"bo\",", "\"nobody\","), ErrorKind::BadScenario),
        (("characters.bo = {}", "characters.bo = {}\ncharacters.cy = {}"), ErrorKind::Duplicate),
    ] {
        assert_eq!(play.world.reload(&camp(&[edit])).unwrap_err().kind(), kind);
        assert_eq!(play.world.hash(), hash);
    }
}

fn thin<Def>(defs: &mut BTreeMap<String, Def>, random: &mut Random) {
    defs.retain(|_, _| random.chance(0.85));
}

#[test]
fn a_busy_world_survives_any_run_of_edits() {
    let mut reloads = 0;
    for seed in 0..8 {
        let scene = Scene::lively().set("motivation.work", "5s");
        let (mut play, mut random) = (scene.seeded(seed), Random::new(seed));
        for round in 0..60 {
            play.host(Duration::from_millis(random.below(6_000).into()), obliging);
            let mut edited = scene.0.clone();
            thin(&mut edited.rules, &mut random);
            thin(&mut edited.lines, &mut random);
            thin(&mut edited.actions, &mut random);
            edited.actions.insert(format!("{}_new", random.below(9)), Default::default());
            for task in edited.tasks.values_mut() {
                task.steps.retain(|step| edited.actions.contains_key(step));
                task.temptations.retain(|step| edited.actions.contains_key(step));
            }
            edited.tasks.retain(|_, task| !task.steps.is_empty());
            let is_there = |action: &Option<String>| {
                action.as_ref().is_none_or(|key| edited.actions.contains_key(key))
            };
            edited.rules.retain(|_, rule| is_there(&rule.does) && is_there(&rule.about));
            match play.world.reload(&edited) {
                Ok(_) => reloads += 1,
                Err(error) => {
                    assert_eq!(error.kind(), ErrorKind::BadScenario, "seed {seed}, round {round}")
                }
            }
            play.listen().reload();
            assert_ne!(play.world.advance(Duration::ZERO), Stop::Poisoned);
        }
    }
    assert!(reloads > 200, "{reloads}");
}
