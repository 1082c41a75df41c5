//! Same inputs, same story; everything has a reason; a refusal changes nothing.

use std::time::Duration;

use camarade::scenario::{CharacterDef, GroupDef};
use camarade::{Ballot, Command, ErrorKind, EventKind, Personality, Stop, Topic, World};

use crate::scene::*;

const LENGTH: Duration = Duration::from_secs(120);

fn in_steps(scene: &Scene, step: Duration, between: impl Fn(&mut Play)) -> Play {
    let (mut play, mut left) = (scene.play(), LENGTH);
    while !left.is_zero() {
        between(play.host(step.min(left), obliging));
        left = left.saturating_sub(step);
    }
    play
}

fn in_one_step(scene: &Scene) -> Play {
    in_steps(scene, LENGTH, |_| ())
}

#[track_caller]
fn assert_same(left: &Play, right: &Play) {
    assert!(left.events.len() > 100, "too little happened to tell");
    assert!(left.events == right.events, "the events differ");
    assert_eq!(
        (left.world.time_ms(), left.world.hash()),
        (right.world.time_ms(), right.world.hash())
    );
}

#[test]
fn the_story_is_the_same_at_any_frame_rate() {
    for scene in [Scene::lively(), Scene::lively().model("classic"), Scene::lively().task("game")] {
        let whole = in_one_step(&scene);
        for step in
            [Duration::from_secs(1) / 144, Duration::from_millis(16), Duration::from_millis(7_001)]
        {
            assert_same(&in_steps(&scene, step, |_| ()), &whole);
        }
    }
}

#[test]
fn parts_of_a_millisecond_are_carried_over() {
    let mut world = Scene::of(TRIO).play().world;
    (0..10_000).for_each(|_| assert_eq!(world.advance(Duration::from_micros(300)), Stop::Done));
    assert_eq!(world.time_ms(), 3_000);
}

#[test]
fn another_seed_tells_another_story() {
    let story = |seed| Scene::lively().seeded(seed).wait(MINUTE).story();
    assert_ne!(story(1), story(2));
}

#[test]
fn a_budget_spreads_the_work_and_changes_nothing() {
    let (mut play, mut time, mut pauses) = (Scene::lively().play(), LENGTH, 0);
    loop {
        match play.world.advance_within(std::mem::take(&mut time), 3) {
            Stop::Budget => pauses += 1,
            Stop::Request(request) => play.world.submit(obliging(request).unwrap()).unwrap(),
            _ => break,
        }
    }
    assert!(pauses > 20);
    assert_same(play.listen(), &in_one_step(&Scene::lively()));
}

#[test]
fn a_save_and_load_at_every_step_changes_nothing() {
    for scene in [Scene::lively(), Scene::lively().task("game")] {
        let reloaded = in_steps(&scene, Duration::from_micros(433_333), |play| {
            play.reload();
        });
        assert_same(&reloaded, &in_one_step(&scene));
    }
}

#[test]
fn a_clone_goes_on_alike_and_apart() {
    let mut play = in_one_step(&Scene::lively());
    let (mut twin, mut rebel) = (play.clone(), play.clone());
    rebel.submit(Command::remove_character("ann")).wait(MINUTE);
    assert_same(play.wait(MINUTE), twin.wait(MINUTE));
    assert_ne!(rebel.world.hash(), play.world.hash());
}

#[test]
fn looking_changes_nothing() {
    let watched = in_steps(&Scene::lively(), Duration::from_millis(900), |play| {
        let (world, team) = (&play.world, play.team());
        for (who, other) in
            world.characters().flat_map(|who| world.characters().map(move |other| (who, other)))
        {
            world.believed_bond(team, who, other, who).unwrap();
            world.believed_doing(who, other).unwrap();
            world.motivations(who, team).unwrap();
        }
        world.positions(team).unwrap();
        world.save().unwrap();
    });
    let mut unwatched = Play::of(World::new(&Scene::lively().0, 1).unwrap());
    assert_same(&watched, unwatched.host(LENGTH, obliging));
    assert_eq!(unwatched.reasons, []);
}

#[test]
fn strangers_at_work_elsewhere_change_nobodys_fate() {
    let mut crowded = Scene::lively().group("aliens", ["aa1", "aa2", "aa3"]);
    crowded.0.groups.get_mut("aliens").unwrap().task = Some("chores".into());
    let (mut story, alone) = (in_one_step(&crowded).story(), in_one_step(&Scene::lively()).story());
    assert!(story.len() > alone.len());
    story.retain(|event| !event.contains("\"aa") && !event.contains("aliens"));
    assert_eq!(story, alone);
}

#[test]
fn a_new_line_or_an_unused_action_changes_nobodys_fate() {
    let deeds = |scene: &Scene| {
        let mut story = in_one_step(scene).story();
        story.retain(|event| !event.contains(r#""type":"said""#));
        story
    };
    let mut wordier =
        Scene::lively().toml(r#"lines.aha = { on = "agree", text = "Aha.", chance = 0.5 }"#);
    wordier.0.actions.insert("abseil".into(), Default::default());
    assert_eq!(deeds(&wordier), deeds(&Scene::lively()));
}

#[test]
fn renaming_changes_nothing() {
    let mut renamed = Scene::lively();
    renamed.character("ann").name = Some("Zoë 龍".into());
    renamed.0.groups.get_mut("team").unwrap().name = Some("The Moles".into());
    let play = in_one_step(&renamed);
    assert_eq!(play.world.name(play.id("ann")), "Zoë 龍");
    assert!(play.events == in_one_step(&Scene::lively()).events);
}

#[test]
fn the_order_of_definitions_changes_nothing() {
    let scene =
        Scene::lively().likes("ann", "bo", 30.0).likes("cy", "ann", -40.0).sways("ann", "di", 20.0);
    let mut reordered = scene.clone();
    reordered.0.bonds.reverse();
    reordered.0.cues.reverse();
    reordered.0.groups.get_mut("team").unwrap().members.reverse();
    assert_same(&in_one_step(&reordered), &in_one_step(&scene));
}

#[test]
fn the_order_in_which_characters_are_added_and_join_changes_nothing() {
    let story = |order: [&str; 5]| {
        let mut scene = Scene::lively();
        let cast = std::mem::take(&mut scene.0.characters);
        let mut play = scene.group("team", [""; 0]).play();
        for key in order {
            play.submit(Command::add_character(key, cast[key].clone()))
                .submit(Command::join(key, "team"));
        }
        play.events.clear();
        play.submit(Command::set_task("team", Some("chores"))).host(LENGTH, obliging).story()
    };
    assert_eq!(story(FIVE), story(["di", "ed", "bo", "ann", "cy"]));
}

#[test]
fn the_reasons_for_a_bond_add_up_to_it() {
    for model in SOCIAL_MODELS {
        // Steps this large bring easing and clamping into play.
        let mut play =
            Scene::lively().model(model).set("bond.step", 60.0).set("influence.step", 40.0).play();
        play.wait(5 * MINUTE);
        for (who, other) in FIVE.into_iter().flat_map(|who| FIVE.map(|other| (who, other))) {
            let (bond, towards) = (play.bond(who, other), play.id(other));
            assert_close(play.explained(who, Topic::Attraction { towards }), bond.attraction);
            assert_close(play.explained(who, Topic::Influence { towards }), bond.influence);
            assert_close(play.explained(who, Topic::Familiarity { towards }), bond.familiarity);
        }
    }
}

#[test]
fn the_reasons_for_a_vote_and_a_verdict_add_up_to_them() {
    let play = in_one_step(&Scene::lively());
    assert!(play.verdicts().len() > 3);
    for event in &play.events {
        let sum = |who, topic| -> f64 {
            let parts = play
                .reasons
                .iter()
                .filter(|part| (part.time_ms, part.who, part.topic) == (event.time_ms, who, topic));
            parts.map(|part| part.amount).sum()
        };
        match event.kind {
            EventKind::Voted { who, group, ballot, .. } => {
                assert_eq!(sum(who, Topic::Vote { group }) > 0.0, ballot != Ballot::Disagree);
            }
            EventKind::Decided { who, group, support, .. } => {
                assert_close(sum(who, Topic::Support { group }), support)
            }
            _ => {}
        }
    }
}

#[test]
fn the_reasons_for_the_odds_add_up_to_them() {
    let scene = Scene::still(TRIO).with("ann", camarade::Trait::Conscientiousness, 100.0);
    let play = scene.after(Command::start("ann", "dig").with("bo").with("cy"));
    assert_close(
        play.explained("ann", Topic::Odds),
        play.world.doing(play.id("ann")).unwrap().unwrap().odds,
    );
}

#[test]
fn a_refusal_names_its_cause_and_changes_nothing() {
    use ErrorKind::*;
    let mut play = in_one_step(&Scene::lively().stranger("zed"));
    let impossible = CharacterDef::new(Personality::from_ocean([50.0, 50.0, f64::NAN, 50.0, 50.0]));
    let praise = || Command::did("ann", "praise");
    for (command, kind) in [
        (Command::did("nobody", "praise").into(), UnknownName),
        (Command::did("ann", "prase").into(), UnknownName),
        (praise().seen_by(["bo", "nobody"]).into(), UnknownName),
        (praise().to("ann").into(), BadValue),
        (praise().with("bo").with("bo").into(), Duplicate),
        (praise().sized(f64::INFINITY).into(), BadValue),
        (praise().sized(-1.0).into(), BadValue),
        (Command::did("zed", "praise").in_group("team").into(), NotMember),
        (Command::add_character("ann", CharacterDef::default()), Duplicate),
        (Command::add_character("new", impossible), BadValue),
        (Command::add_character("", CharacterDef::default()), BadValue),
        (Command::add_group("team", GroupDef::of(["zed"])), Duplicate),
        (Command::add_group("new", GroupDef::of(["zed", "nobody"])), UnknownName),
        (Command::add_group("new", GroupDef::of(["zed"]).working_on("nothing")), UnknownName),
        (Command::join("ann", "team"), Duplicate),
        (Command::leave("zed", "team"), NotMember),
        (Command::set_skill("ann", "locks", 1.5), BadValue),
        (Command::set_task("team", Some("nothing")), UnknownName),
        (Command::cue("ann", "nothing"), UnknownName),
    ] {
        assert_eq!(play.refusal(command.clone()), kind, "{command:?}");
    }
}
