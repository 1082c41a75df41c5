//! The direction of each of the article's rules, 4.20 to 4.35, and its ten interactions.

use camarade::Interaction::{Discourage, Encourage};
use camarade::Trait::{Agreeableness, Extraversion};
use camarade::{Command, Interaction, Topic};

use crate::scene::*;

/// Her turns to propose a step or to hand it over, in a group that leaves her to it.
fn initiatives(scene: Scene, before: impl Fn(&mut Play)) -> f64 {
    let scene =
        scene.players(["bo", "cy"]).set("vote.player_window", "1s").set("vote.window", "1s");
    scene.set("motivation.work", "60s").task("vault").total(6, |play| {
        for _ in 0..60 {
            before(play);
            play.wait(10_000);
        }
        f64::from(play.counts("ann").propose) + play.remarks("ann", Encourage, "bo")
    })
}

/// How often Ann answers with this remark, when Bo does something again and again.
pub fn answers(scene: Scene, deed: &'static str, remark: Interaction) -> f64 {
    scene.players(["bo", "cy"]).set("bond.step", 0.0).set("influence.step", 0.0).total(1, |play| {
        for _ in 0..600 {
            play.submit(Command::did("bo", deed).to("ann")).wait(3_000);
        }
        play.remarks("ann", remark, "bo")
    })
}

#[test]
fn extraverts_take_more_initiative() {
    for model in SOCIAL_MODELS {
        let scene = |level| Scene::still(TRIO).model(model).with("ann", Extraversion, level);
        assert_rises(model, UP, |level| initiatives(scene(level), |_| ()));
    }
}

#[test]
fn the_well_placed_take_more_initiative() {
    for model in SOCIAL_MODELS {
        let scene = |sway| Scene::still(TRIO).model(model).ranks("ann", sway);
        assert_rises(model, [-90.0, 90.0], |sway| initiatives(scene(sway), |_| ()));
    }
}

#[test]
fn the_motivated_take_more_initiative() {
    for model in SOCIAL_MODELS {
        let told = |deed: &'static str| {
            initiatives(Scene::still(TRIO).model(model).set("bond.step", 0.0), |play| {
                play.submit(Command::did("bo", deed).to("ann"));
            })
        };
        assert!(told("praise") > told("insult"), "{model}");
    }
}

#[test]
fn the_skilled_take_more_initiative_on_the_task() {
    for model in SOCIAL_MODELS {
        let scene = Scene::still(TRIO).model(model).set("position.skill", 0.0).skilled("bo", 0.3);
        assert_rises(model, [0.05, 1.0], |level| {
            initiatives(scene.clone().skilled("ann", level), |_| ())
        });
    }
}

#[test]
fn the_agreeable_encourage_more_and_discourage_less() {
    for model in SOCIAL_MODELS {
        let scene = |level| Scene::of(TRIO).model(model).with("ann", Agreeableness, level);
        assert_rises(model, UP, |level| answers(scene(level), "praise", Encourage));
        assert_rises(model, DOWN, |level| answers(scene(level), "smash", Discourage));
    }
}

fn assert_wins_favour(change: impl Fn(Scene, f64) -> Scene) {
    for model in SOCIAL_MODELS {
        let scene = |amount| change(Scene::of(TRIO).model(model), amount);
        assert_rises(model, [-90.0, 90.0], |amount| answers(scene(amount), "mend", Encourage));
        assert_rises(model, [90.0, -90.0], |amount| answers(scene(amount), "smash", Discourage));
    }
}

/// Leaves an act's strength alone, which would otherwise grow with the doer's position.
fn without_positions(scene: Scene) -> Scene {
    scene.set("position.attraction", 0.0).set("position.influence", 0.0)
}

#[test]
fn the_liked_get_more_encouragement_and_less_discouragement() {
    assert_wins_favour(|scene, amount| without_positions(scene).likes("ann", "bo", amount));
}

#[test]
fn those_with_influence_over_her_get_more_encouragement_and_less_discouragement() {
    assert_wins_favour(|scene, amount| without_positions(scene).sways("bo", "ann", amount));
}

#[test]
fn those_placed_above_her_get_a_larger_share_of_kind_words() {
    for model in SOCIAL_MODELS {
        assert_rises(model, [-90.0, 90.0], |amount| {
            let scene =
                Scene::of(TRIO).model(model).likes("cy", "bo", amount).sways("bo", "cy", amount);
            answers(scene.clone(), "mend", Encourage) / answers(scene, "smash", Discourage)
        });
    }
}

#[test]
fn helping_the_task_raises_influence_and_motivation() {
    for model in SOCIAL_MODELS {
        for deed in ["mend", "learn"] {
            let scene = Scene::still(TRIO).model(model);
            let mut play = scene.play();
            play.submit(Command::did("ann", deed));
            assert!(play.motivations("ann").work > scene.play().motivations("ann").work);
            play.wait(500);
            assert!(play.influence("ann", "bo") > 0.0 && play.influence("ann", "cy") > 0.0);
            assert_eq!(play.attraction("bo", "ann"), 0.0, "{model}, {deed}");
        }
    }
}

#[test]
fn hindering_the_task_lowers_influence() {
    for model in SOCIAL_MODELS {
        let failure = Command::did("ann", "mend").succeeding(false);
        for deed in [Command::did("ann", "smash"), Command::did("ann", "forget"), failure] {
            let play = Scene::still(TRIO).model(model).after(deed);
            assert!(
                play.influence("ann", "bo") < 0.0 && play.influence("ann", "cy") < 0.0,
                "{model}"
            );
        }
    }
}

#[test]
fn hindering_the_task_lowers_motivation_in_the_classic_model() {
    let scene = Scene::still(TRIO).model("classic");
    for deed in ["smash", "forget"] {
        let play = scene.after(Command::did("ann", deed));
        assert!(play.motivations("ann").work < scene.play().motivations("ann").work);
    }
}

#[test]
fn kindness_attracts_and_hostility_repels_its_target_alone() {
    for model in SOCIAL_MODELS {
        for (deed, sign) in [("praise", 1.0), ("nod", 1.0), ("insult", -1.0), ("object", -1.0)] {
            let play = Scene::still(TRIO).model(model).after(Command::did("ann", deed).to("bo"));
            assert!(play.attraction("bo", "ann") * sign > 0.0, "{model}, {deed}");
            assert_eq!([play.attraction("ann", "bo"), play.attraction("cy", "ann")], [0.0; 2]);
            assert_eq!(play.influence("ann", "bo"), 0.0);
        }
    }
}

#[test]
fn encouragement_motivates_and_discouragement_demotivates() {
    for model in SOCIAL_MODELS {
        let scene = Scene::still(TRIO).model(model).task("tunnel").set("motivation.work", "10h");
        // So little that her vessel does not fill, and empty into an act.
        let scene = scene.set("motivation.encouraged", 0.01);
        let work = |deed| scene.after(Command::did("ann", deed).to("bo")).motivations("bo").work;
        assert!(work("insult") < work("swing") && work("swing") < work("praise"), "{model}");
    }
}

#[test]
fn an_act_to_the_group_reaches_every_other_member() {
    for model in SOCIAL_MODELS {
        for (deed, sign) in [("rally", 1.0), ("grumble", -1.0)] {
            // An empty vessel could not be lowered.
            let mut play = Scene::still(["ann", "bo", "cy", "di"])
                .model(model)
                .after(Command::did("di", "rally"));
            play.reasons.clear();
            play.submit(Command::did("ann", deed)).wait(400);
            for member in ["bo", "cy"] {
                assert!(play.attraction(member, "ann") * sign > 0.0, "{model}, {deed}");
                let hers = play.reasons.iter().filter(|reason| {
                    reason.who == play.id(member) && reason.by == Some(play.id("ann"))
                });
                let work = hers.filter(|reason| reason.topic == Topic::Work { group: play.team() });
                assert!(work.map(|reason| reason.amount).sum::<f64>() * sign > 0.0);
            }
        }
    }
}

/// How Cy, who feels this way about Bo, comes to feel about Ann for what she does to him.
fn onlookers_verdict(scene: Scene, for_bo: f64, deed: &str) -> f64 {
    scene
        .likes("cy", "bo", for_bo)
        .after(Command::did("ann", deed).to("bo"))
        .attraction("cy", "ann")
}

#[test]
fn an_onlooker_likes_those_who_treat_her_friends_well_and_her_enemies_badly() {
    for model in SOCIAL_MODELS {
        let verdict =
            |for_bo, deed| onlookers_verdict(Scene::still(TRIO).model(model), for_bo, deed);
        assert!(verdict(60.0, "praise") > 0.0, "{model}");
        assert!(verdict(60.0, "insult") < 0.0, "{model}");
        assert!(verdict(-60.0, "praise") < 0.0, "{model}");
        assert!(verdict(-60.0, "insult") > 0.0, "{model}");
        assert!(verdict(90.0, "praise") > verdict(30.0, "praise"), "{model}");
    }
}

#[test]
fn onlookers_take_no_sides_with_balance_off() {
    assert_eq!(
        onlookers_verdict(Scene::still(TRIO).set("model.balance", false), 60.0, "insult"),
        0.0
    );
}

#[test]
fn only_the_classic_onlooker_minds_who_agrees_with_her_friend() {
    let verdict = |model, deed| onlookers_verdict(Scene::still(TRIO).model(model), 60.0, deed);
    assert!(verdict("classic", "nod") > 0.0 && verdict("classic", "object") < 0.0);
    assert_eq!([verdict("five-factor", "nod"), verdict("five-factor", "object")], [0.0; 2]);
}

#[test]
fn a_classic_failure_draws_encouragement_twice_as_often_as_discouragement_at_even_odds() {
    // With p = 1/2, figure 11 gives p against (1 - p)².
    let scene = Scene::of(TRIO).model("classic").set("reply.chance", 1.0);
    let share = |remark| answers(scene.clone(), "smash", remark) / 600.0;
    assert!((share(Encourage) - 0.5).abs() < 0.07 && (share(Discourage) - 0.25).abs() < 0.07);
}
