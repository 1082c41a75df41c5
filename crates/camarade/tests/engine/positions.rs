//! Positions, and the strength that they give to an act.

use camarade::Trait::{Conscientiousness, Extraversion, Neuroticism};
use camarade::{Ballot, Choice, Command};

use crate::scene::*;

fn assert_sound(play: &Play) {
    let team = play.team();
    let views =
        play.world.members(team).unwrap().map(|who| play.world.positions_seen_by(team, who));
    for view in views.chain([play.world.positions(team)]).map(Result::unwrap) {
        assert!(view.iter().all(|(_, position)| *position > 0.0), "{view:?}");
        assert_close(view.iter().map(|(_, position)| position).sum(), 100.0);
    }
}

/// Ann is as disliked, as powerless and as unskilled as can be.
fn outcast() -> Scene {
    let scene = Scene::still(FIVE).ranks("ann", -100.0);
    FIVE[1..]
        .iter()
        .fold(scene, |scene, other| scene.likes(other, "ann", -100.0).skilled(other, 1.0))
}

#[test]
fn positions_are_positive_and_sum_to_100_in_every_view() {
    for model in MODELS {
        assert_sound(&outcast().model(model).play());
        assert_sound(&Scene::of(["ann"]).model(model).play());
        assert_sound(&Scene::of(crowd(30)).model(model).set("start.attraction", -100.0).play());
        assert_sound(Scene::lively().model(model).play().wait(5 * MINUTE));
    }
}

#[test]
fn an_outcasts_encouragement_is_still_a_kindness() {
    assert!(
        outcast().after(Command::did("ann", "praise").to("bo")).attraction("bo", "ann") > -100.0
    );
}

#[test]
fn an_outcast_can_work_her_way_back() {
    let mut play = outcast().play();
    let at_first = play.position("bo", "ann");
    for _ in 0..200 {
        play.submit(Command::did("ann", "mend").sized(10.0))
            .submit(Command::did("ann", "rally").sized(10.0));
        play.wait(MINUTE);
    }
    assert!(play.position("bo", "ann") > at_first);
}

#[test]
fn skill_being_liked_and_influence_each_raise_a_position() {
    for model in SOCIAL_MODELS {
        let scene = || Scene::of(TRIO).model(model);
        let position = |scene: Scene| scene.play().position("cy", "ann");
        assert_rises("skill", [0.2, 0.8], |level| {
            position(scene().skilled("bo", 0.5).skilled("ann", level))
        });
        assert_rises("attraction", [-30.0, 30.0], |amount| {
            position(scene().likes("bo", "ann", amount))
        });
        assert_rises("influence", [-30.0, 30.0], |amount| {
            position(scene().sways("ann", "bo", amount))
        });
    }
}

#[test]
fn extraverts_place_themselves_higher_and_the_neurotic_lower() {
    for (which, levels) in [(Extraversion, UP), (Neuroticism, DOWN)] {
        let play = |level| Scene::of(TRIO).with("ann", which, level).play();
        assert_rises(which.name(), levels, |level| play(level).position("ann", "ann"));
        assert_eq!(play(0.0).position("bo", "ann"), play(100.0).position("bo", "ann"));
    }
}

#[test]
fn the_conscientious_prefer_a_powerful_leader_to_a_popular_one() {
    assert_rises("Ann's lead over Bo", UP, |level| {
        let scene = Scene::of(FIVE).sways("ann", "di", 80.0).likes("di", "bo", 80.0);
        let play = scene.with("cy", Conscientiousness, level).play();
        play.position("cy", "ann") - play.position("cy", "bo")
    });
}

#[test]
fn classic_members_all_see_the_same_positions() {
    let mut play = Scene::lively().model("classic").play();
    play.wait(3 * MINUTE);
    for (viewer, of) in FIVE.into_iter().flat_map(|viewer| FIVE.map(|of| (viewer, of))) {
        assert_eq!(play.position(viewer, of), play.position("ann", of));
    }
}

fn praise(scene: Scene) -> f64 {
    scene.after(Command::did("ann", "praise").to("bo")).attraction("bo", "ann")
}

#[test]
fn an_act_weighs_more_from_a_higher_position() {
    for model in SOCIAL_MODELS {
        assert_rises(model, [-60.0, 60.0], |sway| {
            praise(Scene::still(FIVE).model(model).ranks("ann", sway))
        });
    }
}

#[test]
fn an_act_weighs_as_much_among_thirty_as_among_five_or_outside_any_group() {
    let among_five = praise(Scene::still(FIVE));
    assert_close(praise(Scene::still(crowd(30))), among_five);
    assert_close(praise(Scene::still(["cy"]).stranger("ann").stranger("bo")), among_five);
}

#[test]
fn as_published_an_act_weighs_less_in_a_larger_group() {
    let among = |size| praise(Scene::still(crowd(size)).set("group.scaling", false));
    assert!(among(30) < among(5));
}

#[test]
fn a_supporter_adds_half_of_what_a_partner_adds() {
    let gain = |ballots: &[Ballot]| {
        let scene =
            Scene::still(FIVE).players(FIVE).set("bond.step", 0.0).set("position.supporter", 0.5);
        let mut play = scene.play();
        play.submit(Command::propose("ann", "team", Choice::new("mend", 0)));
        for ballot in ballots {
            play.submit(Command::vote("bo", "team", *ballot));
        }
        play.wait(MINUTE).influence("ann", "cy")
    };
    assert_close(gain(&[Ballot::Agree]) / gain(&[]), 1.5);
    assert_close(gain(&[Ballot::Join]) / gain(&[]), 2.0);
}
