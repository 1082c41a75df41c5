//! Who sees what and when, and the views that come of it.

use std::collections::BTreeSet;

use camarade::{Command, EventKind, Stage, Trait};

use crate::scene::*;

#[test]
fn each_witness_takes_it_in_after_her_own_delay_of_200_to_350_ms() {
    let play = Scene::still(crowd(150)).after(Command::did("ann", "rally"));
    let changes =
        play.events.iter().filter(|event| matches!(event.kind, EventKind::BondChanged { .. }));
    let delays: Vec<u64> = changes.map(|event| event.time_ms).collect();
    assert_eq!(delays.len(), 149);
    assert!((200..210).contains(&delays[0]) && (341..=350).contains(&delays[148]), "{delays:?}");
    assert!(delays.iter().collect::<BTreeSet<_>>().len() > 50);
}

#[test]
fn a_witness_takes_things_in_in_the_order_that_they_happened() {
    for seed in 0..20 {
        let mut play = Scene::still(TRIO).seeded(seed);
        play.submit(Command::did("ann", "praise").to("bo")).wait(1);
        play.submit(Command::did("ann", "insult").to("bo")).wait(350);
        let are_gains = play.pick(|kind| match kind {
            EventKind::BondChanged { delta, .. } => Some(delta > 0.0),
            _ => None,
        });
        assert_eq!(are_gains, [true, false]);
    }
}

fn believed_stage(play: &Play, who: &str, of: &str) -> Option<Stage> {
    play.world.believed_doing(play.id(who), play.id(of)).unwrap().map(|(_, stage)| stage)
}

#[test]
fn what_she_believes_another_is_doing_lags_the_truth() {
    let mut play = Scene::still(TRIO).play();
    play.submit(Command::start("ann", "swing"));
    let mut believed = None;
    for stage in
        [Some(Stage::Intend), Some(Stage::Commit), Some(Stage::Recover), Some(Stage::Settle), None]
    {
        assert_eq!(believed_stage(play.wait(199), "bo", "ann"), believed);
        believed = believed_stage(play.wait(151), "bo", "ann");
        assert_eq!(believed, stage);
        play.wait(650);
    }
}

#[test]
fn a_partner_is_seen_to_drop_out() {
    let mut play = Scene::still(TRIO).after(Command::start("ann", "swing").with("bo"));
    assert_eq!(believed_stage(&play, "cy", "bo"), Some(Stage::Intend));
    assert_eq!(believed_stage(play.submit(Command::cancel("bo")).wait(400), "cy", "bo"), None);
    assert_eq!(believed_stage(&play, "cy", "ann"), Some(Stage::Intend));
}

#[test]
fn by_default_group_mates_and_the_target_see_it_and_nobody_else() {
    let scene = Scene::still(TRIO).stranger("yan").stranger("zed");
    let scene = scene.likes("bo", "zed", 50.0).likes("yan", "zed", 50.0);
    let play = scene.after(Command::did("ann", "praise").to("zed"));
    assert!(play.attraction("zed", "ann") > 0.0 && play.attraction("bo", "ann") > 0.0);
    assert_eq!(play.attraction("yan", "ann"), 0.0);
}

#[test]
fn the_game_can_say_exactly_who_sees_it() {
    let scene = Scene::still(TRIO).stranger("zed").likes("cy", "bo", 50.0).likes("zed", "bo", 50.0);
    let play = scene.after(Command::did("ann", "insult").to("bo").seen_by(["zed"]));
    assert!(play.attraction("zed", "ann") < 0.0);
    assert_eq!([play.attraction("bo", "ann"), play.attraction("cy", "ann")], [0.0; 2]);
}

#[test]
fn a_witness_listed_twice_sees_it_once() {
    let seen_by = |all: &[&str]| {
        let deed = Command::did("ann", "praise").to("bo").seen_by(all.iter().copied());
        Scene::still(TRIO).after(deed).attraction("bo", "ann")
    };
    assert_eq!(seen_by(&["bo", "cy", "bo"]), seen_by(&["bo"]));
}

#[test]
fn unseen_work_earns_no_influence() {
    let play = Scene::still(TRIO).after(Command::did("ann", "mend").seen_by(["bo"]));
    assert!(play.influence("ann", "bo") > 0.0);
    assert_eq!([play.influence("ann", "cy"), play.influence("cy", "ann")], [0.0; 2]);
}

#[test]
fn one_who_missed_a_deed_holds_a_wrong_view() {
    let play =
        Scene::still(FIVE).after(Command::did("ann", "praise").to("bo").seen_by(["bo", "cy"]));
    assert!(play.belief("cy", "bo", "ann").attraction > 0.0);
    assert_eq!(play.belief("di", "bo", "ann").attraction, 0.0);
    assert_eq!(play.belief("bo", "bo", "ann"), play.bond("bo", "ann"));
    assert!(play.position("cy", "ann") > play.position("di", "ann"));
}

#[test]
fn she_supposes_that_others_take_an_insult_as_she_would() {
    let scene = Scene::still(FIVE).with("cy", Trait::Neuroticism, 100.0).with(
        "di",
        Trait::Neuroticism,
        0.0,
    );
    let play = scene.after(Command::did("ann", "insult").to("bo"));
    assert!(play.belief("cy", "bo", "ann").attraction < play.belief("di", "bo", "ann").attraction);
}

#[test]
fn a_wrong_view_outlasts_a_change_of_members() {
    let mut play = Scene::still(TRIO)
        .stranger("abe")
        .after(Command::did("ann", "praise").to("bo").seen_by(["bo"]));
    play.submit(Command::join("abe", "team"));
    assert_eq!(play.belief("cy", "bo", "ann").attraction, 0.0);
    assert!(play.belief("abe", "bo", "ann").attraction > 0.0);
}

#[test]
fn past_the_limit_on_views_all_see_the_bonds_as_they_are() {
    let scene = Scene::still(FIVE).set("limits.views", 4.0);
    let play = scene.after(Command::did("ann", "praise").to("bo").seen_by(["bo"]));
    assert_eq!(play.belief("di", "bo", "ann"), play.bond("bo", "ann"));
}
