//! How far a bond moves: curves, extremes and first impressions.

use camarade::{Command, EventKind};

use crate::scene::*;

/// How far a deed of Ann's moves Bo, who starts at this attraction for her.
fn change(scene: &Scene, from: f64, deed: &str) -> f64 {
    let scene = scene.clone().set("position.attraction", 0.0).likes("bo", "ann", from);
    scene.after(Command::did("ann", deed).to("bo")).attraction("bo", "ann") - from
}

fn uneased() -> Scene {
    Scene::still(TRIO).set("bond.easing", 0.0).set("bond.step", 1.0)
}

#[test]
fn the_five_factor_curve_is_flat_until_a_bond_nears_its_extreme() {
    let pace = |from| change(&uneased(), from, "praise") / change(&uneased(), 0.0, "praise");
    assert!(pace(60.0) > 0.95 && pace(95.0) < 0.1, "{} and {}", pace(60.0), pace(95.0));
}

#[test]
fn the_classic_curve_pulls_towards_neutral() {
    let scene = uneased().model("classic");
    assert!(change(&scene, 50.0, "praise") < change(&scene, 0.0, "praise"));
    assert!(change(&scene, -50.0, "praise") > change(&scene, 0.0, "praise"));
}

#[test]
fn betrayal_by_the_closest_friend_counts_in_full() {
    for model in SOCIAL_MODELS {
        let scene = Scene::still(TRIO).model(model);
        assert!(change(&scene, 100.0, "insult") <= change(&scene, 0.0, "insult") + 1e-9, "{model}");
        assert!(
            change(&scene, -100.0, "praise") >= change(&scene, 0.0, "praise") - 1e-9,
            "{model}"
        );
    }
}

#[test]
fn a_designers_curve_sets_the_pace() {
    let scene = uneased().set("bond.curve", "[[0, 1], [40, 0.5], [60, 0]]");
    let pace = |from| change(&scene, from, "praise") / change(&scene, 0.0, "praise");
    assert_close(pace(20.0), 0.75);
    assert_close(pace(40.0), 0.5);
    assert_close(pace(80.0), 0.0);
    assert!(change(&scene, 80.0, "insult") < 0.0);
}

#[test]
fn a_first_impression_weighs_more_than_the_same_act_from_a_familiar() {
    let from_familiar = |mut scene: Scene| {
        scene.bond("bo", "ann").familiarity = 1.0;
        change(&scene, 0.0, "praise")
    };
    assert!(change(&uneased(), 0.0, "praise") > from_familiar(uneased()));
}

#[test]
fn dealings_make_both_sides_familiar() {
    let play = Scene::still(TRIO).after(Command::did("ann", "insult").to("bo"));
    assert!(play.bond("ann", "bo").familiarity > 0.0 && play.bond("bo", "ann").familiarity > 0.0);
}

#[test]
fn a_larger_deed_moves_a_bond_further() {
    assert_rises("attraction", [0.5, 2.0], |size| {
        Scene::still(TRIO)
            .after(Command::did("ann", "praise").to("bo").sized(size))
            .attraction("bo", "ann")
    });
}

#[test]
fn bonds_stay_in_range_under_the_largest_deeds() {
    let mut play = Scene::still(TRIO).set("bond.step", 100.0).set("influence.step", 100.0).play();
    for deed in ["praise", "insult", "mend", "smash"] {
        let bond = play
            .submit(Command::did("ann", deed).to("bo").sized(100.0))
            .wait(500)
            .bond("bo", "ann");
        assert!(bond.attraction.abs() <= 100.0 && bond.influence.abs() <= 100.0, "{bond:?}");
    }
}

#[test]
fn an_event_tells_of_each_change_in_attraction() {
    let play = Scene::still(TRIO).after(Command::did("ann", "praise").to("bo"));
    let told = play.pick(|kind| match kind {
        EventKind::BondChanged { who, towards, delta, cause, .. } => {
            Some((who, towards, delta, cause))
        }
        _ => None,
    });
    let praise = play.world.action("praise").ok();
    assert_eq!(told, [(play.id("bo"), play.id("ann"), play.attraction("bo", "ann"), praise)]);
}

#[test]
fn past_the_limit_the_weakest_acquaintance_is_forgotten() {
    let scene = Scene::still(["ann"]).set("limits.acquaintances", 2.0);
    let mut play = scene.stranger("bo").stranger("cy").stranger("di").play();
    for (who, size) in [("bo", 3.0), ("cy", 0.2), ("di", 1.0)] {
        play.submit(Command::did(who, "praise").to("ann").sized(size)).wait(500);
    }
    assert_eq!(play.world.acquaintances(play.id("ann")).unwrap(), [play.id("bo"), play.id("di")]);
}
