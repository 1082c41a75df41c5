//! The direction of each statement in the five-factor thesis's §4.3.1 and §4.3.2.
//!
//! Its §4.2 is in `positions`; what it shares with the article is in `article`.

use camarade::Interaction::{Discourage, Encourage};
use camarade::Trait::{self, *};
use camarade::{Choice, Command, Topic};

use crate::article::answers;
use crate::scene::*;

fn ann(which: Trait, level: f64) -> Scene {
    Scene::of(TRIO).with("ann", which, level)
}

/// How far her motivations to work and to be selfish rise by themselves in a second.
fn filling(scene: Scene) -> [f64; 2] {
    let mut play =
        scene.task("tunnel").set("motivation.work", "1h").set("motivation.selfish", "1h").play();
    let before = play.motivations("ann");
    let after = play.wait(1_000).motivations("ann");
    [after.work - before.work, after.selfish - before.selfish]
}

/// How Ann answers Bo's proposals: the numbers of agreements, joins and disagreements.
fn ballots(scene: Scene) -> [f64; 3] {
    let scene = scene.players(["bo", "cy"]).set("bond.step", 0.0).set("influence.step", 0.0);
    let mut play = scene.set("vote.silence", 0.0).set("reply.depth", 0.0).play();
    for _ in 0..300 {
        play.submit(Command::propose("bo", "team", Choice::new("mend", 0))).wait(20_000);
    }
    let counts = play.counts("ann");
    [counts.agree, counts.join, counts.disagree].map(f64::from)
}

#[test]
fn extraversion_conscientiousness_agreeableness_and_position_speed_the_wish_to_work() {
    for which in [Extraversion, Conscientiousness, Agreeableness] {
        assert_rises(which.name(), UP, |level| filling(ann(which, level))[0]);
    }
    assert_rises("position", [-80.0, 80.0], |sway| filling(Scene::of(TRIO).ranks("ann", sway))[0]);
}

#[test]
fn openness_introversion_and_a_low_position_speed_selfishness() {
    assert_rises("openness", UP, |level| filling(ann(Openness, level))[1]);
    assert_rises("extraversion", DOWN, |level| filling(ann(Extraversion, level))[1]);
    assert_rises("position", [80.0, -80.0], |sway| filling(Scene::of(TRIO).ranks("ann", sway))[1]);
}

#[test]
fn the_careless_spend_more_of_their_time_on_words_than_on_work() {
    assert_rises("words for each step", DOWN, |level| {
        let scene = ann(Conscientiousness, level);
        let words = answers(scene.clone(), "praise", Encourage)
            + answers(scene.clone(), "insult", Discourage);
        words / filling(scene)[0]
    });
}

#[test]
fn the_conscientious_succeed_more_often() {
    assert_rises("successes", UP, |level| {
        ann(Conscientiousness, level).total(200, |play| {
            play.submit(Command::start("ann", "pick")).counts("ann").success.into()
        })
    });
}

#[test]
fn extraverts_and_the_agreeable_encourage_more() {
    for which in [Extraversion, Agreeableness] {
        assert_rises(which.name(), UP, |level| answers(ann(which, level), "mend", Encourage));
    }
}

#[test]
fn the_neurotic_and_the_open_discourage_more() {
    for which in [Neuroticism, Openness] {
        assert_rises(which.name(), UP, |level| answers(ann(which, level), "smash", Discourage));
    }
}

#[test]
fn the_agreeable_agree_more_and_disagree_less() {
    assert_rises("disagreements", DOWN, |level| ballots(ann(Agreeableness, level))[2]);
}

#[test]
fn a_liked_proposer_meets_less_disagreement() {
    assert_rises("disagreements", [90.0, -90.0], |liking| {
        ballots(Scene::of(TRIO).likes("ann", "bo", liking))[2]
    });
}

#[test]
fn joining_takes_motivation() {
    let joins = |threshold| ballots(Scene::of(TRIO).set("motivation.join", threshold))[1];
    assert!(joins(0.0) > 0.0);
    assert_eq!(joins(10.0), 0.0);
}

#[test]
fn the_agreeable_join_in_more_readily() {
    assert_rises("the share who join", UP, |level| {
        let scene = ann(Agreeableness, level).task("tunnel").set("motivation.work", "100h");
        let scene = scene.set("vote.in_plan", 10.0).set("vote.silence", 0.0).players(["bo", "cy"]);
        scene.total(100, |play| {
            play.submit(Command::propose("bo", "team", Choice::new("dig", 0))).wait(3_000);
            play.counts("ann").join.into()
        })
    });
}

fn treated(scene: Scene, deed: &str) -> Play {
    scene.after(Command::did("bo", deed).to("ann").sized(0.1))
}

#[test]
fn the_encouraged_wish_to_work_and_to_encourage_in_return() {
    let play = treated(Scene::of(TRIO), "praise");
    let felt = play.motivations("ann");
    assert!(felt.work > 0.0 && felt.warmth > 0.0, "{felt:?}");
    assert_eq!([felt.selfish, felt.hostility], [0.0; 2]);
}

#[test]
fn the_discouraged_wish_to_serve_themselves_and_to_discourage_in_return() {
    let play = Scene::of(TRIO)
        .set("motivation.leak", "1h")
        .after(Command::did("bo", "insult").to("ann").sized(0.1));
    let felt = play.motivations("ann");
    assert!(felt.selfish > 0.0 && felt.hostility > 0.0, "{felt:?}");
    assert_eq!([felt.work, felt.warmth], [0.0; 2]);
}

#[test]
fn kindness_weighs_more_with_extraverts_and_the_agreeable() {
    for (which, deed) in
        [Extraversion, Agreeableness].into_iter().flat_map(|t| [(t, "praise"), (t, "nod")])
    {
        assert_rises(which.name(), UP, |level| {
            treated(ann(which, level), deed).attraction("ann", "bo")
        });
    }
}

#[test]
fn hostility_weighs_more_with_the_neurotic_and_the_open() {
    for (which, deed) in
        [Neuroticism, Openness].into_iter().flat_map(|t| [(t, "insult"), (t, "object")])
    {
        assert_rises(which.name(), DOWN, |level| {
            treated(ann(which, level), deed).attraction("ann", "bo")
        });
    }
}

#[test]
fn an_opinion_moves_attraction_less_than_a_remark_and_motivates_nobody() {
    for (opinion, remark) in [("agree", "encourage"), ("disagree", "discourage")] {
        let (mild, strong) = (treated(Scene::of(TRIO), opinion), treated(Scene::of(TRIO), remark));
        let share = mild.attraction("ann", "bo") / strong.attraction("ann", "bo");
        assert!(0.0 < share && share < 1.0, "{opinion}: {share}");
        assert_eq!(mild.motivations("ann"), Scene::of(TRIO).play().motivations("ann"));
    }
}

#[test]
fn seeing_a_success_costs_her_influence_and_makes_her_wish_to_encourage_the_doer() {
    let play = Scene::of(TRIO).after(Command::did("bo", "mend"));
    assert!(play.influence("ann", "bo") < 0.0);
    assert!(play.explained("ann", Topic::Warmth { towards: play.id("bo") }) > 0.0);
    assert_eq!(play.explained("ann", Topic::Warmth { towards: play.id("cy") }), 0.0);
}

#[test]
fn seeing_a_failure_or_a_theft_gains_her_influence_and_makes_her_wish_to_discourage_the_doer() {
    for deed in [Command::did("bo", "mend").succeeding(false), Command::did("bo", "steal")] {
        let play = Scene::of(TRIO).after(deed);
        assert!(play.influence("ann", "bo") > 0.0 && play.influence("bo", "ann") < 0.0);
        assert!(play.explained("ann", Topic::Hostility { towards: play.id("bo") }) > 0.0);
        assert!(play.explained("bo", Topic::Selfishness { group: play.team() }) > 0.0);
    }
}

#[test]
fn a_success_weighs_more_with_the_conscientious_and_the_agreeable() {
    for which in [Conscientiousness, Agreeableness] {
        let after = |doer, level| {
            ann(which, level).after(Command::did(doer, "mend")).influence("ann", "bo")
        };
        assert_rises(which.name(), UP, |level| after("ann", level));
        assert_rises(which.name(), DOWN, |level| after("bo", level));
    }
}

#[test]
fn a_failure_weighs_more_with_the_conscientious_and_the_open() {
    for which in [Conscientiousness, Openness] {
        let after = |doer, level| {
            ann(which, level).after(Command::did(doer, "smash")).influence("ann", "bo")
        };
        assert_rises(which.name(), DOWN, |level| after("ann", level));
        assert_rises(which.name(), UP, |level| after("bo", level));
    }
}

#[test]
fn an_outcome_weighs_more_when_it_is_in_her_own_plan() {
    let ceded = |place| {
        let mut play = Scene::still(TRIO)
            .players(["bo", "cy"])
            .task("game")
            .set("motivation.work", "100h")
            .play();
        // Hearing a proposal has her make a plan, which is to dig at place 7.
        play.submit(Command::propose("bo", "team", Choice::new("mend", 0)));
        play.host(std::time::Duration::from_millis(500), obliging);
        play.submit(Command::did("bo", "dig").on_subject(place)).wait(500);
        -play.influence("ann", "bo")
    };
    assert!(ceded(7) > ceded(8));
}

#[test]
fn an_onlooker_may_snap_at_one_who_praises_her_enemy() {
    let mut play = Scene::of(TRIO).players(["ann", "bo"]).likes("cy", "bo", -90.0).play();
    for _ in 0..50 {
        play.submit(Command::did("ann", "praise").to("bo")).wait(3_000);
    }
    assert!(play.remarks("cy", Discourage, "ann") > 0.0);
    assert_eq!(play.remarks("cy", Encourage, "ann"), 0.0);
}

#[test]
fn replies_are_in_kind() {
    assert_eq!(answers(Scene::of(TRIO), "praise", Discourage), 0.0);
    assert_eq!(answers(Scene::of(TRIO), "insult", Encourage), 0.0);
}

#[test]
fn what_an_event_stirred_up_leaks_away() {
    let mut play = treated(Scene::of(TRIO).set("motivation.leak", "100s"), "praise");
    let stirred = play.motivations("ann");
    let later = play.wait(10 * MINUTE).motivations("ann");
    assert!(stirred.work > 0.0 && stirred.warmth > 0.0);
    assert_eq!([later.work, later.warmth], [0.0; 2]);
}

#[test]
fn two_very_agreeable_characters_stop_praising_each_other() {
    let scene =
        Scene::of(["ann", "bo"]).with("ann", Agreeableness, 100.0).with("bo", Agreeableness, 100.0);
    let scene = scene.set("reply.treated", 10.0).set("size.remark", 10.0).set("reply.chance", 1.0);
    for model in SOCIAL_MODELS {
        let mut play = scene
            .clone()
            .model(model)
            .set("reply.depth", 4.0)
            .after(Command::did("ann", "praise").to("bo"));
        play.wait(10 * MINUTE);
        let replies = play.remarks("bo", Encourage, "ann") + play.remarks("ann", Encourage, "bo");
        assert!((1.0..=4.0).contains(&replies), "{model}: {replies}");
    }
}
